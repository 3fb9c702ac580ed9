//! Reads a list of items and coins, such as "150 po, 2 poções de cura e um anel estranho".

use lazy_regex::regex_captures;
use taverna_api::{action::MAX_AMOUNT, creator::MAX_NAME};
use taverna_content::{language::Language, units::Coins};

use super::{amounts, lines, split_at_commas, strip_list_marks};
use crate::{
    imported_hero::ImportedItem,
    names::{ItemMatch, NameIndex},
};

/// A line with more parts than this is prose, and is not searched for every way to split it.
const MAX_PARTS: usize = 300;

pub struct ItemReader<'n, 'a> {
    pub names: &'n NameIndex<'a>,
    /// This settles what "PP" is.
    pub language: Language,
}

pub struct Piece<'t, 'a> {
    pub written: &'t str,
    /// The part of the line, between commas that a space follows, that holds this piece.
    pub within: &'t str,
    pub find: Find<'t, 'a>,
}

pub enum Find<'t, 'a> {
    Coins(Coins),
    Item {
        name: &'t str,
        found: ItemMatch<'a>,
        quantity: u32,
    },
    Unknown {
        name: &'t str,
        quantity: u32,
    },
    /// The text is too long to be a name, or its count is past the limit.
    Unreadable,
}

impl<'a> ItemReader<'_, 'a> {
    pub fn read<'t>(&self, text: &'t str) -> impl Iterator<Item = Piece<'t, 'a>> {
        lines(text).filter(|line| !line.ends_with(':')).flat_map(move |line| {
            let pieces = self.split(line).into_iter().filter_map(move |written| {
                let within = line.split(", ").find(|it| it.contains(written)).map_or(written, strip_list_marks);
                Some(Piece { written, within, find: self.find(written)? })
            });
            pieces.collect::<Vec<_>>()
        })
    }

    /// Splits a line at commas, "+", "e" and "and", but only where the unsplit text names no coin or known item.
    fn split<'t>(&self, line: &'t str) -> Vec<&'t str> {
        if line.matches([',', '+']).count() > MAX_PARTS {
            return vec![line];
        }
        let is_item = |text: &str| matches!(self.find(strip_list_marks(text)), Some(Find::Item { .. }));
        let is_known = |text: &str| matches!(self.find(text), Some(Find::Coins(_) | Find::Item { .. }));
        // A label such as "Armas:" is dropped. "Flechas: 20" and "Pergaminho: Luz" have none.
        let labelled = line.split_once(':').filter(|(label, rest)| {
            let first = rest.split(',').next().unwrap_or_default();
            !label.contains(',')
                && !is_known(&line[..label.len() + 1 + first.len()])
                && !is_known(label)
                && (is_known(first.trim()) || rest.contains(','))
        });
        let mut pieces = split_at_commas(labelled.map_or(line, |(_, rest)| rest), &is_item);
        let starts_a_piece = |text: &&str| is_known(text) || amounts::leading_count(text).is_some();
        for separator in [" + ", " e ", " and "] {
            let split_piece = |piece: &'t str| {
                let parts: Vec<_> = piece.split(separator).map(strip_list_marks).collect();
                if parts.len() > 1 && !is_item(piece) && parts.iter().skip(1).all(starts_a_piece) {
                    parts
                } else {
                    vec![piece]
                }
            };
            pieces = pieces.into_iter().flat_map(split_piece).collect();
        }
        let split_further = |piece: &'t str| {
            let (sums, joined) = (amounts::split_before_counts(piece), piece.split('+'));
            if sums.iter().all(|it| amounts::coins(it, self.language).is_some()) {
                sums
            } else if joined.clone().skip(1).all(|it| it.starts_with(char::is_alphabetic)) {
                joined.map(strip_list_marks).collect()
            } else {
                vec![piece]
            }
        };
        pieces.into_iter().flat_map(split_further).collect()
    }

    /// Returns `None` for a text that names nothing, such as "nada" or a lone number.
    pub fn find<'t>(&self, text: &'t str) -> Option<Find<'t, 'a>> {
        if !text.contains(char::is_alphabetic) || self.names.is_listed("nothing", text) {
            return None;
        } else if text.chars().nth(MAX_NAME as usize).is_some() {
            return Some(Find::Unreadable);
        }
        let item = |(quantity, name): (u32, &'t str)| {
            let found = self.names.match_item(&ImportedItem::named(name))?;
            Some(if quantity <= MAX_AMOUNT.unsigned_abs() {
                Find::Item { name, found, quantity }
            } else {
                Find::Unreadable
            })
        };
        let length = amounts::length(text);
        let counted =
            amounts::leading_count(text).filter(|_| length.is_none()).or_else(|| amounts::trailing_count(text));
        let bare_count =
            || regex_captures!(r"^(.*\D) (\d{1,4})$", text).and_then(|it| Some((it.2.parse().ok()?, it.1)));
        let known = length.and_then(|(feet, name)| self.by_length(feet, name)).or_else(|| counted.and_then(item));
        let known = known.or_else(|| item((1, text))).or_else(|| amounts::coins(text, self.language).map(Find::Coins));
        // "50 po em gemas" is one thing, and not fifty.
        let is_a_price = |name: &str| {
            amounts::coins(&format!("1 {}", name.split(' ').next().unwrap_or_default()), self.language).is_some()
                && name.split(' ').next().is_some_and(|it| it.len() == 2)
        };
        known.or_else(|| bare_count().and_then(item)).or_else(|| {
            let (quantity, name) = counted.filter(|(_, name)| !is_a_price(name)).unwrap_or((1, text));
            Some(if quantity <= MAX_AMOUNT.unsigned_abs() {
                Find::Unknown { name, quantity }
            } else {
                Find::Unreadable
            })
        })
    }

    /// Finds an item that is sold by length, such as rope, and counts the pieces that make up `feet`.
    fn by_length<'t>(&self, feet: f64, name: &'t str) -> Option<Find<'t, 'a>> {
        let found = self.names.match_item(&ImportedItem::named(name))?;
        let each: f64 = regex_captures!(r"-(\d+)-f(?:ee|oo)t", &found.entry.id)?.1.parse().ok()?;
        Some(Find::Item { name, found, quantity: (feet / each).round().clamp(1.0, MAX_AMOUNT.into()) as u32 })
    }
}
