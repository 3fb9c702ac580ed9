//! Parses treasure as players write it down, such as "150 po, 2 poções de cura e um anel estranho".

use std::collections::HashMap;

use taverna_api::{
    action::MAX_AMOUNT,
    catalogue::ItemListing,
    creator::MAX_NAME,
    ids::{LootId, PageId},
    journal::LootKind,
};
use taverna_content::{
    NamedEntry,
    language::Language,
    units::{Coin, Coins},
};
use taverna_text::{normalize_text, parse_whole_number};
use uuid::Uuid;

/// The most pieces of treasure that are read from one page.
const MAX_LOOT_PER_PAGE: usize = 200;

const NUMBER_WORDS: &[&[&str]] = &[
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

/// Parses the treasure in a page's text. Each piece keeps its id when the lines around it are edited. Text that is too
/// long to be a name is ignored as prose.
pub fn parse_treasure(
    page: PageId,
    text: &str,
    listings: &[ItemListing],
    language: Language,
) -> Vec<(LootId, LootKind)> {
    let mut items = HashMap::new();
    // Scrolls are left out, because a scroll is useless unless its spell is known.
    for ItemListing { entry, .. } in listings.iter().filter(|listing| listing.offered && listing.scroll.is_none()) {
        items.entry(stems(entry.name.get(language))).or_insert(entry);
    }
    for ItemListing { entry, .. } in listings.iter().filter(|listing| listing.offered && listing.scroll.is_none()) {
        [&entry.name.pt, &entry.name.en].into_iter().for_each(|name| _ = items.entry(stems(name)).or_insert(entry));
    }
    let parser = TreasureParser { items, language };
    let mut seen = HashMap::<String, u32>::new();
    let treasure = text.split(['\n', ';']).flat_map(|line| parser.parse_line(line)).take(MAX_LOOT_PER_PAGE).map(
        |(written, loot)| {
            let written = normalize_text(written.trim());
            let repeats = seen.entry(written.clone()).and_modify(|count| *count += 1).or_default();
            (LootId(Uuid::new_v5(&page.0, format!("{repeats} {written}").as_bytes())), loot)
        },
    );
    treasure.collect()
}

struct TreasureParser<'a> {
    items: HashMap<Vec<String>, &'a NamedEntry>,
    language: Language,
}

impl TreasureParser<'_> {
    /// Splits a line at commas, "+", "e" and "and", but only where the unsplit text names no coin or known item.
    fn parse_line<'a>(&self, line: &'a str) -> Vec<(&'a str, LootKind)> {
        let line = line.trim_start_matches(['-', '*', '•', '–', '+', ' ', '\t']);
        let is_known = |text: &str| matches!(self.parse_piece(text), Some(LootKind::Coins(_) | LootKind::Item { .. }));
        let starts_a_piece = |text: &str| is_known(text) || leading_number(text.trim()).is_some();
        let mut pieces = vec![line];
        for (separator, always_splits) in [(", ", true), (" + ", false), (" e ", false), (" and ", false)] {
            let split_piece = |piece: &'a str| {
                let parts: Vec<_> = piece.split(separator).collect();
                let should_split =
                    !is_known(piece) && (always_splits || parts.iter().skip(1).all(|part| starts_a_piece(part)));
                if should_split { parts } else { vec![piece] }
            };
            pieces = pieces.into_iter().flat_map(split_piece).collect();
        }
        pieces.into_iter().map(trim_piece).filter_map(|piece| Some((piece, self.parse_piece(piece)?))).collect()
    }

    fn parse_piece(&self, text: &str) -> Option<LootKind> {
        let text = Some(trim_piece(text)).filter(|it| it.chars().nth(MAX_NAME as usize).is_none())?;
        let item =
            |name: &str, quantity| Some(LootKind::Item { entry: (*self.items.get(&stems(name))?).clone(), quantity });
        let counted = leading_number(text).or_else(|| trailing_number(text));
        let (quantity, name) = counted.unwrap_or((1, text));
        if let Some(coin) = self.parse_coin(name).filter(|_| counted.is_some()) {
            return Some(LootKind::Coins(Coins::only(coin, quantity)));
        }
        let mut letters = name.chars();
        let capitalised = letters.next()?.to_uppercase().chain(letters).collect();
        let unknown = name.contains(char::is_alphabetic).then_some(LootKind::Unknown { name: capitalised, quantity });
        item(text, 1).or_else(|| item(name, quantity).or(unknown).filter(|_| quantity <= MAX_AMOUNT as u32))
    }

    fn parse_coin(&self, name: &str) -> Option<Coin> {
        const FILLERS: &[&str] = &["moeda", "moedas", "peca", "pecas", "de", "em", "piece", "pieces", "coin", "coins"];
        let name = normalize_text(name).replace('.', "");
        let words: Vec<_> = name.split_whitespace().filter(|word| !FILLERS.contains(word)).collect();
        Some(match words[..] {
            ["pp"] if self.language == Language::Portuguese => Coin::Sp,
            ["pp" | "pl" | "platina" | "platinum"] => Coin::Pp,
            ["po" | "gp" | "ouro" | "ouros" | "gold"] => Coin::Gp,
            ["pe" | "ep" | "electro" | "electrum"] => Coin::Ep,
            ["sp" | "prata" | "pratas" | "silver"] => Coin::Sp,
            ["pc" | "cp" | "cobre" | "cobres" | "copper"] => Coin::Cp,
            _ => return None,
        })
    }
}

