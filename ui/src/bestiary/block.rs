//! A stat block whose every bonus rolls.

use std::rc::Rc;

use strum::VariantArray;
use taverna_api::{
    action::{Action, Test},
    content::AbilityUse,
    creature::{AbilityStanding, StatBlock},
    figure::Figure,
    persona::Gender,
    stats::Edge,
    units::Feet,
};
use taverna_locales::{Words, signed, t};
use yew::prelude::*;

use crate::{
    compendium::Prose,
    kit::Icon,
    link::use_words,
    powers::{EdgeChips, uses},
    sheet::{Explanation, Unit},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: Rc<StatBlock>,
    pub onact: Callback<Action>,
    /// Whether uses are kept count of.
    #[prop_or(true)]
    pub counts: bool,
}

#[component]
pub fn Block(Props { of: block, onact, counts }: &Props) -> Html {
    let (words, facts, edge, explained) = (use_words(), &block.facts, use_state(|| None), use_state(|| None));
    let (set_edge, edge) = (edge.setter(), *edge);
    let rolls = |test| onact.reform(move |_| Action::Roll { test, edge });
    let bonus =
        |figure: &Figure| html! { <b data-edge={figure.edge.map(|it| it.to_string())}>{ signed(figure.total) }</b> };
    let vitals = [
        ("block-ac", t!(words, "short-armor-class"), &block.armor_class, Unit::Plain),
        ("block-hp", t!(words, "short-hit-points"), &block.hit_points, Unit::Plain),
        ("block-speed", t!(words, "short-speed"), &block.speed, Unit::Feet),
        ("block-passive", t!(words, "short-passive-perception"), &block.passive_perception, Unit::Plain),
    ];
    let explain =
        use_callback((explained.setter(), *explained), |at, (it, now)| it.set(Some(at).filter(|_| *now != Some(at))));
    let section = |used_as: AbilityUse| {
        let is_its =
            |it: &&AbilityStanding| facts.abilities.get(usize::from(it.at)).is_some_and(|it| it.used_as == used_as);
        let rows: Vec<_> = block.abilities.iter().filter(is_its).collect();
        html! {
            if !rows.is_empty() {
                <section>
                    <h3 class="rule">{ words.of(used_as) }</h3>
                    if used_as == AbilityUse::Legendary { <p class="hint">{ t!(words, "creature-legendary-hint") }</p> }
                    for row in rows { { ability(&words, block, row, onact, edge, *counts) } }
                </section>
            }
        }
    };
    html! {
        <div class="stack block" data-testid="stat-block">
            <div class="stats">
                for (at, (testid, title, figure, unit)) in vitals.iter().enumerate() {
                    <button aria-expanded={(*explained == Some(at)).to_string()} onclick={explain.reform(move |_| at)}>
                        <span class="label">{ title }</span>
                        <b data-testid={*testid}>
                            { if *unit == Unit::Feet {
                                words.distance(Feet(figure.total))
                            } else {
                                figure.total.to_string()
                            } }
                        </b>
                    </button>
                }
            </div>
            if let Some((_, title, figure, unit)) = explained.and_then(|at: usize| vitals.get(at)).cloned() {
                <Explanation {title} figure={figure.clone()} {unit} />
            }
            <ul class="tags">for tag in tags(&words, block) { <li>{ tag }</li> }</ul>
            <EdgeChips {edge} onchoose={move |it| set_edge.set(it)} />
            <div class="block-scores">
                for it in &block.scores {
                    <div class="plate">
                        <button
                            data-testid={format!("block-check-{}", it.ability)}
                            onclick={rolls(Test::Check(it.ability))}
                        >
                            <span class="label">{ words.short(it.ability) }{ " " }{ it.score.total }</span>
                            { bonus(&it.check) }
                        </button>
                        <button
                            class={classes!(it.save_rank.map(|_| "toned"))}
                            aria-label={t!(
                                words,
                                "sheet-roll",
                                test = t!(words, "short-save", ability = words.of(it.ability)),
                                bonus = signed(it.save.total),
                            )}
                            data-testid={format!("block-save-{}", it.ability)}
                            onclick={rolls(Test::Save(it.ability))}
                        >
                            <span class="label">{ t!(words, "creature-save") }</span>{ bonus(&it.save) }
                        </button>
                    </div>
                }
            </div>
            <div class="any-of">
                <button class="chip" data-testid="block-initiative" onclick={rolls(Test::Initiative)}>
                    { t!(words, "figure-initiative") }
                </button>
                for it in &block.skills {
                    <button
                        class="chip"
                        data-testid={format!("block-{}", it.skill)}
                        onclick={rolls(Test::Skill(it.skill))}
                    >
                        { words.of(it.skill) }{ "\u{a0}" }{ bonus(&it.bonus) }
                    </button>
                }
            </div>
            for used_as in AbilityUse::VARIANTS { { section(*used_as) } }
        </div>
    }
}

