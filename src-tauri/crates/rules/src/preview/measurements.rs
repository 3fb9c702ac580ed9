//! Measures the figures that a preview watches, and compares them between sheets.

use std::cmp::Ordering;

use strum::VariantArray;
use taverna_api::{
    figure::Figure,
    ids::CompanionId,
    preview::{Change, Measure, MeasureValue, Trend},
    sheet::{AttackId, Sheet},
};
use taverna_content::{
    language::Localized,
    units::{Coin, Feet},
};

use crate::derive::fold::twice_average;

/// The value of one figure that previews watch.
struct Measurement {
    of: Measure,
    reading: MeasureValue,
    /// A number for comparing two values of the figure. Higher is better for the hero.
    merit: i64,
}

fn measure_sheet(sheet: &Sheet) -> Vec<Measurement> {
    let measurement =
        |of, reading: fn(i32) -> MeasureValue, value| Measurement { of, reading: reading(value), merit: value.into() };
    let (form, shown) = (sheet.form.as_ref(), sheet.hit_points.current);
    let form_hit_points =
        form.map(|it| measurement(Measure::HitPointsOf(it.creature.name.clone()), MeasureValue::Number, shown));
    let mut measurements = Vec::from_iter(form_hit_points);
    measurements.extend([
        measurement(Measure::HitPoints, MeasureValue::Number, form.map_or(shown, |it| it.own_hit_points)),
        measurement(
            Measure::MaxHitPoints,
            MeasureValue::Number,
            form.map_or(&sheet.hit_points.max, |it| &it.own_max).total(),
        ),
        measurement(Measure::TemporaryHitPoints, MeasureValue::Number, sheet.hit_points.temporary),
        measurement(Measure::ArmorClass, MeasureValue::Number, sheet.armor_class.total()),
        measurement(Measure::Speed, |feet| MeasureValue::Distance(Feet(feet)), sheet.speed.total()),
        measurement(Measure::Initiative, MeasureValue::Bonus, sheet.initiative.total()),
        measurement(Measure::PassivePerception, MeasureValue::Number, sheet.passive_perception.total()),
        measurement(Measure::Proficiency, MeasureValue::Bonus, sheet.proficiency.total()),
        measurement(Measure::AttacksPerAction, MeasureValue::Number, sheet.attacks_per_action.total()),
    ]);
    measurements.extend(
        sheet
            .abilities
            .iter()
            .map(|it| measurement(Measure::Score(it.ability), MeasureValue::Number, it.score.total())),
    );
    for attack in sheet.attacks.iter().filter(|attack| !matches!(attack.id, AttackId::OffHand(_))) {
        let weapon = attack.weapon.as_ref().map(|weapon| weapon.name.clone());
        if let Some(damage) = &attack.damage {
            let reading = MeasureValue::Formula(damage.amount.formula());
            measurements.push(Measurement {
                of: Measure::Damage(weapon.clone()),
                reading,
                merit: twice_average(damage.amount.counted()),
            });
        }
        measurements.push(bonus(Measure::Hit(weapon), &attack.hit));
    }
    // Two wands of the same kind have resources with the same name, which are shown as one total.
    for pool in &sheet.resources {
        let name = &pool.source.entry.name;
        let left = sheet
            .resources
            .iter()
            .filter(|it| it.source.entry.name == *name)
            .map(|it| it.left)
            .fold(0, i32::saturating_add);
        measurements.push(measurement(Measure::Uses(name.clone()), MeasureValue::Number, left));
    }
    for (state, stage) in sheet.states.iter().filter_map(|state| Some((state, i32::from(state.stage?)))) {
        let reading = MeasureValue::Number(stage);
        measurements.push(Measurement {
            of: Measure::Stage(state.entry.name.clone()),
            reading,
            merit: (-stage).into(),
        });
    }
    let magic = &sheet.magic;
    measurements.extend(
        magic.slots.iter().map(|slots| measurement(Measure::Slots(slots.level), MeasureValue::Number, slots.left)),
    );
    measurements
        .extend(magic.pact.iter().map(|slots| measurement(Measure::PactSlots, MeasureValue::Number, slots.left)));
    measurements.extend(
        magic
            .casters
            .iter()
            .map(|it| measurement(Measure::SpellDc(it.class.name.clone()), MeasureValue::Number, it.dc.total())),
    );
    measurements.extend(
        sheet
            .hit_points
            .dice
            .iter()
            .map(|dice| measurement(Measure::HitDice(dice.sides), MeasureValue::Number, dice.left)),
    );
    measurements.extend(sheet.abilities.iter().map(|it| bonus(Measure::Save(it.ability), &it.save)));
    measurements.extend(sheet.skills.iter().map(|it| bonus(Measure::Skill(it.skill), &it.bonus)));
    let number = |count: u32| MeasureValue::Number(i32::try_from(count).unwrap_or(i32::MAX));
    measurements.push(Measurement { of: Measure::Attuned, reading: number(sheet.inventory.attuned), merit: 0 });
    // A change in one kind of coin is neither a gain nor a loss, since paying brings change back.
    let purse = sheet.inventory.coins;
    measurements.extend(Coin::VARIANTS.iter().map(|&coin| Measurement {
        of: Measure::Coins(coin),
        reading: number(purse.count(coin)),
        merit: 0,
    }));
    // Load is neither a gain nor a loss until it passes the capacity, which is a problem of its own.
    measurements.push(Measurement { of: Measure::Load, reading: MeasureValue::Weight(sheet.inventory.load), merit: 0 });
    measurements
}

pub(crate) fn changes(before: &Sheet, low: &Sheet, high: &Sheet) -> Vec<Change> {
    compare(&measure_sheet(before), &measure_sheet(low), &measure_sheet(high))
}