fn trim_piece(text: &str) -> &str {
    text.trim().trim_end_matches(['.', ',', '!'])
}

/// Splits off a quantity at the start, as in "2 tochas", "2x tocha", "150po", "1.200 PO" or "duas tochas".
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | ' '));
    if let Some(number) = parse_count(&text[..text.len() - rest.len()]) {
        let times = ["x ", "X ", "×"].iter().find_map(|sign| rest.strip_prefix(sign));
        return Some((number, times.unwrap_or(rest).trim()));
    }
    let (word, rest) = text.split_once(' ')?;
    let number = NUMBER_WORDS.iter().position(|spellings| spellings.contains(&&*normalize_text(word)))?;
    Some((number as u32 + 1, rest.trim()))
}

/// Splits off a quantity at the end, as in "tocha x2" or "tocha (2)".
fn trailing_number(text: &str) -> Option<(u32, &str)> {
    let (name, last) = text.rsplit_once(' ')?;
    let number = last.strip_prefix(['x', 'X', '×']).or_else(|| last.strip_prefix('(')?.strip_suffix(')'))?;
    Some((parse_count(number.trim_start_matches(['x', '×']))?, name.trim()))
}

fn parse_count(typed: &str) -> Option<u32> {
    parse_whole_number(typed)?.try_into().ok().filter(|count| *count > 0)
}

/// Returns the stems of a name's words, sorted so that word order does not matter. A word's singular and plural have
/// the same stem in either language.
fn stems(name: &str) -> Vec<String> {
    const PLURALS: &[(&str, &str)] =
        &[("oes", "ao"), ("aes", "ao"), ("ais", "al"), ("eis", "el"), ("ns", "n"), ("m", "n"), ("ies", "y")];
    let stem = |word: &str| {
        let singular =
            PLURALS.iter().find_map(|(end, replacement)| Some(format!("{}{replacement}", word.strip_suffix(end)?)));
        singular.as_deref().unwrap_or(word).trim_end_matches(['s', 'e']).to_owned()
    };
    let name = normalize_text(name);
    let words =
        name.split(|c: char| !c.is_alphanumeric()).filter(|it| !["", "de", "da", "do", "of", "the"].contains(it));
    let mut stems: Vec<_> = words.map(stem).collect();
    stems.sort();
    stems
}
