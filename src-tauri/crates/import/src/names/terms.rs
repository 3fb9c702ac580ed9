//! Reads the name of an ability, a skill, a damage type or a member of another fixed set, in either language.

use std::{collections::HashMap, fmt::Display, sync::LazyLock};

use strum::VariantArray;
use taverna_text::{lookup_key, named_lists, normalized_words};

/// The most words that a term has.
const MAX_WORDS: usize = 3;

static IDS: LazyLock<HashMap<String, Vec<&str>>> = LazyLock::new(|| {
    let mut ids = HashMap::<_, Vec<_>>::new();
    for (id, names) in named_lists(include_str!("terms.txt")) {
        names.chain([id]).for_each(|name| ids.entry(lookup_key(name)).or_default().push(id));
    }
    ids
});

pub fn term<T: VariantArray + Display + Copy>(name: &str) -> Option<T> {
    by_key(&lookup_key(name))
}

/// Returns every term of this set in a text, in order.
pub fn terms_in<T: VariantArray + Display + Copy>(text: &str) -> Vec<T> {
    let (words, mut found, mut at) = (normalized_words(text), Vec::new(), 0);
    while at < words.len() {
        let longest =
            (1..=MAX_WORDS).rev().find_map(|len| Some((by_key::<T>(&words.get(at..at + len)?.concat())?, len)));
        found.extend(longest.map(|(term, _)| term));
        at += longest.map_or(1, |(_, len)| len);
    }
    found
}

fn by_key<T: VariantArray + Display + Copy>(key: &str) -> Option<T> {
    let ids = IDS.get(key).map_or(&[][..], Vec::as_slice);
    T::VARIANTS.iter().copied().find(|it| {
        let id = it.to_string();
        id == key || ids.contains(&&*id)
    })
}
