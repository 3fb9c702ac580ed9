//! A tally of wins and losses, and its rank.

use serde::{Deserialize, Serialize};
use taverna_api::games::{
    LARGEST, NumberFault,
    arena::{ArenaAct, ArenaRank, ArenaView, Bout},
};

use crate::count;

/// Each rank past the first, with the least that reaches it.
const THRESHOLDS: [(ArenaRank, i32); 6] = {
    use ArenaRank::{Bronze, Diamond, Gold, Immortal, Legendary, Silver};
    [(Bronze, 11), (Silver, 21), (Gold, 51), (Diamond, 81), (Legendary, 91), (Immortal, 101)]
};
const MOST_UNDONE: usize = 200;

/// It is stored in this shape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    wins: u32,
    losses: u32,
    by_wins: bool,
    /// The wins and the losses before each change, the latest last.
    earlier: Vec<(u32, u32)>,
}

impl Tally {
    pub fn act(&mut self, act: &ArenaAct) -> ArenaView {
        let mut faults = (None, None);
        match act {
            ArenaAct::Look => {}
            ArenaAct::RankByWins(on) => self.by_wins = *on,
            ArenaAct::Undo => (self.wins, self.losses) = self.earlier.pop().unwrap_or((self.wins, self.losses)),
            ArenaAct::Count { typed, bout } => {
                let (wins, losses) = typed
                    .as_ref()
                    .map_or((Ok(self.wins), Ok(self.losses)), |(wins, losses)| (count(wins), count(losses)));
                let add = |so_far: Result<u32, _>, kind| {
                    Some(so_far?.saturating_add((*bout == Some(kind)).into()))
                        .filter(|it| *it <= LARGEST)
                        .ok_or(NumberFault::TooLarge)
                };
                match (add(wins, Bout::Win), add(losses, Bout::Loss)) {
                    (Ok(wins), Ok(losses)) => self.set(wins, losses),
                    (wins, losses) => faults = (wins.err(), losses.err()),
                }
            }
        }
        ArenaView { faults, ..self.view() }
    }

    fn set(&mut self, wins: u32, losses: u32) {
        if (wins, losses) != (self.wins, self.losses) {
            self.earlier.push((self.wins, self.losses));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            (self.wins, self.losses) = (wins, losses);
        }
    }

    fn view(&self) -> ArenaView {
        let [wins, losses] = [self.wins, self.losses].map(|count| count.min(LARGEST) as i32);
        let (balance, measure) = (wins - losses, if self.by_wins { wins } else { wins - losses });
        let floors = [(ArenaRank::Iron, None)].into_iter().chain(THRESHOLDS.map(|(rank, least)| (rank, Some(least))));
        let ceilings = THRESHOLDS.iter().map(|(_, least)| Some(least - 1)).chain([None]);
        ArenaView {
            wins: self.wins,
            losses: self.losses,
            balance,
            by_wins: self.by_wins,
            rank: THRESHOLDS.iter().rfind(|(_, least)| measure >= *least).map_or(ArenaRank::Iron, |(rank, _)| *rank),
            next: THRESHOLDS
                .iter()
                .find(|(_, least)| measure < *least)
                .map(|(rank, least)| (*rank, least.abs_diff(measure))),
            ladder: floors.zip(ceilings).map(|((rank, least), most)| (rank, least, most)).collect(),
            can_undo: !self.earlier.is_empty(),
            faults: (None, None),
        }
    }
}
