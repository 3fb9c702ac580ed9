//! Finds the pack's entries by the names that people and other apps use. The whole name must match. A near miss is only
//! ever offered to the player.

mod alignment;
mod features;
mod gear;
mod terms;

use std::collections::HashMap;

use taverna_content::{Entry, EntryKind, EntryRef, OLDER_SUFFIX, Origin, Rarity, Ruleset};
use taverna_rules::{Pack, tags};
use taverna_text::{aliases, loose_key, named_lists, nearest};

pub use alignment::{alignment, gender};
pub use gear::{ItemMatch, split_quantity};
pub use taverna_text::{lookup_key, normalized_words};
pub use terms::{term, terms_in};

type Key = (EntryKind, String);

pub struct NameIndex<'a> {
    pack: &'a Pack,
    entries: HashMap<Key, Vec<&'a Entry>>,
    /// The items by their loose key.
    items: HashMap<String, &'a Entry>,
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

    /// Indexes what a list of items can name, which includes the spells of scrolls.
    pub fn of_items(pack: &'a Pack) -> Self {
        Self::build(pack, |it| matches!(it.kind(), EntryKind::Item | EntryKind::Spell))
    }

    /// Leaves out creatures, which are never imported, and families of magic items (those whose rarity varies), which a
    /// hero cannot carry. A name finds the pack's own entries first, then those that it is an alias of, and then what
    /// only the other ruleset has.
    fn build(pack: &'a Pack, is_wanted: fn(&Entry) -> bool) -> Self {
        let is_family =
            |entry: &Entry| entry.item().and_then(|it| it.magic.as_ref()).is_some_and(|it| it.rarity == Rarity::Varies);
        let is_wanted =
            |it: &&Entry| is_wanted(it) && !is_family(it) && it.creature().is_none() && !it.has_tag(tags::REPEAT);
        let own: Vec<_> = pack.entries().filter(is_wanted).filter(|it| !it.reference().is_older()).collect();
        let other_pack = Pack::shared(pack.ruleset().other()).into_iter().flat_map(|it| it.entries());
        let others = other_pack.filter(is_wanted).filter(|it| !it.reference().is_older()).flat_map(|other| {
            let older = pack.own(&EntryRef::new(other.kind(), format!("{}{OLDER_SUFFIX}", other.id)));
            older.or(pack.own(&other.reference()).is_none().then_some(other)).map(|entry| (other, entry))
        });
        let mut names = Self { pack, entries: HashMap::new(), items: HashMap::new(), lists: HashMap::new() };
        own.iter().for_each(|entry| own_names(entry).for_each(|name| names.add(name, entry)));
        own.iter().for_each(|entry| aliases(&entry.reference()).iter().for_each(|name| names.add(name, entry)));
        for (named, entry) in others {
            own_names(named).chain(aliases(&named.reference()).iter().copied()).for_each(|name| names.add(name, entry));
        }
        for (list, words) in named_lists(include_str!("spellings.txt")) {
            names.lists.entry(list).or_default().extend(words.map(lookup_key));
        }
        names
    }

    fn add(&mut self, name: &str, entry: &'a Entry) {
        let found = self.entries.entry((entry.kind(), lookup_key(name))).or_default();
        if !found.iter().any(|it| it.id == entry.id) {
            found.push(entry);
        }
        if entry.item().is_some() {
            self.items.entry(loose_key(name)).or_insert(entry);
        }
    }

    /// Returns the entry of one of these kinds whose name is a few typos away.
    pub fn near_miss(&self, kinds: &[EntryKind], name: &str) -> Option<&'a Entry> {
        let candidates = self.entries.iter().filter(|((kind, _), _)| kinds.contains(kind));
        nearest(&lookup_key(name), candidates.filter_map(|((_, key), entries)| Some((key, *entries.first()?))))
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
        let loosely = || (kind == EntryKind::Item).then(|| self.items.get(&loose_key(name))).flatten().copied();
        let mut found = found.cloned().unwrap_or_else(|| loosely().into_iter().collect());
        // A staff is a focus, but the name is also used for the weapon.
        if kind == EntryKind::Item && self.is_listed("staff", name) {
            found.extend(self.pack.get(&EntryRef::new(kind, "quarterstaff")));
        }
        found
    }

    pub fn find_first(&self, kind: EntryKind, name: &str) -> Option<&'a Entry> {
        self.find_all(kind, name).first().copied()
    }

    /// Returns whether a file that was written for `ruleset` can mean this entry. The books of 2014 have races,
    /// backgrounds and feats outside their SRD, such as Criminal and Alert, whose names the SRD of 2024 gives to other
    /// rules.
    pub fn exists_in(&self, entry: &Entry, ruleset: Option<Ruleset>) -> bool {
        let reference = entry.reference();
        let may_be_a_namesake = matches!(entry.kind(), EntryKind::Race | EntryKind::Background | EntryKind::Feat)
            && !entry.has_tag("fighting-style")
            && !reference.is_homebrew()
            && !reference.is_older();
        !may_be_a_namesake
            || ruleset.unwrap_or(self.pack.ruleset()) == Ruleset::Of2024
            || self.pack.of_ruleset(Ruleset::Of2014).own(&reference).is_some()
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

fn own_names(entry: &Entry) -> impl Iterator<Item = &str> {
    let titles = entry.titles.values().chain([&entry.name]);
    titles.flat_map(|name| [&*name.pt, &*name.en]).chain([&*entry.id])
}

/// Removes the suffixes that Foundry's importers add to tell editions and ritual versions apart.
fn without_suffixes(name: &str) -> &str {
    ["(Legacy)", "(2014)", "(2024)", "(Ritual)"]
        .iter()
        .fold(name, |name, suffix| name.trim_end_matches(suffix).trim_end())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_alias_names_an_entry_that_exists() {
        let pack = Pack::built_in().unwrap();
        for entry in taverna_text::aliased_entries() {
            assert!(pack.get(&entry.parse().unwrap()).is_some(), "{entry}");
        }
    }

    /// Features are exempt because they share names, and are told apart by what the hero has.
    #[test]
    fn each_entry_is_the_first_that_its_own_name_finds() {
        for pack in Ruleset::VARIANTS.iter().map(|it| Pack::shared(*it).unwrap()) {
            let names = NameIndex::new(pack);
            let exempt = [EntryKind::Feature, EntryKind::State, EntryKind::Rule];
            let entries = names.entries.values().flatten().filter(|it| !exempt.contains(&it.kind()));
            let own = entries.filter(|it| pack.own(&it.reference()).is_some() && !it.reference().is_older());
            let names_of = |it: &Entry| [it.name.pt.clone(), it.name.en.clone()];
            let hidden: Vec<_> = own
                .flat_map(|it| names_of(it).map(|name| (name, *it)))
                .filter(|(name, it)| names.find_first(it.kind(), name) != Some(it))
                .map(|(name, _)| name)
                .collect();
            assert!(hidden.is_empty(), "{hidden:?}");
        }
    }
}
