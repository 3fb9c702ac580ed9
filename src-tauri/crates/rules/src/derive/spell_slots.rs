//! Spell slots: those of a single class, the shared slots of a multiclass caster, and pact slots, which are separate.

use taverna_api::{
    figure::{CoreRule, FigureOwner, Source},
    sheet::Slots,
};
use taverna_content::{Progression, Target};

use super::{
    build::CastingClass,
    fold::Fold,
    numbers::{EvalContext, Numbers, source},
};

/// The number of slots, indexed by caster level and then by spell level, both starting at level 1.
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
    let (slot_source, counts) = match pooled[..] {
        [only] => (source(only.class), single_class_slots(only)),
        _ => (
            Source::Rule(CoreRule::PooledSlots),
            slots_at_caster_level(
                pooled
                    .iter()
                    .map(|it| {
                        (it.level + i32::from(it.rounds_up)) / i32::from(levels_per_caster_level(it.casting.slots))
                    })
                    .sum(),
            ),
        ),
    };
    let slots = |(level, spent): (u8, i32)| {
        let base = counts.get(usize::from(level) - 1).map(|count| Fold::from_base(slot_source.clone(), *count));
        let max = numbers.figure(base.unwrap_or_default(), &[Target::Slots(level)]);
        Slots { level, left: max.total().saturating_sub(spent).max(0), max }
    };
    let mut all: Vec<_> = (1..).zip(numbers.hero.spent_slots).map(slots).collect();
    all.truncate(all.iter().rposition(|it| it.max.total() > 0 || it.left > 0).map_or(0, |last| last + 1));
    all
}

pub(crate) fn pact(numbers: &Numbers) -> Option<Slots> {
    let caster = numbers.casters.iter().find(|it| it.casting.slots == Progression::Pact)?;
    let count = match caster.level {
        ..=1 => 1,
        2..=10 => 2,
        11..=16 => 3,
        17.. => 4,
    };
    // Effects on slots apply only to ordinary slots. Pact slots are addressed as the class's slots of level 0, which
    // only an override targets.
    let context = EvalContext { owner: Some(FigureOwner::Entry(caster.class.reference())), ..EvalContext::default() };
    let max = numbers.figure_in_context(Fold::from_base(source(caster.class), count), &[Target::Slots(0)], &context);
    Some(Slots {
        level: highest_spell_level(caster),
        left: max.total().saturating_sub(numbers.hero.spent_pact_slots).max(0),
        max,
    })
}

/// Returns the highest level of spell that a class can learn, as if the hero had no other class.
pub(crate) fn highest_spell_level(caster: &CastingClass) -> u8 {
    match caster.casting.slots {
        Progression::Pact => ((caster.level + 1) / 2).clamp(1, 5) as u8,
        _ => single_class_slots(caster).len() as u8,
    }
}

/// Returns the slots of a single class. A half caster's level is always rounded up here.
fn single_class_slots(caster: &CastingClass) -> &'static [i32] {
    let divisor = i32::from(levels_per_caster_level(caster.casting.slots));
    slots_at_caster_level(if caster.level < divisor && !caster.rounds_up {
        0
    } else {
        (caster.level + divisor - 1) / divisor
    })
}

/// Returns how many levels in a class make one caster level.
pub(crate) fn levels_per_caster_level(slots: Progression) -> u8 {
    match slots {
        Progression::Full | Progression::Pact => 1,
        Progression::Half => 2,
        Progression::Third => 3,
    }
}

fn slots_at_caster_level(caster_level: i32) -> &'static [i32] {
    usize::try_from(caster_level.min(20) - 1).ok().and_then(|index| SLOTS.get(index)).copied().unwrap_or_default()
}
