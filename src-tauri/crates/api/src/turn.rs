//! What a hero can do in a turn, and in answer to damage.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{Cost, NamedEntry, language::Localized};

use crate::{Objection, action::Action};

/// One thing that the hero can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TurnOption {
    pub what: OptionSubject,
    /// This is `Free` for whatever takes no part of a turn, including what takes minutes.
    pub cost: Cost,
    /// This is `None` if nothing stands in the way.
    pub obstacle: Option<Obstacle>,
    /// Whether it is a standard action or a use of plain gear, which the player has neither marked nor used much.
    pub is_minor: bool,
}

/// An index into the sheet's attacks, spells or powers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum OptionSubject {
    Attack(u32),
    Spell(u32),
    Power(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// The action, the bonus action or the reaction that it takes is spent.
    Spent,
    NoSlot,
    NoUses,
    NoAmmunition,
    /// The weapon has the Loading property, and this action has fired it.
    Loading,
    AlreadyOn,
    AgainstTheRules {
        why: Objection,
        by: Localized,
    },
}

/// A reaction that the hero can take when damage comes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DamageReaction {
    pub entry: NamedEntry,
    pub effect: ReactionEffect,
    /// The action that takes the reaction, paid for in the cheapest way.
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ReactionEffect {
    Lessens,
    /// The hero's AC rises to this, which may make the attack miss.
    RaisesArmorClass(i32),
    StrikesBack,
}
