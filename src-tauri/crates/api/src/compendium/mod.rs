//! The compendium's search and articles. They need no hero and no sign-in, and include the signed-in account's
//! homebrew.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    ChallengeRating, CreatureType, EntryRef, ItemCategory, NamedEntry, Rarity, Ruleset, School, closed_set,
    language::{Language, Localized},
    stats::Size,
};

use crate::{
    catalogue::{ItemListing, SpellCard},
    creature::CreatureCard,
};

/// The maximum length of a search phrase, in characters.
pub const MAX_SEARCH_CHARS: u32 = 200;

closed_set! {
    /// The sections of the compendium. Search results that match equally well are listed in this order.
    pub enum CompendiumSection { Rules, Conditions, Spells, Items, Classes, Races, Creatures, Feats, Features }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SearchCompendium {
    #[serde(default)]
    pub ruleset: Ruleset,
    pub phrase: String,
    /// The section to search. If this is `None`, every section is searched.
    pub shelf: Option<CompendiumSection>,
    /// The language whose alphabetical order breaks ties between results.
    pub language: Language,
    /// The maximum number of results to return.
    pub most: u16,
    #[serde(default)]
    pub creatures: CreatureSearch,
}

/// Narrows a search to some creatures. A phrase such as "nd 3" or "morto-vivo" does the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreatureSearch {
    pub challenge: Option<ChallengeRating>,
    pub kind: Option<CreatureType>,
    pub size: Option<Size>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SearchResults {
    /// The results, best first.
    pub found: Vec<SearchResult>,
    /// The number of matches in each section, whichever section was requested.
    pub counts: Vec<(CompendiumSection, u32)>,
    /// If nothing was found, the entry whose name is a few typos away.
    pub meant: Option<NamedEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SearchResult {
    pub entry: NamedEntry,
    pub about: EntrySummary,
}

/// The few facts that distinguish an entry from similar ones in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum EntrySummary {
    Nothing,
    Spell {
        level: u8,
        school: School,
    },
    Item {
        category: ItemCategory,
        rarity: Option<Rarity>,
    },
    Creature(CreatureCard),
    Class {
        hit_die: u16,
    },
    Race {
        size: Size,
    },
    /// A feature or a subclass. `by` names the entry that gives it, and `level` is `None` if it comes at level 1.
    Given {
        by: Localized,
        level: Option<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OpenArticle {
    #[serde(default)]
    pub ruleset: Ruleset,
    pub entry: EntryRef,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Article {
    pub entry: NamedEntry,
    pub text: Localized,
    pub about: EntrySummary,
    pub spell: Option<SpellCard>,
    /// The item's listing, if the entry is an item.
    pub ware: Option<ItemListing>,
    /// The conditions and spells that the text names.
    pub mentioned: Vec<NamedEntry>,
    /// The features that a class, a subclass or a race gives, each with its level. Its subclasses or subraces follow,
    /// with level 0.
    pub features: Vec<(u8, NamedEntry)>,
    /// The effects of a race or of a homebrew entry, each in the pack's format.
    pub effects: Vec<String>,
    /// Whether the other ruleset has a different version of the entry.
    pub has_other_version: bool,
}
