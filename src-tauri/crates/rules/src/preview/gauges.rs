//! The figures that a preview watches, and comparing them.

use std::cmp::Ordering;

use taverna_api::{
    figure::Figure,
    preview::{Change, Measure, Reading, Trend},
    sheet::{AttackId, Sheet},
    units::Feet,
};

use crate::{coins, derive::fold::twice_average};

/// One figure that previews watch.
struct Gauge {
    of: Measure,
    reading: Reading,
    /// Higher is better for the hero.
    worth: i64,
}

fn gauges(sheet: &Sheet) -> Vec<Gauge> {
    let gauge = |of, reading: fn(i32) -> Reading, value| Gauge { of, reading: reading(value), worth: value.into() };
    let mut gauges = vec![
        gauge(Measure::HitPoints, Reading::Number, sheet.hit_points.current),
        gauge(Measure::MaxHitPoints, Reading::Number, sheet.hit_points.max.total),
        gauge(Measure::TemporaryHitPoints, Reading::Number, sheet.hit_points.temporary),
        gauge(Measure::ArmorClass, Reading::Number, sheet.armor_class.total),
        gauge(Measure::Speed, |feet| Reading::Distance(Feet(feet)), sheet.speed.total),
        gauge(Measure::Initiative, Reading::Bonus, sheet.initiative.total),
        gauge(Measure::PassivePerception, Reading::Number, sheet.passive_perception.total),
        gauge(Measure::Proficiency, Reading::Bonus, sheet.proficiency.total),
        gauge(Measure::AttacksPerAction, Reading::Number, sheet.attacks_per_action.total),
    ];
    gauges.extend(sheet.abilities.iter().map(|it| gauge(Measure::Score(it.ability), Reading::Number, it.score.total)));
    for attack in sheet.attacks.iter().filter(|attack| !matches!(attack.id, AttackId::OffHand(_))) {
        let weapon = attack.weapon.as_ref().map(|weapon| weapon.name.clone());
        if let Some(damage) = &attack.damage {
            let reading = Reading::Formula(damage.amount.formula());
            gauges.push(Gauge {
                of: Measure::Damage(weapon.clone()),
                reading,
                worth: twice_average(damage.amount.counted()),
            });
        }
        gauges.push(bonus(Measure::Hit(weapon), &attack.hit));
    }
    // Two wands of a kind have pools of one name, which read as one.
    for pool in &sheet.resources {
        let name = &pool.source.entry.name;
        let left = sheet
            .resources
            .iter()
            .filter(|it| it.source.entry.name == *name)
            .map(|it| it.left)
            .fold(0, i32::saturating_add);
        gauges.push(gauge(Measure::Uses(name.clone()), Reading::Number, left));
    }
    for (state, stage) in sheet.states.iter().filter_map(|state| Some((state, i32::from(state.stage?)))) {
        let reading = Reading::Number(stage);
        gauges.push(Gauge { of: Measure::Stage(state.entry.name.clone()), reading, worth: (-stage).into() });
    }
    let magic = &sheet.magic;
    gauges.extend(magic.slots.iter().map(|slots| gauge(Measure::Slots(slots.level), Reading::Number, slots.left)));
    gauges.extend(magic.pact.iter().map(|slots| gauge(Measure::PactSlots, Reading::Number, slots.left)));
    gauges.extend(
        magic.casters.iter().map(|it| gauge(Measure::SpellDc(it.class.name.clone()), Reading::Number, it.dc.total)),
    );
    gauges.extend(
        sheet.hit_points.dice.iter().map(|dice| gauge(Measure::HitDice(dice.sides), Reading::Number, dice.left)),
    );
    gauges.extend(sheet.abilities.iter().map(|it| bonus(Measure::Save(it.ability), &it.save)));
    gauges.extend(sheet.skills.iter().map(|it| bonus(Measure::Skill(it.skill), &it.bonus)));
    let gold = i32::try_from(coins::value(sheet.inventory.coins) / 100).unwrap_or(i32::MAX);
    gauges.push(gauge(Measure::Gold, Reading::Number, gold));
    // Load is neither a gain nor a loss until it passes the capacity, which is a problem of its own.
    gauges.push(Gauge { of: Measure::Load, reading: Reading::Weight(sheet.inventory.load), worth: 0 });
    gauges
}

pub(crate) fn changes(before: &Sheet, low: &Sheet, high: &Sheet) -> Vec<Change> {
    fn find<'a>(gauges: &'a [Gauge], of: &Measure) -> Option<&'a Gauge> {
        gauges.iter().find(|gauge| gauge.of == *of)
    }
    let (before, low, high) = (&gauges(before), &gauges(low), &gauges(high));
    let mut changes = Vec::new();
    for is in high {
        if changes.iter().any(|change: &Change| change.of == is.of) {
            continue;
        }
        let was = find(before, &is.of);
        let after = match (find(low, &is.of).map(|gauge| &gauge.reading), &is.reading) {
            (Some(Reading::Number(a)), Reading::Number(b)) if a != b => Reading::Between(*a.min(b), *a.max(b)),
            _ => is.reading.clone(),
        };
        if was.is_none_or(|was| was.reading != after) {
            let trend = match was.map_or(new_trend(is), |was| is.worth.cmp(&was.worth)) {
                Ordering::Greater => Trend::Gain,
                Ordering::Less => Trend::Loss,
                Ordering::Equal => Trend::Even,
            };
            let before = was.map(|was| was.reading.clone());
            changes.push(Change { of: is.of.clone(), before, after: Some(after), trend });
        }
    }
    for gone in before.iter().filter(|was| find(high, &was.of).is_none()) {
        let before = Some(gone.reading.clone());
        let trend = if new_trend(gone) == Ordering::Less { Trend::Gain } else { Trend::Loss };
        changes.push(Change { of: gone.of.clone(), before, after: None, trend });
    }
    changes.sort_by_key(|change| change.of == Measure::Load);
    changes
}

/// Any figure is good to have, but a condition's stage.
fn new_trend(gauge: &Gauge) -> Ordering {
    if matches!(gauge.of, Measure::Stage(_)) { Ordering::Less } else { Ordering::Greater }
}

/// One with dice in it, as under Bless, reads as a formula.
fn bonus(of: Measure, figure: &Figure) -> Gauge {
    let has_dice = figure.counted().any(|term| term.dice.is_some());
    let reading = if has_dice { Reading::Formula(figure.formula()) } else { Reading::Bonus(figure.total) };
    Gauge { of, reading, worth: twice_average(figure.counted()) }
}
