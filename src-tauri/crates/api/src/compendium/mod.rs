//! Looking things up. It needs no hero and no sign-in, and finds the homebrew of whoever is signed in.

mod mentions;

pub use mentions::mentions;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    catalogue::{SpellCard, Ware},
    closed_set,
    content::{EntryRef, ItemCategory, Named, Rarity, School},
    creature::CreatureCard,
    forge::Boon,
    stats::Size,
    text::{Language, Localized},
};

/// In characters.
pub const LONGEST_SEARCH: u32 = 200;

closed_set! {
    pub enum Shelf { Rules, Conditions, Spells, Items, Classes, Races, Creatures, Feats, Features }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Search {
    pub phrase: String,
    pub shelf: Option<Shelf>,
    /// Results that are as good as each other are in this language's order.
    pub language: Language,
    /// How many to answer with.
    pub most: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Findings {
    /// The best first.
    pub found: Vec<Finding>,
    /// How many there are on each shelf, whichever was asked for.
    pub counts: Vec<(Shelf, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Finding {
    pub entry: Named,
    pub about: About,
}

/// What tells an entry from its like in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", rename = "FindingAbout")]
pub enum About {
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
    /// What gives a feature or a subclass, and from which level where that is past the first.
    Given {
        by: Localized,
        level: Option<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OpenArticle {
    pub entry: EntryRef,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Article {
    pub entry: Named,
    pub text: Localized,
    pub about: About,
    pub spell: Option<SpellCard>,
    pub ware: Option<Ware>,
    /// The conditions and spells that its text names.
    pub mentioned: Vec<Named>,
    /// What a class, a subclass or a race gives, each with its level. Its subclasses or subraces follow, at level 0.
    pub features: Vec<(u8, Named)>,
    /// The effects of a race or of homebrew, each with the entry that it names.
    pub effects: Vec<(Boon, Option<Localized>)>,
}
