//! A creature's stat block, in which each bonus is a button that rolls it.

use std::rc::Rc;

use strum::VariantArray;
use taverna_api::{
    action::{Action, Test},
    creature::{CreatureAbilityView, StatBlock},
    figure::Figure,
};
use taverna_content::{AbilityUse, persona::Gender, stats::Edge, units::Feet};
use taverna_i18n::{Words, signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Icon, LinkedText, render_uses},
    play::{EdgeChips, Explanation, FigureUnit},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub block: Rc<StatBlock>,
    pub onact: Callback<Action>,
    /// Whether the uses left of the creature's limited abilities are tracked and shown.
    #[prop_or(true)]
    pub tracks_uses: bool,
}

#[component]
pub fn StatBlockPanel(Props { block, onact, tracks_uses }: &Props) -> Html {
    let (words, facts, edge, explained) = (use_words(), &block.facts, use_state(|| None), use_state(|| None));
    let (set_edge, edge) = (edge.setter(), *edge);
    let roll_callback = |test| onact.reform(move |_| Action::Roll { test, edge });
    let render_bonus =
        |figure: &Figure| html! { <b data-edge={figure.edge.map(|it| it.to_string())}>{ signed(figure.total()) }</b> };
    let vitals = [
        ("block-ac", t!(words, "short-armor-class"), &block.armor_class, FigureUnit::Plain),
        ("block-hp", t!(words, "short-hit-points"), &block.hit_points, FigureUnit::Plain),
        ("block-speed", t!(words, "short-speed"), &block.speed, FigureUnit::Feet),
        ("block-passive", t!(words, "short-passive-perception"), &block.passive_perception, FigureUnit::Plain),
    ];
    let explain = use_callback((explained.setter(), *explained), |index, (setter, current)| {
        setter.set(Some(index).filter(|_| *current != Some(index)))
    });
    let render_section = |used_as: AbilityUse| {
        let is_in_section = |view: &&CreatureAbilityView| {
            facts.abilities.get(usize::from(view.at)).is_some_and(|it| it.used_as == used_as)
        };
        let rows: Vec<_> = block.abilities.iter().filter(is_in_section).collect();
        html! {
            if !rows.is_empty() {
                <section>
                    <h3 class="rule">{ words.name_of(used_as) }</h3>
                    if used_as == AbilityUse::Legendary { <p class="hint">{ t!(words, "creature-legendary-hint") }</p> }
                    for row in rows { { render_ability(&words, block, row, onact, edge, *tracks_uses) } }
                </section>
            }
        }
    };
    html! {
        <div class="stack block" data-testid="stat-block">
            <div class="stats">
                for (index, (testid, title, figure, unit)) in vitals.iter().enumerate() {
                    <button
                        aria-expanded={(*explained == Some(index)).to_string()}
                        onclick={explain.reform(move |_| index)}
                    >
                        <span class="label">{ title }</span>
                        <b data-testid={*testid}>
                            { if *unit == FigureUnit::Feet {
                                words.distance(Feet(figure.total()))
                            } else {
                                figure.total().to_string()
                            } }
                        </b>
                    </button>
                }
            </div>
            if let Some((_, title, figure, unit)) = explained.and_then(|index: usize| vitals.get(index)).cloned() {
                <Explanation {title} figure={figure.clone()} {unit} />
            }
            <ul class="tags">for tag in stat_tags(&words, block) { <li>{ tag }</li> }</ul>
            <EdgeChips {edge} onchoose={move |it| set_edge.set(it)} />
            <div class="block-scores">
                for score in &block.scores {
                    <div class="plate">
                        <button
                            data-testid={format!("block-check-{}", score.ability)}
                            onclick={roll_callback(Test::Check(score.ability))}
                        >
                            <span class="label">
                                { words.short_ability(score.ability) }{ " " }{ score.score.total() }
                            </span>
                            { render_bonus(&score.check) }
                        </button>
                        <button
                            class={classes!(score.save_rank.map(|_| "toned"))}
                            aria-label={t!(
                                words,
                                "sheet-roll",
                                test = t!(words, "short-save", ability = words.name_of(score.ability)),
                                bonus = signed(score.save.total()),
                            )}
                            data-testid={format!("block-save-{}", score.ability)}
                            onclick={roll_callback(Test::Save(score.ability))}
                        >
                            <span class="label">{ t!(words, "creature-save") }</span>{ render_bonus(&score.save) }
                        </button>
                    </div>
                }
            </div>
            <div class="any-of">
                <button class="chip" data-testid="block-initiative" onclick={roll_callback(Test::Initiative)}>
                    { t!(words, "figure-initiative") }
                </button>
                for skill in &block.skills {
                    <button
                        class="chip"
                        data-testid={format!("block-{}", skill.skill)}
                        onclick={roll_callback(Test::Skill(skill.skill))}
                    >
                        { words.name_of(skill.skill) }{ "\u{a0}" }{ render_bonus(&skill.bonus) }
                    </button>
                }
            </div>
            for used_as in AbilityUse::VARIANTS { { render_section(*used_as) } }
        </div>
    }
}

