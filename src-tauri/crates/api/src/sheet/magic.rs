//! Spells, powers and what they spend.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{
    Cost, EntryKind, EntryRef, NamedEntry, PowerTrigger, Recovery, School, SpellShaping, closed_set,
    language::Localized,
    stats::{Ability, DamageType, Skill},
};

use super::DescribedEntry;
use crate::{
    figure::Figure,
    ids::{CounterId, ItemId},
    roll::Consequence,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Resource {
    pub id: SmolStr,
    pub source: DescribedEntry,
    pub max: Figure,
    pub left: i32,
    pub unlimited: bool,
    /// If the resource has several recoveries, this is the one that comes soonest.
    pub recovery: Recovery,
    /// The uses that this recovery gives back, if a later one gives back the rest.
    pub regains: Option<i32>,
    pub counter: Option<CounterId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerId {
    pub entry: EntryRef,
    pub id: SmolStr,
    /// The item in the inventory that gives the power, if the entry is an item.
    pub item: Option<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerView {
    pub id: PowerId,
    pub source: NamedEntry,
    pub name: Localized,
    /// The text of the source entry.
    pub text: Localized,
    pub cost: Cost,
    pub casts: Option<EntryRef>,
    pub shapes: Option<SpellShaping>,
    pub at: Option<PowerTrigger>,
    /// For a power that recovers spell slots, the maximum sum of their levels, and the highest slot level.
    pub recovers: Option<(i32, u8)>,
    pub spends: Option<SmolStr>,
    /// The minimum and the maximum number of uses that the power spends.
    pub uses: (u16, u16),
    pub needs_slot: bool,
    /// The lowest level that the slot may have.
    pub slot_from: u8,
    /// Whether the slot must be a pact slot.
    pub pact_slot: bool,
    /// Whether the power can be sent to allies.
    pub aids: bool,
    /// Whether the power's preview may list creatures to transform into or to summon.
    pub brings_creatures: bool,
    /// The figures of the power's activity, at its lowest cost.
    pub deed: Option<Box<ActivityView>>,
    /// The reason why the power cannot be used now. This is `None` if it can.
    pub blocked: Option<BlockedReason>,
    /// Whether the power is offered to a hero who is dying, because it heals and takes no action.
    pub offered_when_dying: bool,
    /// Whether the power is a rider that also adds to the hits of spell attacks.
    pub adds_to_spells: bool,
    /// The conditions of which the power ends one, which the player chooses.
    pub ends_one_of: Vec<NamedEntry>,
    /// The skills of which the power checks one, which the player chooses.
    #[serde(default)]
    pub skills: Vec<Skill>,
    /// The riders that cannot be added to the same hit as this one.
    pub excludes: Vec<PowerId>,
}

impl PowerView {
    /// Returns whether the power is one of the actions that the rules give to everyone, such as Dash.
    pub fn is_standard(&self) -> bool {
        self.id.entry.kind == EntryKind::Rule
    }

    /// Returns whether the power is used on its own, and not as part of a hit, a casting or another trigger.
    pub fn stands_alone(&self) -> bool {
        !self.cost.follows_an_attack() && self.shapes.is_none() && self.at.is_none()
    }
}

closed_set! {
    pub enum BlockedReason { NoUsesLeft, AlreadyOn }
}

/// The figures of what a spell or a power does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ActivityView {
    pub attack: Option<Figure>,
    pub save: Option<SaveView>,
    pub damage: Vec<DamageRollView>,
    pub beams: i32,
    /// The first damage roll of each beam after the first. It omits the bonuses that are added only once.
    pub later_beams: Option<Figure>,
    pub backlash: Option<DamageRollView>,
    pub heals: Option<Figure>,
    pub temporary: Option<Figure>,
    pub roll: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveView {
    pub ability: Ability,
    /// Another ability that the target may save with instead.
    pub or: Option<Ability>,
    pub dc: Figure,
    pub half: bool,
    /// The condition that a target gains on a failure.
    pub inflicts: Option<Localized>,
}

impl SaveView {
    /// Returns what the save means for the damage that comes with it.
    pub fn consequence(&self) -> Consequence {
        let (ability, dc, half) = (self.ability, self.dc.total(), self.half);
        match self.inflicts.clone().filter(|_| !half) {
            Some(condition) => Consequence::SaveOr { ability, dc, condition },
            None => Consequence::Save { ability, dc, half },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DamageRollView {
    pub kind: Option<DamageType>,
    pub amount: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Spellcasting {
    /// This is false while the hero is in a creature form that cannot cast spells.
    pub can_cast: bool,
    pub casters: Vec<Caster>,
    /// The slots of each spell level, from level 1 up to the highest that the hero has.
    pub slots: Vec<Slots>,
    pub pact: Option<Slots>,
    pub spells: Vec<SpellView>,
    pub concentration: Option<Concentration>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Caster {
    pub class: NamedEntry,
    pub ability: Ability,
    pub dc: Figure,
    pub attack: Figure,
    /// The highest level of spell that the class can learn or prepare.
    pub highest: u8,
    /// The number of spells that the class may prepare. This is `None` if it does not prepare spells.
    pub prepares: Option<Figure>,
    /// The number of prepared spells, without those that are always prepared.
    pub prepared: u32,
    pub spellbook: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Slots {
    pub level: u8,
    pub max: Figure,
    /// Slots that a power has created can take this above the maximum.
    pub left: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellView {
    pub entry: NamedEntry,
    pub level: u8,
    pub school: School,
    /// The class that casts the spell.
    pub class: Option<EntryRef>,
    pub ability: Option<Ability>,
    pub ways: CastingOptions,
    /// The range in feet. This is `None` unless an effect changes it.
    pub range: Option<Figure>,
    /// The figures of the spell's activity at its own level, or at the pact slots' level if the hero has no other
    /// slots.
    pub deed: Option<Box<ActivityView>>,
}

/// The ways in which a spell can be cast. A spell that is only in the spellbook may have none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CastingOptions {
    pub slot: bool,
    pub free: bool,
    pub ritual: bool,
    /// The id of the resource that pays for casting the spell without a slot.
    pub limited: Option<SmolStr>,
    /// The id of the resource that limits how often the spell can be cast with a slot.
    pub rationed: Option<SmolStr>,
    /// The level of a casting without a slot.
    pub level: u8,
    pub always_prepared: bool,
    pub in_book: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Concentration {
    pub on: NamedEntry,
    pub rounds_left: Option<u32>,
    pub save: Figure,
    /// The DC of each save that damage has made necessary, starting with the next one to roll.
    pub saves_due: Vec<i32>,
}
