use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::closed_set;

use super::NumberError;

closed_set! {
    /// The ranks, from lowest to highest.
    pub enum ArenaRank { Iron, Bronze, Silver, Gold, Diamond, Legendary, Immortal }
}

closed_set! {
    pub enum BoutResult { Win, Loss }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ArenaAction {
    /// Changes nothing, and returns the current view.
    Look,
    /// Sets the wins and the losses to the typed values, or keeps the saved ones, and then adds `bout` if it is given.
    Count {
        typed: Option<(String, String)>,
        bout: Option<BoutResult>,
    },
    RankByWins(bool),
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ArenaView {
    pub wins: u32,
    pub losses: u32,
    pub balance: i32,
    pub by_wins: bool,
    pub rank: ArenaRank,
    /// The next rank, and the number of wins still needed to reach it.
    pub next: Option<(ArenaRank, u32)>,
    /// Each rank with its minimum and its maximum score. A bound is `None` if the rank has none.
    pub ladder: Vec<(ArenaRank, Option<i32>, Option<i32>)>,
    pub can_undo: bool,
    /// The errors in the typed wins and the typed losses. If there is either, nothing was changed.
    pub faults: (Option<NumberError>, Option<NumberError>),
}