fn stat_tags(words: &Words, block: &StatBlock) -> Vec<String> {
    let facts = &block.facts;
    let mut tags = Vec::from_iter(facts.swarm.then(|| t!(words, "creature-swarm")));
    tags.extend(facts.alignment.map(|it| words.alignment(it, Gender::Masculine)));
    tags.push(t!(words, "creature-experience", xp = words.grouped_number(block.experience)));
    tags.extend(facts.hit_dice.map(|it| t!(words, "creature-hit-dice", dice = it.to_string())));
    tags.extend(words.speeds(&block.other_speeds));
    tags.extend(facts.hovers.then(|| t!(words, "creature-hovers")));
    tags.extend(
        block.senses.iter().map(|(sense, feet)| format!("{} {}", words.name_of(*sense), words.distance(*feet))),
    );
    tags.extend(words.defences(&block.traits, &block.immune_to));
    tags.extend((!facts.languages.is_empty()).then(|| words.text(&facts.languages)));
    tags
}

fn render_ability(
    words: &Words,
    block: &StatBlock,
    view: &CreatureAbilityView,
    onact: &Callback<Action>,
    edge: Option<Edge>,
    tracks_uses: bool,
) -> Html {
    let (index, tracked_uses) = (view.at, view.uses.filter(|_| tracks_uses));
    let Some(ability) = block.facts.abilities.get(usize::from(index)) else { return html! {} };
    let (facts, is_spent) = (words.ability_facts(ability).join(" · "), tracked_uses.is_some_and(|(left, _)| left == 0));
    html! {
        <div class="block-ability" data-testid={format!("ability-{}", ability.id)}>
            <div>
                <b>{ words.text(&ability.name) }</b>
                if !facts.is_empty() { <span class="block-facts">{ facts }</span> }
                if !ability.text.is_empty() {
                    <LinkedText text={ability.text.clone()} mentioned={block.mentioned.clone()} />
                }
                if let Some((left, max)) = tracked_uses { { render_uses(words, left.into(), max.into(), false) } }
            </div>
            if tracked_uses.is_some_and(|(left, max)| left < max) {
                <button
                    class="icon-btn"
                    aria-label={t!(words, "creature-regain")}
                    data-testid="regain"
                    onclick={onact.reform(move |_| Action::RegainAbility { at: index })}
                >
                    <Icon name="history" />
                </button>
            }
            if (ability.has_rolls() || tracked_uses.is_some()) && !is_spent {
                <button
                    class="roll-btn roll-btn-main"
                    data-testid="use"
                    onclick={onact.reform(move |_| Action::UseAbility { at: index, edge })}
                >
                    if let Some(hit) = &view.hit {
                        <b data-edge={hit.edge.map(|edge| edge.to_string())}>{ signed(hit.total()) }</b>
                        { t!(words, "figure-hit") }
                    } else if ability.has_rolls() {
                        <Icon name="die" />{ t!(words, "explain-roll") }
                    } else {
                        <Icon name="check" />{ t!(words, "resource-use") }
                    }
                </button>
            }
        </div>
    }
}
