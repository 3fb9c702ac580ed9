//! What hangs on a fight's turns: conditions that end, reminders, legendary actions, and the spoils at its end.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{NamedEntry, closed_set, language::Localized, stats::Ability};

use crate::ids::{FighterId, NoteId};

/// The maximum length of a reminder or of a lair's actions, in characters.
pub const MAX_REMINDER_CHARS: u32 = 2000;

closed_set! {
    pub enum TurnMoment { Start, End }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ConditionEnd {
    /// The start or the end of this fighter's next turn.
    Turn { of: FighterId, at: TurnMoment },
    /// A successful save, which is asked as each of the target's turns ends.
    Save { ability: Ability, dc: i32 },
}

/// Something that the master must not forget in the current turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Reminder {
    pub fighter: FighterId,
    pub at: TurnMoment,
    /// The name of the trait. This is `None` for a reminder that the master wrote.
    pub name: Option<Localized>,
    pub text: Localized,
}

/// What the last fight was worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Spoils {
    pub rounds: u32,
    pub defeated: Vec<(NamedEntry, u8)>,
    pub experience: u32,
    /// The XP of the creatures that were still standing, and so fled or surrendered.
    pub spared_experience: u32,
    /// The heroes who took part.
    pub party: Vec<FighterId>,
    /// The backstage notes that the creatures came from, which have the treasure.
    pub notes: Vec<NoteId>,
    pub awarded: bool,
}

/// Returns each one's equal share of a total, and what is left over.
pub fn equal_shares(total: u32, among: usize) -> (u32, u32) {
    let among = u32::try_from(among).unwrap_or(u32::MAX);
    (total.checked_div(among).unwrap_or(0), total.checked_rem(among).unwrap_or(total))
}

/// Names a move, for undo and redo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MoveLabel {
    pub what: MoveKind,
    pub who: Vec<Localized>,
    pub subject: Option<Localized>,
    pub amount: Option<i32>,
}

closed_set! {
    pub enum MoveKind {
        Damage, Heal, Condition, EndCondition, Experience, Coins, Item, Inspiration, Rest, Stabilize, Revive, Ask, Settle,
        Act, Discard, DeathSave, Add, Remove, Edit, Reorder, Start, Next, End,
    }
}
