//! The options of a choice, as buttons.

use taverna_api::creator::{ChoiceView, Edit, OptionDisplay, OptionView};
use taverna_content::Pick;
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use super::DraftHandle;
use crate::{
    browser::dom,
    client::use_words,
    kit::{ChangeSummary, EmbossedIcon, HomebrewBadge, RadioGroup, emit_both, icon_of},
};

const MAX_CHANGES_SHOWN: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: DraftHandle,
    pub choice: ChoiceView,
    pub options: Vec<OptionView>,
    #[prop_or_default]
    pub onpicked: Callback<()>,
}

#[component]
pub fn OptionButtons(Props { draft, choice, options, onpicked }: &Props) -> Html {
    let words = use_words();
    let all_match = |test: fn(&OptionDisplay) -> bool| options.iter().all(|option| test(&option.face));
    let are_scores = all_match(|it| matches!(it, OptionDisplay::Increase { .. }));
    let class = match () {
        () if are_scores => "options options-scores",
        () if all_match(|it| {
            !matches!(it, OptionDisplay::Card { text: Some(_), .. } | OptionDisplay::Spell { .. })
        }) =>
        {
            "options"
        }
        () => "options options-wide",
    };
    let mut options: Vec<_> = options.iter().collect();
    // A short list of alternatives keeps the content's order, which has the usual option first.
    if !are_scores && (choice.count > 1 || options.len() > 3) {
        dom::sort_by_name(&words, &mut options, |option| option_name(&words, &option.face));
    }
    // In a choice between ability score increases and a feat, a second tap on a score raises it again.
    let increases_stack = choice.options.iter().any(|it| matches!(it.pick, Pick::Increase(_)))
        && choice.options.iter().any(|it| matches!(it.pick, Pick::Entry(_)));
    let is_single = if increases_stack { !are_scores } else { choice.count == 1 };
    let button = |option: &OptionView| {
        let (id, pick) = (choice.id.clone(), option.pick.clone());
        let unpicks = option.picked > 0 && !is_single && !increases_stack;
        let edit = draft.edit_callback(if unpicks {
            Edit::Unpick { choice: id, pick }
        } else {
            Edit::Pick { choice: id, pick }
        });
        let after_pick = if is_single { onpicked.clone() } else { Callback::noop() };
        html! {
            <button
                key={option.key.as_str()}
                class="option"
                role={if is_single { "radio" } else { "checkbox" }}
                aria-checked={(option.picked > 0).to_string()}
                disabled={option.kept}
                data-repeats={(increases_stack && are_scores).then_some("")}
                data-testid={format!("option-{}", option.key)}
                onclick={emit_both(edit, after_pick)}
            >
                { render_option_content(&words, option, true) }
            </button>
        }
    };
    let (buttons, label): (Html, _) = (options.into_iter().map(button).collect(), super::choice::title(&words, choice));
    html! {
        if is_single {
            <RadioGroup {class} {label}>{ buttons }</RadioGroup>
        } else {
            <div {class} role="group" aria-label={label}>{ buttons }</div>
        }
    }
}

pub fn option_name(words: &Words, display: &OptionDisplay) -> String {
    match display {
        OptionDisplay::Card { name, .. } | OptionDisplay::Word(name) => words.text(name),
        OptionDisplay::Spell { entry, .. } => words.text(&entry.name),
        OptionDisplay::Skill { skill, .. } => words.name_of(*skill),
        OptionDisplay::Increase { ability, .. } => words.name_of(*ability),
    }
}

/// Renders the content of an option's button. The description is included only if `in_full` is set.
pub fn render_option_content(words: &Words, option: &OptionView, in_full: bool) -> Html {
    let homebrew_badge = html! { if let Pick::Entry(entry) = &option.pick { <HomebrewBadge of={entry.clone()} /> } };
    let name = html! { <>{ option_name(words, &option.face) }{ homebrew_badge }</> };
    let pip = html! { <span class="pips"><i class={classes!((option.picked > 0).then_some("on"))} /></span> };
    match &option.face {
        OptionDisplay::Word(_) => html! { <>{ pip }<span><b>{ name }</b></span></> },
        OptionDisplay::Increase { ability, score } => html! {
            <>
                <span class="label">{ words.short_ability(*ability) }</span><em>{ score }</em>
                if option.picked > 0 { <small class="toned">{ signed(option.picked.into()) }</small> }
            </>
        },
        OptionDisplay::Card { icon, gist: summary, text, .. } => html! {
            <>
                <EmbossedIcon name={format!("i-{icon}")} />
                <span>
                    <b>{ name }</b>
                    if let Some(summary) = summary { <small>{ words.item_summary(summary).join(" · ") }</small> }
                    <ChangeSummary
                        changes={option.changes.iter().take(MAX_CHANGES_SHOWN).cloned().collect::<Vec<_>>()}
                    />
                    if let Some(text) = text.as_ref().filter(|_| in_full) {
                        <small class="prose">{ words.text(text) }</small>
                    }
                </span>
            </>
        },
        OptionDisplay::Spell { entry, text, level, school, concentration, ritual } => {
            let mut facts = vec![t!(words, "spell-level", level = level), words.name_of(*school)];
            facts.extend(concentration.then(|| t!(words, "spell-concentration")));
            facts.extend(ritual.then(|| t!(words, "spell-ritual")));
            facts.truncate(if entry.unfinished {
                0
            } else if in_full {
                facts.len()
            } else {
                1
            });
            html! {
                <>
                    <EmbossedIcon name={icon_of(entry)} />
                    <span>
                        <b>{ name }</b><small>{ facts.join(" · ") }</small>
                        if in_full { <small class="prose">{ words.text(text) }</small> }
                    </span>
                </>
            }
        }
        OptionDisplay::Skill { ability, bonus, .. } => html! {
            <>
                { pip }<span><b>{ name }</b><small>{ words.name_of(*ability) }</small></span><em>{ signed(*bonus) }</em>
            </>
        },
    }
}
