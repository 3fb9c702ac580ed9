use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use specta::Type;

use super::{EntryKind, EntryRef, Training};
use crate::text::Localized;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// Unique within the entry. Heroes store their picks under it, so an edit must keep it.
    pub id: SmolStr,
    pub name: Localized,
    pub count: u8,
    pub from: Pool,
    /// What the creator picks until the player says otherwise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suggest: Vec<Pick>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pool {
    /// The picked entries are granted.
    Entries(Vec<EntryRef>),
    /// Likewise, from every entry of a kind.
    Any(EntryKind),
    /// The hero becomes proficient in what is picked.
    Training(Vec<Training>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    Entry(EntryRef),
    Training(Training),
    /// The id of a starting-gear option.
    Gear(SmolStr),
}

/// The path to a choice, such as `class:fighter/skills`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct ChoiceId(pub SmolStr);

impl ChoiceId {
    pub fn new(owner: impl fmt::Display, id: impl fmt::Display) -> Self {
        Self(format_smolstr!("{owner}/{id}"))
    }
}

impl fmt::Display for ChoiceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
