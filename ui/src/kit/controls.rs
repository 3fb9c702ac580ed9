//! Small controls in the house style.

use taverna_locales::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Icon, dom, taps::guard_the_recent_tap};
use crate::link::use_words;

#[derive(PartialEq, Properties)]
pub struct CheckProps {
    pub on: bool,
    pub testid: AttrValue,
    pub onchange: Callback<bool>,
    pub children: Html,
}

#[component]
pub fn Check(CheckProps { on, testid, onchange, children }: &CheckProps) -> Html {
    let on = *on;
    html! {
        <label class="check">
            <input
                class="check-box"
                type="checkbox"
                checked={on}
                data-testid={testid}
                onchange={onchange.reform(move |_| !on)}
            />
            <Icon name="check" /><span>{ children.clone() }</span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChipProps {
    pub on: bool,
    pub testid: AttrValue,
    pub onclick: Callback<MouseEvent>,
    pub children: Html,
}

/// One of a group of [`super::Radios`].
#[component]
pub fn Chip(ChipProps { on, testid, onclick, children }: &ChipProps) -> Html {
    html! {
        <button class="chip" type="button" role="radio" aria-checked={on.to_string()} data-testid={testid} {onclick}>
            { children.clone() }
        </button>
    }
}

/// A chip that is on or off by itself.
#[component]
pub fn Toggle(ChipProps { on, testid, onclick, children }: &ChipProps) -> Html {
    html! {
        <button class="chip" type="button" role="checkbox" aria-checked={on.to_string()} data-testid={testid} {onclick}>
            { children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct SearchProps {
    pub label: AttrValue,
    pub onsearch: Callback<String>,
    /// It takes the focus at first.
    #[prop_or_default]
    pub focused: bool,
}

#[component]
pub fn Search(SearchProps { label, onsearch, focused }: &SearchProps) -> Html {
    let field = use_node_ref();
    use_effect_with(focused.then(|| field.clone()), |field| dom::focus(field.as_ref().and_then(NodeRef::cast)));
    let oninput = onsearch.reform(|event: InputEvent| dom::typed(&event));
    html! {
        <label class="search">
            <Icon name="search" />
            <input
                ref={field}
                data-focus={focused.then_some("")}
                inputmode="search"
                autocomplete="off"
                spellcheck="false"
                placeholder={label}
                aria-label={label}
                data-testid="search"
                {oninput}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// What it counts, for a screen reader.
    pub label: AttrValue,
    /// Absent where it cannot go further.
    pub less: Option<Callback<MouseEvent>>,
    pub more: Option<Callback<MouseEvent>>,
    pub children: Html,
}

#[component]
pub fn Stepper(StepperProps { label, less, more, children }: &StepperProps) -> Html {
    let words = use_words();
    // A row that goes at 0 lets the next one slide under the finger.
    use_effect_with((), |()| guard_the_recent_tap);
    let step = |onclick: &Option<Callback<MouseEvent>>, icon: &'static str, testid: &'static str, name: String| {
        html! {
            <button
                class="btn"
                aria-label={name}
                disabled={onclick.is_none()}
                data-testid={testid}
                onclick={onclick.clone()}
            >
                <Icon name={icon} />
            </button>
        }
    };
    html! {
        <div class="stepper" role="group" aria-label={label}>
            { step(less, "minus", "less", t!(words, "less")) }
            <b>{ children.clone() }</b>
            { step(more, "plus", "more", t!(words, "more")) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct NumberProps {
    pub label: AttrValue,
    /// What the button says.
    pub verb: AttrValue,
    pub testid: AttrValue,
    /// As typed.
    pub onnumber: Callback<String>,
    /// A phone's keys for whole numbers have no sign and no comma.
    #[prop_or_default]
    pub any_number: bool,
}

/// A number to type, with the button that takes it.
#[component]
pub fn NumberForm(NumberProps { label, verb, testid, onnumber, any_number }: &NumberProps) -> Html {
    let input = use_node_ref();
    let typed = input.clone();
    let onsubmit = onnumber.reform(move |event: SubmitEvent| {
        event.prevent_default();
        typed.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default()
    });
    html! {
        <form class="number-form field" {onsubmit}>
            <input
                ref={input}
                inputmode={(!any_number).then_some("numeric")}
                autocomplete="off"
                placeholder={label}
                aria-label={label}
                data-testid={testid}
            />
            <button class="btn" type="submit" data-testid={format!("{testid}-submit")}>{ verb }</button>
        </form>
    }
}
