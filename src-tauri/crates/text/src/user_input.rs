//! Reading numbers and words as people type them.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Returns the text in lower case and without accents.
pub fn normalize_text(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// Returns whether `c` is a letter, a digit, or a combining accent.
pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

/// Parses an integer that may have a sign, and may have the thousands separators of either language.
pub fn parse_whole_number(typed: &str) -> Option<i32> {
    let typed = typed.trim().replace('−', "-");
    let mut groups = typed.split(['.', ',', ' ', '\u{a0}']);
    let first = groups.next()?;
    let rest: Vec<_> = groups.collect();
    let is_grouped = rest.iter().all(|group| group.len() == 3) && !first.trim_start_matches(['+', '-', '0']).is_empty();
    (rest.is_empty() || is_grouped).then(|| (first.to_owned() + &rest.concat()).parse().ok())?
}
