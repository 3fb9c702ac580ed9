//! Converts another app's formula to an [`AmountForm`], the sum of terms that the Forja edits.

use taverna_api::{
    action::MAX_AMOUNT,
    forge::{AmountForm, AmountStat},
};
use taverna_content::{AmountPart, dice::Dice};
use taverna_rules::forge::{amount_form, parse_parts};

const MAX_TERMS: usize = 6;

/// Parses a formula. `@mod`, the modifier of whichever ability is in use, becomes [`AmountStat::SpellMod`]. Returns
/// `None` if the formula has too many terms, or a term that an `AmountForm` cannot hold.
pub fn parse_sum(formula: &str) -> Option<AmountForm> {
    // Text in square brackets is a comment.
    let plain: String = formula.split('[').map(|part| part.rsplit(']').next().unwrap_or_default()).collect();
    let plain = plain.to_lowercase().replace(' ', "");
    let plain = plain.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&plain);
    let plain = plain.strip_prefix("max(1,").and_then(|rest| rest.strip_suffix(')')).unwrap_or(plain);
    let separated = plain.replace('-', "+-");
    let terms: Vec<_> = separated.split('+').filter(|term| !matches!(*term, "" | "0")).take(MAX_TERMS + 1).collect();
    // The stats are this module's to read, and the numbers and dice are the Forja's.
    let typed = terms.iter().filter(|term| parse_stat(term).is_none()).map(|term| without_rerolls(term));
    let parts = parse_parts(&typed.collect::<Vec<_>>().join("+")).filter(|_| terms.len() <= MAX_TERMS)?;
    Some(AmountForm { plus: terms.into_iter().filter_map(parse_stat).collect(), ..amount_form(&parts) })
}

/// Removes the reroll from `2d6r<=2` or `2d6min3`. Foundry's importers write Great Weapon Fighting into a weapon's dice
/// in that way, but in Taverna the fighting style applies it.
fn without_rerolls(term: &str) -> &str {
    let (dice, rest) = term.split_at(term.find(['r', 'm']).unwrap_or(term.len()));
    let limit = rest.trim_start_matches("min").trim_start_matches(['r', '<', '=']);
    if dice.parse::<Dice>().is_ok() && limit.bytes().all(|it| it.is_ascii_digit()) { dice } else { term }
}

fn parse_stat(term: &str) -> Option<AmountStat> {
    Some(match term {
        "@mod" | "mod" => AmountStat::SpellMod,
        "@prof" | "@attributes.prof" => AmountStat::Proficiency,
        "@details.level" => AmountStat::Level,
        _ => AmountStat::Mod(term.strip_prefix("@abilities.")?.strip_suffix(".mod")?.parse().ok()?),
    })
}

pub fn flat(amount: i32) -> AmountForm {
    AmountForm { typed: amount.clamp(-MAX_AMOUNT, MAX_AMOUNT).to_string(), plus: Vec::new() }
}

/// Returns the dice of a sum, and the total of its flat numbers.
pub fn dice_and_bonus(sum: &AmountForm) -> (String, i32) {
    let (mut dice, mut bonus) = (Vec::new(), 0);
    for part in parse_parts(&sum.typed).unwrap_or_default() {
        match part {
            AmountPart::Flat(value) => bonus += value,
            part => dice.push(part),
        }
    }
    (amount_form(&dice).typed, bonus)
}

pub fn is_empty(sum: &AmountForm) -> bool {
    sum.typed.is_empty() && sum.plus.is_empty()
}
