//! Spells, powers and what they spend.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::Described;
use crate::{
    closed_set,
    content::{Cost, EntryRef, Moment, Named, Recovery, School, Shaping},
    figure::Figure,
    ids::{CounterId, ItemId},
    stats::{Ability, DamageType},
    text::Localized,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Resource {
    pub id: SmolStr,
    pub source: Described,
    pub max: Figure,
    pub left: i32,
    pub unlimited: bool,
    /// The soonest, where it has several.
    pub recovery: Recovery,
    pub counter: Option<CounterId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerId {
    pub entry: EntryRef,
    pub id: SmolStr,
    /// Which of the hero's items, where the entry is one.
    pub item: Option<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerView {
    pub id: PowerId,
    pub source: Named,
    pub name: Localized,
    /// Its source's.
    pub text: Localized,
    pub cost: Cost,
    pub casts: Option<EntryRef>,
    pub shapes: Option<Shaping>,
    pub at: Option<Moment>,
    /// The most that the levels of the slots that it recovers add up to, and the highest of them.
    pub recovers: Option<(i32, u8)>,
    pub spends: Option<SmolStr>,
    /// The fewest uses that it takes, and the most.
    pub uses: (u16, u16),
    pub needs_slot: bool,
    /// It can be sent to allies.
    pub aids: bool,
    /// Its preview may offer forms or summons.
    pub brings_creatures: bool,
    /// At its cheapest.
    pub deed: Option<Box<DeedView>>,
    /// Why it cannot be used now, where it cannot.
    pub blocked: Option<Blocked>,
}

impl PowerView {
    /// It is no part of a hit, a casting or another moment.
    pub fn stands_alone(&self) -> bool {
        self.cost != Cost::OnHit && self.shapes.is_none() && self.at.is_none()
    }
}

closed_set! {
    pub enum Blocked { NoUsesLeft, AlreadyOn }
}

/// The figures of what a spell or a power does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DeedView {
    pub attack: Option<Figure>,
    pub save: Option<SaveView>,
    pub damage: Vec<HarmView>,
    pub beams: i32,
    /// The first damage of each beam after the first, which lacks what is added only once.
    pub later_beams: Option<Figure>,
    pub backlash: Option<HarmView>,
    pub heals: Option<Figure>,
    pub temporary: Option<Figure>,
    pub roll: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveView {
    pub ability: Ability,
    pub dc: Figure,
    pub half: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HarmView {
    pub kind: Option<DamageType>,
    pub amount: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Spellcasting {
    /// False in a form that cannot.
    pub can_cast: bool,
    pub casters: Vec<Caster>,
    /// By spell level from the first, up to the highest that the hero has.
    pub slots: Vec<Slots>,
    pub pact: Option<Slots>,
    pub spells: Vec<SpellView>,
    pub concentration: Option<Concentration>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Caster {
    pub class: Named,
    pub ability: Ability,
    pub dc: Figure,
    pub attack: Figure,
    /// The highest level of spell that the class can learn or prepare.
    pub highest: u8,
    /// How many spells it may prepare, if it does.
    pub prepares: Option<Figure>,
    /// Not counting those that are always prepared.
    pub prepared: u32,
    pub spellbook: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Slots {
    pub level: u8,
    pub max: Figure,
    /// Made slots can take it past the maximum.
    pub left: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellView {
    pub entry: Named,
    pub level: u8,
    pub school: School,
    /// The class as which it is cast.
    pub class: Option<EntryRef>,
    pub ability: Option<Ability>,
    pub ways: Ways,
    /// In feet, where something changes it.
    pub range: Option<Figure>,
    /// At its own level, or at that of the pact slots where the hero has no others.
    pub deed: Option<Box<DeedView>>,
}

/// How a spell can be cast. One that is only in the spellbook may have no way at all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Ways {
    pub slot: bool,
    pub free: bool,
    pub ritual: bool,
    /// The resource that casts it without a slot.
    pub limited: Option<SmolStr>,
    /// The resource that lets it be cast with a slot.
    pub rationed: Option<SmolStr>,
    /// The level of a casting without a slot.
    pub level: u8,
    pub always_prepared: bool,
    pub in_book: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Concentration {
    pub on: Named,
    pub rounds_left: Option<u32>,
    pub save: Figure,
    /// The DC of each save that damage has called for, the next first.
    pub saves_due: Vec<i32>,
}
