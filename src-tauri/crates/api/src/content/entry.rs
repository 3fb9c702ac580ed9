use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::{ClassFacts, Effect, EntryKind, EntryRef, ItemFacts};
use crate::{stats::Size, text::Localized};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackFile {
    pub format: u32,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: SmolStr,
    pub name: Localized,
    pub text: Localized,
    /// The name of a game-icons.net icon.
    pub icon: SmolStr,
    #[serde(flatten)]
    pub facts: Facts,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
}

/// What an entry is. The variants without facts keep their braces, or serde would let a misspelt key through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Facts {
    Race(RaceFacts),
    Class(ClassFacts),
    Feature {},
    /// Something that is switched on for a while, such as a rage.
    State {},
    Item(ItemFacts),
    Language {},
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceFacts {
    pub size: Size,
    /// A subrace has all of its parent's effects, and the parent is not offered on its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<EntryRef>,
    pub motto: Localized,
}

/// As much of an entry as a view needs to mention it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Named {
    pub id: EntryRef,
    pub name: Localized,
    pub icon: SmolStr,
}

impl Entry {
    pub fn reference(&self) -> EntryRef {
        let kind = match self.facts {
            Facts::Race(_) => EntryKind::Race,
            Facts::Class(_) => EntryKind::Class,
            Facts::Feature {} => EntryKind::Feature,
            Facts::State {} => EntryKind::State,
            Facts::Item(_) => EntryKind::Item,
            Facts::Language {} => EntryKind::Language,
        };
        EntryRef { kind, id: self.id.clone() }
    }

    pub fn named(&self) -> Named {
        Named { id: self.reference(), name: self.name.clone(), icon: self.icon.clone() }
    }

    pub fn race(&self) -> Option<&RaceFacts> {
        if let Facts::Race(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn class(&self) -> Option<&ClassFacts> {
        if let Facts::Class(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn item(&self) -> Option<&ItemFacts> {
        if let Facts::Item(facts) = &self.facts { Some(facts) } else { None }
    }
}
