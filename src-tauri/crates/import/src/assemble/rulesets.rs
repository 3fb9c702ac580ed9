//! Keeps each entry's own ruleset, for a hero that mixes the two.

use taverna_content::{Entry, EntryKind, EntryRef, OLDER_SUFFIX};

use super::HeroAssembler;
use crate::imported_hero::EntryInfo;

impl<'a> HeroAssembler<'a> {
    pub(super) fn match_entry(&self, kind: EntryKind, info: &EntryInfo) -> Option<&'a Entry> {
        let mut named = info.names().flat_map(|name| self.names.find_all(kind, name));
        named.find(|it| self.names.exists_in(it, info.ruleset)).map(|it| self.built_in_version(it, info))
    }

    /// The pack of 2024 holds the races, backgrounds and subclasses of 2014 under ids of their own.
    pub(super) fn built_in_version(&self, entry: &'a Entry, info: &EntryInfo) -> &'a Entry {
        let older = self.built_in.own(&EntryRef::new(entry.kind(), format!("{}{OLDER_SUFFIX}", entry.id)));
        older.filter(|_| info.ruleset.is_some_and(|it| it != self.built_in.ruleset())).unwrap_or(entry)
    }

    /// Reports a match, and returns the version of the entry that the file has. If the hero's pack would give another
    /// version in its place, that is a homebrew copy.
    pub(super) fn adopt(&mut self, entry: &'a Entry, info: &EntryInfo) -> EntryRef {
        self.reporter.matched(&info.name, entry);
        let (reference, other_ruleset) = (entry.reference(), self.built_in.ruleset().other());
        let is_own = self.built_in.own(&reference).is_some();
        if is_own && info.ruleset != Some(other_ruleset) || reference.is_homebrew() || reference.is_older() {
            return reference;
        }
        let other_pack = self.built_in.of_ruleset(other_ruleset);
        let differs = |theirs: &&Entry| match entry.kind() {
            EntryKind::Spell | EntryKind::Feat => (&theirs.facts, &theirs.effects) != (&entry.facts, &entry.effects),
            _ => true,
        };
        let copy =
            other_pack.own(&reference).filter(differs).map(|it| other_pack.homebrew_copy(it)).unwrap_or_default();
        let Some(copied) = copy.first().map(Entry::reference) else { return reference };
        if !self.homebrew.contains(&copy) {
            self.homebrew.push(copy);
        }
        copied
    }
}
