use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::closed_set;

closed_set! {
    pub enum EntryKind {
        Race, Class, Subclass, Background, Feat, Feature, State, Condition, Spell, Item, Language, Creature, Rule,
    }
}

/// The prefix of every id that a player creates. No built-in id starts with it.
pub const HOMEBREW_PREFIX: &str = "hb-";

/// Names an entry, as `kind:id`. Ids are unique within a kind only: the SRD has a `shield` item and a `shield` spell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
#[serde(try_from = "String", into = "String")]
pub struct EntryRef {
    pub kind: EntryKind,
    pub id: SmolStr,
}

impl EntryRef {
    pub fn new(kind: EntryKind, id: impl Into<SmolStr>) -> Self {
        Self { kind, id: id.into() }
    }

    pub fn is_homebrew(&self) -> bool {
        self.id.starts_with(HOMEBREW_PREFIX)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` names no entry: write kind:id, such as item:shield")]
pub struct NotAReference(String);

impl FromStr for EntryRef {
    type Err = NotAReference;

    fn from_str(text: &str) -> Result<Self, NotAReference> {
        text.split_once(':')
            .and_then(|(kind, id)| Some(Self::new(kind.parse().ok()?, id)))
            .ok_or_else(|| NotAReference(text.to_owned()))
    }
}

impl fmt::Display for EntryRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.kind, self.id)
    }
}

impl TryFrom<String> for EntryRef {
    type Error = NotAReference;

    fn try_from(text: String) -> Result<Self, NotAReference> {
        text.parse()
    }
}

impl From<EntryRef> for String {
    fn from(entry: EntryRef) -> Self {
        entry.to_string()
    }
}
