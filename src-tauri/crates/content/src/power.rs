use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    Amount, EntryRef, Summons, closed_set, is_default,
    language::Localized,
    stats::{Ability, DamageType, Skill},
};

/// Something that an entry lets the hero do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    /// This is unique within the entry.
    pub id: SmolStr,
    /// The power's name. The default is the name of the entry, or of the spell that the power casts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Localized>,
    pub cost: Cost,
    /// The id of the resource that the power spends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spends: Option<SmolStr>,
    /// The number of uses that the power spends. The default is one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<u16>,
    /// The most uses that the player may choose to spend. Each extra use raises the level of a spell that the power
    /// casts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub up_to: Option<u16>,
    /// Whether the power spends a spell slot of the player's choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slot: bool,
    /// Whether the power uses up one piece of its item. Such a power also works from the backpack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub consumes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub casts: Option<PowerSpell>,
    /// The way in which the power modifies a spell. Such a power is used as part of a casting, and never on its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shapes: Option<SpellShaping>,
    /// The trigger, for a power that can be used only at one particular moment.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<PowerTrigger>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub does: Activity,
}

closed_set! {
    /// The part of a turn that a power takes. An `OnHit` power is offered with each attack that meets its effect's
    /// conditions, and a `Longer` power takes minutes or more.
    pub enum Cost { Action, BonusAction, Reaction, Free, OnHit, Longer }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum PowerTrigger {
    /// The power is used after a d20 test of one of these kinds has been rolled.
    Roll { of: Vec<TestKind>, how: RollAmendment },
    /// The power is used automatically when initiative is rolled, if the pool that it restores is empty.
    Initiative,
    /// The power is used when the hero drops to 0 hit points while the state `during` is on. It requires a save whose
    /// DC goes up by `rises` for each use spent, and a success also keeps the state on. On a sheet, `dc` is the DC of
    /// the next attempt.
    Fall { during: EntryRef, save: Ability, dc: i32, rises: i32 },
}

closed_set! {
    pub enum TestKind { Attack, Check, Save }
}

closed_set! {
    pub enum RollAmendment {
        /// The d20 is rolled again with the same edge, and the new result must be used.
        Reroll,
        /// The power's own roll is added.
        Add,
        /// An attack hits, and any other d20 counts as a 20.
        Succeed,
    }
}

closed_set! {
    /// What a power does to the casting that it is part of.
    pub enum SpellShaping {
        /// The power changes nothing that the sheet tracks.
        Plain,
        /// The duration is doubled, up to one day.
        Extends,
        /// The spell takes a bonus action instead of an action.
        Quickens,
        /// The spell gets a second target. The power spends as many uses as the spell's level.
        Twins,
        /// The spell's damage dice show their maximum.
        Maximizes,
        /// In the spell's first damage roll, the lowest dice that are below average are rolled again. Their number is
        /// the spellcasting modifier, and at least one.
        Rerolls,
    }
}

/// The spell that a power casts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerSpell {
    /// This is `None` for a scroll, because each scroll in an inventory stores its own spell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<EntryRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<u8>,
    /// The item's own save DC, which replaces the hero's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack: Option<i32>,
}

/// What a spell or a power does at the moment when it is used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    /// Whether the activity makes a spell attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack: bool,
    /// The total attack bonus, if the attack does not use the hero's spell attack bonus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack_bonus: Option<Amount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: Option<ActivitySave>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Vec<DamageRoll>,
    /// How many times the attack and the damage are rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beams: Option<Amount>,
    /// Damage that the hero takes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub backlash: Option<DamageRoll>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heals: Option<Amount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub temporary: Option<Amount>,
    /// Any other roll. The player applies its result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: Option<Amount>,
    /// A check of this skill, rolled with expertise whatever the hero's own proficiency.
    #[serde(default, skip_serializing_if = "is_default")]
    pub expert_check: Option<Skill>,
    /// The state or condition to switch on. For a spell, its effects are switched on without its concentration.
    #[serde(default, skip_serializing_if = "is_default")]
    pub switches_on: Option<EntryRef>,
    /// The state that an ally receives instead of the roll, by level. The last row whose level is reached applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lends: Vec<(u8, EntryRef)>,
    /// The creatures that join the hero for as long as the spell lasts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub summons: Option<Summons>,
    /// The number of hours that the state or the summons lasts, instead of its own duration.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hours: Option<Amount>,
    /// The states and conditions that end. A condition with stages loses one stage instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends: Vec<EntryRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restores: Option<ResourceRecovery>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovers_slots: Option<SlotRecovery>,
    /// The level of a spell slot to create. The slot lasts until a long rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creates_slot: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovers_pact_slots: bool,
    /// The action, bonus action or reaction that becomes available again in this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub frees: Option<Cost>,
    /// A feature that the hero gains permanently.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bestows: Option<EntryRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActivitySave {
    pub ability: Ability,
    /// If this is `None`, the hero's spell save DC applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<Amount>,
    /// A success halves the damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub half: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageRoll {
    pub amount: Amount,
    /// This is `None` if the type is the weapon's, or is chosen during play.
    #[serde(rename = "type")]
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<DamageType>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResourceRecovery {
    pub resource: SmolStr,
    pub amount: Amount,
}

/// The recovery of spent spell slots, which the player chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlotRecovery {
    /// The maximum sum of the recovered slots' levels.
    pub levels: Amount,
    pub highest: u8,
    /// Whether only one slot can be recovered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub single: bool,
}
