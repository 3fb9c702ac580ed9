//! One page of rolls on the screen: its dice, its verdict and its sum. The overlay and the attack panel both show it.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use taverna_api::{
    action::Test,
    figure::{CoreRule, Source},
    history::Label,
    roll::{Consequence, Die, Roll, RollOutcome, RollPart, RollPurpose},
};
use taverna_content::stats::{Edge, Rank};
use taverna_i18n::{Headline, Words, number, signed, t};
use yew::prelude::*;

use super::{flat_die::die_label, pages::RollPage, tumble::TumblingDie};
use crate::play::EdgeList;

/// With more dice than this, only the total is shown.
const MAX_DRAWN_DICE: usize = 25;

/// Returns whether the dice of the throw that `key` names are still tumbling, and a callback that lands them at once.
/// They do not tumble if `duration_ms` is `None`.
#[hook]
pub fn use_tumble<K>(key: K, duration_ms: Option<u32>) -> (bool, Callback<()>)
where
    K: Copy + PartialEq + 'static,
{
    let landed = use_state_eq(|| None);
    let land = use_callback((landed.setter(), key), |(), (landed, key)| landed.set(Some(*key)));
    let remaining = duration_ms.filter(|_| *landed != Some(key));
    use_effect_with(remaining.map(|ms| (ms, land.clone())), |remaining| {
        let timer = remaining.clone().map(|(ms, land)| Timeout::new(ms, move || land.emit(())));
        move || drop(timer)
    });
    (remaining.is_some(), land)
}

impl RollPage<'_> {
    pub fn has_dice(&self) -> bool {
        self.roll.parts.iter().any(|part| !part.dice.is_empty())
    }

    pub fn name(&self, words: &Words) -> Headline {
        let roll = &self.roll;
        let is_mixed = !roll.damage_by_type().is_empty() && matches!(roll.purpose, RollPurpose::Harm(_));
        let mut name =
            words.roll_purpose(if is_mixed { RollPurpose::Harm(None) } else { roll.purpose }, roll.with.as_ref());
        if let Some(who) = &roll.by {
            name.detail = format!("{} · {}", words.text(who), name.detail);
        }
        name
    }

    /// Returns the title and the detail of what the roll means. `step` is the step that the roll made.
    pub fn verdict(&self, words: &Words, step: Option<&Label>) -> Option<(String, String)> {
        let roll = &self.roll;
        let verdict = match roll.verdict {
            Some(RollOutcome::Critical) => Some((t!(words, "roll-critical"), t!(words, "roll-critical-tale"))),
            Some(RollOutcome::Fumble) => Some((t!(words, "roll-fumble"), t!(words, "roll-fumble-tale"))),
            Some(verdict) => Some((words.name_of(verdict), String::new())),
            None if roll.edge == Some(Edge::Failure) => Some((words.name_of(Edge::Failure), String::new())),
            None => step
                .filter(|_| roll.purpose == RollPurpose::Test(Test::Concentration))
                .map(|it| (words.step_label(it).lead, String::new())),
        };
        roll.consequence.as_ref().map(|it| words.consequence(it)).map(|it| (it.lead, it.detail)).or(verdict)
    }

    pub fn outcome(&self) -> Option<RollOutcome> {
        self.roll.verdict.or(match self.roll.consequence {
            Some(Consequence::DeathSave { passed, .. } | Consequence::DamageSave { passed, .. }) => {
                Some(if passed { RollOutcome::Passed } else { RollOutcome::Failed })
            }
            _ => None,
        })
    }

    /// Renders the dice. They tumble for `tumble_ms`, unless that is `None`. Each throw needs a `key` of its own.
    pub fn dice(&self, words: &Words, key: &str, tumble_ms: Option<u32>) -> Html {
        let models: Vec<_> =
            self.roll.parts.iter().flat_map(|part| &part.dice).flat_map(|die| die_models(words, die)).collect();
        let drawn = if models.len() > MAX_DRAWN_DICE { Vec::new() } else { models };
        html! {
            <div class="cast">
                <svg class="sigil-rays" aria-hidden="true"><use href="#rays" /></svg>
                <svg class="sigil-runes" aria-hidden="true"><use href="#rune-ring" /></svg>
                <div class="thrown" style={format!("--across: {}", (drawn.len() as f64).sqrt().ceil().max(1.0))}>
                    if drawn.is_empty() {
                        <b>{ if tumble_ms.is_some() { "…".to_owned() } else { number(self.roll.total) } }</b>
                    }
                    for (number, DieModel { sides, numbers, landing_face, label, dropped }) in (0..).zip(drawn) {
                        <TumblingDie
                            key={format!("{key}-{number}")}
                            {sides}
                            {numbers}
                            {landing_face}
                            {label}
                            {dropped}
                            {tumble_ms}
                            {number}
                        />
                    }
                </div>
            </div>
        }
    }

    /// Renders the verdict, the reasons for an edge, the terms and the total.
    pub fn result(&self, words: &Words, verdict: Option<(String, String)>) -> Html {
        let Self { roll, damage_rolls } = self;
        let mut by_type = roll.damage_by_type();
        // A spell's damage has its type in its name, but a weapon's has not.
        if by_type.is_empty() && matches!(roll.purpose, RollPurpose::Test(Test::Damage { .. })) {
            by_type.extend(roll.parts.first().and_then(|part| part.kind).map(|kind| (kind, roll.total)));
        }
        html! {
            <div class="outcome">
                if let Some((title, detail)) = verdict {
                    <h3 class="verdict" data-testid="verdict">{ title }</h3>
                    <p class="tale" data-testid="verdict-detail">{ detail }</p>
                }
                <EdgeList reasons={roll.edges.clone()} cancelled={roll.edge.is_none()} />
                <div class="sum panel">
                    <dl class="stats terms">
                        for (index, roll_part) in roll.parts.iter().enumerate() { { part_cell(words, roll_part, index) } }
                        <div class="total" style={format!("--turn: {}", roll.parts.len())}>
                            <dt>{ t!(words, "roll-total") }</dt>
                            <dd data-testid="roll-total">{ number(roll.total) }</dd>
                        </div>
                    </dl>
                    for damage in damage_rolls.iter().filter(|_| roll.verdict != Some(RollOutcome::Fumble)) {
                        { damage_row(words, damage, roll.purpose == RollPurpose::SpellAttack) }
                    }
                    for effect in &roll.effects {
                        <p class="rolled" data-testid="roll-effect"><span>{ words.hit_effect(effect) }</span></p>
                    }
                    for (kind, sum) in by_type.iter().filter(|_| damage_rolls.is_empty()) {
                        <p class="rolled" data-testid="roll-type">
                            <span>{ words.name_of(*kind) }</span>{ " " }<b>{ number(*sum) }</b>
                        </p>
                    }
                </div>
            </div>
        }
    }
}

