//! What an action would change: the same [`apply`] and [`derive`] as the real thing, and then a comparison.

use std::cmp::Ordering;

use taverna_api::{
    Result,
    action::Action,
    figure::Figure,
    history::Label,
    preview::{Change, Measure, Preview, Reading, Trend, Warning},
    sheet::{AttackId, Sheet},
    stats::Edge,
    units::Feet,
};

use crate::{Hero, Pack, apply, derive};

/// The action is tried with every die at its lowest and at its highest, which gives the ranges.
pub fn preview(pack: &Pack, hero: &Hero, action: &Action) -> Result<Preview> {
    let lowest = apply(pack, hero, action, &mut |_| 1)?;
    let highest = apply(pack, hero, action, &mut |sides| sides)?;
    let (before, low, high) = (derive(pack, hero), derive(pack, &lowest.hero), derive(pack, &highest.hero));

    let mut warnings = Vec::new();
    if let Some(Label::Moved { replaced: Some(item), .. }) = highest.label {
        warnings.push(Warning::Replaces(item));
    }
    let new_problems = high.problems.iter().filter(|problem| !before.problems.contains(problem));
    warnings.extend(new_problems.cloned().map(Warning::Problem));
    // Armor worn without training hampers several skills at once, and its own warning says so.
    for (was, is) in before.skills.iter().zip(&high.skills) {
        if hindrances(&high, is) > hindrances(&before, was) {
            warnings.push(Warning::Disadvantage(is.skill));
        }
    }
    Ok(Preview { changes: changes(&gauges(&before), &gauges(&low), &gauges(&high)), warnings })
}

/// The disadvantages on a skill, beyond those on every check of its ability.
fn hindrances(sheet: &Sheet, skill: &taverna_api::sheet::SkillView) -> usize {
    let count = |figure: &Figure| figure.edges.iter().filter(|reason| reason.edge == Edge::Disadvantage).count();
    let shared = sheet.abilities.iter().find(|view| view.ability == skill.ability).map_or(0, |view| count(&view.check));
    count(&skill.bonus).saturating_sub(shared)
}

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
        gauge(Measure::ArmorClass, Reading::Number, sheet.armor_class.total),
        gauge(Measure::Speed, |feet| Reading::Distance(Feet(feet)), sheet.speed.total),
        gauge(Measure::Initiative, Reading::Bonus, sheet.initiative.total),
        gauge(Measure::PassivePerception, Reading::Number, sheet.passive_perception.total),
    ];
    for attack in sheet.attacks.iter().filter(|attack| !matches!(attack.id, AttackId::OffHand(_))) {
        let weapon = attack.weapon.as_ref().map(|weapon| weapon.name.clone());
        if let Some(damage) = &attack.damage {
            let reading = Reading::Formula(damage.amount.formula());
            gauges.push(Gauge { of: Measure::Damage(weapon.clone()), reading, worth: twice_average(&damage.amount) });
        }
        gauges.push(gauge(Measure::Hit(weapon), Reading::Bonus, attack.hit.total));
    }
    for pool in &sheet.resources {
        gauges.push(gauge(Measure::Uses(pool.source.entry.name.clone()), Reading::Number, pool.left));
    }
    // Load is neither a gain nor a loss until it passes the capacity, which is a problem of its own.
    gauges.push(Gauge { of: Measure::Load, reading: Reading::Weight(sheet.inventory.load), worth: 0 });
    gauges
}

fn twice_average(figure: &Figure) -> i64 {
    let dice = figure.counted().filter_map(|term| term.dice);
    2 * i64::from(figure.total) + dice.map(|dice| i64::from(dice.count) * (i64::from(dice.sides) + 1)).sum::<i64>()
}

fn changes(before: &[Gauge], low: &[Gauge], high: &[Gauge]) -> Vec<Change> {
    fn find<'a>(gauges: &'a [Gauge], of: &Measure) -> Option<&'a Gauge> {
        gauges.iter().find(|gauge| gauge.of == *of)
    }
    let mut changes = Vec::new();
    for is in high {
        let was = find(before, &is.of);
        let after = match (find(low, &is.of).map(|gauge| &gauge.reading), &is.reading) {
            (Some(Reading::Number(a)), Reading::Number(b)) if a != b => Reading::Between(*a.min(b), *a.max(b)),
            _ => is.reading.clone(),
        };
        if was.is_none_or(|was| was.reading != after) {
            let trend = match was.map_or(Ordering::Greater, |was| is.worth.cmp(&was.worth)) {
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
        changes.push(Change { of: gone.of.clone(), before, after: None, trend: Trend::Loss });
    }
    changes.sort_by_key(|change| change.of == Measure::Load);
    changes
}
