//! Loading content. Built-in files and homebrew go through the same loader and the same validator.

mod validate;

use std::collections::HashMap;

use taverna_api::content::{Entry, EntryKind, EntryRef, PackFile};

/// The version of the pack format that this build reads.
pub const FORMAT: u32 = 1;

macro_rules! content {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../content/", $name)))),*] };
}

/// The files of the built-in pack, as `(name, JSON)`.
pub const BUILT_IN: &[(&str, &str)] = content![
    "races/dwarf.json",
    "races/human.json",
    "classes/barbarian.json",
    "classes/fighter.json",
    "items/armor.json",
    "items/gear.json",
    "items/weapons.json",
    "languages.json",
];

/// A validated set of entries: every reference in it resolves.
#[derive(Debug, Default)]
pub struct Pack {
    entries: Vec<Entry>,
    positions: HashMap<EntryRef, usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("{file}: {source}")]
    Unreadable { file: String, source: serde_json::Error },
    #[error("{file} is in format {found}, and this version reads format {FORMAT}")]
    Format { file: String, found: u32 },
    #[error("{entry}: {fault}")]
    Invalid { entry: EntryRef, fault: Fault },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("its id is taken")]
    TakenId,
    #[error("`{0}` is no id: use lower-case letters, digits and hyphens")]
    BadId(String),
    #[error("it uses the id `{0}` twice")]
    RepeatedId(String),
    #[error("a text is missing in one language")]
    Untranslated,
    #[error("it refers to {0}, which does not exist")]
    Unknown(EntryRef),
    #[error("{0} is not a {1}")]
    WrongKind(EntryRef, EntryKind),
    #[error("it spends `{0}`, which no entry gives")]
    UnknownResource(String),
    #[error("it grants or contains itself")]
    Cycle,
    #[error("an amount refers to a number that is not computed before its target")]
    LaterTier,
    #[error("it puts dice in a number that is not rolled")]
    DiceNotRolled,
    #[error("the choice `{0}` has too few options, or suggests one that it does not offer")]
    BadChoice(String),
    #[error("a table's levels must rise")]
    BadTable,
}

impl Pack {
    pub fn built_in() -> Result<Self, PackError> {
        Self::load(BUILT_IN.iter().copied())
    }

    /// Reads `(name, JSON)` files, which may refer to one another in any order.
    pub fn load<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, PackError> {
        let mut pack = Self::default();
        for (name, json) in files {
            let file: PackFile =
                serde_json::from_str(json).map_err(|source| PackError::Unreadable { file: name.to_owned(), source })?;
            if file.format != FORMAT {
                return Err(PackError::Format { file: name.to_owned(), found: file.format });
            }
            for entry in file.entries {
                if pack.positions.insert(entry.reference(), pack.entries.len()).is_some() {
                    return Err(PackError::Invalid { entry: entry.reference(), fault: Fault::TakenId });
                }
                pack.entries.push(entry);
            }
        }
        for entry in &pack.entries {
            validate::entry(&pack, entry).map_err(|fault| PackError::Invalid { entry: entry.reference(), fault })?;
        }
        Ok(pack)
    }

    pub fn get(&self, entry: &EntryRef) -> Option<&Entry> {
        self.entries.get(*self.positions.get(entry)?)
    }

    /// In the order of the files.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }
}
