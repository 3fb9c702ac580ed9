//! What a player can do to a hero.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    content::EntryRef,
    ids::ItemId,
    sheet::{AttackId, PowerId},
    stats::{Ability, DamageType, Place, Skill},
};

/// The most damage or healing in one action.
pub const MAX_AMOUNT: i32 = 9999;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Damage { amount: i32, kind: Option<DamageType> },
    Heal { amount: i32 },
    MoveItem { item: ItemId, to: Place },
    Roll { test: Test },
    UsePower { power: PowerId },
    SwitchOff { state: EntryRef },
    RegainUse { resource: SmolStr },
}

/// Something on the sheet that rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    Initiative,
    Check(Ability),
    Save(Ability),
    Skill(Skill),
    Attack(AttackId),
    Damage { attack: AttackId, critical: bool },
}
