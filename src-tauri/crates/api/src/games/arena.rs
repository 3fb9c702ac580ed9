use serde::{Deserialize, Serialize};
use specta::Type;

use super::NumberFault;
use crate::closed_set;

closed_set! {
    /// The lowest first.
    pub enum ArenaRank { Iron, Bronze, Silver, Gold, Diamond, Legendary, Immortal }
}

closed_set! {
    pub enum Bout { Win, Loss }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ArenaAct {
    Look,
    /// The wins and the losses as typed, or else those saved, and one more bout on top.
    Count {
        typed: Option<(String, String)>,
        bout: Option<Bout>,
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
    /// The rank above, and how many more wins reach it.
    pub next: Option<(ArenaRank, u32)>,
    /// Each rank with the least and the most that it takes, where it has a limit.
    pub ladder: Vec<(ArenaRank, Option<i32>, Option<i32>)>,
    pub can_undo: bool,
    /// Of the wins and of the losses as typed. With either, nothing has changed.
    pub faults: (Option<NumberFault>, Option<NumberFault>),
}
