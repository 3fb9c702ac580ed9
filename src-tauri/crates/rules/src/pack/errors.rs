//! The errors for which a pack, or one of its entries, is refused.

use taverna_content::{Entry, EntryKind, EntryRef};

use super::FORMAT;

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("{file}: {source}")]
    Unreadable { file: String, source: serde_json::Error },
    #[error("{file} is in format {found}, and this version reads format {FORMAT}")]
    Format { file: String, found: u32 },
    #[error("{file}: {entry}: {fault}")]
    Invalid { file: String, entry: EntryRef, fault: EntryError },
}

impl PackError {
    pub(super) fn invalid(file: &str, entry: &Entry, fault: EntryError) -> Self {
        Self::Invalid { file: file.into(), entry: entry.reference(), fault }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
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
    #[error("{0} cannot be switched on or off: only a state, a condition or a spell can")]
    NotSwitchable(EntryRef),
    #[error("the trigger `{0}` has no moment, or does something that one of its moments does not allow")]
    WrongMoment(String),
    #[error("it draws on `{0}`, which it cannot have: an item has only its own resources")]
    UnknownResource(String),
    #[error("it grants or contains itself")]
    Cycle,
    #[error("an amount or a condition refers to something that is not computed before its target")]
    LaterTier,
    #[error("it puts dice in a number that is not rolled")]
    DiceNotRolled,
    #[error("the choice `{0}` has too few options, or suggests one that it does not offer")]
    BadChoice(String),
    #[error("a table's levels must rise")]
    BadTable,
    #[error("a spell level runs from 0 to 9")]
    BadSpellLevel,
    #[error("its `{0}` is out of range")]
    OutOfRange(String),
}
