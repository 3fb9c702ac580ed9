//! Reading numbers and words as people type them.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// In lower case, and without accents.
pub fn plain(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// A letter, a digit, or an accent that was typed apart from its letter.
pub fn is_of_a_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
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