/// Returns the changes to a companion's hit points. A companion that vanishes counts as having none.
pub(crate) fn companion_changes(id: CompanionId, before: &Sheet, low: &Sheet, high: &Sheet) -> Vec<Change> {
    let name = before.companions.iter().find(|it| it.id == id).map(|it| it.name.clone()).unwrap_or_default();
    let measure_companion = |sheet: &Sheet| {
        let companion = sheet.companions.iter().find(|it| it.id == id);
        let (hit_points, temporary) = companion.map_or((0, 0), |it| (it.hit_points, it.temporary));
        [(Measure::HitPointsOf(name.clone()), hit_points), (Measure::TemporaryHitPoints, temporary)]
            .map(|(of, value)| Measurement { of, reading: MeasureValue::Number(value), merit: value.into() })
    };
    compare(&measure_companion(before), &measure_companion(low), &measure_companion(high))
}

/// Works like [`changes`], but compares a weapon with the one that it replaces, as in "1d8+3 → 1d12+3".
pub(crate) fn changes_in_play(before: &Sheet, low: &Sheet, high: &Sheet) -> Vec<Change> {
    let only_in = |one: &Sheet, other: &Sheet| {
        let names =
            |sheet: &Sheet| -> Vec<_> { sheet.attacks.iter().filter_map(|it| Some(it.weapon.clone()?.name)).collect() };
        let others = names(other);
        names(one).into_iter().find(|name| !others.contains(name))
    };
    let mut baseline = measure_sheet(before);
    if let Some((old, new)) = only_in(before, high).zip(only_in(high, before)) {
        rename_weapon(&mut baseline, &old, &new);
    }
    compare(&baseline, &measure_sheet(low), &measure_sheet(high))
}

/// Compares two weapons or two worn items by the figures that matter for choosing between them. Each item comes with
/// the sheet on which it is equipped.
pub(crate) fn side_by_side(
    (before, old_name): (&Sheet, &Localized),
    (after, new_name): (&Sheet, &Localized),
) -> Vec<Change> {
    let (mut old, new) = (measure_sheet(before), measure_sheet(after));
    let weapon_measures = [Measure::Damage(Some(new_name.clone())), Measure::Hit(Some(new_name.clone()))];
    old.retain(|measurement| old_name == new_name || !weapon_measures.contains(&measurement.of));
    rename_weapon(&mut old, old_name, new_name);
    let is_weapon = new.iter().any(|measurement| weapon_measures.contains(&measurement.of));
    let row = |of: &Measure| {
        let (old, new) = find(&old, of).zip(find(&new, of))?;
        let always = if is_weapon { weapon_measures.contains(of) } else { *of == Measure::ArmorClass };
        let (before, after, trend) =
            (Some(old.reading.clone()), Some(new.reading.clone()), trend(new.merit.cmp(&old.merit)));
        (always || before != after).then(|| Change { of: of.clone(), before, after, trend })
    };
    weapon_measures.iter().chain(&[Measure::ArmorClass, Measure::Speed]).filter_map(row).collect()
}

fn rename_weapon(measurements: &mut [Measurement], old: &Localized, new: &Localized) {
    for measurement in measurements {
        if let Measure::Damage(Some(name)) | Measure::Hit(Some(name)) = &mut measurement.of
            && name == old
        {
            *name = new.clone();
        }
    }
}

fn find<'a>(measurements: &'a [Measurement], of: &Measure) -> Option<&'a Measurement> {
    measurements.iter().find(|measurement| measurement.of == *of)
}

fn trend(merit: Ordering) -> Trend {
    match merit {
        Ordering::Greater => Trend::Gain,
        Ordering::Less => Trend::Loss,
        Ordering::Equal => Trend::Even,
    }
}

fn compare(before: &[Measurement], low: &[Measurement], high: &[Measurement]) -> Vec<Change> {
    let mut changes = Vec::new();
    for new in high {
        if changes.iter().any(|change: &Change| change.of == new.of) {
            continue;
        }
        let old = find(before, &new.of);
        let after = match (find(low, &new.of).map(|measurement| &measurement.reading), &new.reading) {
            (Some(MeasureValue::Number(a)), MeasureValue::Number(b)) if a != b => {
                MeasureValue::Between(*a.min(b), *a.max(b))
            }
            _ => new.reading.clone(),
        };
        if old.is_none_or(|old| old.reading != after) {
            let trend = trend(old.map_or(merit_of_gaining(new), |old| new.merit.cmp(&old.merit)));
            let before = old.map(|old| old.reading.clone());
            changes.push(Change { of: new.of.clone(), before, after: Some(after), trend });
        }
    }
    for gone in before.iter().filter(|old| find(high, &old.of).is_none()) {
        let before = Some(gone.reading.clone());
        let trend = if merit_of_gaining(gone) == Ordering::Less { Trend::Gain } else { Trend::Loss };
        changes.push(Change { of: gone.of.clone(), before, after: None, trend });
    }
    changes.sort_by_key(|change| change.of == Measure::Load);
    changes
}

/// Returns whether gaining this figure is good (`Greater`) or bad (`Less`). Only a condition's stage is bad.
fn merit_of_gaining(measurement: &Measurement) -> Ordering {
    if matches!(measurement.of, Measure::Stage(_)) { Ordering::Less } else { Ordering::Greater }
}

/// Measures a bonus. A bonus that includes dice, as under Bless, is shown as a formula.
fn bonus(of: Measure, figure: &Figure) -> Measurement {
    let has_dice = figure.counted().any(|term| term.dice.is_some());
    let reading = if has_dice { MeasureValue::Formula(figure.formula()) } else { MeasureValue::Bonus(figure.total()) };
    Measurement { of, reading, merit: twice_average(figure.counted()) }
}
