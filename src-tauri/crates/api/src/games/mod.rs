//! The three small games, which need no sign-in. `docs/games.md` is their manual.

pub mod arena;
pub mod quick;
pub mod trivia;

use taverna_content::closed_set;

/// The largest number that can be typed in a game.
pub const MAX_TYPED_NUMBER: u32 = 1_000_000;

closed_set! {
    pub enum NumberError { Empty, NoNumber, Negative, Fractional, Zero, TooLarge }
}
