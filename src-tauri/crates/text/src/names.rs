//! Comparing names: the key that every spelling of a name shares, the other names of an entry, and near misses.

use std::{collections::HashMap, sync::LazyLock};

use taverna_content::{EntryRef, OLDER_SUFFIX};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const FILLER_WORDS: [&str; 12] = ["of", "the", "and", "de", "do", "da", "dos", "das", "o", "a", "os", "e"];
/// A shorter key is too close to too many others.
const MIN_NEAR_MISS_LEN: usize = 4;
const MAX_NEAR_MISS_LEN: usize = 80;

static ALIASES: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut aliases = HashMap::<_, Vec<_>>::new();
    named_lists(include_str!("aliases.txt")).for_each(|(entry, names)| aliases.entry(entry).or_default().extend(names));
    aliases
});

/// Reads lines of the form `key = name; name`.
pub fn named_lists(text: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" = ")).map(|(key, names)| (key, names.split("; ")))
}

/// Returns the other names by which people know an entry, in any language.
pub fn aliases(entry: &EntryRef) -> &'static [&'static str] {
    ALIASES.get(entry.to_string().trim_end_matches(OLDER_SUFFIX)).map_or(&[], Vec::as_slice)
}

/// Yields the id of every entry that has aliases.
pub fn aliased_entries() -> impl Iterator<Item = &'static str> {
    ALIASES.keys().copied()
}

/// Splits a name into words, dropping case, accents, punctuation, filler words and the plural endings "s" and "ões".
pub fn normalized_words(name: &str) -> Vec<String> {
    // "Maçã" (apple) must not match "maça" (mace), although only an accent tells them apart.
    let lower = name.nfc().collect::<String>().to_lowercase().replace("maçã", "apple");
    let lower = lower.replace("ões", "ão").replace("coes", "cao").replace("çoes", "cao");
    let plain: String = lower.nfd().filter(|c| !is_combining_mark(*c) && !matches!(c, '\'' | '’')).collect();
    let words =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !FILLER_WORDS.contains(word));
    words.map(|word| word.strip_suffix('s').unwrap_or(word).to_owned()).collect()
}

/// Returns a key that is the same for every spelling of a name.
pub fn lookup_key(name: &str) -> String {
    normalized_words(name).concat()
}

/// Returns whether a text is a format's keyword, such as "set-base", whatever its case, width or full stop.
pub fn is_keyword(text: &str, keyword: &str) -> bool {
    text.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).eq(keyword.chars())
}

/// Returns a key that is also the same for irregular plurals, and for any order of the words.
pub fn loose_key(name: &str) -> String {
    const ENDINGS: [(&str, &str); 6] = [("ae", "ao"), ("ai", "al"), ("ei", "el"), ("il", "i"), ("m", "n"), ("ie", "y")];
    let stem = |word: &String| {
        let singular = ENDINGS.iter().find_map(|(end, other)| Some(format!("{}{other}", word.strip_suffix(end)?)));
        singular.as_deref().unwrap_or(word).trim_end_matches(['s', 'e']).to_owned()
    };
    let mut stems: Vec<_> = normalized_words(name).iter().map(stem).collect();
    stems.sort();
    stems.join(" ")
}

/// Returns the candidate whose lookup key is fewest typos away from `key`, allowing one typo in five letters.
pub fn nearest<K: AsRef<str>, T>(key: &str, candidates: impl IntoIterator<Item = (K, T)>) -> Option<T> {
    let allowed = (MIN_NEAR_MISS_LEN..=MAX_NEAR_MISS_LEN).contains(&key.len()).then(|| (key.len() / 5).clamp(1, 3))?;
    let near = candidates.into_iter().filter(|(other, _)| other.as_ref().len().abs_diff(key.len()) <= allowed);
    let scored = near.map(|(other, value)| (strsim::osa_distance(key, other.as_ref()), other, value));
    // A tie goes to the first key in alphabetical order, so that the order of the candidates does not matter.
    let best = scored.filter(|it| it.0 <= allowed).min_by(|a, b| (a.0, a.1.as_ref()).cmp(&(b.0, b.1.as_ref())));
    best.map(|(.., value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_has_the_key_of_its_singular() {
        for (singular, plural) in [("Torch", "torches"), ("Anel", "anéis"), ("Cantil", "cantis"), ("Totem", "totens")]
        {
            assert_eq!(loose_key(singular), loose_key(plural));
        }
    }

    #[test]
    fn a_near_miss_is_a_few_typos_away() {
        let find = |typed| nearest(&lookup_key(typed), ["Espada longa", "Adaga", "Luz"].map(|it| (lookup_key(it), it)));
        assert_eq!(
            [find("epsada lonja"), find("adag"), find("lux"), find("espátula")],
            [Some("Espada longa"), Some("Adaga"), None, None]
        );
    }
}
