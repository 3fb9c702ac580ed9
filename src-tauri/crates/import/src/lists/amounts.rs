//! Reads counts, sums of coins and lengths.

use lazy_regex::{regex, regex_captures, regex_is_match};
use taverna_content::{
    language::Language,
    units::{Coin, Coins},
};
use taverna_text::{normalize_text, parse_whole_number};

const NUMBER_WORDS: [&[&str]; 10] = [
    &["um", "uma", "a", "an", "one"],
    &["dois", "duas", "two"],
    &["tres", "three"],
    &["quatro", "four"],
    &["cinco", "five"],
    &["seis", "six"],
    &["sete", "seven"],
    &["oito", "eight"],
    &["nove", "nine"],
    &["dez", "ten"],
];
const COIN_FILLERS: [&str; 10] = ["moeda", "moedas", "peca", "pecas", "de", "em", "piece", "pieces", "coin", "coins"];

/// Splits off a count at the start, as in "2 tochas", "2 x tocha", "150po", "1.200 PO", "10 mil po" or "duas tochas".
pub(super) fn leading_count(text: &str) -> Option<(u32, &str)> {
    let (count, rest) = match regex_captures!(r"^(\d+(?:[., \u{a0}]\d{3})*(?:[.,]\d{1,2})?)(\D.*)$", text) {
        Some((_, digits, rest)) => (number(digits)?, rest),
        None => {
            let (word, rest) = text.split_once(' ')?;
            match normalize_text(word) {
                word if word == "mil" => (1000.0, rest),
                word => (NUMBER_WORDS.iter().position(|it| it.contains(&&*word))? as f64 + 1.0, rest),
            }
        }
    };
    let (count, rest) =
        regex_captures!(r"(?i)^\s*(?:mil|k)\s+(.*)$", rest).map_or((count, rest), |it| (count * 1000.0, it.1));
    let rest = regex_captures!(r"^\s*(?:[xX]\s|×)(.*)$", rest).map_or(rest, |it| it.1);
    Some((whole(count)?, rest.trim()))
}

/// Splits off a count at the end, as in "tocha x2", "tocha (2)", "Flechas: 20" or a count after a tab.
pub(super) fn trailing_count(text: &str) -> Option<(u32, &str)> {
    let pattern =
        regex!(r"(?i)^(.*?\S)\s*(?:\s[x×]|×|:|\t|\s-|\(x?)\s*(\d[\d.,]*(?: ?mil|k)?)\s*(?:x|dias?|days?)?\)?$");
    let parts = pattern.captures(text)?;
    Some((leading_count(&format!("{} -", &parts[2]))?.0, parts.get(1)?.as_str()))
}

/// Splits off a length, as in "15 m de corda" or "rope (100 ft)", and returns it in feet.
pub(super) fn length(text: &str) -> Option<(f64, &str)> {
    let leading = regex_captures!(r"(?i)^([\d.,]+) ?(m|metros?|ft\.?|feet|foot|pés)\s+(?:de |of )?(.+)$", text);
    let trailing = regex_captures!(r"(?i)^(.+?)[\s,(]+(?:de )?([\d.,]+) ?(m|metros?|ft\.?|feet|pés)\)?$", text);
    let (digits, unit, name) = leading.map(|it| (it.1, it.2, it.3)).or(trailing.map(|it| (it.2, it.3, it.1)))?;
    Some((number(digits)? * if unit.starts_with(['m', 'M']) { 10.0 / 3.0 } else { 1.0 }, name))
}

/// Reads one sum of coins. An abbreviation may be followed by a remark, as in "100 PO para cada um".
pub(super) fn coins(text: &str, language: Language) -> Option<Coins> {
    let bare_count =
        || regex_captures!(r"^(.*\D) (\d[\d.,]*)$", text).and_then(|it| Some((whole(number(it.2)?)?, it.1)));
    let (count, name) = leading_count(text).or_else(|| trailing_count(text)).or_else(bare_count)?;
    let name = regex_captures!(r"(?i)^(.*?)\s+(?:\(|(?:para|pra|p/|cada|por|each|per|apiece)(?:\s|$))", name)
        .map_or(name, |it| it.1);
    // "Pó" is dust, and "pé" is a foot.
    let (first, remark) = name.split_once(' ').unwrap_or((name, ""));
    let is_abbreviated = first.len() == 2 && first.is_ascii() && !regex_is_match!(r"(?i)^(em|in|worth) ", remark);
    let coin = coin(name, language).or_else(|| coin(first, language).filter(|_| is_abbreviated))?;
    Some(Coins::only(coin, count))
}

/// Splits a run of sums, such as "150 po 20 pp", before each count.
pub(super) fn split_before_counts(text: &str) -> Vec<&str> {
    let starts = regex!(r"[A-Za-z.]\s+\d").find_iter(text).map(|it| it.end() - 1);
    let bounds: Vec<_> = [0].into_iter().chain(starts).chain([text.len()]).collect();
    bounds.windows(2).map(|it| text[it[0]..it[1]].trim()).collect()
}

/// Returns the language that a text's other coins are abbreviated in, which settles what its "PP" is.
pub(super) fn language_of_coins(text: &str) -> Option<Language> {
    match (regex_is_match!(r"(?i)\d ?(po|pc|pl)\b", text), regex_is_match!(r"(?i)\d ?(gp|cp|sp)\b", text)) {
        (true, false) => Some(Language::Portuguese),
        (false, true) => Some(Language::English),
        _ => None,
    }
}

fn coin(name: &str, language: Language) -> Option<Coin> {
    let name = normalize_text(name).replace('.', "");
    let words: Vec<_> = name.split_whitespace().filter(|word| !COIN_FILLERS.contains(word)).collect();
    Some(match words[..] {
        ["pp"] if language == Language::Portuguese => Coin::Sp,
        ["pp" | "pl" | "platina" | "platinum"] => Coin::Pp,
        ["po" | "gp" | "ouro" | "ouros" | "gold"] => Coin::Gp,
        ["pe" | "ep" | "electro" | "electrum"] => Coin::Ep,
        ["sp" | "prata" | "pratas" | "silver"] => Coin::Sp,
        ["pc" | "cp" | "cobre" | "cobres" | "copper"] => Coin::Cp,
        _ => return None,
    })
}

fn number(digits: &str) -> Option<f64> {
    parse_whole_number(digits).map(f64::from).or_else(|| digits.replace(',', ".").parse().ok())
}

fn whole(count: f64) -> Option<u32> {
    ((count - count.round()).abs() < 1e-6 && (1.0..=f64::from(i32::MAX)).contains(&count))
        .then_some(count.round() as u32)
}