fn tags(words: &Words, block: &StatBlock) -> Vec<String> {
    let facts = &block.facts;
    let mut tags = Vec::from_iter(facts.swarm.then(|| t!(words, "creature-swarm")));
    tags.extend(facts.alignment.map(|it| words.alignment(it, Gender::Masculine)));
    tags.push(t!(words, "creature-experience", xp = words.large(block.experience)));
    tags.extend(facts.hit_dice.map(|it| t!(words, "creature-hit-dice", dice = it.to_string())));
    tags.extend(words.speeds(&block.other_speeds));
    tags.extend(facts.hovers.then(|| t!(words, "creature-hovers")));
    tags.extend(block.senses.iter().map(|(sense, feet)| format!("{} {}", words.of(*sense), words.distance(*feet))));
    tags.extend(words.defences(&block.traits, &block.immune_to));
    tags.extend((!facts.languages.is_empty()).then(|| words.text(&facts.languages)));
    tags
}

fn ability(
    words: &Words,
    block: &StatBlock,
    standing: &AbilityStanding,
    onact: &Callback<Action>,
    edge: Option<Edge>,
    counts: bool,
) -> Html {
    let (at, left) = (standing.at, standing.uses.filter(|_| counts));
    let Some(it) = block.facts.abilities.get(usize::from(at)) else { return html! {} };
    let (facts, is_spent) = (words.ability_facts(it).join(" · "), left.is_some_and(|(left, _)| left == 0));
    html! {
        <div class="block-ability" data-testid={format!("ability-{}", it.id)}>
            <div>
                <b>{ words.text(&it.name) }</b>
                if !facts.is_empty() { <span class="block-facts">{ facts }</span> }
                if !it.text.is_empty() { <Prose text={it.text.clone()} mentioned={block.mentioned.clone()} /> }
                if let Some((left, most)) = left { { uses(words, left.into(), most.into(), false) } }
            </div>
            if left.is_some_and(|(left, most)| left < most) {
                <button
                    class="icon-btn"
                    aria-label={t!(words, "creature-regain")}
                    data-testid="regain"
                    onclick={onact.reform(move |_| Action::RegainAbility { at })}
                >
                    <Icon name="history" />
                </button>
            }
            if (it.rolls() || left.is_some()) && !is_spent {
                <button
                    class="roll-btn roll-btn-main"
                    data-testid="use"
                    onclick={onact.reform(move |_| Action::UseAbility { at, edge })}
                >
                    if let Some(hit) = &standing.hit {
                        <b data-edge={hit.edge.map(|it| it.to_string())}>{ signed(hit.total) }</b>
                        { t!(words, "figure-hit") }
                    } else if it.rolls() {
                        <Icon name="die" />{ t!(words, "explain-roll") }
                    } else {
                        <Icon name="check" />{ t!(words, "resource-use") }
                    }
                </button>
            }
        </div>
    }
}
