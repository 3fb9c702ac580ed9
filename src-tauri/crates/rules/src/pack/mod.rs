//! Loads content. Built-in files and homebrew go through the same loader and the same validator.

pub(crate) mod creatures;
mod errors;
mod shorthand;
mod validate;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use taverna_content::{Entry, EntryKind, EntryRef, PackFile};

pub use errors::{EntryError, PackError};

/// The version of the pack format that this build reads.
pub const FORMAT: u32 = 1;

/// The files of the built-in pack, as `(name, JSON)`.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// A validated set of entries: every reference in it resolves.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// The entries are shared, so that each player's pack is a cheap copy of the built-in one.
    entries: Vec<Arc<Entry>>,
    /// The positions of archived homebrew. References to it still resolve, but it is not offered anywhere.
    archived: Vec<usize>,
    positions: FxHashMap<EntryRef, usize>,
    by_kind: FxHashMap<EntryKind, Vec<usize>>,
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
        let invalid = |file: &str, entry: &Entry, error| PackError::Invalid {
            file: file.into(),
            entry: entry.reference(),
            fault: error,
        };
        for (name, json) in files {
            for entry in read(name, json).map_err(|error| errors.push(error)).unwrap_or_default() {
                if pack.get(&entry.reference()).is_some() {
                    errors.push(invalid(name, &entry, EntryError::TakenId));
                    continue;
                }
                pack.insert(entry, false);
                sources.push(name);
            }
        }
        for (entry, file) in pack.entries.iter().zip(sources) {
            errors.extend(validate::entry_errors(&pack, entry).into_iter().map(|error| invalid(file, entry, error)));
        }
        if errors.is_empty() { Ok(pack) } else { Err((errors.remove(0), errors)) }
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

    pub fn get(&self, entry: &EntryRef) -> Option<&Entry> {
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
        self.archived().any(|other| std::ptr::eq(other, entry))
    }

    pub(crate) fn entry_errors(&self, entry: &Entry) -> Vec<EntryError> {
        validate::entry_errors(self, entry)
    }

    /// Adds an entry, replacing any that has the same id.
    pub(crate) fn insert(&mut self, mut entry: Entry, archived: bool) {
        shorthand::expand(&mut entry);
        if let Some(old) = self.positions.get(&entry.reference()).and_then(|at| self.entries.get_mut(*at)) {
            *old = Arc::new(entry);
            return;
        }
        let list = if archived { &mut self.archived } else { self.by_kind.entry(entry.kind()).or_default() };
        list.push(self.entries.len());
        self.positions.insert(entry.reference(), self.entries.len());
        self.entries.push(Arc::new(entry));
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
