//! What passes from one hero to another at a table.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{EntryRef, language::Localized, stats::Ability};

use crate::ids::ActionId;

/// An effect that someone else's spell or power has on a hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    Heal(i32),
    Temporary(i32),
    Stabilize,
    Revive,
    /// Switches on a state, with the caster's level and figures. If `rounds` is `None`, the state's own duration
    /// applies.
    State {
        state: EntryRef,
        level: u8,
        ability: Option<Ability>,
        rounds: Option<u32>,
        #[serde(default)]
        modifier: Option<i8>,
        #[serde(default)]
        dc: Option<u8>,
        /// This is `None` unless the caster's sheet will say when the state ends.
        #[serde(default)]
        casting: Option<AllyCasting>,
    },
    /// Ends a state or a condition, and any spell that imposes it. A condition with stages loses one stage instead.
    End(EntryRef),
    /// Ends the one instance of a state that this casting gave.
    EndCasting {
        state: EntryRef,
        casting: AllyCasting,
    },
}

/// Identifies one state that one ally gave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AllyCasting {
    pub id: ActionId,
    pub caster: Localized,
    /// Whether the caster undid a step. The state then comes or goes without the consequences of its end.
    pub undone: bool,
}
