//! Fits an imported hero into the rules. Its sheet says what it has but not which choices gave it, so this module works
//! those choices out.

mod claims;
mod scores;

pub use claims::{Claim, assign_claims};
pub use scores::fit_base_scores;
use taverna_content::{ChoiceId, ChoicePool, Entry, EntryRef};

use crate::{
    Hero, Pack,
    derive::{experience, spells, with_numbers},
};

pub use crate::items::is_stackable;

/// Returns, for each spell, the hero's classes that could prepare it and do not have it always prepared.
pub fn classes_that_can_prepare(pack: &Pack, hero: &Hero, wanted: &[EntryRef]) -> Vec<Vec<EntryRef>> {
    with_numbers(pack, hero, |numbers| {
        let classes_for = |spell: &Entry| {
            let casters = numbers.casters.iter().filter(|caster| spells::is_left_to_prepare(numbers, caster, spell));
            casters.map(|caster| caster.class.reference()).collect()
        };
        wanted.iter().map(|spell| numbers.pack.get(spell).map(classes_for).unwrap_or_default()).collect()
    })
}

/// Finds a choice that offers the entries with this tag and still has room for a pick.
pub fn open_choice_for_tag(pack: &Pack, hero: &Hero, tag: &str) -> Option<ChoiceId> {
    with_numbers(pack, hero, |numbers| {
        let mut open = numbers.choices.iter().filter(|it| it.picks.len() < it.count);
        open.find(|it| matches!(&it.choice.from, ChoicePool::Tagged(pool_tag) if pool_tag == tag))
            .map(|it| it.id.clone())
    })
}

/// Returns the experience points needed to reach the hero's level.
pub fn min_experience(hero: &Hero) -> u32 {
    experience::threshold(hero)
}
