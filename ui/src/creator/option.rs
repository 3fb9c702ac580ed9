//! The options of a choice, as buttons.

use taverna_api::{
    content::Pick,
    creator::{ChoiceView, Edit, OptionFace, OptionView},
};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use super::Forging;
use crate::{
    kit::{Brewed, Deltas, Radios, Relief, both, dom, icon_of},
    link::use_words,
};

const MOST_DELTAS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forging: Forging,
    pub choice: ChoiceView,
    pub options: Vec<OptionView>,
    #[prop_or_default]
    pub onpicked: Callback<()>,
}

#[component]
pub fn Options(Props { forging, choice, options, onpicked }: &Props) -> Html {
    let words = use_words();
    let all = |test: fn(&OptionFace) -> bool| options.iter().all(|option| test(&option.face));
    let are_scores = all(|face| matches!(face, OptionFace::Increase { .. }));
    let class = match () {
        () if are_scores => "options options-scores",
        () if all(|face| !matches!(face, OptionFace::Card { text: Some(_), .. } | OptionFace::Spell { .. })) => {
            "options"
        }
        () => "options options-wide",
    };
    let mut options: Vec<_> = options.iter().collect();
    // A short list of alternatives is in the content's order, the usual one first.
    if !are_scores && (choice.count > 1 || options.len() > 3) {
        dom::sort_by_name(&words, &mut options, |option| name(&words, &option.face));
    }
    // Where a feat is the alternative, a second tap raises the score again.
    let adds_up = choice.options.iter().any(|it| matches!(it.pick, Pick::Increase(_)))
        && choice.options.iter().any(|it| matches!(it.pick, Pick::Entry(_)));
    let single = if adds_up { !are_scores } else { choice.count == 1 };
    let button = |option: &OptionView| {
        let (id, pick) = (choice.id.clone(), option.pick.clone());
        let takes_back = option.picked > 0 && !single && !adds_up;
        let edit =
            forging.edits(if takes_back { Edit::Unpick { choice: id, pick } } else { Edit::Pick { choice: id, pick } });
        let closes = if single { onpicked.clone() } else { Callback::noop() };
        html! {
            <button
                key={option.key.as_str()}
                class="option"
                role={if single { "radio" } else { "checkbox" }}
                aria-checked={(option.picked > 0).to_string()}
                disabled={option.kept}
                data-repeats={(adds_up && are_scores).then_some("")}
                data-testid={format!("option-{}", option.key)}
                onclick={both(edit, closes)}
            >
                { face(&words, option, true) }
            </button>
        }
    };
    let (buttons, label): (Html, _) = (options.into_iter().map(button).collect(), super::choice::title(&words, choice));
    html! {
        if single {
            <Radios {class} {label}>{ buttons }</Radios>
        } else {
            <div {class} role="group" aria-label={label}>{ buttons }</div>
        }
    }
}

pub fn name(words: &Words, face: &OptionFace) -> String {
    match face {
        OptionFace::Card { name, .. } | OptionFace::Word(name) => words.text(name),
        OptionFace::Spell { entry, .. } => words.text(&entry.name),
        OptionFace::Skill { skill, .. } => words.of(*skill),
        OptionFace::Increase { ability, .. } => words.of(*ability),
    }
}

/// Only `in_full` does it have its text.
pub fn face(words: &Words, option: &OptionView, in_full: bool) -> Html {
    let brewed = html! { if let Pick::Entry(of) = &option.pick { <Brewed of={of.clone()} /> } };
    let name = html! { <>{ name(words, &option.face) }{ brewed }</> };
    let pip = html! { <span class="pips"><i class={classes!((option.picked > 0).then_some("on"))} /></span> };
    match &option.face {
        OptionFace::Word(_) => html! { <>{ pip }<span><b>{ name }</b></span></> },
        OptionFace::Increase { ability, score } => html! {
            <>
                <span class="label">{ words.short(*ability) }</span><em>{ score }</em>
                if option.picked > 0 { <small class="toned">{ signed(option.picked.into()) }</small> }
            </>
        },
        OptionFace::Card { icon, gist, text, .. } => html! {
            <>
                <Relief name={format!("i-{icon}")} />
                <span>
                    <b>{ name }</b>
                    if let Some(gist) = gist { <small>{ words.gist(gist).join(" · ") }</small> }
                    <Deltas of={option.changes.iter().take(MOST_DELTAS).cloned().collect::<Vec<_>>()} />
                    if let Some(text) = text.as_ref().filter(|_| in_full) {
                        <small class="prose">{ words.text(text) }</small>
                    }
                </span>
            </>
        },
        OptionFace::Spell { entry, text, level, school, concentration, ritual } => {
            let mut facts = vec![t!(words, "spell-level", level = level), words.of(*school)];
            facts.extend(concentration.then(|| t!(words, "spell-concentration")));
            facts.extend(ritual.then(|| t!(words, "spell-ritual")));
            facts.truncate(if in_full { facts.len() } else { 1 });
            html! {
                <>
                    <Relief name={icon_of(entry)} />
                    <span>
                        <b>{ name }</b><small>{ facts.join(" · ") }</small>
                        if in_full { <small class="prose">{ words.text(text) }</small> }
                    </span>
                </>
            }
        }
        OptionFace::Skill { ability, bonus, .. } => html! {
            <>{ pip }<span><b>{ name }</b><small>{ words.of(*ability) }</small></span><em>{ signed(*bonus) }</em></>
        },
    }
}
