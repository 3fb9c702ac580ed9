//! Small form controls in the app's style.

use taverna_i18n::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::taps::guard_the_recent_tap;
use crate::{browser::dom, client::use_words, kit::Icon};

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub on: bool,
    pub testid: AttrValue,
    pub onchange: Callback<bool>,
    pub children: Html,
}

#[component]
pub fn Checkbox(CheckboxProps { on, testid, onchange, children }: &CheckboxProps) -> Html {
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

/// One option of a [`super::RadioGroup`].
#[component]
pub fn Chip(ChipProps { on, testid, onclick, children }: &ChipProps) -> Html {
    html! {
        <button class="chip" type="button" role="radio" aria-checked={on.to_string()} data-testid={testid} {onclick}>
            { children.clone() }
        </button>
    }
}

/// A chip that works as a checkbox.
#[component]
pub fn ToggleChip(ChipProps { on, testid, onclick, children }: &ChipProps) -> Html {
    html! {
        <button class="chip" type="button" role="checkbox" aria-checked={on.to_string()} data-testid={testid} {onclick}>
            { children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct SearchFieldProps {
    pub label: AttrValue,
    pub onsearch: Callback<String>,
    /// Whether the field takes the focus when it appears.
    #[prop_or_default]
    pub focused: bool,
}

#[component]
pub fn SearchField(SearchFieldProps { label, onsearch, focused }: &SearchFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with(focused.then(|| field.clone()), |field| dom::focus(field.as_ref().and_then(NodeRef::cast)));
    let oninput = onsearch.reform(|event: InputEvent| dom::input_value(&event));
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
    /// The name of the quantity, for a screen reader.
    pub label: AttrValue,
    /// `less` and `more` are `None` when the value cannot go further that way, which disables the button.
    pub less: Option<Callback<MouseEvent>>,
    pub more: Option<Callback<MouseEvent>>,
    pub children: Html,
}

#[component]
pub fn Stepper(StepperProps { label, less, more, children }: &StepperProps) -> Html {
    let words = use_words();
    // A row that is removed at 0 lets the next one slide under the finger, so the last tap is guarded on unmount.
    use_effect_with((), |()| guard_the_recent_tap);
    let button = |onclick: &Option<Callback<MouseEvent>>, icon: &'static str, testid: &'static str, name: String| {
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
            { button(less, "minus", "less", t!(words, "less")) }
            <b>{ children.clone() }</b>
            { button(more, "plus", "more", t!(words, "more")) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct NumberProps {
    pub label: AttrValue,
    /// What the button says.
    pub button_label: AttrValue,
    pub testid: AttrValue,
    /// Receives the text as it was typed, unparsed.
    pub onnumber: Callback<String>,
    /// Whether to show a phone's full keyboard, since its numeric keypad has no sign and no decimal separator.
    #[prop_or_default]
    pub any_number: bool,
}

/// A number field with a submit button.
#[component]
pub fn NumberForm(NumberProps { label, button_label, testid, onnumber, any_number }: &NumberProps) -> Html {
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
            <button class="btn" type="submit" data-testid={format!("{testid}-submit")}>{ button_label }</button>
        </form>
    }
}
