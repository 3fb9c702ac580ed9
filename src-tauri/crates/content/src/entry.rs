use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    BackgroundFacts, ClassFacts, CreatureFacts, Duration, Effect, EffectKind, EntryKind, EntryRef, ItemFacts, Knack,
    SpellFacts, Trait, When, closed_set, is_default, language::Localized, persona::Gender, stats::Size,
};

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
    /// The name to use in a hero's title, for each gender that needs a different form of `name`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub titles: BTreeMap<Gender, Localized>,
    pub text: Localized,
    /// The name of a game-icons.net icon.
    pub icon: SmolStr,
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Origin,
    /// The name of the pack that a homebrew entry belongs to. Its features do not repeat it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pack: Option<SmolStr>,
    /// A choice can offer every entry with a given tag, so homebrew joins that choice by having the tag.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<SmolStr>,
    /// If a hero gains several entries with the same group, only the first one counts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<SmolStr>,
    /// The prerequisites to pick the entry, to multiclass into or out of it, or to attune to it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub requires: Vec<When>,
    #[serde(flatten)]
    pub facts: Facts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
}

closed_set! {
    #[derive(Default)]
    pub enum Origin { #[default] Srd, Taverna, Homebrew }
}

/// The data that is specific to an entry's kind. The empty variants keep their braces, or serde would accept a misspelt
/// key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Facts {
    Race(RaceFacts),
    Class(ClassFacts),
    Subclass {
        class: EntryRef,
    },
    Background(BackgroundFacts),
    Feat {},
    Feature {},
    /// Something that is switched on for a while, such as a rage.
    State(StateFacts),
    Condition(StateFacts),
    Spell(Box<SpellFacts>),
    Item(Box<ItemFacts>),
    Language {},
    Creature(Box<CreatureFacts>),
    /// One of the game's core rules, as an article for the compendium.
    Rule {},
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceFacts {
    pub size: Size,
    /// A subrace has all of its parent's effects, and the parent is not offered on its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub parent: Option<EntryRef>,
    pub motto: Localized,
    /// The names that the creator suggests. A subrace without any uses its parent's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: Option<Box<RaceNames>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceNames {
    pub masculine: Vec<SmolStr>,
    pub feminine: Vec<SmolStr>,
    pub family: Vec<SmolStr>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StateFacts {
    /// If this is `None`, the state lasts until it is switched off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub duration: Option<Duration>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub concentration: bool,
    /// Whether the state ends when the hero drops to 0 hit points or falls unconscious.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends_at_zero: bool,
    /// Whether the state is on whenever the hero has 0 hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds_at_zero: bool,
    /// Whether the state lasts to the end of the hero's turn in which it runs out, instead of to its start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub through_turn: bool,
    /// The number of stages, for a condition such as exhaustion. A long rest removes one stage, and the last is death.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stages: Option<u8>,
}

/// The id, name and icon of an entry, which is all that a view needs to mention it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NamedEntry {
    pub id: EntryRef,
    pub name: Localized,
    pub icon: SmolStr,
    /// Whether the entry is homebrew that has only a name so far.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unfinished: bool,
}

impl NamedEntry {
    /// Names something that is shown like an entry, such as a counter.
    pub fn new(id: EntryRef, name: Localized, icon: SmolStr) -> Self {
        Self { id, name, icon, unfinished: false }
    }
}

impl PackFile {
    /// This is not generic, so the parser is compiled in this crate, which is optimised even in debug builds.
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}

impl Entry {
    pub fn kind(&self) -> EntryKind {
        match self.facts {
            Facts::Race(_) => EntryKind::Race,
            Facts::Class(_) => EntryKind::Class,
            Facts::Subclass { .. } => EntryKind::Subclass,
            Facts::Background(_) => EntryKind::Background,
            Facts::Feat {} => EntryKind::Feat,
            Facts::Feature {} => EntryKind::Feature,
            Facts::State(_) => EntryKind::State,
            Facts::Condition(_) => EntryKind::Condition,
            Facts::Spell(_) => EntryKind::Spell,
            Facts::Item(_) => EntryKind::Item,
            Facts::Language {} => EntryKind::Language,
            Facts::Creature(_) => EntryKind::Creature,
            Facts::Rule {} => EntryKind::Rule,
        }
    }

    pub fn reference(&self) -> EntryRef {
        EntryRef { kind: self.kind(), id: self.id.clone() }
    }

    #[inline]
    pub fn is(&self, entry: &EntryRef) -> bool {
        self.kind() == entry.kind && self.id == entry.id
    }

    #[inline]
    pub fn named(&self) -> NamedEntry {
        let unfinished = self.origin == Origin::Homebrew && crate::unfinished::is_unfinished(self);
        NamedEntry { id: self.reference(), name: self.name.clone(), icon: self.icon.clone(), unfinished }
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|it| it == tag)
    }

    pub fn grants_knack(&self, knack: Knack) -> bool {
        self.effects
            .iter()
            .any(|it| matches!(&it.kind, EffectKind::Trait { traits } if traits.contains(&Trait::Knack(knack))))
    }

    pub fn titled(&self, gender: Gender) -> NamedEntry {
        NamedEntry { name: self.titles.get(&gender).unwrap_or(&self.name).clone(), ..self.named() }
    }

    pub fn background(&self) -> Option<&BackgroundFacts> {
        if let Facts::Background(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn race(&self) -> Option<&RaceFacts> {
        if let Facts::Race(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn class(&self) -> Option<&ClassFacts> {
        if let Facts::Class(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn state(&self) -> Option<&StateFacts> {
        if let Facts::State(facts) | Facts::Condition(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn spell(&self) -> Option<&SpellFacts> {
        if let Facts::Spell(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn item(&self) -> Option<&ItemFacts> {
        if let Facts::Item(facts) = &self.facts { Some(facts) } else { None }
    }

    pub fn creature(&self) -> Option<&CreatureFacts> {
        if let Facts::Creature(facts) = &self.facts { Some(facts) } else { None }
    }

    /// Returns the starting gear of a class or a background.
    pub fn gear(&self) -> &[crate::GearChoice] {
        match &self.facts {
            Facts::Class(ClassFacts { gear, .. }) | Facts::Background(BackgroundFacts { gear, .. }) => gear,
            _ => &[],
        }
    }
}
