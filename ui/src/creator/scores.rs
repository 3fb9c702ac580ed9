//! Atributos.

use strum::VariantArray;
use taverna_api::{
    action::OptionalRule,
    creator::{DraftView, Edit, Lack, Method, ScoreRow},
    sheet::Problem,
    stats::Ability,
};
use taverna_locales::{signed, t, whole_number};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Forging, ForgingProps, choice::Choices, forging::Field, notice::Wastes};
use crate::{
    kit::{Caution, Check, Chip, Icon, Radios, Stepper, dom},
    link::use_words,
    rolls::die,
};

#[component]
pub fn Scores(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, view) = (use_words(), &forging.view.scores);
    let awaits_dice = view.method == Method::Rolled && view.throws.is_empty();
    let mut values = view.pool.clone();
    values.dedup();
    let row = |&ScoreRow { ability, base, increase, score, modifier, range }: &ScoreRow| {
        let step = |by: i32| {
            let stepped = move |view: &DraftView| {
                let now = view.scores.rows.iter().find(|it| it.ability == ability).map_or(base, |it| it.base);
                Edit::Score { ability, value: (now + by).max(range.0).min(range.1) }
            };
            let is_possible = (range.0..=range.1).contains(&(base + by));
            is_possible.then(|| forging.callback(move |forging| forging.edit_in_turn(stepped)))
        };
        html! {
            <div class="score plate" data-testid={format!("score-{ability}")}>
                <p>
                    <b>{ words.of(ability) }</b>
                    { words.purpose_of(ability) }
                    if increase != 0 { <em>{ " · " }{ t!(words, "creator-increase", bonus = signed(increase)) }</em> }
                </p>
                <p class="score-total"><b data-testid="score">{ score }</b><em>{ signed(modifier) }</em></p>
                if view.method == Method::PointBuy {
                    <Stepper label={words.of(ability)} less={step(-1)} more={step(1)}>{ base }</Stepper>
                } else if view.method == Method::Typed {
                    <div class="field"><TypedScore {forging} {ability} {base} /></div>
                } else {
                    <Radios class="chips chips-even" label={words.of(ability)}>
                        for &value in &values {
                            <Chip
                                on={value == base}
                                testid={format!("value-{value}")}
                                onclick={forging.edits(Edit::Score { ability, value })}
                            >
                                { value }
                            </Chip>
                        }
                    </Radios>
                }
            </div>
        }
    };
    let hint = match view.method {
        Method::Array => t!(words, "creator-array-hint"),
        Method::PointBuy => t!(words, "creator-points-hint"),
        Method::Rolled => t!(words, "creator-dice-hint"),
        Method::Typed => t!(words, "creator-typed-hint"),
    };
    let unmet = forging.view.sheet.problems.iter().filter(|it| matches!(it, Problem::Unmet { .. }));
    let has_class = !forging.view.levels.is_empty();
    html! {
        <div class="bench">
            <Radios class="chips chips-even" label={t!(words, "creator-method")}>
                for &method in Method::VARIANTS {
                    <Chip
                        on={method == view.method}
                        testid={format!("method-{method}")}
                        onclick={forging.edits(Edit::Method { method })}
                    >
                        { words.of(method) }
                    </Chip>
                }
            </Radios>
            <div class="scores-note">
                <p class="hint">{ hint }</p>
                if let Some((left, all)) = view.points {
                    <p class="points" role="status">
                        <b data-testid="points">{ left }</b>{ t!(words, "creator-points-left", all = all) }
                    </p>
                }
            </div>
            if view.method == Method::Rolled {
                <div class="throws" data-lacks={forging.lacks(&Lack::Dice)}>
                    for (at, (dice, total)) in view.throws.iter().enumerate() {
                        // New faces get new nodes, and so land again.
                        <div
                            key={format!("{at}{dice:?}")}
                            class="throw plate"
                            style={format!("--turn: {at}")}
                            data-testid="throw"
                        >
                            <span>for each in dice { { die(&words, each) } }</span><b>{ total }</b>
                        </div>
                    }
                    <button
                        key="roll"
                        class="btn btn-tone"
                        data-testid="roll-scores"
                        onclick={forging.edits(Edit::RollScores)}
                    >
                        <Icon name="die" />
                        { if awaits_dice { t!(words, "creator-roll") } else { t!(words, "creator-roll-again") } }
                    </button>
                </div>
            }
            if !awaits_dice {
                <div class="scores">{ for view.rows.iter().map(row) }</div>
                if let Some(error) = Ability::VARIANTS.iter().find_map(|it| forging.refusal(Field::Score(*it))) {
                    <div role="alert"><Caution lead={words.error(&error)} /></div>
                }
                for problem in unmet.map(|it| words.problem(it)) {
                    <Caution lead={problem.lead} detail={problem.detail} />
                }
                if has_class && view.suggested {
                    <p class="hint centred">{ t!(words, "creator-as-suggested") }</p>
                } else if has_class {
                    <button class="btn" data-testid="suggest" onclick={forging.edits(Edit::SuggestScores)}>
                        { t!(words, "creator-suggest") }
                    </button>
                }
            }
            <section class="stack">
                <h2 class="rule">{ t!(words, "optional-title") }</h2>
                for rule in OptionalRule::OF_BUILDING {
                    <Check
                        on={forging.view.sheet.rules.contains(&rule)}
                        testid={format!("rule-{rule}")}
                        onchange={forging.edits(Edit::Rule { rule, on: !forging.view.sheet.rules.contains(&rule) })}
                    >
                        { words.of(rule) }
                    </Check>
                }
            </section>
            <Choices {forging} />
            <Wastes {forging} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TypedProps {
    forging: Forging,
    ability: Ability,
    base: i32,
}

/// Written to only when its score changes, so that the answer for one field never wipes what is typed in the next.
#[component]
fn TypedScore(&TypedProps { ref forging, ability, base }: &TypedProps) -> Html {
    let (words, input, field) = (use_words(), use_node_ref(), Field::Score(ability));
    use_effect_with((input.clone(), base), |(input, base)| {
        input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(&base.to_string()));
    });
    let (typing, leaving) = (forging.clone(), forging.clone());
    use_effect_with((), move |()| move || leaving.forget_refusal(field));
    let onchange = move |event: Event| {
        typing.types(field, Edit::Score { ability, value: whole_number(&dom::typed(&event)).unwrap_or(0) });
    };
    html! {
        <input
            ref={input}
            inputmode="numeric"
            autocomplete="off"
            aria-label={words.of(ability)}
            aria-invalid={forging.refusal(field).is_some().to_string()}
            data-testid="typed"
            {onchange}
        />
    }
}
