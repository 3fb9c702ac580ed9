//! Reading what players type.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// What was typed in a search box. Every word of it must be found, whatever its case or accents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wanted(Vec<String>);

impl Wanted {
    pub fn new(typed: &str) -> Self {
        Self(plain(typed).split_whitespace().map(String::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> bool {
        self.is_empty() || {
            let texts: Vec<_> = texts.into_iter().map(plain).collect();
            self.0.iter().all(|word| texts.iter().any(|text| text.contains(word)))
        }
    }
}

/// With or without a sign, and with its thousands set apart in either language's way.
pub fn whole_number(typed: &str) -> Option<i32> {
    let typed = typed.trim().replace('−', "-");
    let mut groups = typed.split(['.', ',', ' ', '\u{a0}']);
    let first = groups.next()?;
    let rest: Vec<_> = groups.collect();
    let is_grouped = rest.iter().all(|group| group.len() == 3) && !first.trim_start_matches(['+', '-', '0']).is_empty();
    (rest.is_empty() || is_grouped).then(|| (first.to_owned() + &rest.concat()).parse().ok())?
}

/// With a comma or a point before its one or two decimals.
pub fn decimal_number(typed: &str) -> Option<f64> {
    let is_plain = typed.trim().chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','));
    whole_number(typed).map(f64::from).or_else(|| typed.trim().replace(',', ".").parse().ok().filter(|_| is_plain))
}

fn plain(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ignores_case_accents_and_order() {
        let finds = |typed| Wanted::new(typed).finds(["Maíra Luaverde", "Anã da Colina"]);
        assert_eq!(
            ["", "MAIRA", " ana  maíra ", "mai\u{301}ra", "elfa", "maira elfa"].map(finds),
            [true, true, true, true, false, false]
        );
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for typed in ["1200", " 1.200 ", "1,200", "1 200", "+1200"] {
            assert_eq!(whole_number(typed), Some(1200), "{typed}");
        }
        assert_eq!(whole_number("−50"), Some(-50));
        assert_eq!(["7,5", "7.5", "9", "inf"].map(decimal_number), [Some(7.5), Some(7.5), Some(9.0), None]);
        for typed in ["", "1,5", "1.20", "0.200", ".200", "12a", "9999999999"] {
            assert_eq!(whole_number(typed), None, "{typed}");
        }
    }
}
