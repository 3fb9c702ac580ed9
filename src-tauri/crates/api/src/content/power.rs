use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use specta::Type;

use super::{Amount, EntryRef, Summons, is_default};
use crate::{
    action::Test,
    closed_set,
    roll::Purpose,
    stats::{Ability, DamageType, Skill},
    text::Localized,
};

/// Something that an entry lets the hero do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    /// Unique within the entry.
    pub id: SmolStr,
    /// Where the entry's own name, or that of the spell cast, will not do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Localized>,
    pub cost: Cost,
    /// The resource that it draws on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spends: Option<SmolStr>,
    /// How many uses it takes, where that is not one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<u16>,
    /// The player may spend more, up to this many. Each one more raises the level of a spell cast.
    #[serde(default, skip_serializing_if = "is_default")]
    pub up_to: Option<u16>,
    /// It spends a spell slot of the player's choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slot: bool,
    /// It uses up one of the item. Such a power works from the backpack too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub consumes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub casts: Option<Casts>,
    /// It is used as part of a casting, and not on its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shapes: Option<Shaping>,
    /// It is used at this moment, and at no other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Moment>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub does: Deed,
}

closed_set! {
    /// A power that costs a hit is offered with each attack that meets its effect's conditions.
    pub enum Cost { Action, BonusAction, Reaction, Free, OnHit, Longer }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Moment {
    /// Once a d20 test of these kinds has fallen.
    Roll { of: Vec<TestKind>, how: Amendment },
    /// By itself, as initiative is rolled, if the pool that it restores is empty.
    Initiative,
    /// On dropping to 0 hit points in this state. It takes a save, whose DC rises with each use spent, and a success
    /// also keeps the state on. A sheet gives the DC of the next try.
    Fall { during: EntryRef, save: Ability, dc: i32, rises: i32 },
}

impl Moment {
    /// What it does to a roll made for this purpose.
    pub fn amendment(&self, purpose: Purpose) -> Option<Amendment> {
        let Self::Roll { of, how } = self else { return None };
        let kind = match purpose {
            Purpose::Test(Test::Attack(_) | Test::SpellAttack(_)) | Purpose::SpellAttack => TestKind::Attack,
            Purpose::Test(Test::Initiative | Test::Check(_) | Test::Skill(_)) | Purpose::Tool => TestKind::Check,
            Purpose::Test(Test::Save(_) | Test::DeathSave | Test::Concentration) => TestKind::Save,
            _ => return None,
        };
        of.contains(&kind).then_some(*how)
    }
}

closed_set! {
    pub enum TestKind { Attack, Check, Save }
}

closed_set! {
    pub enum Amendment {
        /// The d20 is rolled again, with the edge that it had, and the new one stands.
        Reroll,
        /// The power's own roll is added.
        Add,
        /// An attack hits, and any other d20 counts as a 20.
        Succeed,
    }
}

closed_set! {
    /// What a power does to the casting that it is part of.
    pub enum Shaping {
        /// Nothing that the sheet keeps count of.
        Plain,
        /// Twice the duration, up to a day.
        Extends,
        /// A bonus action in place of an action.
        Quickens,
        /// A second target, for as many uses as the spell has levels.
        Twins,
        /// Its damage dice give their most.
        Maximizes,
        /// Of its first damage roll, the lowest dice under the average are rolled again: as many as the casting
        /// modifier, and at least one.
        Rerolls,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casts {
    /// Absent from a scroll, which carries its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<EntryRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<u8>,
    /// The item's own, in place of the hero's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack: Option<i32>,
}

/// What a spell or a power does at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    /// It takes a spell attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack: bool,
    /// The whole bonus of an attack that is not the hero's own spell attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack_bonus: Option<Amount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: Option<Save>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Vec<Harm>,
    /// How many times the attack and the damage are rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beams: Option<Amount>,
    /// Damage that the hero takes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub backlash: Option<Harm>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heals: Option<Amount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub temporary: Option<Amount>,
    /// Any other roll, for the player to apply.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: Option<Amount>,
    /// A check of this skill, rolled with expertise whatever the hero's own training.
    #[serde(default, skip_serializing_if = "is_default")]
    pub expert_check: Option<Skill>,
    /// A state, a condition, or a spell's effects without its concentration.
    #[serde(default, skip_serializing_if = "is_default")]
    pub switches_on: Option<EntryRef>,
    /// The state that it puts on an ally, in place of its roll: the last whose level has been reached.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lends: Vec<(u8, EntryRef)>,
    /// Creatures join the hero, for as long as the spell lasts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub summons: Option<Summons>,
    /// How many hours what is switched on or summoned lasts, in place of its own duration.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hours: Option<Amount>,
    /// States and conditions that end. One in stages loses a stage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends: Vec<EntryRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restores: Option<Restores>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovers_slots: Option<SlotRecovery>,
    /// It makes a slot of this level, which lasts until a long rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creates_slot: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovers_pact_slots: bool,
    /// The action, bonus action or reaction of this turn is there to use again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub frees: Option<Cost>,
    /// A feature that the hero has for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bestows: Option<EntryRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub ability: Ability,
    /// Without one, the hero's spell save DC.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<Amount>,
    /// A success halves the damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub half: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub amount: Amount,
    /// Absent where it is the weapon's, or is chosen at the table.
    #[serde(rename = "type")]
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<DamageType>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Restores {
    pub resource: SmolStr,
    pub amount: Amount,
}

/// Spent slots of the player's choice come back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlotRecovery {
    /// The most that their levels may add up to.
    pub levels: Amount,
    pub highest: u8,
    /// One slot only.
    #[serde(default, skip_serializing_if = "is_default")]
    pub single: bool,
}
