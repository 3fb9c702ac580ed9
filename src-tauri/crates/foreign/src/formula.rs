//! Another app's formula, as the Forja's sum.

use taverna_api::{
    action::MAX_AMOUNT,
    dice::Dice,
    forge::{Stat, Sum},
};

const MOST_TERMS: usize = 6;

/// `@mod`, the modifier of whatever ability is in use, becomes [`Stat::SpellMod`]. Absent where a term is of a kind
/// that a sum cannot hold.
pub fn sum(formula: &str) -> Option<Sum> {
    // What is in square brackets is a comment.
    let plain: String = formula.split('[').map(|part| part.rsplit(']').next().unwrap_or_default()).collect();
    let plain = plain.to_lowercase().replace(' ', "");
    let plain = plain.strip_prefix("max(1,").and_then(|rest| rest.strip_suffix(')')).unwrap_or(&plain);
    let mut sum = Sum::default();
    for (at, term) in plain.replace('-', "+-").split('+').filter(|term| !matches!(*term, "" | "0")).enumerate() {
        let term = without_rerolls(term);
        let is_dice = term.parse::<Dice>().is_ok_and(|dice| dice.count.abs() <= 100);
        if at >= MOST_TERMS {
            return None;
        } else if is_dice || term.parse::<i32>().is_ok_and(|it| (-MAX_AMOUNT..=MAX_AMOUNT).contains(&it)) {
            sum.typed.extend((!sum.typed.is_empty() && !term.starts_with('-')).then_some('+'));
            sum.typed += term;
        } else {
            sum.plus.push(stat(term)?);
        }
    }
    Some(sum)
}

/// Importers write Great Weapon Fighting into a weapon's dice, as `2d6r<=2` or `2d6min3`. Here the style does that.
fn without_rerolls(term: &str) -> &str {
    let (dice, rest) = term.split_at(term.find(['r', 'm']).unwrap_or(term.len()));
    let limit = rest.trim_start_matches("min").trim_start_matches(['r', '<', '=']);
    if dice.parse::<Dice>().is_ok() && limit.bytes().all(|it| it.is_ascii_digit()) { dice } else { term }
}

fn stat(term: &str) -> Option<Stat> {
    Some(match term {
        "@mod" | "mod" => Stat::SpellMod,
        "@prof" | "@attributes.prof" => Stat::Proficiency,
        "@details.level" => Stat::Level,
        _ => Stat::Mod(term.strip_prefix("@abilities.")?.strip_suffix(".mod")?.parse().ok()?),
    })
}

pub fn flat(amount: i32) -> Sum {
    Sum { typed: amount.clamp(-MAX_AMOUNT, MAX_AMOUNT).to_string(), plus: Vec::new() }
}

/// The dice of a formula, and the total of its plain numbers.
pub fn dice_and_bonus(sum: &Sum) -> (String, i32) {
    let spaced = sum.typed.replace('-', "+-");
    let (dice, numbers): (Vec<_>, Vec<_>) = spaced.split('+').partition(|term| term.contains('d'));
    (dice.join("+").replace("+-", "-"), numbers.iter().filter_map(|it| it.parse::<i32>().ok()).sum())
}

pub fn is_empty(sum: &Sum) -> bool {
    sum.typed.is_empty() && sum.plus.is_empty()
}
