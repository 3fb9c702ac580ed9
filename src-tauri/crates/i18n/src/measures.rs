//! Formats numbers, distances and weights. In metric units, 5 ft is 1.5 m, a mile is 1.5 km, and 1 lb is 0.5 kg.

use strum::VariantArray;
use taverna_api::preferences::Units;
use taverna_content::{
    WeaponRange,
    language::Language,
    units::{Coin, Coins, Copper, Feet, Weight},
};

use crate::{Words, t};

/// Formats a number with a true minus sign instead of a hyphen.
pub fn number(value: i32) -> String {
    formula(&value.to_string())
}

pub fn signed(value: i32) -> String {
    formula(&format!("{value:+}"))
}

/// Replaces each hyphen in a formula with a true minus sign.
pub fn formula(plain: &str) -> String {
    plain.replace('-', "−")
}

impl Words {
    pub fn distance(&self, feet: Feet) -> String {
        format!("{}\u{a0}{}", self.distance_number(feet), self.distance_unit())
    }

    pub fn range(&self, WeaponRange(normal, long): WeaponRange) -> String {
        format!("{}/{}", self.distance_number(normal), self.distance(long))
    }

    pub fn distance_number(&self, Feet(feet): Feet) -> String {
        self.decimal(f64::from(feet) * if self.is_metric() { 0.3 } else { 1.0 })
    }

    pub fn distance_unit(&self) -> String {
        if self.is_metric() { t!(self, "unit-metres") } else { t!(self, "unit-feet") }
    }

    pub fn weight(&self, weight: Weight) -> String {
        format!("{}\u{a0}{}", self.weight_number(weight), self.weight_unit())
    }

    pub fn weight_number(&self, Weight(weight): Weight) -> String {
        self.decimal(f64::from(weight) / f64::from(Weight::PER_POUND) * if self.is_metric() { 0.5 } else { 1.0 })
    }

    /// Formats a number with thousands separators.
    pub fn grouped_number(&self, number: u32) -> String {
        match (number / 1000, number % 1000) {
            (0, rest) => rest.to_string(),
            (thousands, rest) => format!(
                "{}{}{rest:03}",
                self.grouped_number(thousands),
                if self.language == Language::Portuguese { '.' } else { ',' }
            ),
        }
    }

    /// Formats a price in gold, silver and copper pieces.
    pub fn price(&self, Copper(copper): Copper) -> String {
        let (gold, silver, rest) = (copper / 100, copper / 10 % 10, copper % 10);
        let parts = [
            (gold > 0 || copper == 0).then(|| t!(self, "coins-gold", count = self.grouped_number(gold))),
            (silver > 0).then(|| t!(self, "coins-silver", count = silver)),
            (rest > 0).then(|| t!(self, "coins-copper", count = rest)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Lists the coins, the most valuable first. An empty purse is shown as 0 gold.
    pub fn coins(&self, coins: Coins) -> String {
        let kinds =
            Coin::VARIANTS.iter().filter(|it| coins.count(**it) > 0 || (**it == Coin::Gp && coins == Coins::default()));
        kinds
            .map(|it| format!("{}: {}", self.name_of(*it), self.grouped_number(coins.count(*it))))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// Lists the coins as they stand in a sentence, as in "150 PO, 20 PP".
    pub fn coin_sums(&self, coins: Coins) -> String {
        let sum = |coin: &Coin| {
            let count = self.grouped_number(coins.count(*coin));
            match coin {
                Coin::Pp => t!(self, "coins-platinum", count = count),
                Coin::Gp => t!(self, "coins-gold", count = count),
                Coin::Ep => t!(self, "coins-electrum", count = count),
                Coin::Sp => t!(self, "coins-silver", count = count),
                Coin::Cp => t!(self, "coins-copper", count = count),
            }
        };
        Vec::from_iter(Coin::VARIANTS.iter().filter(|it| coins.count(**it) > 0).map(sum)).join(", ")
    }

    pub fn miles(&self, miles: u16) -> String {
        match self.is_metric() {
            true => t!(self, "range-kilometres", count = self.decimal(f64::from(miles) * 1.5)),
            false => t!(self, "range-miles", count = miles),
        }
    }

    /// Converts a distance that was typed in the current units to feet.
    pub fn to_feet(&self, typed: f64) -> i32 {
        (if self.is_metric() { typed / 0.3 } else { typed }).round() as i32
    }

    pub fn to_pounds(&self, typed: f64) -> i32 {
        (if self.is_metric() { typed * 2.0 } else { typed }).round() as i32
    }

    pub fn to_weight(&self, typed: f64) -> Weight {
        Weight((typed * f64::from(Weight::PER_POUND) * if self.is_metric() { 2.0 } else { 1.0 }).round() as u32)
    }

    pub fn weight_unit(&self) -> String {
        if self.is_metric() { t!(self, "unit-kilos") } else { t!(self, "unit-pounds") }
    }

    fn is_metric(&self) -> bool {
        self.units == Units::Metric
    }

    /// Formats a number with at most two decimal places.
    pub fn decimal(&self, value: f64) -> String {
        let text = formula(format!("{value:.2}").trim_end_matches('0').trim_end_matches('.'));
        if self.language == Language::Portuguese { text.replace('.', ",") } else { text }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_units() {
        let (pt, en) = (Words::new(Language::Portuguese), Words::new(Language::English));
        let shown = [
            (pt.distance(Feet(25)), "7,5 m"),
            (pt.distance(Feet(-10)), "−3 m"),
            (pt.distance(Feet(0)), "0 m"),
            (pt.range(WeaponRange(Feet(30), Feet(120))), "9/36 m"),
            (pt.weight(Weight::pounds(255)), "127,5 kg"),
            (pt.price(Copper(100_205)), "1.002 PO 5 PC"),
            (en.price(Copper(50)), "5 sp"),
            (en.grouped_number(355_000), "355,000"),
            (en.clone().with_units(Some(Units::Metric)).distance(Feet(25)), "7.5 m"),
            (pt.clone().with_units(Some(Units::Imperial)).distance(Feet(25)), "25 pés"),
            (en.distance(Feet(100)), "100 ft"),
            (en.weight(Weight(250)), "0.25 lb"),
        ];
        for (actual, expected) in shown {
            assert_eq!(actual.replace('\u{a0}', " "), expected);
        }
        assert_eq!([signed(0), signed(3), signed(-1)], ["+0", "+3", "−1"]);
    }
}
