//! The units in which measures are stored. Metres and kilos are used only for display.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Feet(pub i32);

/// A weight in thousandths of a pound, so that a crossbow bolt (0.075 lb) is still a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Weight(pub u32);

impl Weight {
    pub const PER_POUND: u32 = 1000;

    pub fn pounds(pounds: i32) -> Self {
        Self(u32::try_from(pounds).unwrap_or(0).saturating_mul(Self::PER_POUND))
    }
}

impl std::iter::Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        Self(weights.fold(0, |sum, weight| sum.saturating_add(weight.0)))
    }
}

/// A price, in copper pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Copper(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Coins {
    pub cp: u32,
    pub sp: u32,
    pub ep: u32,
    pub gp: u32,
    pub pp: u32,
}

crate::closed_set! {
    /// The kinds of coin, from most to least valuable.
    pub enum Coin { Pp, Gp, Ep, Sp, Cp }
}

impl Coin {
    pub const fn worth(self) -> Copper {
        Copper(match self {
            Self::Pp => 1000,
            Self::Gp => 100,
            Self::Ep => 50,
            Self::Sp => 10,
            Self::Cp => 1,
        })
    }
}

impl Coins {
    pub fn only(coin: Coin, count: u32) -> Self {
        let mut coins = Self::default();
        *coins.count_mut(coin) = count;
        coins
    }

    pub fn count(mut self, coin: Coin) -> u32 {
        *self.count_mut(coin)
    }

    pub fn count_mut(&mut self, coin: Coin) -> &mut u32 {
        match coin {
            Coin::Pp => &mut self.pp,
            Coin::Gp => &mut self.gp,
            Coin::Ep => &mut self.ep,
            Coin::Sp => &mut self.sp,
            Coin::Cp => &mut self.cp,
        }
    }
}
