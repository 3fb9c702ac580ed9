//! Any choice that the engine offers. No screen knows a particular race or class.

use taverna_api::creator::{ChoiceView, EditDraft, OptionFace, OptionView};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::Forging;
use crate::{
    kit::{Radios, Relief, dom},
    link::use_words,
};

/// More cards than this stay folded behind the picked one.
const MOST_UNFOLDED: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forging: Forging,
    pub choice: ChoiceView,
}

#[component]
pub fn Choice(Props { forging, choice }: &Props) -> Html {
    let (words, unfolded) = (use_words(), use_state(|| false));
    let single = choice.count == 1;
    let are_words =
        choice.options.iter().all(|option| matches!(option.face, OptionFace::Word(_) | OptionFace::Increase(_)));
    let picked: Vec<_> = choice.options.iter().filter(|option| option.picked).collect();
    let long = choice.options.len() > MOST_UNFOLDED;
    let folded = long && single && !are_words && !picked.is_empty() && !*unfolded;
    let mut options = if folded { picked.clone() } else { choice.options.iter().collect() };
    if long || !single {
        dom::sort_by_name(&words, &mut options, |option| name(&words, &option.face));
    }

    let button = |option: &OptionView| {
        html! {
            <button
                key={option.key.as_str()}
                class={if are_words { "chip" } else { "option" }}
                role={if single { "radio" } else { "checkbox" }}
                aria-checked={option.picked.to_string()}
                data-testid={format!("option-{}", option.key)}
                onclick={forging.edits(EditDraft::Pick { choice: choice.id.clone(), pick: option.pick.clone() })}
            >
                { face(&words, option) }
            </button>
        }
    };
    let buttons: Html = options.into_iter().map(button).collect();
    let (class, label) = (if are_words { "chips" } else { "options" }, words.text(&choice.name));
    let texts = picked.iter().filter_map(|option| match &option.face {
        OptionFace::Card { name, text, .. } => Some((name, text.as_ref()?)),
        _ => None,
    });
    let unfold = unfolded.setter();
    html! {
        <section
            class={classes!("choice", folded.then_some("choice-folded"))}
            data-testid={format!("choice-{}", choice.id)}
        >
            <h2 class="rule">
                { &label }
                <small>
                    { words.text(&choice.source) }
                    if !single { { " · " }{ t!(words, "creator-picked", picked = picked.len(), count = choice.count) } }
                </small>
            </h2>
            if single {
                <Radios {class} {label}>{ buttons }</Radios>
            } else {
                <div {class} role="group" aria-label={label}>{ buttons }</div>
            }
            if folded {
                <button class="btn" data-testid="unfold" onclick={move |_| unfold.set(true)}>
                    { t!(words, "creator-change") }
                </button>
            }
            for (name, text) in texts {
                <p class="hint">if !single { <b>{ words.text(name) }{ ": " }</b> }{ words.text(text) }</p>
            }
        </section>
    }
}

fn name(words: &Words, face: &OptionFace) -> String {
    match face {
        OptionFace::Card { name, .. } | OptionFace::Word(name) => words.text(name),
        OptionFace::Skill { skill, .. } => words.of(*skill),
        OptionFace::Increase(ability) => format!("{} {}", words.of(*ability), signed(1)),
    }
}

fn face(words: &Words, option: &OptionView) -> Html {
    let name = name(words, &option.face);
    match &option.face {
        OptionFace::Word(_) | OptionFace::Increase(_) => name.into(),
        OptionFace::Card { icon, gist, .. } => html! {
            <>
                <Relief name={format!("i-{icon}")} />
                <span><b>{ name }</b>if let Some(gist) = gist { <small>{ words.gist(gist).join(" · ") }</small> }</span>
            </>
        },
        OptionFace::Skill { ability, bonus, .. } => html! {
            <>
                <span class="pips"><i class={classes!(option.picked.then_some("on"))} /></span>
                <span><b>{ name }</b><small>{ words.of(*ability) }</small></span>
                <em>{ signed(*bonus) }</em>
            </>
        },
    }
}
