//! Words, as they are compared.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// In lower case, without accents or apostrophes, and with a letter held down ("corrooo") said once. A question mark is
/// a word of its own.
pub(crate) fn split(text: &str) -> Vec<String> {
    let letters =
        text.nfd().filter(|c| !is_combining_mark(*c) && !matches!(c, '\'' | '’')).flat_map(char::to_lowercase);
    let plain = letters.collect::<String>().replace('?', " ? ");
    plain.split(|c: char| !c.is_alphanumeric() && c != '?').filter(|word| !word.is_empty()).map(unheld).collect()
}

/// Spellings that sound alike become one, so that "pezado" finds "pesado".
pub(crate) fn sound(word: &str) -> String {
    const ALIKE: [(&str, &str); 11] = [
        ("m", "n"),
        ("ch", "x"),
        ("sc", "s"),
        ("ce", "se"),
        ("ci", "si"),
        ("z", "s"),
        ("qu", "c"),
        ("k", "c"),
        ("ge", "je"),
        ("gi", "ji"),
        ("h", ""),
    ];
    let mut letters: Vec<_> =
        ALIKE.iter().fold(word.to_owned(), |word, (from, to)| word.replace(from, to)).chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

fn unheld(word: &str) -> String {
    let letters: Vec<_> = word.chars().collect();
    letters.chunk_by(|a, b| a == b).flat_map(|run| if run.len() > 2 { &run[..1] } else { run }).collect()
}
