//! Loading content. Built-in files and homebrew go through the same loader and the same validator.

mod faults;
mod validate;

pub use faults::{Fault, PackError};
use rustc_hash::FxHashMap;
use taverna_api::content::{Entry, EntryKind, EntryRef, PackFile};

/// The version of the pack format that this build reads.
pub const FORMAT: u32 = 1;

/// The files of the built-in pack, as `(name, JSON)`.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// A validated set of entries: every reference in it resolves.
#[derive(Debug, Default)]
pub struct Pack {
    entries: Vec<Entry>,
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

    /// Like [`Pack::load`], but finds every error: the first, and the rest.
    pub fn check<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, (PackError, Vec<PackError>)> {
        let (mut pack, mut sources, mut errors) = (Self::default(), Vec::new(), Vec::new());
        let invalid = |file: &str, entry: &Entry, fault| PackError::Invalid {
            file: file.into(),
            entry: entry.reference(),
            fault,
        };
        for (name, json) in files {
            for entry in read(name, json).map_err(|error| errors.push(error)).unwrap_or_default() {
                if pack.get(&entry.reference()).is_some() {
                    errors.push(invalid(name, &entry, Fault::TakenId));
                    continue;
                }
                pack.positions.insert(entry.reference(), pack.entries.len());
                pack.by_kind.entry(entry.kind()).or_default().push(pack.entries.len());
                pack.entries.push(entry);
                sources.push(name);
            }
        }
        for (entry, file) in pack.entries.iter().zip(sources) {
            errors.extend(validate::faults(&pack, entry).into_iter().map(|fault| invalid(file, entry, fault)));
        }
        if errors.is_empty() { Ok(pack) } else { Err((errors.remove(0), errors)) }
    }

    pub fn get(&self, entry: &EntryRef) -> Option<&Entry> {
        self.entries.get(*self.positions.get(entry)?)
    }

    /// In the order of the files.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    pub fn of_kind(&self, kind: EntryKind) -> impl Iterator<Item = &Entry> {
        self.by_kind.get(&kind).into_iter().flatten().filter_map(|position| self.entries.get(*position))
    }
}

fn read(name: &str, json: &str) -> Result<Vec<Entry>, PackError> {
    let file: PackFile =
        serde_json::from_str(json).map_err(|source| PackError::Unreadable { file: name.to_owned(), source })?;
    if file.format == FORMAT {
        Ok(file.entries)
    } else {
        Err(PackError::Format { file: name.to_owned(), found: file.format })
    }
}
