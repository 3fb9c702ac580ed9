//! Any choice that the engine offers. No screen knows a particular race or class.

use taverna_api::creator::{ChoiceView, Invention, Lack, OptionFace, OptionView};
use taverna_locales::{Words, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    Forging,
    inventing::Inventing,
    option::{Options, face, name},
    picker::Picker,
};
use crate::{
    kit::{Sets, dom},
    link::use_words,
};

/// A list longer than this opens in a picker. One of languages, or of options with a text, does so sooner.
const MOST_IN_PLACE: usize = 11;
const MOST_DESCRIBED_IN_PLACE: usize = 6;

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub forging: Forging,
    /// Which to show, where not those of the open chapter.
    #[prop_or_default]
    pub only: Option<Callback<ChoiceView, bool>>,
}

#[component]
pub fn Choices(ChoicesProps { forging, only }: &ChoicesProps) -> Html {
    let is_shown = |choice: &&ChoiceView| {
        only.as_ref().map_or(choice.chapter == forging.view.chapter, |only| only.emit((*choice).clone()))
    };
    html! {
        for choice in forging.view.choices.iter().filter(is_shown) {
            <Choice key={choice.id.to_string()} {forging} choice={choice.clone()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    forging: Forging,
    choice: ChoiceView,
}

#[component]
fn Choice(Props { forging, choice }: &Props) -> Html {
    let (words, picking) = (use_words(), use_state(|| false));
    let (increases, others): (Vec<_>, Vec<_>) =
        choice.options.iter().cloned().partition(|option| matches!(option.face, OptionFace::Increase { .. }));
    let is_described =
        |it: &OptionView| matches!(it.face, OptionFace::Card { text: Some(_), .. } | OptionFace::Spell { .. });
    let is_word = |it: &OptionView| matches!(it.face, OptionFace::Word(_));
    let most =
        if others.iter().any(|it| is_described(it) || is_word(it)) { MOST_DESCRIBED_IN_PLACE } else { MOST_IN_PLACE };
    let folded = others.len() > most;
    let (earlier, picked): (Vec<_>, Vec<_>) = others.iter().filter(|it| it.picked > 0).partition(|it| it.earlier);
    let lacks = choice.name.clone().map(|name| forging.lacks(&Lack::Choice { id: choice.id.clone(), name }));
    let verb = match choice.picks().len() < choice.count.into() {
        _ if !increases.is_empty() && picked.is_empty() => t!(words, "creator-or-feat"),
        true => t!(words, "creator-choose"),
        false => t!(words, "creator-change"),
    };
    html! {
        <section class="choice" data-lacks={lacks} data-testid={format!("choice-{}", choice.id)}>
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
            if !increases.is_empty() { <Options {forging} choice={choice.clone()} options={increases.clone()} /> }
            if folded {
                <div class="options options-picked">
                    for option in picked {
                        <button
                            class="option"
                            data-testid={format!("picked-{}", option.key)}
                            onclick={picking.sets(true)}
                        >
                            { face(&words, option, false) }
                        </button>
                    }
                    <button
                        class="btn"
                        data-only-way={increases.is_empty().then_some("")}
                        data-testid="unfold"
                        onclick={picking.sets(true)}
                    >
                        { verb }
                    </button>
                </div>
                if !earlier.is_empty() {
                    <p class="hint">
                        <b>{ t!(words, "level-earlier") }</b>{ " " }
                        { earlier.iter().map(|it| name(&words, &it.face)).collect::<Vec<_>>().join(", ") }
                    </p>
                }
            } else if !others.is_empty() {
                <Options {forging} choice={choice.clone()} options={others.clone()} />
            }
            if choice.invents {
                <Inventing {forging} what={Invention::Choice(choice.id.clone())} label={title(&words, choice)} />
            }
            if *picking {
                <Picker {forging} choice={choice.clone()} options={others} onclose={picking.sets(false)} />
            }
        </section>
    }
}

/// Brings a part of the page into view. If it is a choice whose options are all in a picker, that opens.
pub fn show(selector: &str) {
    dom::point_at(selector);
    let unfold = dom::select(selector).and_then(|part| part.query_selector("[data-only-way]").ok()?);
    unfold.iter().for_each(|button| button.unchecked_ref::<HtmlElement>().click());
}

pub fn title(words: &Words, choice: &ChoiceView) -> String {
    choice.name.as_ref().map_or_else(|| t!(words, "creator-prepared"), |name| words.text(name))
}

pub fn progress(words: &Words, choice: &ChoiceView) -> String {
    t!(words, "creator-picked", picked = choice.picks().len(), count = choice.count)
}
