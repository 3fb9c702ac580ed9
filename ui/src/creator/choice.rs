//! Renders any choice that the engine offers. No screen knows a particular race or class.

use taverna_api::creator::{ChoiceView, CustomOptionKind, MissingStep, OptionDisplay, OptionView};
use taverna_i18n::{Words, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    DraftHandle,
    custom_option::CustomOptionButton,
    option::{OptionButtons, option_name, render_option_content},
    picker::OptionPicker,
};
use crate::{browser::dom, client::use_words, kit::StateCallbacks};

/// A list with more options than this opens in a picker. A list of languages, or of options with descriptions, has the
/// lower limit below.
const MAX_INLINE_OPTIONS: usize = 11;
const MAX_INLINE_DESCRIBED_OPTIONS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct ChoiceListProps {
    pub draft: DraftHandle,
    /// Selects the choices to show. With `None`, those of the open chapter are shown.
    #[prop_or_default]
    pub filter: Option<Callback<ChoiceView, bool>>,
}

#[component]
pub fn ChoiceList(ChoiceListProps { draft, filter }: &ChoiceListProps) -> Html {
    let is_shown = |choice: &&ChoiceView| {
        filter.as_ref().map_or(choice.chapter == draft.view.chapter, |filter| filter.emit((*choice).clone()))
    };
    html! {
        for choice in draft.view.choices.iter().filter(is_shown) {
            <ChoiceSection key={choice.id.to_string()} {draft} choice={choice.clone()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    draft: DraftHandle,
    choice: ChoiceView,
}

#[component]
fn ChoiceSection(Props { draft, choice }: &Props) -> Html {
    let (words, picking) = (use_words(), use_state(|| false));
    let (increases, others): (Vec<_>, Vec<_>) =
        choice.options.iter().cloned().partition(|option| matches!(option.face, OptionDisplay::Increase { .. }));
    let is_described =
        |it: &OptionView| matches!(it.face, OptionDisplay::Card { text: Some(_), .. } | OptionDisplay::Spell { .. });
    let is_name_only = |it: &OptionView| matches!(it.face, OptionDisplay::Word(_));
    let max_inline = if others.iter().any(|it| is_described(it) || is_name_only(it)) {
        MAX_INLINE_DESCRIBED_OPTIONS
    } else {
        MAX_INLINE_OPTIONS
    };
    let uses_picker = others.len() > max_inline;
    let (earlier, picked): (Vec<_>, Vec<_>) = others.iter().filter(|it| it.picked > 0).partition(|it| it.earlier);
    let is_missing =
        choice.name.clone().map(|name| draft.missing_attribute(&MissingStep::Choice { id: choice.id.clone(), name }));
    let button_label = match choice.picks().len() < choice.count.into() {
        _ if !increases.is_empty() && picked.is_empty() => t!(words, "creator-or-feat"),
        true => t!(words, "creator-choose"),
        false => t!(words, "creator-change"),
    };
    html! {
        <section class="choice" data-lacks={is_missing} data-testid={format!("choice-{}", choice.id)}>
            <h2 class="rule">
                { title(&words, choice) }
                <small>
                    if choice.suggested { <span class="toned">{ t!(words, "creator-suggested") }</span>{ " · " } }
                    { words.text(&choice.source) }
                </small>
            </h2>
            <p class="choice-count">
                if choice.count > 1 { <span>{ progress(&words, choice) }</span> }
                if choice.swaps { <span>{ t!(words, "level-may-swap") }</span> }
            </p>
            if !increases.is_empty() { <OptionButtons {draft} choice={choice.clone()} options={increases.clone()} /> }
            if uses_picker {
                <div class="options options-picked">
                    for option in picked {
                        <button
                            class="option"
                            data-testid={format!("picked-{}", option.key)}
                            onclick={picking.sets(true)}
                        >
                            { render_option_content(&words, option, false) }
                        </button>
                    }
                    <button
                        class="btn"
                        data-only-way={increases.is_empty().then_some("")}
                        data-testid="unfold"
                        onclick={picking.sets(true)}
                    >
                        { button_label }
                    </button>
                </div>
                if !earlier.is_empty() {
                    <p class="hint">
                        <b>{ t!(words, "level-earlier") }</b>{ " " }
                        { earlier.iter().map(|it| option_name(&words, &it.face)).collect::<Vec<_>>().join(", ") }
                    </p>
                }
            } else if !others.is_empty() {
                <OptionButtons {draft} choice={choice.clone()} options={others.clone()} />
            }
            if choice.invents {
                <CustomOptionButton
                    {draft}
                    kind={CustomOptionKind::Choice(choice.id.clone())}
                    label={title(&words, choice)}
                />
            }
            if *picking {
                <OptionPicker {draft} choice={choice.clone()} options={others} onclose={picking.sets(false)} />
            }
        </section>
    }
}

/// Scrolls to a section of the page and focuses it. If it is a choice whose options are all in a picker, this opens the
/// picker.
pub fn focus_section(selector: &str) {
    dom::scroll_and_focus(selector);
    let picker_button = dom::select(selector).and_then(|section| section.query_selector("[data-only-way]").ok()?);
    picker_button.iter().for_each(|button| button.unchecked_ref::<HtmlElement>().click());
}

pub fn title(words: &Words, choice: &ChoiceView) -> String {
    choice.name.as_ref().map_or_else(|| t!(words, "creator-prepared"), |name| words.text(name))
}

pub fn progress(words: &Words, choice: &ChoiceView) -> String {
    t!(words, "creator-picked", picked = choice.picks().len(), count = choice.count)
}
