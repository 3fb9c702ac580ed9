//! Taking in a hero that was made elsewhere. Its sheet says what it has, and not by which choices: this finds them.

mod scores;
mod seats;

pub use scores::reach_scores;
pub use seats::{Claim, seat};
use taverna_api::content::{ChoiceId, Entry, EntryRef, Pool};

pub use crate::items::stacks;
use crate::{
    Hero, Pack,
    derive::{examine, experience, spells},
};

/// For each spell, the classes that could prepare it and do not have it always prepared.
pub fn preparers(pack: &Pack, hero: &Hero, wanted: &[EntryRef]) -> Vec<Vec<EntryRef>> {
    examine(pack, hero, |numbers| {
        let of = |spell: &Entry| {
            let able = numbers.casters.iter().filter(|caster| spells::is_left_to_prepare(numbers, caster, spell));
            able.map(|caster| caster.class.reference()).collect()
        };
        wanted.iter().map(|spell| pack.get(spell).map(of).unwrap_or_default()).collect()
    })
}

/// A choice among the entries with a tag that still has room.
pub fn open_for_tag(pack: &Pack, hero: &Hero, tag: &str) -> Option<ChoiceId> {
    examine(pack, hero, |numbers| {
        let mut open = numbers.choices.iter().filter(|it| it.picks.len() < it.count);
        open.find(|it| matches!(&it.choice.from, Pool::Tagged(its) if its == tag)).map(|it| it.id.clone())
    })
}

/// What the hero's level takes.
pub fn least_experience(hero: &Hero) -> u32 {
    experience::threshold(hero)
}
