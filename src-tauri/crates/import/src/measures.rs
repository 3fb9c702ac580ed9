//! Reads the numbers and distances that are printed on sheets and in stat blocks.

use lazy_regex::{regex, regex_captures};
use taverna_api::action::MAX_AMOUNT;
use taverna_content::{Target, units::Feet};
use taverna_text::parse_whole_number;

use crate::names::terms_in;

/// Returns the first whole number in a text such as "+2", "0 XP" or "12,067".
pub fn first_number(text: &str) -> Option<i32> {
    let (_, sign, digits) = regex_captures!(r"([-−–]?) ?(\d{1,3}(?:[.,]\d{3})+|\d+)", text)?;
    parse_whole_number(digits).map(|number| if sign.is_empty() { number } else { -number })
}

/// Returns the first distance in a text. One without a unit is in feet, unless `is_metric`.
pub fn distance(text: &str, is_metric: bool) -> Option<Feet> {
    let (_, digits, unit) = regex_captures!(r"(?i)(\d{1,5}(?:[.,]\d)?)\s*(m\b|metro|f|p[eé]|'|)", text)?;
    Some(feet(digits, unit.starts_with(['m', 'M']) || unit.is_empty() && is_metric))
}

pub fn feet(digits: &str, is_metric: bool) -> Feet {
    let length = digits.replace(',', ".").parse().unwrap_or(0.0) * if is_metric { 10.0 / 3.0 } else { 1.0 };
    Feet((f64::round(length) as i32).clamp(0, MAX_AMOUNT))
}

/// Reads a list such as "30 ft., fly 60 ft." or "visão no escuro 18 m". A distance with no known name is `Speed`.
pub fn named_distances(text: &str) -> Vec<(Target, Feet)> {
    let named = regex!(r"[;\n]|,\s").split(text).filter_map(|part| {
        let movement = terms_in(part).first().copied().map(Target::Move);
        let target = movement.or(terms_in(part).first().copied().map(Target::Sense));
        Some((target.unwrap_or(Target::Speed), distance(part, false)?))
    });
    named.take(20).collect()
}
