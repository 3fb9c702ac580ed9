//! A roll as it fell. Rolls are stored in this shape, so a change to it must still read the old one.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::Test,
    closed_set,
    figure::{CoreRule, EdgeReason, Source},
    sheet::Life,
    stats::{Ability, DamageType, Edge},
    text::Localized,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Roll {
    pub purpose: Purpose,
    /// The weapon or the feature behind it.
    pub with: Option<Localized>,
    /// The creature that rolled, where it was not the hero.
    #[serde(default)]
    pub by: Option<Localized>,
    pub parts: Vec<RollPart>,
    pub total: i32,
    pub edge: Option<Edge>,
    pub edges: Vec<EdgeReason>,
    pub verdict: Option<Verdict>,
    #[serde(default)]
    pub consequence: Option<Consequence>,
}

/// What follows from a roll, beyond its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Consequence {
    /// The targets make a saving throw. With `half`, one that succeeds still takes half of the damage.
    Save {
        ability: Ability,
        dc: i32,
        half: bool,
    },
    DeathSave {
        passed: bool,
        life: Life,
    },
}

impl Roll {
    /// The damage of each type, in the order rolled. It is empty unless there are several types.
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

    /// A save that the sheet itself acts on.
    pub fn took_effect(&self) -> bool {
        matches!(self.purpose, Purpose::Test(Test::DeathSave | Test::Concentration))
    }

    pub fn is_inspired(&self) -> bool {
        self.edges.iter().any(|reason| reason.source == Source::Rule(CoreRule::Inspiration))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Test(Test),
    Healing,
    Tool,
    SpellAttack,
    /// The damage of a spell or a power.
    Harm(Option<DamageType>),
    TemporaryHitPoints,
    /// How many uses a resource regains.
    Recharge,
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
    /// The type of damage, where the roll is damage.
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
    /// False for the other die of an advantage, and for one that was rolled again.
    pub kept: bool,
}

closed_set! {
    /// What is settled without the game master: by the d20 of an attack, by a power that makes it hit, or by a DC that
    /// the sheet knows.
    pub enum Verdict { Critical, Fumble, Hit, Passed, Failed }
}
