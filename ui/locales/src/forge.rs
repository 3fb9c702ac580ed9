//! The wording of the Forja's form.

use taverna_api::forge::{Slip, Stat};

use crate::{Words, t};

impl Words {
    pub fn slip(&self, why: Slip) -> String {
        match why {
            Slip::Missing => t!(self, "slip-missing"),
            Slip::TooLong(max) => t!(self, "slip-too-long", max = self.large(max)),
            Slip::TooMany(max) => t!(self, "slip-too-many", max = max),
            Slip::OutOfRange => t!(self, "slip-out-of-range"),
            Slip::NoAmount => t!(self, "slip-no-amount"),
            Slip::DiceNotRolled => t!(self, "slip-dice-not-rolled"),
            Slip::Circular => t!(self, "slip-circular"),
            Slip::Repeated => t!(self, "slip-repeated"),
            Slip::NoCharges => t!(self, "slip-no-charges"),
            Slip::BadReference => t!(self, "slip-bad-reference"),
        }
    }

    pub fn stat(&self, stat: Stat) -> String {
        match stat {
            Stat::Mod(ability) => self.short(ability),
            Stat::Proficiency => t!(self, "rank-proficient"),
            Stat::Level => t!(self, "form-level"),
            Stat::SpellMod => t!(self, "stat-spell-mod"),
        }
    }
}
