//! Treasure as players jot it down: "150 po, 2 poções de cura e um anel estranho".

use std::collections::HashMap;

use taverna_api::{
    action::MAX_AMOUNT,
    catalogue::Ware,
    content::Named,
    creator::MAX_NAME,
    ids::{LootId, PageId},
    journal::Find,
    text::Language,
    typed::{plain, whole_number},
    units::{Coin, Coins},
};
use uuid::Uuid;

/// Of one page.
const MOST_FINDS: usize = 200;

const NUMBERS: &[&[&str]] = &[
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

/// Each thing keeps its id while the lines around it are edited. What is too long to be a name is only prose.
pub fn treasure(page: PageId, text: &str, wares: &[Ware], language: Language) -> Vec<(LootId, Find)> {
    let mut items = HashMap::new();
    // A scroll is nothing without its spell.
    for Ware { entry, .. } in wares.iter().filter(|ware| ware.offered && ware.scroll.is_none()) {
        items.entry(stems(entry.name.get(language))).or_insert(entry);
    }
    for Ware { entry, .. } in wares.iter().filter(|ware| ware.offered && ware.scroll.is_none()) {
        [&entry.name.pt, &entry.name.en].into_iter().for_each(|name| _ = items.entry(stems(name)).or_insert(entry));
    }
    let reader = Reader { items, language };
    let mut seen = HashMap::<String, u32>::new();
    let finds = text.split(['\n', ';']).flat_map(|line| reader.line(line)).take(MOST_FINDS).map(|(written, find)| {
        let written = plain(written.trim());
        let repeats = seen.entry(written.clone()).and_modify(|count| *count += 1).or_default();
        (LootId(Uuid::new_v5(&page.0, format!("{repeats} {written}").as_bytes())), find)
    });
    finds.collect()
}

struct Reader<'a> {
    items: HashMap<Vec<String>, &'a Named>,
    language: Language,
}

impl Reader<'_> {
    /// It is cut at its commas and at "e" only where it names nothing as it stands.
    fn line<'a>(&self, line: &'a str) -> Vec<(&'a str, Find)> {
        let line = line.trim_start_matches(['-', '*', '•', '–', '+', ' ', '\t']);
        let is_known = |text: &str| matches!(self.thing(text), Some(Find::Coins(_) | Find::Item { .. }));
        let starts_a_thing = |text: &str| is_known(text) || leading_number(text.trim()).is_some();
        let mut pieces = vec![line];
        for (mark, always) in [(", ", true), (" + ", false), (" e ", false), (" and ", false)] {
            let cut = |piece: &'a str| {
                let parts: Vec<_> = piece.split(mark).collect();
                let cuts = !is_known(piece) && (always || parts.iter().skip(1).all(|part| starts_a_thing(part)));
                if cuts { parts } else { vec![piece] }
            };
            pieces = pieces.into_iter().flat_map(cut).collect();
        }
        pieces.into_iter().map(tidy).filter_map(|piece| Some((piece, self.thing(piece)?))).collect()
    }

    fn thing(&self, text: &str) -> Option<Find> {
        let text = Some(tidy(text)).filter(|it| it.chars().nth(MAX_NAME as usize).is_none())?;
        let item =
            |name: &str, quantity| Some(Find::Item { entry: (*self.items.get(&stems(name))?).clone(), quantity });
        let counted = leading_number(text).or_else(|| trailing_number(text));
        let (quantity, name) = counted.unwrap_or((1, text));
        if let Some(coin) = self.coin(name).filter(|_| counted.is_some()) {
            return Some(Find::Coins(Coins::only(coin, quantity)));
        }
        let mut letters = name.chars();
        let capitalised = letters.next()?.to_uppercase().chain(letters).collect();
        let unknown = name.contains(char::is_alphabetic).then_some(Find::Unknown { name: capitalised, quantity });
        item(text, 1).or_else(|| item(name, quantity).or(unknown).filter(|_| quantity <= MAX_AMOUNT as u32))
    }

    fn coin(&self, name: &str) -> Option<Coin> {
        const FILLERS: &[&str] = &["moeda", "moedas", "peca", "pecas", "de", "em", "piece", "pieces", "coin", "coins"];
        let name = plain(name).replace('.', "");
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

fn tidy(text: &str) -> &str {
    text.trim().trim_end_matches(['.', ',', '!'])
}

/// "2 tochas", "2x tocha", "150po", "1.200 PO", "duas tochas".
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | ' '));
    if let Some(number) = count(&text[..text.len() - rest.len()]) {
        let times = ["x ", "X ", "×"].iter().find_map(|sign| rest.strip_prefix(sign));
        return Some((number, times.unwrap_or(rest).trim()));
    }
    let (word, rest) = text.split_once(' ')?;
    let number = NUMBERS.iter().position(|spellings| spellings.contains(&&*plain(word)))?;
    Some((number as u32 + 1, rest.trim()))
}

/// "tocha x2", "tocha (2)".
fn trailing_number(text: &str) -> Option<(u32, &str)> {
    let (name, last) = text.rsplit_once(' ')?;
    let number = last.strip_prefix(['x', 'X', '×']).or_else(|| last.strip_prefix('(')?.strip_suffix(')'))?;
    Some((count(number.trim_start_matches(['x', '×']))?, name.trim()))
}

fn count(typed: &str) -> Option<u32> {
    whole_number(typed)?.try_into().ok().filter(|count| *count > 0)
}

/// A name's words in any order, each cut so that its singular and its plural agree in either language.
fn stems(name: &str) -> Vec<String> {
    const PLURALS: &[(&str, &str)] =
        &[("oes", "ao"), ("aes", "ao"), ("ais", "al"), ("eis", "el"), ("ns", "n"), ("m", "n"), ("ies", "y")];
    let stem = |word: &str| {
        let singular = PLURALS.iter().find_map(|(end, with)| Some(format!("{}{with}", word.strip_suffix(end)?)));
        singular.as_deref().unwrap_or(word).trim_end_matches(['s', 'e']).to_owned()
    };
    let name = plain(name);
    let words =
        name.split(|c: char| !c.is_alphanumeric()).filter(|it| !["", "de", "da", "do", "of", "the"].contains(it));
    let mut stems: Vec<_> = words.map(stem).collect();
    stems.sort();
    stems
}
