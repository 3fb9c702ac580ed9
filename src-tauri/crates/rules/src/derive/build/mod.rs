//! What a hero has: every entry that the race, the classes, the picks, the gear and the states bring in.

mod collect;
mod creature_body;
mod duplicate_proficiencies;
mod equip_slots;
mod masteries;
mod optional_rules;
mod origin;
mod owned_items;

pub(crate) use creature_body::{CreatureBody, form_effect};
pub(crate) use owned_items::{OwnedItem, WornArmor};
use taverna_api::{ids::ItemId, sheet::Problem};
use taverna_content::{
    Casting, Choice, ChoiceId, Effect, Entry, EntryKind, EntryRef, Pick, SpellAccess, Target, Training,
    stats::{Ability, DamageType, Rank},
};

use crate::{Hero, Pack, hero::ActiveState};

pub(crate) struct Build<'a> {
    pub pack: &'a Pack,
    pub hero: &'a Hero,
    /// Every item, in display order.
    pub items: Vec<OwnedItem<'a>>,
    /// The items that are worn or in hand. Most of what looks at items looks only at these few.
    equipped: Vec<OwnedItem<'a>>,
    pub body_armor: Option<WornArmor<'a>>,
    pub shield: Option<WornArmor<'a>>,
    /// The stat block in use, if the hero is a creature or has taken a creature's form.
    pub creature_body: Option<CreatureBody<'a>>,
    /// Every entry that the hero has. No entry is listed twice.
    pub entries: Vec<(&'a Entry, Provenance<'a>)>,
    /// The effects that change figures. They are kept apart from the others because every figure searches them.
    pub figure_effects: Vec<(Target, SourcedEffect<'a>)>,
    pub traits: Vec<SourcedEffect<'a>>,
    pub resources: Vec<SourcedEffect<'a>>,
    pub powers: Vec<SourcedEffect<'a>>,
    pub triggers: Vec<SourcedEffect<'a>>,
    pub alterations: Vec<SourcedEffect<'a>>,
    /// The conditions, states and spells that would be on, if the hero were not immune to them.
    pub suspended: Vec<&'a EntryRef>,
    pub trainings: Vec<TrainingGrant<'a>>,
    pub increases: Vec<Increase<'a>>,
    /// The kinds of weapon whose mastery the hero can use.
    pub masteries: Vec<&'a EntryRef>,
    pub casters: Vec<CastingClass<'a>>,
    pub spells: Vec<LearnedSpell<'a>>,
    /// The spells that come once their class can cast them. This is empty when everything has been collected.
    spells_to_come: Vec<LearnedSpell<'a>>,
    pub choices: Vec<OfferedChoice<'a>>,
    pub problems: Vec<Problem>,
    /// Whether the hero has an entry that only the other ruleset's pack holds.
    pub mixes_rulesets: bool,
}

/// An increase of 1 point in an ability score.
#[derive(Clone, Copy)]
pub(crate) struct Increase<'a> {
    pub ability: Ability,
    /// The entry that offered it. This is `None` for an increase that was granted outside any choice.
    pub origin: Option<&'a Entry>,
    pub up_to: i32,
}

/// How the hero got an entry.
#[derive(Clone, Copy, Default)]
pub(crate) struct Provenance<'a> {
    /// The race, class, feat, item or state that brought the entry in.
    pub root: Option<&'a Entry>,
    /// The hero's level in the root class, or the hero's total level if the root is not a class.
    pub level: i32,
    pub item: Option<ItemId>,
    /// Whether `item` is a weapon or ammunition, whose effects on attacks apply only to its own attacks.
    pub is_weapon: bool,
    /// How a state was cast, or its stage. This is `None` for entries that no state brought in.
    pub cast: Option<CastContext>,
}

/// The level and the ability with which a spell or a power is used, and the uses spent on it.
#[derive(Clone, Copy, Default)]
pub(crate) struct CastContext {
    pub level: u8,
    /// The level from which upcasting counts.
    pub base_level: u8,
    pub ability: Option<Ability>,
    /// The caster's spellcasting modifier and save DC, if an instance has kept them.
    pub modifier: Option<i8>,
    pub dc: Option<u8>,
    pub rolled: i16,
    pub uses_spent: u16,
    /// The damage, the healing or the spell level of a trigger's moment.
    pub damage: i16,
    /// Whether the spell is cast with a slot.
    pub with_slot: bool,
    /// For a mastery, the ability that its weapon attacks with, and the type of damage that it deals.
    pub weapon: Option<(Ability, Option<DamageType>)>,
    pub summoner_attack: i8,
}

impl CastContext {
    pub fn of_instance(entry: Option<&Entry>, active: &ActiveState) -> Self {
        let &ActiveState { level, ability, modifier, dc, rolled, .. } = active;
        let base_level = entry.and_then(Entry::spell).map_or(level, |spell| spell.level);
        Self { level, base_level, ability, modifier, dc, rolled, ..Self::default() }
    }
}

/// An effect that the hero has, with the entry that it comes from.
#[derive(Clone, Copy)]
pub(crate) struct SourcedEffect<'a> {
    pub entry: &'a Entry,
    pub effect: &'a Effect,
    pub provenance: Provenance<'a>,
    /// Whether this is a second copy of the entry, as a second ring is.
    pub repeated: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct CastingClass<'a> {
    pub class: &'a Entry,
    pub level: i32,
    pub casting: &'a Casting,
    /// Whether the class is a half caster that has slots from level 1, and is rounded up in a multiclass.
    pub rounds_up: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct LearnedSpell<'a> {
    pub spell: &'a Entry,
    pub access: &'a [SpellAccess],
    pub root: Option<&'a Entry>,
    pub ability: Option<Ability>,
    pub at_level: Option<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct TrainingGrant<'a> {
    pub training: &'a Training,
    pub rank: Rank,
    pub root: Option<&'a Entry>,
}

pub(crate) struct OfferedChoice<'a> {
    pub id: ChoiceId,
    pub sourced: SourcedEffect<'a>,
    pub choice: &'a Choice,
    pub count: usize,
    /// The picks that are in use, which are at most `count`.
    pub picks: &'a [Pick],
}

impl<'a> Build<'a> {
    pub fn has(&self, entry: &Entry) -> bool {
        self.entries.iter().any(|(other, _)| std::ptr::eq(*other, entry))
    }

    /// Returns whether the hero has the entry, or knows it as a spell.
    pub fn has_or_knows(&self, wanted: &EntryRef) -> bool {
        self.entries.iter().any(|(entry, _)| entry.is(wanted))
            || self.spells.iter().any(|it| it.spell.is(wanted) && it.access != [SpellAccess::List])
    }

    pub fn rank(&self, training: &Training) -> Option<Rank> {
        self.trainings.iter().filter(|it| it.training == training).map(|it| it.rank).max()
    }

    /// Returns how many sources give ordinary proficiency, as opposed to expertise or half proficiency, in `training`.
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
