//! A roll as it fell. Rolls are stored in this shape, so a change to it must still read the old one.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::Test,
    closed_set,
    figure::{CoreRule, EdgeReason, Source},
    stats::{DamageType, Edge},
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
}

impl Roll {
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
