//! Parses what players type.

use taverna_content::{EntryRef, NamedEntry, language::Language, units::Coin};
use taverna_text::normalize_text;
pub use taverna_text::parse_whole_number;

/// The words typed in a search box. Every word must be found, ignoring case and accents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchTerms(Vec<String>);

impl SearchTerms {
    pub fn new(typed: &str) -> Self {
        Self(normalize_text(typed).split_whitespace().map(String::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns whether the words are in the entry's names, or all in one of its aliases.
    pub fn matches_entry(&self, entry: &NamedEntry) -> bool {
        self.matches([&*entry.name.pt, &*entry.name.en]) || self.matches_alias(&entry.id)
    }

    pub fn matches_alias(&self, entry: &EntryRef) -> bool {
        taverna_text::aliases(entry).iter().any(|alias| self.matches([*alias]))
    }

    pub fn matches<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> bool {
        self.is_empty() || {
            let texts: Vec<_> = texts.into_iter().map(normalize_text).collect();
            self.0.iter().all(|word| texts.iter().any(|text| text.contains(word)))
        }
    }
}

/// Parses a number that may have a comma or a point before one or two decimals.
pub fn decimal_number(typed: &str) -> Option<f64> {
    let is_plain = typed.trim().chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','));
    parse_whole_number(typed)
        .map(f64::from)
        .or_else(|| typed.trim().replace(',', ".").parse().ok().filter(|_| is_plain))
}

/// Parses a price into copper pieces. The typed amount is in gold, unless it ends with a coin's abbreviation in either
/// language.
pub fn parse_price(typed: &str, language: Language) -> Option<u32> {
    use Coin::{Cp, Ep, Gp, Pp, Sp};
    // "PP" is silver in Portuguese, and platinum in English.
    let pp = if language == Language::Portuguese { Sp } else { Pp };
    let coins =
        [("pl", Pp), ("pp", pp), ("po", Gp), ("gp", Gp), ("pe", Ep), ("ep", Ep), ("sp", Sp), ("pc", Cp), ("cp", Cp)];
    let typed = typed.trim().to_lowercase();
    let with_coin = coins.iter().find_map(|(abbreviation, coin)| Some((typed.strip_suffix(abbreviation)?, *coin)));
    let (number, coin) = with_coin.unwrap_or((&typed, Gp));
    decimal_number(number)
        .map(|it| (it * f64::from(coin.worth().0)).round())
        .filter(|it| (0.0..=f64::from(u32::MAX)).contains(it))
        .map(|it| it as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ignores_case_accents_and_order() {
        let finds = |typed| SearchTerms::new(typed).matches(["Maíra Luaverde", "Anã da Colina"]);
        assert_eq!(
            ["", "MAIRA", " ana  maíra ", "mai\u{301}ra", "elfa", "maira elfa"].map(finds),
            [true, true, true, true, false, false]
        );
    }

    #[test]
    fn a_price_is_in_gold_unless_it_names_its_coin() {
        let read = ["15", "2,5", "1.200 PO", "3pc", "5 PP", "4 sp", "-1", "caro"]
            .map(|it| parse_price(it, Language::Portuguese));
        assert_eq!(read, [Some(1500), Some(250), Some(120_000), Some(3), Some(50), Some(40), None, None]);
        assert_eq!(parse_price("5 pp", Language::English), Some(5000));
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for typed in ["1200", " 1.200 ", "1,200", "1 200", "+1200"] {
            assert_eq!(parse_whole_number(typed), Some(1200), "{typed}");
        }
        assert_eq!(parse_whole_number("−50"), Some(-50));
        assert_eq!(["7,5", "7.5", "9", "inf"].map(decimal_number), [Some(7.5), Some(7.5), Some(9.0), None]);
        for typed in ["", "1,5", "1.20", "0.200", ".200", "12a", "9999999999"] {
            assert_eq!(parse_whole_number(typed), None, "{typed}");
        }
    }
}
