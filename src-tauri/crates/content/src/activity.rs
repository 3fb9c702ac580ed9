use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{
    Amount, EntryRef, Summons, When,
    dice::Dice,
    is_default,
    language::Localized,
    power::Cost,
    stats::{Ability, DamageType, Edge, Skill},
};

/// What a spell, a power or a trigger does at the moment when it is used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<Need>,
    /// Whether the activity includes an attack with a melee weapon in hand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon_attack: bool,
    /// Whether a rider attacks a second creature with the same weapon, for its damage without a positive modifier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_target: bool,
    /// Whether a rider rolls the weapon's damage dice again, and keeps the better of the two rolls.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rerolls_weapon_dice: bool,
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
    /// Any other roll. A state that starts with it keeps the result, as `rolled`. Otherwise the player applies it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: Option<Amount>,
    /// A check of this skill, rolled with expertise whatever the hero's own proficiency.
    #[serde(default, skip_serializing_if = "is_default")]
    pub expert_check: Option<Skill>,
    /// A check of one of these skills, which the player chooses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill_check: Vec<Skill>,
    /// Whether the hero gains its speed as extra movement for this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dashes: bool,
    /// The attacks that the hero may make in this turn with no further action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_attacks: Option<Amount>,
    /// Whether a power takes one attack of the Attack action, in place of the whole action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replaces_attack: bool,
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
    /// This works like `hours`, and is added to them. It may have dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub minutes: Option<Amount>,
    /// The states and conditions that end. A condition with stages loses one stage instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends: Vec<EntryRef>,
    /// Whether only one of `ends` ends, which the player chooses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends_one: bool,
    /// Whether the state, condition or spell that has this power or trigger ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends_this: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends_concentration: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restores: Option<ResourceRecovery>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovers_slots: Option<SlotRecovery>,
    /// The level of a spell slot to create. The slot lasts until a long rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creates_slot: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovers_pact_slots: bool,
    /// Whether the hero's uses and pact slots come back as they do with a short rest, with no time passing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub refreshes: bool,
    /// The number of spent pact slots that come back, if it is not all of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub regains_pact_slots: Option<Amount>,
    /// The inspiration that the hero gains, or spends if this is negative.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inspiration: i8,
    /// Whether the activity makes the turn count as `pressed`, as an attack roll does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub presses: bool,
    /// The action, bonus action or reaction that becomes available again in this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub frees: Option<Cost>,
    /// A feature that the hero gains permanently.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bestows: Option<EntryRef>,
    /// The amount by which incoming damage is reduced. This and the next two work only at `damage-incoming`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reduces: Option<Amount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub halves: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub negates: bool,
    /// Whether the hero is left with 1 hit point instead of 0. This works only at `would-drop`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stays_up: bool,
    /// Whether a dying hero, or a dying ally, becomes stable.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stabilizes: bool,
    /// Whether a dead hero, or a dead ally, comes back with 1 hit point. That comes before any healing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub revives: bool,
    /// Whether the hero dies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kills: bool,
    /// Whether one piece of the item that has this power or trigger is destroyed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub destroys_item: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_save: Option<Box<OwnSave>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chance: Option<Box<Chance>>,
}

impl Activity {
    /// Returns this activity, and every activity that a save or a chance in it can lead to.
    pub fn with_outcomes(&self) -> Vec<&Self> {
        let after_save = self.own_save.iter().flat_map(|save| [&save.passed, &save.failed]);
        let outcomes = after_save.chain(self.chance.iter().map(|chance| &chance.then));
        [self].into_iter().chain(outcomes.flat_map(Self::with_outcomes)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActivitySave {
    pub ability: Ability,
    /// Another ability that the target may save with instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub or: Option<Ability>,
    /// If this is `None`, the hero's spell save DC applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<Amount>,
    /// A success halves the damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub half: bool,
    /// The condition that a target gains on a failure. Without `half`, the damage then does not depend on the save.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inflicts: Option<EntryRef>,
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

/// Something that must be true for the rules to allow an activity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Need {
    pub when: Vec<When>,
    /// The reason that the player is given if a condition fails.
    pub text: Localized,
}

/// A saving throw that the hero makes, and what follows from each result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnSave {
    pub ability: Ability,
    /// Whether it is an ability check instead, as for breaking free.
    #[serde(default, skip_serializing_if = "is_default")]
    pub check: bool,
    /// The skill of that check, if it has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub edge: Option<Edge>,
    /// If this is `None`, the DC is that of whoever cast the spell. If that is not known, the player gives the result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<Amount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub passed: Activity,
    #[serde(default, skip_serializing_if = "is_default")]
    pub failed: Activity,
}

/// A roll that makes something happen only if it is from `from` up to `up_to`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    pub die: Dice,
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: i32,
    pub up_to: i32,
    pub then: Activity,
}
