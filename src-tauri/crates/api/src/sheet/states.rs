//! What is switched on, and what its triggers ask.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{Moment, NamedEntry, closed_set, language::Localized, stats::Ability};

use super::{ActivityView, PowerId};

/// One instance of a state, a condition or a spell, or a condition that follows from something else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StateView {
    pub entry: NamedEntry,
    /// The number that tells this instance from the others of its entry.
    pub number: u32,
    pub text: Localized,
    pub rounds_left: Option<u32>,
    pub stage: Option<u8>,
    /// The level of a spell that was cast above its own.
    pub upcast: Option<u8>,
    /// The ally who cast it.
    pub caster: Option<Localized>,
    /// Whether it lasts while the hero concentrates.
    pub concentrated: bool,
    /// The reason why it has no effect for now. This is `None` if it counts.
    pub dormant: Option<DormantReason>,
    /// This is false for a state that follows from something else, as being unconscious follows from 0 hit points.
    pub switchable: bool,
    /// Whether the state gives a creature form that the player has not chosen yet.
    pub awaits_form: bool,
}

closed_set! {
    pub enum DormantReason {
        /// Another instance of the entry is at least as potent.
        Outdone,
        Immune,
    }
}

/// A trigger that waits for the player's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuestionView {
    pub trigger: PowerId,
    pub source: NamedEntry,
    pub name: Localized,
    pub moment: Moment,
    /// The trigger's own question, if it has one.
    pub question: Option<Localized>,
    /// The figures of what the trigger does.
    pub deed: Option<Box<ActivityView>>,
    /// The saving throw that the hero makes, with its DC if the sheet knows it.
    pub save: Option<(Ability, Option<i32>)>,
}
