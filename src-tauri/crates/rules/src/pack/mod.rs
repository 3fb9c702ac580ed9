//! Loads content. Built-in files and homebrew go through the same loader and the same validator.

pub(crate) mod creatures;
mod errors;
mod older;
mod revision;
mod rulesets;
mod shorthand;
mod validate;

use std::{
    collections::BTreeSet,
    sync::{Arc, OnceLock},
};

use rustc_hash::FxHashMap;
use taverna_content::{Entry, EntryKind, EntryRef, PackFile, Ruleset};

pub use errors::{EntryError, PackError};

/// The version of the pack format that this build reads.
pub const FORMAT: u32 = 1;

/// The files of the built-in pack of 2014, as `(name, JSON)`.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// The files that say how the pack of 2024 differs from it.
pub const BUILT_IN_2024: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/content-2024.rs"));

/// A validated set of entries: every reference in it resolves.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// The entries are shared, so that each player's pack is a cheap copy of the built-in one.
    entries: Vec<Arc<Entry>>,
    /// The positions of archived homebrew. References to it still resolve, but it is not offered anywhere.
    archived: BTreeSet<usize>,
    positions: FxHashMap<EntryRef, usize>,
    by_kind: FxHashMap<EntryKind, Vec<usize>>,
    ruleset: Ruleset,
    /// Until a pack is validated, it finds only its own entries, so that no built-in one depends on the other ruleset.
    is_validated: bool,
    has_homebrew: bool,
    /// The position of the feature that every hero has, which each derivation needs.
    every_hero: Vec<usize>,
    twin: Twin,
}

/// The other ruleset's pack with the same homebrew, once it has been needed.
#[derive(Debug, Default)]
struct Twin(OnceLock<Arc<Pack>>);

/// A pack is copied in order to be changed, so the copy builds its own twin.
impl Clone for Twin {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Pack {
    pub fn built_in() -> Result<Self, PackError> {
        Self::load(BUILT_IN.iter().copied())
    }

    /// Reads `(name, JSON)` files, which may refer to one another in any order.
    pub fn load<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, PackError> {
        Self::check(files).map_err(|(first, _)| first)
    }

    /// Works like [`Pack::load`], but returns every error, as the first one and a list of the rest.
    pub fn check<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, (PackError, Vec<PackError>)> {
        let (mut pack, mut sources, mut errors) = (Self::default(), Vec::new(), Vec::new());
        for (name, json) in files {
            for entry in read(name, json).map_err(|error| errors.push(error)).unwrap_or_default() {
                if pack.get(&entry.reference()).is_some() {
                    errors.push(PackError::invalid(name, &entry, EntryError::TakenId));
                    continue;
                }
                pack.insert(entry, false);
                sources.push(name);
            }
        }
        pack.validated(sources, errors)
    }

    /// Validates each entry, given the name of its file and the errors so far.
    fn validated(self, files: Vec<&str>, mut errors: Vec<PackError>) -> Result<Self, (PackError, Vec<PackError>)> {
        for (entry, file) in self.entries.iter().zip(files) {
            errors.extend(self.entry_errors(entry).into_iter().map(|error| PackError::invalid(file, entry, error)));
        }
        if errors.is_empty() { Ok(Self { is_validated: true, ..self }) } else { Err((errors.remove(0), errors)) }
    }

    /// Returns this pack with a player's entries added, each given with whether it is archived. An invalid entry is
    /// left out and returned with its error, and so is any entry that depends on it.
    pub fn with_homebrew(&self, mut homebrew: Vec<(Entry, bool)>) -> (Self, Vec<(EntryRef, EntryError)>) {
        let mut errors = Vec::new();
        loop {
            let (mut pack, earlier_errors) = (self.clone(), errors.len());
            homebrew.iter().cloned().for_each(|(entry, archived)| pack.insert(entry, archived));
            homebrew.retain(|(entry, _)| {
                let taken = (!entry.reference().is_homebrew()).then_some(EntryError::TakenId);
                let error = taken.or_else(|| pack.entry_errors(entry).into_iter().next());
                error.map(|error| errors.push((entry.reference(), error))).is_none()
            });
            if errors.len() == earlier_errors {
                return (pack, errors);
            }
        }
    }

    /// Finds an entry in this pack, or else among the built-in entries of the other ruleset.
    pub fn get(&self, entry: &EntryRef) -> Option<&Entry> {
        self.own(entry).or_else(|| self.in_other_ruleset(entry))
    }

    /// Finds an entry of this ruleset, or homebrew.
    pub fn own(&self, entry: &EntryRef) -> Option<&Entry> {
        self.at(self.positions.get(entry)?)
    }

    /// Yields the entries that are not archived, in the order of their files.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().enumerate().filter(|(at, _)| !self.archived.contains(at)).map(|(_, entry)| &**entry)
    }

    pub fn of_kind(&self, kind: EntryKind) -> impl Iterator<Item = &Entry> {
        self.by_kind.get(&kind).into_iter().flatten().filter_map(|position| self.at(position))
    }

    pub(crate) fn archived(&self) -> impl Iterator<Item = &Entry> {
        self.archived.iter().filter_map(|position| self.at(position))
    }

    pub(crate) fn is_archived(&self, entry: &Entry) -> bool {
        !self.archived.is_empty() && self.positions.get(&entry.reference()).is_some_and(|at| self.archived.contains(at))
    }

    pub(crate) fn entry_errors(&self, entry: &Entry) -> Vec<EntryError> {
        validate::entry_errors(self, entry)
    }

    /// Adds an entry, replacing any that has the same id.
    pub(crate) fn insert(&mut self, entry: Entry, archived: bool) {
        self.insert_shared(Self::prepared(entry), archived);
    }

    fn prepared(mut entry: Entry) -> Arc<Entry> {
        shorthand::expand(&mut entry);
        Arc::new(entry)
    }

    fn insert_shared(&mut self, entry: Arc<Entry>, archived: bool) {
        self.has_homebrew |= entry.reference().is_homebrew();
        self.twin = Twin::default();
        if let Some(old) = self.positions.get(&entry.reference()).and_then(|at| self.entries.get_mut(*at)) {
            *old = entry;
            return;
        }
        if archived {
            self.archived.insert(self.entries.len());
        } else {
            self.by_kind.entry(entry.kind()).or_default().push(self.entries.len());
        }
        if entry.has_tag(crate::tags::EVERY_HERO) && !entry.reference().is_homebrew() {
            self.every_hero.push(self.entries.len());
        }
        self.positions.insert(entry.reference(), self.entries.len());
        self.entries.push(entry);
    }

    /// Finds the feature that has one of the tags in [`crate::tags`].
    pub(crate) fn feature_tagged(&self, tag: &str) -> Option<&Entry> {
        self.of_kind(EntryKind::Feature).find(|it| it.has_tag(tag))
    }

    pub(crate) fn every_hero(&self) -> impl Iterator<Item = &Entry> {
        self.every_hero.iter().filter_map(|position| self.at(position))
    }

    fn at(&self, position: &usize) -> Option<&Entry> {
        self.entries.get(*position).map(Arc::as_ref)
    }
}

/// Reads one file's entries, without validating them.
pub fn read(name: &str, json: &str) -> Result<Vec<Entry>, PackError> {
    let file = PackFile::from_json(json).map_err(|source| PackError::Unreadable { file: name.to_owned(), source })?;
    if file.format == FORMAT {
        Ok(file.entries)
    } else {
        Err(PackError::Format { file: name.to_owned(), found: file.format })
    }
}
