//! What a hero has: every entry that the race, the classes, the picks, the gear and the states bring in.

mod collect;
mod doubles;
mod options;
mod room;
mod shape;
mod stock;

pub(crate) use shape::{Shape, forms};
pub(crate) use stock::{Kept, Worn};
use taverna_api::{
    content::{Access, Casting, Choice, ChoiceId, Effect, Entry, EntryKind, EntryRef, Pick, Target, Training},
    ids::ItemId,
    sheet::Problem,
    stats::{Ability, Rank},
};

use crate::{Hero, Pack};

pub(crate) struct Build<'a> {
    pub pack: &'a Pack,
    pub hero: &'a Hero,
    /// Every item, in the order listed.
    pub items: Vec<Kept<'a>>,
    pub suit: Option<Worn<'a>>,
    pub shield: Option<Worn<'a>>,
    /// The creature that the hero is.
    pub shape: Option<Shape<'a>>,
    /// Each once.
    pub entries: Vec<(&'a Entry, Via<'a>)>,
    /// The effects on numbers, apart from the rest because each figure looks through them.
    pub on_numbers: Vec<(Target, Held<'a>)>,
    pub traits: Vec<Held<'a>>,
    pub resources: Vec<Held<'a>>,
    pub powers: Vec<Held<'a>>,
    pub trainings: Vec<Trained<'a>>,
    /// Each is 1, up to 20. One with no entry was granted.
    pub increases: Vec<(Ability, Option<&'a Entry>)>,
    pub casters: Vec<CastingClass<'a>>,
    pub spells: Vec<Learned<'a>>,
    pub choices: Vec<Offered<'a>>,
    pub problems: Vec<Problem>,
}

/// How an entry came to the hero.
#[derive(Clone, Copy, Default)]
pub(crate) struct Via<'a> {
    /// The race, class, feat, item or state that it came with.
    pub root: Option<&'a Entry>,
    /// The level in that class, or else the hero's.
    pub level: i32,
    pub item: Option<ItemId>,
    /// That item is a weapon, so effects on attacks are for its attacks alone.
    pub is_weapon: bool,
    /// For a state: how it was cast, or its stage.
    pub cast: Option<Cast>,
}

/// How a spell or a power is used.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cast {
    pub level: u8,
    /// The level from which upcasting counts.
    pub lowest: u8,
    pub ability: Option<Ability>,
    pub spent: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Held<'a> {
    pub entry: &'a Entry,
    pub effect: &'a Effect,
    pub via: Via<'a>,
    /// Whether this is a second copy of the entry, as a second ring is.
    pub repeated: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct CastingClass<'a> {
    pub class: &'a Entry,
    pub level: i32,
    pub casting: &'a Casting,
}

#[derive(Clone, Copy)]
pub(crate) struct Learned<'a> {
    pub spell: &'a Entry,
    pub access: &'a [Access],
    pub root: Option<&'a Entry>,
    pub ability: Option<Ability>,
    pub at_level: Option<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct Trained<'a> {
    pub training: &'a Training,
    pub rank: Rank,
    pub root: Option<&'a Entry>,
}

pub(crate) struct Offered<'a> {
    pub id: ChoiceId,
    pub held: Held<'a>,
    pub choice: &'a Choice,
    pub count: usize,
    /// Those in use.
    pub picks: &'a [Pick],
}

impl<'a> Build<'a> {
    pub fn has(&self, entry: &Entry) -> bool {
        self.entries.iter().any(|(held, _)| std::ptr::eq(*held, entry))
    }

    /// An entry, or a spell that the hero knows.
    pub fn has_or_knows(&self, wanted: &EntryRef) -> bool {
        self.entries.iter().any(|(entry, _)| entry.is(wanted))
            || self.spells.iter().any(|it| it.spell.is(wanted) && it.access != [Access::List])
    }

    pub fn rank(&self, training: &Training) -> Option<Rank> {
        self.trainings.iter().filter(|it| it.training == training).map(|it| it.rank).max()
    }

    /// How many sources give plain proficiency in it.
    pub fn times_trained(&self, training: &Training) -> usize {
        self.trainings.iter().filter(|it| it.rank == Rank::Proficient && it.training == training).count()
    }

    pub fn of_kind(&self, kind: EntryKind) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().map(|(entry, _)| *entry).filter(move |entry| entry.kind() == kind)
    }

    pub fn caster(&self, class: &Entry) -> Option<CastingClass<'a>> {
        self.casters.iter().copied().find(|caster| std::ptr::eq(caster.class, class))
    }
}
