use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};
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

/// The suffix of the id under which the 2024 pack offers a race, a background or a subclass of 2014, and its features.
pub const OLDER_SUFFIX: &str = "-2014";

/// Names an entry, as `kind:id`. Ids are unique within a kind only: the SRD has a `shield` item and a `shield` spell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Type)]
#[serde(try_from = "String", into = "String")]
pub struct EntryRef {
    pub kind: EntryKind,
    pub id: SmolStr,
}

impl EntryRef {
    /// The name of the newtype that a reference is serialized as. JSON shows only the text inside, but a serializer can
    /// tell a reference from any other text by this name.
    pub const SERIALIZED_NAME: &str = "EntryRef";

    pub fn new(kind: EntryKind, id: impl Into<SmolStr>) -> Self {
        Self { kind, id: id.into() }
    }

    /// Returns whether this is one of the features or switches of a homebrew entry.
    pub fn is_part_of(&self, owner: &str) -> bool {
        let is_inside = self.id.strip_prefix(owner).is_some_and(|key| key.starts_with('-'));
        is_inside && owner.starts_with(HOMEBREW_PREFIX) && matches!(self.kind, EntryKind::Feature | EntryKind::State)
    }

    /// Returns whether this is an entry of 2014 as the 2024 pack offers it.
    pub fn is_older(&self) -> bool {
        self.id.ends_with(OLDER_SUFFIX) && !self.is_homebrew()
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

impl Serialize for EntryRef {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(Self::SERIALIZED_NAME, &self.to_string())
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
