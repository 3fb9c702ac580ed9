//! Normalizes words so that they can be compared.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Splits a text into lower-case words without accents or apostrophes. A letter that is typed three or more times in a
/// row ("corrooo") is kept once. A question mark is a word of its own.
pub(crate) fn split_words(text: &str) -> Vec<String> {
    let letters =
        text.nfd().filter(|c| !is_combining_mark(*c) && !matches!(c, '\'' | '’')).flat_map(char::to_lowercase);
    let plain = letters.collect::<String>().replace('?', " ? ");
    plain
        .split(|c: char| !c.is_alphanumeric() && c != '?')
        .filter(|word| !word.is_empty())
        .map(collapse_repeated_letters)
        .collect()
}

/// Returns a key that is the same for spellings that sound alike, so that "pezado" finds "pesado".
pub(crate) fn phonetic_key(word: &str) -> String {
    const SAME_SOUND: [(&str, &str); 11] = [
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
        SAME_SOUND.iter().fold(word.to_owned(), |word, (from, to)| word.replace(from, to)).chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

fn collapse_repeated_letters(word: &str) -> String {
    let letters: Vec<_> = word.chars().collect();
    letters.chunk_by(|a, b| a == b).flat_map(|run| if run.len() > 2 { &run[..1] } else { run }).collect()
}
