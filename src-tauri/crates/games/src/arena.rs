//! The Arena: a tally of wins and losses, and the rank that it earns.

use serde::{Deserialize, Serialize};
use taverna_api::games::{
    MAX_TYPED_NUMBER, NumberError,
    arena::{ArenaAction, ArenaRank, ArenaView, BoutResult},
};

use crate::parse_count;

/// Each rank above Iron, with the lowest score that reaches it.
const THRESHOLDS: [(ArenaRank, i32); 6] = {
    use ArenaRank::{Bronze, Diamond, Gold, Immortal, Legendary, Silver};
    [(Bronze, 11), (Silver, 21), (Gold, 51), (Diamond, 81), (Legendary, 91), (Immortal, 101)]
};
const MAX_UNDO_HISTORY: usize = 200;

/// The Arena's saved state. It is stored as JSON, so its field names must not change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ArenaTally {
    wins: u32,
    losses: u32,
    /// Whether the rank goes by wins alone, rather than by wins minus losses.
    by_wins: bool,
    /// The undo history: the wins and the losses before each change, oldest first.
    earlier: Vec<(u32, u32)>,
}

impl ArenaTally {
    pub fn apply(&mut self, action: &ArenaAction) -> ArenaView {
        let mut errors = (None, None);
        match action {
            ArenaAction::Look => {}
            ArenaAction::RankByWins(by_wins) => self.by_wins = *by_wins,
            ArenaAction::Undo => (self.wins, self.losses) = self.earlier.pop().unwrap_or((self.wins, self.losses)),
            ArenaAction::Count { typed, bout } => {
                let (wins, losses) = typed.as_ref().map_or((Ok(self.wins), Ok(self.losses)), |(wins, losses)| {
                    (parse_count(wins), parse_count(losses))
                });
                let add = |current: Result<u32, _>, kind| {
                    Some(current?.saturating_add((*bout == Some(kind)).into()))
                        .filter(|it| *it <= MAX_TYPED_NUMBER)
                        .ok_or(NumberError::TooLarge)
                };
                match (add(wins, BoutResult::Win), add(losses, BoutResult::Loss)) {
                    (Ok(wins), Ok(losses)) => self.set(wins, losses),
                    (wins, losses) => errors = (wins.err(), losses.err()),
                }
            }
        }
        ArenaView { faults: errors, ..self.view() }
    }

    fn set(&mut self, wins: u32, losses: u32) {
        if (wins, losses) != (self.wins, self.losses) {
            self.earlier.push((self.wins, self.losses));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO_HISTORY));
            (self.wins, self.losses) = (wins, losses);
        }
    }

    fn view(&self) -> ArenaView {
        let [wins, losses] = [self.wins, self.losses].map(|it| it.min(MAX_TYPED_NUMBER) as i32);
        let (balance, score) = (wins - losses, if self.by_wins { wins } else { wins - losses });
        let floors = [(ArenaRank::Iron, None)].into_iter().chain(THRESHOLDS.map(|(rank, min)| (rank, Some(min))));
        let ceilings = THRESHOLDS.iter().map(|(_, min)| Some(min - 1)).chain([None]);
        ArenaView {
            wins: self.wins,
            losses: self.losses,
            balance,
            by_wins: self.by_wins,
            rank: THRESHOLDS.iter().rfind(|(_, min)| score >= *min).map_or(ArenaRank::Iron, |(rank, _)| *rank),
            next: THRESHOLDS.iter().find(|(_, min)| score < *min).map(|(rank, min)| (*rank, min.abs_diff(score))),
            ladder: floors.zip(ceilings).map(|((rank, min), max)| (rank, min, max)).collect(),
            can_undo: !self.earlier.is_empty(),
            faults: (None, None),
        }
    }
}
