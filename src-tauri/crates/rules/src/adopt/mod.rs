//! Fits an imported hero into the rules. Its sheet says what it has but not which choices gave it, so this module works
//! those choices out.

mod claims;
mod scores;

pub use claims::{Claim, assign_claims};
pub use scores::fit_base_scores;
use taverna_content::{ChoiceId, ChoicePool, Entry, EntryKind, EntryRef, SpellAccess};

use crate::{
    Hero, Pack,
    derive::{experience, spells, with_numbers},
};

pub use crate::items::{can_be_made_from, is_stackable, item_name};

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
        open.find(|it| offers_tag(&it.choice.from, tag)).map(|it| it.id.clone())
    })
}

fn offers_tag(pool: &ChoicePool, tag: &str) -> bool {
    match pool {
        ChoicePool::Tagged(offered) => offered == tag,
        ChoicePool::Either(pools) => pools.iter().any(|it| offers_tag(it, tag)),
        _ => false,
    }
}

/// Returns each choice among a fixed list of features that has no pick yet, with that list.
pub fn open_feature_choices(pack: &Pack, hero: &Hero) -> Vec<(ChoiceId, Vec<EntryRef>)> {
    with_numbers(pack, hero, |numbers| {
        let open = numbers.choices.iter().filter(|it| it.picks.is_empty() && it.count > 0);
        open.filter_map(|it| match &it.choice.from {
            ChoicePool::Entries(listed) if listed.iter().all(|it| it.kind == EntryKind::Feature) => {
                Some((it.id.clone(), listed.clone()))
            }
            _ => None,
        })
        .collect()
    })
}

/// Returns the spells that the hero has from a race, a background, a feat or an item.
pub fn spells_from_outside_classes(pack: &Pack, hero: &Hero) -> Vec<EntryRef> {
    with_numbers(pack, hero, |numbers| {
        let outside = numbers.spells.iter().filter(|it| it.root.is_some_and(|root| root.class().is_none()));
        outside.filter(|it| it.access != [SpellAccess::List]).map(|it| it.spell.reference()).collect()
    })
}

/// Returns the experience points needed to reach the hero's level.
pub fn min_experience(hero: &Hero) -> u32 {
    experience::threshold(hero)
}
