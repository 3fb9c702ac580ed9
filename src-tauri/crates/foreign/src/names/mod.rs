//! Finding our entries by another app's names. A match is always of the whole name: nothing is found by likeness.

mod alignment;
mod features;
mod gear;

use std::collections::HashMap;

pub use alignment::alignment;
pub use gear::{Found, counted};
use taverna_api::content::{Entry, EntryKind, EntryRef, Origin, Rarity};
use taverna_rules::Pack;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Each line is `kind:id = name; name`, or `list = name; name` for a list of names.
const SPELLINGS: &str = include_str!("spellings.txt");
const FILLERS: [&str; 12] = ["of", "the", "and", "de", "do", "da", "dos", "das", "o", "a", "os", "e"];

pub struct Names<'a> {
    pack: &'a Pack,
    entries: HashMap<(EntryKind, String), Vec<&'a Entry>>,
    lists: HashMap<&'static str, Vec<String>>,
}

impl<'a> Names<'a> {
    /// Taverna's own feats and backgrounds are in no other app.
    pub fn new(pack: &'a Pack) -> Self {
        Self::of(pack, |it| it.origin == Origin::Srd)
    }

    /// With those, and with homebrew.
    pub fn with_our_own(pack: &'a Pack) -> Self {
        Self::of(pack, |_| true)
    }

    /// A family of magic items is nothing to carry, and no sheet is read for its creatures.
    fn of(pack: &'a Pack, is_wanted: fn(&Entry) -> bool) -> Self {
        let is_family =
            |it: &Entry| it.item().and_then(|it| it.magic.as_ref()).is_some_and(|it| it.rarity == Rarity::Varies);
        let mut names = Self { pack, entries: HashMap::new(), lists: HashMap::new() };
        for entry in pack.entries().filter(|it| is_wanted(it) && !is_family(it) && it.creature().is_none()) {
            let titles = entry.titles.values().chain([&entry.name]);
            titles.flat_map(|name| [&name.pt, &name.en]).chain([&entry.id]).for_each(|name| names.add(name, entry));
        }
        for (target, spellings) in spellings() {
            match target.parse().ok().and_then(|it: EntryRef| pack.get(&it)) {
                Some(entry) => spellings.for_each(|name| names.add(name, entry)),
                None => names.lists.entry(target).or_default().extend(spellings.map(key)),
            }
        }
        names
    }

    fn add(&mut self, name: &str, entry: &'a Entry) {
        let found = self.entries.entry((entry.kind(), key(name))).or_default();
        if !found.iter().any(|it| it.id == entry.id) {
            found.push(entry);
        }
    }

    /// As it is written, or turned around, as "Crossbow, Light" and "Dwarf (Hill)" are.
    pub fn all(&self, kind: EntryKind, name: &str) -> Vec<&'a Entry> {
        let name = without_marks(name);
        // "Musical Instrument: Lute"
        let sorted = name.split_once(':').filter(|(sort, _)| kind == EntryKind::Item && self.is_listed("sort", sort));
        let name = sorted.map_or(name, |(_, name)| name);
        let turned = name.split_once([',', '(']).map(|(noun, rest)| format!("{rest} {noun}"));
        let found = [name.to_owned()].into_iter().chain(turned).find_map(|it| self.entries.get(&(kind, key(&it))));
        found.cloned().unwrap_or_default()
    }

    pub fn one(&self, kind: EntryKind, name: &str) -> Option<&'a Entry> {
        self.all(kind, name).first().copied()
    }

    pub fn is_listed(&self, list: &str, name: &str) -> bool {
        self.lists.get(list).is_some_and(|all| all.contains(&key(name)))
    }

    /// The race that an unknown one is a subrace of, as a "Wood Elf" is an elf and a "Half-Elf" is not.
    pub fn parent_race(&self, name: &str) -> Option<&'a Entry> {
        let words = words(name);
        let races = || self.pack.of_kind(EntryKind::Race);
        let is_parent =
            |race: &&Entry| races().any(|it| it.race().is_some_and(|it| it.parent == Some(race.reference())));
        let is_kin = |race: &&Entry| words.iter().any(|word| self.is_listed(&format!("kin-{}", race.id), word));
        races().filter(is_parent).find(is_kin).filter(|_| !words.iter().any(|word| self.is_listed("half", word)))
    }
}

fn spellings() -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    let lines = SPELLINGS.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" = ")).map(|(target, names)| (target, names.split("; ")))
}

/// Without what importers add to tell editions apart.
fn without_marks(name: &str) -> &str {
    ["(Legacy)", "(2014)", "(2024)", "(Ritual)"].iter().fold(name, |name, mark| name.trim_end_matches(mark).trim_end())
}

/// Without case, accents, punctuation, small words and the plural's "s" or "ões".
pub fn words(name: &str) -> Vec<String> {
    // An apple is no mace, though only an accent tells them apart.
    let lower = name.nfc().collect::<String>().to_lowercase().replace("maçã", "apple");
    let lower = lower.replace("ões", "ão").replace("coes", "cao").replace("çoes", "cao");
    let plain: String = lower.nfd().filter(|c| !is_combining_mark(*c) && !matches!(c, '\'' | '’')).collect();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !FILLERS.contains(word));
    words.map(|word| word.strip_suffix('s').unwrap_or(word).to_owned()).collect()
}

/// The same for every spelling of a name.
pub fn key(name: &str) -> String {
    words(name).concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_of_an_entry_that_exists() {
        let pack = Pack::built_in().unwrap();
        for (target, _) in spellings().filter(|(target, _)| target.contains(':')) {
            assert!(pack.get(&target.parse().unwrap()).is_some(), "{target}");
        }
    }

    /// Features share names, and are told apart by what the hero has.
    #[test]
    fn no_name_is_of_two_entries_but_for_a_staff() {
        let pack = Pack::built_in().unwrap();
        let names = Names::new(&pack);
        let kinds = [EntryKind::Feature, EntryKind::State];
        let shared = names.entries.iter().filter(|((kind, _), all)| all.len() > 1 && !kinds.contains(kind));
        let shared: Vec<_> = shared.filter(|(_, all)| all.iter().all(|it| it.id != "quarterstaff")).collect();
        assert!(shared.is_empty(), "{:?}", shared.iter().map(|(key, _)| key).collect::<Vec<_>>());
    }
}