/// Returns what a screen reader says of a roll.
pub fn announcement(name: &Headline, roll: &Roll, verdict: Option<&(String, String)>) -> String {
    let summary = format!("{}: {} {}", name.detail, name.lead, roll.total);
    verdict.map_or_else(|| summary.clone(), |(verdict, _)| format!("{summary}. {verdict}"))
}

/// The header of a roll, with the button that closes it.
pub fn header(words: &Words, name: Headline, onclose: Callback<MouseEvent>) -> Html {
    html! {
        <header class="topbar">
            <span />
            <div><p class="label">{ name.detail }</p><h2>{ name.lead }</h2></div>
            <button class="icon-btn" aria-label={t!(words, "close")} data-testid="close" onclick={onclose}>
                <crate::kit::Icon name="close" />
            </button>
        </header>
    }
}

/// Returns the models that show a die. A d100 is shown as two d10.
fn die_models(words: &Words, die: &Die) -> Vec<DieModel> {
    let model = |sides, numbers: Vec<String>, landing_face: u16| DieModel {
        sides,
        numbers: numbers.into(),
        landing_face: landing_face.into(),
        label: die_label(words, die),
        dropped: !die.kept,
    };
    match die.sides {
        100 => vec![
            model(10, (0..10).map(|tens| format!("{tens}0")).collect(), die.face / 10 % 10),
            model(10, (0..10).map(|units: u8| units.to_string()).collect(), die.face % 10),
        ],
        sides => vec![model(sides, (1..=sides).map(|it| it.to_string()).collect(), die.face.saturating_sub(1))],
    }
}

struct DieModel {
    sides: u16,
    numbers: Rc<[String]>,
    landing_face: usize,
    label: String,
    dropped: bool,
}

fn part_cell(words: &Words, part: &RollPart, index: usize) -> Html {
    let name = match part.source {
        Source::Proficiency(Rank::Proficient) => t!(words, "short-proficiency"),
        Source::Modifier(ability) => words.short_ability(ability),
        Source::Rule(CoreRule::Dice) if !part.dice.is_empty() => format!("d{}", part.dice[0].sides),
        _ => words.term_source(&part.source),
    };
    html! {
        <div data-testid="roll-part" style={format!("--turn: {index}")}>
            <dt>{ name }</dt>{ " " }
            <dd class={classes!((index == 0).then_some("toned"))}>
                { if index == 0 { number(part.value) } else { signed(part.value) } }
            </dd>
        </div>
    }
}

/// Renders one damage roll. An attack's damage lists its dice as text, since the overlay animates only the attack roll.
fn damage_row(words: &Words, roll: &Roll, is_attack_damage: bool) -> Html {
    let name = words.roll_description(&Roll { consequence: None, ..roll.clone() });
    let terms = roll.parts.iter().map(|part| {
        let faces: Vec<_> = part.dice.iter().filter(|die| die.kept).map(|die| die.face.to_string()).collect();
        let flat = part.value - part.dice.iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum::<i32>();
        let dice = part.dice.first().map(|die| format!("d{}: {}", die.sides, faces.join(", ")));
        dice.into_iter().chain((flat != 0).then(|| signed(flat))).collect::<Vec<_>>().join(" ")
    });
    html! {
        <p class="rolled" data-testid="roll-harm">
            <span>
                { if is_attack_damage { t!(words, "roll-if-it-hits") } else { name.lead } }
                <small>
                    { " " }{ name.detail }
                    if is_attack_damage { { " · " }{ terms.collect::<Vec<_>>().join(" ") } }
                </small>
            </span>
            { " " }<b>{ number(roll.total) }</b>
        </p>
    }
}
