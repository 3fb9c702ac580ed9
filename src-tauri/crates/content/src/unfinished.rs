//! Recognises homebrew that has only a name. The format requires a few facts of every entry, such as a spell's school.
//! In such an entry they are placeholders, which nobody chose and no screen should show.

use crate::{
    Activity, CastingTime, Duration, Effect, EffectKind, Entry, EntryKind, Facts, School, SpellRange, Target,
    stats::Size,
    units::{Copper, Feet, Weight},
};

/// Returns whether a homebrew entry has only a name.
pub(crate) fn is_unfinished(entry: &Entry) -> bool {
    if !entry.text.is_empty() {
        return false;
    }
    let has_no_effects = entry.effects.is_empty();
    match &entry.facts {
        Facts::Race(race) => (race.size == Size::Medium || race.parent.is_some()) && is_blank_race(&entry.effects),
        Facts::Class(class) => class.hit_die == 8 && entry.effects.iter().all(is_in_a_blank_class),
        Facts::Subclass { .. } | Facts::Feat {} | Facts::Feature {} => has_no_effects,
        Facts::Background(background) => has_no_effects && background.gear.is_empty() && background.purse == Copper(0),
        Facts::Spell(spell) => {
            let facts = (spell.school, spell.time, spell.range, spell.duration);
            let placeholders = (School::Evocation, CastingTime::Action, SpellRange::Feet(Feet(60)), Duration::Instant);
            has_no_effects && facts == placeholders && spell.level <= 1 && spell.does == Activity::default()
        }
        Facts::Item(item) => {
            let has_figures = item.weight > Weight(0) || item.price > Copper(0) || item.holds.is_some();
            has_no_effects && !has_figures && item.weapon.is_none() && item.armor.is_none() && item.magic.is_none()
        }
        Facts::State(_) | Facts::Condition(_) | Facts::Language {} | Facts::Creature(_) | Facts::Rule {} => false,
    }
}

/// A blank race has at most a walking speed and one language.
fn is_blank_race(effects: &[Effect]) -> bool {
    effects.len() <= 2
        && effects.iter().all(|effect| match &effect.kind {
            EffectKind::Base { target, .. } => *target == Target::Speed,
            EffectKind::Grant { entries } => entries.iter().all(|it| it.kind == EntryKind::Language),
            _ => false,
        })
}

/// A blank class has only the choices that every class has, and no saving throws.
fn is_in_a_blank_class(effect: &Effect) -> bool {
    match &effect.kind {
        EffectKind::Train { trainings, .. } => trainings.is_empty(),
        kind => matches!(kind, EffectKind::Choose(_)),
    }
}
