//! The figures that a preview watches, and comparing them.

use std::cmp::Ordering;

use strum::VariantArray;
use taverna_api::{
    figure::Figure,
    ids::CompanionId,
    preview::{Change, Measure, Reading, Trend},
    sheet::{AttackId, Sheet},
    text::Localized,
    units::{Coin, Feet},
};

use crate::derive::fold::twice_average;

/// One figure that previews watch.
struct Gauge {
    of: Measure,
    reading: Reading,
    /// Higher is better for the hero.
    worth: i64,
}

fn gauges(sheet: &Sheet) -> Vec<Gauge> {
    let gauge = |of, reading: fn(i32) -> Reading, value| Gauge { of, reading: reading(value), worth: value.into() };
    let (form, shown) = (sheet.form.as_ref(), sheet.hit_points.current);
    let of_form = form.map(|it| gauge(Measure::HitPointsOf(it.creature.name.clone()), Reading::Number, shown));
    let mut gauges = Vec::from_iter(of_form);
    gauges.extend([
        gauge(Measure::HitPoints, Reading::Number, form.map_or(shown, |it| it.own_hit_points)),
        gauge(Measure::MaxHitPoints, Reading::Number, form.map_or(&sheet.hit_points.max, |it| &it.own_max).total),
        gauge(Measure::TemporaryHitPoints, Reading::Number, sheet.hit_points.temporary),
        gauge(Measure::ArmorClass, Reading::Number, sheet.armor_class.total),
        gauge(Measure::Speed, |feet| Reading::Distance(Feet(feet)), sheet.speed.total),
        gauge(Measure::Initiative, Reading::Bonus, sheet.initiative.total),
        gauge(Measure::PassivePerception, Reading::Number, sheet.passive_perception.total),
        gauge(Measure::Proficiency, Reading::Bonus, sheet.proficiency.total),
        gauge(Measure::AttacksPerAction, Reading::Number, sheet.attacks_per_action.total),
    ]);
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
    let number = |count: u32| Reading::Number(i32::try_from(count).unwrap_or(i32::MAX));
    gauges.push(Gauge { of: Measure::Attuned, reading: number(sheet.inventory.attuned), worth: 0 });
    // Neither a gain nor a loss each, since paying brings change back.
    let purse = sheet.inventory.coins;
    gauges.extend(Coin::VARIANTS.iter().map(|&it| Gauge {
        of: Measure::Coins(it),
        reading: number(purse.count(it)),
        worth: 0,
    }));
    // Load is neither a gain nor a loss until it passes the capacity, which is a problem of its own.
    gauges.push(Gauge { of: Measure::Load, reading: Reading::Weight(sheet.inventory.load), worth: 0 });
    gauges
}

pub(crate) fn changes(before: &Sheet, low: &Sheet, high: &Sheet) -> Vec<Change> {
    compare(&gauges(before), &gauges(low), &gauges(high))
}

/// One that vanishes has none left.
pub(crate) fn of_companion(id: CompanionId, before: &Sheet, low: &Sheet, high: &Sheet) -> Vec<Change> {
    let name = before.companions.iter().find(|it| it.id == id).map(|it| it.name.clone()).unwrap_or_default();
    let gauges =
        |sheet: &Sheet| {
            let it = sheet.companions.iter().find(|it| it.id == id);
            let (own, temporary) = it.map_or((0, 0), |it| (it.hit_points, it.temporary));
            [(Measure::HitPointsOf(name.clone()), own), (Measure::TemporaryHitPoints, temporary)]
                .map(|(of, value)| Gauge { of, reading: Reading::Number(value), worth: value.into() })
        };
    compare(&gauges(before), &gauges(low), &gauges(high))
}

/// Like [`changes`], but a weapon that takes another's place is held against it, as in "1d8+3 → 1d12+3".
pub(crate) fn changes_in_play(before: &Sheet, low: &Sheet, high: &Sheet) -> Vec<Change> {
    let only_in = |one: &Sheet, other: &Sheet| {
        let names =
            |sheet: &Sheet| -> Vec<_> { sheet.attacks.iter().filter_map(|it| Some(it.weapon.clone()?.name)).collect() };
        let others = names(other);
        names(one).into_iter().find(|name| !others.contains(name))
    };
    let mut was = gauges(before);
    if let Some((old, new)) = only_in(before, high).zip(only_in(high, before)) {
        rename(&mut was, &old, &new);
    }
    compare(&was, &gauges(low), &gauges(high))
}

/// What two weapons or two things worn are chosen by, the first on one sheet and the second on the other.
pub(crate) fn side_by_side((before, old): (&Sheet, &Localized), (after, new): (&Sheet, &Localized)) -> Vec<Change> {
    let (mut was, is) = (gauges(before), gauges(after));
    let own = [Measure::Damage(Some(new.clone())), Measure::Hit(Some(new.clone()))];
    was.retain(|gauge| old == new || !own.contains(&gauge.of));
    rename(&mut was, old, new);
    let is_weapon = is.iter().any(|gauge| own.contains(&gauge.of));
    let row = |of: &Measure| {
        let (was, is) = find(&was, of).zip(find(&is, of))?;
        let always = if is_weapon { own.contains(of) } else { *of == Measure::ArmorClass };
        let (before, after, trend) =
            (Some(was.reading.clone()), Some(is.reading.clone()), trend(is.worth.cmp(&was.worth)));
        (always || before != after).then(|| Change { of: of.clone(), before, after, trend })
    };
    own.iter().chain(&[Measure::ArmorClass, Measure::Speed]).filter_map(row).collect()
}

fn rename(gauges: &mut [Gauge], old: &Localized, new: &Localized) {
    for gauge in gauges {
        if let Measure::Damage(Some(name)) | Measure::Hit(Some(name)) = &mut gauge.of
            && name == old
        {
            *name = new.clone();
        }
    }
}

fn find<'a>(gauges: &'a [Gauge], of: &Measure) -> Option<&'a Gauge> {
    gauges.iter().find(|gauge| gauge.of == *of)
}

fn trend(worth: Ordering) -> Trend {
    match worth {
        Ordering::Greater => Trend::Gain,
        Ordering::Less => Trend::Loss,
        Ordering::Equal => Trend::Even,
    }
}

fn compare(before: &[Gauge], low: &[Gauge], high: &[Gauge]) -> Vec<Change> {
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
            let trend = trend(was.map_or(new_trend(is), |was| is.worth.cmp(&was.worth)));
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
