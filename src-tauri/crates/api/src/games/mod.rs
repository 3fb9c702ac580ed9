//! The three doors that ask for no sign-in. `docs/games.md` is their manual.

pub mod arena;
pub mod quick;
pub mod trivia;

use crate::closed_set;

/// The most that a count typed in a game may be.
pub const LARGEST: u32 = 1_000_000;

closed_set! {
    pub enum NumberFault { Empty, NoNumber, Negative, Fractional, Zero, TooLarge }
}
