//! The result of a roll. Rolls are stored in this format, so a change to it must still read the old one.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    EntryRef, closed_set,
    language::Localized,
    stats::{Ability, DamageType, Edge},
};

use crate::{
    action::Test,
    figure::{CoreRule, EdgeReason, Source},
    live::board::PendingDamage,
    sheet::{DamageRollView, LifeState},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Roll {
    pub purpose: RollPurpose,
    /// The name of the weapon or the feature that made the roll.
    pub with: Option<Localized>,
    /// The name of the creature that rolled. This is `None` if the hero rolled.
    #[serde(default)]
    pub by: Option<Localized>,
    pub parts: Vec<RollPart>,
    pub total: i32,
    pub edge: Option<Edge>,
    pub edges: Vec<EdgeReason>,
    pub verdict: Option<RollOutcome>,
    #[serde(default)]
    pub consequence: Option<Consequence>,
    /// The entries whose powers have changed the roll after it was made. Each may do so once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub amended_by: Vec<EntryRef>,
    /// What a hit does apart from its damage.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<HitEffect>,
    /// The damage that a spell attack's natural 1 left unrolled. It is rolled if advantage is added afterwards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unrolled: Vec<DamageRollView>,
}

/// A rider that has no roll of its own, such as a weapon's mastery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HitEffect {
    pub name: Localized,
    pub save: Option<Consequence>,
}

/// What follows from a roll, beyond its total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Consequence {
    /// The targets make a saving throw. With `half`, one that succeeds still takes half of the damage.
    Save {
        ability: Ability,
        dc: i32,
        half: bool,
    },
    /// The target takes the damage in any case, and makes a saving throw against a condition.
    SaveOr {
        ability: Ability,
        dc: i32,
        condition: Localized,
    },
    /// The roll is the hero's saving throw against this damage.
    DamageSave {
        passed: bool,
        against: PendingDamage,
    },
    DeathSave {
        passed: bool,
        life: LifeState,
    },
}

impl Roll {
    /// Returns the damage of each type, in the order rolled. The list is empty unless there are several types.
    pub fn damage_by_type(&self) -> Vec<(DamageType, i32)> {
        let mut sums = Vec::<(DamageType, i32)>::new();
        for (kind, value) in self.parts.iter().filter_map(|part| Some((part.kind?, part.value))) {
            match sums.iter_mut().find(|(other, _)| *other == kind) {
                Some((_, sum)) => *sum = sum.saturating_add(value),
                None => sums.push((kind, value)),
            }
        }
        if sums.len() > 1 { sums } else { Vec::new() }
    }

    pub fn is_attack(&self) -> bool {
        matches!(self.purpose, RollPurpose::Test(Test::Attack(_) | Test::SpellAttack(_)) | RollPurpose::SpellAttack)
    }

    pub fn is_damage(&self) -> bool {
        matches!(self.purpose, RollPurpose::Harm(_) | RollPurpose::Test(Test::Damage { .. }))
    }

    /// Returns the advantage or disadvantage that the player chose for the situation.
    pub fn situation(&self) -> Option<Edge> {
        self.edges.iter().find(|reason| reason.source == Source::Rule(CoreRule::Situation)).map(|reason| reason.edge)
    }

    pub fn is_inspired(&self) -> bool {
        self.edges.iter().any(|reason| reason.source == Source::Rule(CoreRule::Inspiration))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum RollPurpose {
    Test(Test),
    Healing,
    Tool,
    SpellAttack,
    /// The damage of a spell or a power.
    Harm(Option<DamageType>),
    TemporaryHitPoints,
    /// The number of uses that a resource regains.
    Recharge,
    /// The hours until a stable hero regains a hit point.
    Waking,
    /// The hit points of a new level.
    Level,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RollPart {
    pub source: Source,
    pub dice: Vec<Die>,
    /// What the part adds to the total, its kept dice included.
    pub value: i32,
    /// The damage type, if the roll is damage.
    #[serde(default)]
    pub kind: Option<DamageType>,
}

impl RollPart {
    pub fn flat(source: Source, value: i32) -> Self {
        Self { source, dice: Vec::new(), value, kind: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Die {
    pub sides: u16,
    pub face: u16,
    /// This is false for the discarded die of an advantage or a disadvantage, and for a die that was rerolled.
    pub kept: bool,
}

closed_set! {
    /// A result that is known without the game master: from an attack's d20, from a power that makes the attack hit, or
    /// from a DC that the sheet knows.
    pub enum RollOutcome { Critical, Fumble, Hit, Passed, Failed }
}
