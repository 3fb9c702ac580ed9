//! Slots: one class's own, the pool of several, and pact slots, which stand apart.

use taverna_api::{
    content::{Progression, Target},
    figure::{CoreRule, Owner, Source},
    sheet::Slots,
};

use super::{
    build::CastingClass,
    fold::Fold,
    numbers::{Numbers, Occasion, source},
};

/// By caster level from the first, then by spell level.
const SLOTS: [&[i32]; 20] = [
    &[2],
    &[3],
    &[4, 2],
    &[4, 3],
    &[4, 3, 2],
    &[4, 3, 3],
    &[4, 3, 3, 1],
    &[4, 3, 3, 2],
    &[4, 3, 3, 3, 1],
    &[4, 3, 3, 3, 2],
    &[4, 3, 3, 3, 2, 1],
    &[4, 3, 3, 3, 2, 1],
    &[4, 3, 3, 3, 2, 1, 1],
    &[4, 3, 3, 3, 2, 1, 1],
    &[4, 3, 3, 3, 2, 1, 1, 1],
    &[4, 3, 3, 3, 2, 1, 1, 1],
    &[4, 3, 3, 3, 2, 1, 1, 1, 1],
    &[4, 3, 3, 3, 3, 1, 1, 1, 1],
    &[4, 3, 3, 3, 3, 2, 1, 1, 1],
    &[4, 3, 3, 3, 3, 2, 2, 1, 1],
];

pub(super) fn slots(numbers: &Numbers) -> Vec<Slots> {
    let pooled: Vec<_> = numbers.casters.iter().filter(|it| it.casting.slots != Progression::Pact).collect();
    let (from, row) = match pooled[..] {
        [only] => (source(only.class), own_row(only)),
        _ => (
            Source::Rule(CoreRule::PooledSlots),
            row(pooled.iter().map(|it| it.level / i32::from(pace(it.casting.slots))).sum()),
        ),
    };
    let slots = |(level, spent): (u8, i32)| {
        let own = row.get(usize::from(level) - 1).map(|count| Fold::from_base(from.clone(), *count));
        let max = numbers.figure(own.unwrap_or_default(), &[Target::Slots(level)]);
        Slots { level, left: max.total.saturating_sub(spent).max(0), max }
    };
    let mut all: Vec<_> = (1..).zip(numbers.hero.spent_slots).map(slots).collect();
    all.truncate(all.iter().rposition(|it| it.max.total > 0 || it.left > 0).map_or(0, |last| last + 1));
    all
}

pub(super) fn pact(numbers: &Numbers) -> Option<Slots> {
    let caster = numbers.casters.iter().find(|it| it.casting.slots == Progression::Pact)?;
    let count = match caster.level {
        ..=1 => 1,
        2..=10 => 2,
        11..=16 => 3,
        17.. => 4,
    };
    // Effects on slots are about the pool, so only an override reaches these, as the class's slots of level 0.
    let on = Occasion { owner: Some(Owner::Entry(caster.class.reference())), ..Occasion::default() };
    let max = numbers.figure_on(Fold::from_base(source(caster.class), count), &[Target::Slots(0)], &on);
    Some(Slots { level: highest(caster), left: max.total.saturating_sub(numbers.hero.spent_pact_slots).max(0), max })
}

/// The highest level of spell that a class learns, as if the hero had no other.
pub(crate) fn highest(caster: &CastingClass) -> u8 {
    match caster.casting.slots {
        Progression::Pact => ((caster.level + 1) / 2).clamp(1, 5) as u8,
        _ => own_row(caster).len() as u8,
    }
}

/// Alone, a half caster rounds up. In a pool, each is rounded down on its own.
fn own_row(caster: &CastingClass) -> &'static [i32] {
    let pace = i32::from(pace(caster.casting.slots));
    row(if caster.level < pace { 0 } else { (caster.level + pace - 1) / pace })
}

/// How many of a class's levels make one caster level.
pub(crate) fn pace(slots: Progression) -> u8 {
    match slots {
        Progression::Full | Progression::Pact => 1,
        Progression::Half => 2,
        Progression::Third => 3,
    }
}

fn row(caster_level: i32) -> &'static [i32] {
    usize::try_from(caster_level.min(20) - 1).ok().and_then(|index| SLOTS.get(index)).copied().unwrap_or_default()
}
