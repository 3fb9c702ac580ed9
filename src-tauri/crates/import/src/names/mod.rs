//! Finds the pack's entries by the names that other apps use. The whole name must match, and there is no fuzzy
//! matching.

mod alignment;
mod features;
mod gear;

use std::collections::HashMap;

use taverna_content::{Entry, EntryKind, EntryRef, Origin, Rarity};
use taverna_rules::Pack;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub use alignment::alignment;
pub use gear::{ItemMatch, split_quantity};

/// Each line of this file is `kind:id = name; name` for an entry's other names, or `list = name; name` for a named
/// list.
const SPELLINGS: &str = include_str!("spellings.txt");
const FILLER_WORDS: [&str; 12] = ["of", "the", "and", "de", "do", "da", "dos", "das", "o", "a", "os", "e"];

pub struct NameIndex<'a> {
    pack: &'a Pack,
    entries: HashMap<(EntryKind, String), Vec<&'a Entry>>,
    lists: HashMap<&'static str, Vec<String>>,
}

impl<'a> NameIndex<'a> {
    /// Indexes only the SRD's entries, since no other app has Taverna's own feats and backgrounds.
    pub fn new(pack: &'a Pack) -> Self {
        Self::build(pack, |it| it.origin == Origin::Srd)
    }

    /// Indexes Taverna's own entries and the homebrew as well as the SRD's.
    pub fn with_all_entries(pack: &'a Pack) -> Self {
        Self::build(pack, |_| true)
    }

    /// Leaves out creatures, which are never imported, and families of magic items (those whose rarity varies), which a
    /// hero cannot carry.
    fn build(pack: &'a Pack, is_wanted: fn(&Entry) -> bool) -> Self {
        let is_family =
            |entry: &Entry| entry.item().and_then(|it| it.magic.as_ref()).is_some_and(|it| it.rarity == Rarity::Varies);
        let mut names = Self { pack, entries: HashMap::new(), lists: HashMap::new() };
        for entry in pack
            .entries()
            .filter(|it| is_wanted(it) && !is_family(it) && it.creature().is_none() && !it.reference().is_older())
        {
            let titles = entry.titles.values().chain([&entry.name]);
            titles.flat_map(|name| [&name.pt, &name.en]).chain([&entry.id]).for_each(|name| names.add(name, entry));
        }
        for (target, spellings) in spellings() {
            match target.parse().ok().and_then(|it: EntryRef| pack.own(&it)) {
                Some(entry) => spellings.for_each(|name| names.add(name, entry)),
                None => names.lists.entry(target).or_default().extend(spellings.map(lookup_key)),
            }
        }
        names
    }

    fn add(&mut self, name: &str, entry: &'a Entry) {
        let found = self.entries.entry((entry.kind(), lookup_key(name))).or_default();
        if !found.iter().any(|it| it.id == entry.id) {
            found.push(entry);
        }
    }

    /// Returns every entry of this kind with this name. If there is none, the name is tried in inverted order, since
    /// apps write "Crossbow, Light" and "Dwarf (Hill)".
    pub fn find_all(&self, kind: EntryKind, name: &str) -> Vec<&'a Entry> {
        let name = without_suffixes(name);
        // An item's name may start with its category, as in "Musical Instrument: Lute".
        let categorized =
            name.split_once(':').filter(|(category, _)| kind == EntryKind::Item && self.is_listed("sort", category));
        let name = categorized.map_or(name, |(_, name)| name);
        let inverted = name.split_once([',', '(']).map(|(noun, rest)| format!("{rest} {noun}"));
        let found =
            [name.to_owned()].into_iter().chain(inverted).find_map(|it| self.entries.get(&(kind, lookup_key(&it))));
        found.cloned().unwrap_or_default()
    }

    pub fn find_first(&self, kind: EntryKind, name: &str) -> Option<&'a Entry> {
        self.find_all(kind, name).first().copied()
    }

    pub fn is_listed(&self, list: &str, name: &str) -> bool {
        self.lists.get(list).is_some_and(|keys| keys.contains(&lookup_key(name)))
    }

    /// Returns the race of which an unknown race is a subrace. A "Wood Elf" is an elf, but a "Half-Elf" is not.
    pub fn parent_race(&self, name: &str) -> Option<&'a Entry> {
        let words = normalized_words(name);
        let races = || self.pack.of_kind(EntryKind::Race);
        let is_parent =
            |race: &&Entry| races().any(|it| it.race().is_some_and(|it| it.parent == Some(race.reference())));
        let is_named = |race: &&Entry| words.iter().any(|word| self.is_listed(&format!("kin-{}", race.id), word));
        races().filter(is_parent).find(is_named).filter(|_| !words.iter().any(|word| self.is_listed("half", word)))
    }
}

fn spellings() -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    let lines = SPELLINGS.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" = ")).map(|(target, names)| (target, names.split("; ")))
}

/// Removes the suffixes that Foundry's importers add to tell editions and ritual versions apart.
fn without_suffixes(name: &str) -> &str {
    ["(Legacy)", "(2014)", "(2024)", "(Ritual)"]
        .iter()
        .fold(name, |name, suffix| name.trim_end_matches(suffix).trim_end())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_an_entry_that_exists() {
        let pack = Pack::built_in().unwrap();
        for (target, _) in spellings().filter(|(target, _)| target.contains(':')) {
            assert!(pack.get(&target.parse().unwrap()).is_some(), "{target}");
        }
    }

    /// Features are exempt because they share names, and are told apart by what the hero has.
    #[test]
    fn no_two_entries_share_a_name_except_the_quarterstaff() {
        let pack = Pack::built_in().unwrap();
        let names = NameIndex::new(&pack);
        let kinds = [EntryKind::Feature, EntryKind::State];
        let shared = names.entries.iter().filter(|((kind, _), entries)| entries.len() > 1 && !kinds.contains(kind));
        let shared: Vec<_> = shared.filter(|(_, entries)| entries.iter().all(|it| it.id != "quarterstaff")).collect();
        assert!(shared.is_empty(), "{:?}", shared.iter().map(|(key, _)| key).collect::<Vec<_>>());
    }
}
