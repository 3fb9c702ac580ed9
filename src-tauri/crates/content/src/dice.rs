//! A number of dice with the same sides, written `2d6`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use specta::Type;

pub const MAX_DICE: u16 = 1000;
pub const MAX_SIDES: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    /// This is negative for dice that are subtracted.
    pub count: i16,
    pub sides: u16,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not dice: write NdM, with 1 to {MAX_DICE} dice of 1 to {MAX_SIDES} sides")]
pub struct NotDice(String);

impl FromStr for Dice {
    type Err = NotDice;

    fn from_str(text: &str) -> Result<Self, NotDice> {
        text.split_once('d')
            .and_then(|(count, sides)| Some(Self { count: count.parse().ok()?, sides: sides.parse().ok()? }))
            .filter(|dice| (1..=MAX_DICE).contains(&dice.count.unsigned_abs()) && (1..=MAX_SIDES).contains(&dice.sides))
            .ok_or_else(|| NotDice(text.to_owned()))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)
    }
}

impl TryFrom<String> for Dice {
    type Error = NotDice;

    fn try_from(text: String) -> Result<Self, NotDice> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::Dice;

    #[test]
    fn reads_dice_within_the_limits() {
        assert_eq!("2d6".parse(), Ok(Dice { count: 2, sides: 6 }));
        assert_eq!("-1d4".parse(), Ok(Dice { count: -1, sides: 4 }));
        assert_eq!("1000d1000".parse(), Ok(Dice { count: 1000, sides: 1000 }));
        for text in ["", "d", "0d6", "1d0", "1001d6", "1d1001", "1d6+1", "-32768d6"] {
            assert!(text.parse::<Dice>().is_err(), "{text}");
        }
    }
}
