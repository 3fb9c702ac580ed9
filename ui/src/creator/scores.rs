//! The Abilities chapter, where the hero's base ability scores are set.

use strum::VariantArray;
use taverna_api::{
    action::OptionalRule,
    creator::{DraftView, Edit, MissingStep, ScoreMethod, ScoreRow},
    sheet::Problem,
};
use taverna_content::stats::Ability;
use taverna_i18n::{parse_whole_number, signed, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{DraftHandle, DraftProps, choice::ChoiceList, draft_handle::DraftField, notice::UnusedBenefitWarnings};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Caution, Checkbox, Chip, Icon, RadioGroup, Stepper},
    rolls::die,
};

#[component]
pub fn AbilitiesChapter(DraftProps { draft }: &DraftProps) -> Html {
    let (words, view) = (use_words(), &draft.view.scores);
    let awaits_dice = view.method == ScoreMethod::Rolled && view.throws.is_empty();
    let mut values = view.pool.clone();
    values.dedup();
    let row = |&ScoreRow { ability, base, increase, score, modifier, range }: &ScoreRow| {
        let adjust = |delta: i32| {
            let make_edit = move |view: &DraftView| {
                let current = view.scores.rows.iter().find(|it| it.ability == ability).map_or(base, |it| it.base);
                Edit::Score { ability, value: (current + delta).max(range.0).min(range.1) }
            };
            let is_possible = (range.0..=range.1).contains(&(base + delta));
            is_possible.then(|| draft.callback(move |draft| draft.edit_deferred(make_edit)))
        };
        html! {
            <div class="score plate" data-testid={format!("score-{ability}")}>
                <p>
                    <b>{ words.name_of(ability) }</b>
                    { words.ability_purpose(ability) }
                    if increase != 0 { <em>{ " · " }{ t!(words, "creator-increase", bonus = signed(increase)) }</em> }
                </p>
                <p class="score-total"><b data-testid="score">{ score }</b><em>{ signed(modifier) }</em></p>
                if view.method == ScoreMethod::PointBuy {
                    <Stepper label={words.name_of(ability)} less={adjust(-1)} more={adjust(1)}>{ base }</Stepper>
                } else if view.method == ScoreMethod::Typed {
                    <div class="field"><TypedScore {draft} {ability} {base} /></div>
                } else {
                    <RadioGroup class="chips chips-even" label={words.name_of(ability)}>
                        for &value in &values {
                            <Chip
                                on={value == base}
                                testid={format!("value-{value}")}
                                onclick={draft.edit_callback(Edit::Score { ability, value })}
                            >
                                { value }
                            </Chip>
                        }
                    </RadioGroup>
                }
            </div>
        }
    };
    let hint = match view.method {
        ScoreMethod::Array => t!(words, "creator-array-hint"),
        ScoreMethod::PointBuy => t!(words, "creator-points-hint"),
        ScoreMethod::Rolled => t!(words, "creator-dice-hint"),
        ScoreMethod::Typed => t!(words, "creator-typed-hint"),
    };
    let unmet = draft.view.sheet.problems.iter().filter(|it| matches!(it, Problem::Unmet { .. }));
    let has_class = !draft.view.levels.is_empty();
    html! {
        <div class="bench">
            <RadioGroup class="chips chips-even" label={t!(words, "creator-method")}>
                for &method in ScoreMethod::VARIANTS {
                    <Chip
                        on={method == view.method}
                        testid={format!("method-{method}")}
                        onclick={draft.edit_callback(Edit::Method { method })}
                    >
                        { words.name_of(method) }
                    </Chip>
                }
            </RadioGroup>
            <div class="scores-note">
                <p class="hint">{ hint }</p>
                if let Some((left, budget)) = view.points {
                    <p class="points" role="status">
                        <b data-testid="points">{ left }</b>{ t!(words, "creator-points-left", all = budget) }
                    </p>
                }
            </div>
            if view.method == ScoreMethod::Rolled {
                <div class="throws" data-lacks={draft.missing_attribute(&MissingStep::Dice)}>
                    for (index, (dice, total)) in view.throws.iter().enumerate() {
                        // The key includes the dice, so that a new roll gets new nodes and replays the landing
                        // animation.
                        <div
                            key={format!("{index}{dice:?}")}
                            class="throw plate"
                            style={format!("--turn: {index}")}
                            data-testid="throw"
                        >
                            <span>for rolled in dice { { die(&words, rolled) } }</span><b>{ total }</b>
                        </div>
                    }
                    <button
                        key="roll"
                        class="btn btn-tone"
                        data-testid="roll-scores"
                        onclick={draft.edit_callback(Edit::RollScores)}
                    >
                        <Icon name="die" />
                        { if awaits_dice { t!(words, "creator-roll") } else { t!(words, "creator-roll-again") } }
                    </button>
                </div>
            }
            if !awaits_dice {
                <div class="scores">{ for view.rows.iter().map(row) }</div>
                if let Some(error) = Ability::VARIANTS.iter().find_map(|it| draft.field_error(DraftField::Score(*it))) {
                    <div role="alert"><Caution lead={words.error(&error)} /></div>
                }
                for problem in unmet.map(|it| words.problem(it)) {
                    <Caution lead={problem.lead} detail={problem.detail} />
                }
                if has_class && view.suggested {
                    <p class="hint centred">{ t!(words, "creator-as-suggested") }</p>
                } else if has_class {
                    <button class="btn" data-testid="suggest" onclick={draft.edit_callback(Edit::SuggestScores)}>
                        { t!(words, "creator-suggest") }
                    </button>
                }
            }
            <section class="stack">
                <h2 class="rule">{ t!(words, "optional-title") }</h2>
                for rule in OptionalRule::WITH_CHOICES
                    .into_iter()
                    .filter(|it| it.applies_to(draft.view.sheet.identity.ruleset))
                {
                    <Checkbox
                        on={draft.view.sheet.rules.contains(&rule)}
                        testid={format!("rule-{rule}")}
                        onchange={draft.edit_callback(Edit::Rule { rule, on: !draft.view.sheet.rules.contains(&rule) })}
                    >
                        { words.name_of(rule) }
                    </Checkbox>
                }
            </section>
            <ChoiceList {draft} />
            <UnusedBenefitWarnings {draft} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TypedScoreProps {
    draft: DraftHandle,
    ability: Ability,
    base: i32,
}

/// The field for a typed score. Its text is overwritten only when its own score changes, so that the response for one
/// field never wipes what is being typed in the next.
#[component]
fn TypedScore(&TypedScoreProps { ref draft, ability, base }: &TypedScoreProps) -> Html {
    let (words, input, field) = (use_words(), use_node_ref(), DraftField::Score(ability));
    use_effect_with((input.clone(), base), |(input, base)| {
        input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(&base.to_string()));
    });
    let (input_draft, unmount_draft) = (draft.clone(), draft.clone());
    use_effect_with((), move |()| move || unmount_draft.clear_field_error(field));
    let onchange = move |event: Event| {
        input_draft.edit_field(
            field,
            Edit::Score { ability, value: parse_whole_number(&dom::input_value(&event)).unwrap_or(0) },
        );
    };
    html! {
        <input
            ref={input}
            inputmode="numeric"
            autocomplete="off"
            aria-label={words.name_of(ability)}
            aria-invalid={draft.field_error(field).is_some().to_string()}
            data-testid="typed"
            {onchange}
        />
    }
}
