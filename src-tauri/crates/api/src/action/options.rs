//! The decisions that an action leaves to the player.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    EntryRef, closed_set,
    stats::{Ability, Edge, Skill},
};

use super::Slot;
use crate::{
    ids::{CompanionId, FighterId, ItemId},
    sheet::PowerId,
};

/// The decisions that a spell or a power leaves to the player. Each field matters only to some spells and powers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct UsageOptions {
    /// Whether healing and effects apply to the hero. By default they do, except for a spell that is aimed at an enemy.
    pub on_self: Option<bool>,
    /// The number of uses to spend, for a power that can spend a varying number.
    pub uses: Option<u16>,
    /// The slot that a power spends. The default is the lowest available slot.
    pub slot: Option<Slot>,
    /// The levels of the slots to recover. If this is empty, the highest slots that fit are recovered.
    pub recover: Vec<u8>,
    /// Whether the hit that the power adds to was critical.
    pub critical: bool,
    pub mode: Option<EntryRef>,
    /// The weapon that the effect applies to, if it applies to only one. The default is the first suitable weapon in
    /// hand.
    pub weapon: Option<ItemId>,
    /// The advantage or disadvantage that the situation gives to the attack rolls.
    pub edge: Option<Edge>,
    /// The skill to check, if the power offers several. The default is its first.
    pub skill: Option<Skill>,
    /// The powers that modify the casting, such as Metamagic.
    pub shaped_by: Vec<PowerId>,
    /// The powers that add to each hit of a spell attack.
    pub riders: Vec<PowerId>,
    /// The condition to end, if only one of several ends. The default is the first that the hero has.
    pub ending: Option<EntryRef>,
    /// The creature to transform into or to summon.
    pub creature: Option<EntryRef>,
    /// One id for each summoned creature.
    pub summoned: Vec<CompanionId>,
    /// The allies at the table who receive the healing and the effects.
    pub allies: Vec<FighterId>,
}

/// The saving throw that comes with damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DamageSave {
    pub ability: Ability,
    /// Whether a success halves the damage. Otherwise it prevents all of it.
    pub half: bool,
    pub result: SaveResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum SaveResult {
    Passed,
    Failed,
    /// The save is rolled as part of the action.
    Roll {
        dc: i32,
    },
}

closed_set! {
    /// The answer to a trigger's question. `Passed` and `Failed` give the result of its save, in place of a roll.
    pub enum Reply { Yes, No, Passed, Failed }
}
