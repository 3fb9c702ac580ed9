//! Drafts. One makes a new hero, changes a hero's past choices, or takes a level. It is stored after every edit, and
//! touches no hero until it is forged.

mod cards;
mod choice;
mod view;

pub use cards::{BackgroundCard, ClassCard, RaceCard};
pub use choice::{ChoiceView, OptionFace, OptionView};
use serde::{Deserialize, Serialize};
use specta::Type;
pub use view::{
    Difference, DraftView, Lack, LevelView, Lost, Outfit, ScoreRow, ScoresView, ShopView, Trained, Ware, Waste,
    Wearable,
};

use crate::{
    action::{Gain, OptionalRule},
    closed_set,
    content::{ChoiceId, EntryRef, Pick},
    ids::{ActionId, HeroId, PortraitId},
    persona::{Alignment, Facet, Gender},
    stats::Ability,
    text::Language,
};

/// The longest name, in Unicode characters.
pub const MAX_NAME: u32 = 100;

closed_set! {
    #[derive(Default)]
    pub enum Chapter { #[default] Identity, Origin, Path, Abilities, Skills, Gear, Awakening }
}

closed_set! {
    /// How base scores are made.
    #[derive(Default)]
    pub enum Method { #[default] Array, PointBuy, Rolled, Typed }
}

/// An account has one draft of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum DraftOf {
    #[default]
    NewHero,
    Revision(HeroId),
    NextLevel(HeroId),
}

impl DraftOf {
    pub fn hero(self) -> Option<HeroId> {
        match self {
            Self::NewHero => None,
            Self::Revision(hero) | Self::NextLevel(hero) => Some(hero),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetDraft {
    #[serde(default)]
    pub of: DraftOf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EditDraft {
    #[serde(default)]
    pub of: DraftOf,
    pub edit: Edit,
}

/// "Criar o meu…": makes homebrew that has only a name, and picks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Invent {
    #[serde(default)]
    pub of: DraftOf,
    pub what: Invention,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Invention {
    Race,
    Background,
    /// In place of this one, or else of the first. For a next level, that level's.
    Class(Option<EntryRef>),
    Choice(ChoiceId),
    /// Of this race.
    Subrace(EntryRef),
    /// The class of this level alone.
    LevelClass(u8),
}

/// Turns the draft into a new hero, or into one step of its hero's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Forge {
    pub id: ActionId,
    #[serde(default)]
    pub of: DraftOf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Edit {
    Open {
        chapter: Chapter,
    },
    /// Opens the chapter that has this choice.
    OpenChoice {
        choice: ChoiceId,
    },

    Rename {
        name: String,
    },
    MoreNames,
    /// Begins a new hero again, from the quick sheet. Without a class, the level waits for one. A level past the
    /// highest is the highest.
    CarryIn {
        name: String,
        class: Option<EntryRef>,
        level: u32,
    },
    Gender {
        gender: Gender,
    },
    Alignment {
        alignment: Option<Alignment>,
    },
    Write {
        facet: Facet,
        text: String,
    },
    Portrait {
        portrait: Option<PortraitId>,
    },

    Background {
        background: EntryRef,
    },
    Race {
        race: EntryRef,
    },
    /// It takes over every level of the class that it is `replacing`, which is the first unless told.
    Class {
        class: EntryRef,
        #[serde(default)]
        replacing: Option<EntryRef>,
    },
    /// In the class of the last. Below 0, the last are taken away.
    AddLevels {
        by: i8,
    },
    LevelClass {
        level: u8,
        class: EntryRef,
    },
    HitPoints {
        level: u8,
        gain: Gain,
    },

    Method {
        method: Method,
    },
    RollScores,
    /// From the array or the dice, the ability that had the number swaps with this one.
    Score {
        ability: Ability,
        value: i32,
    },
    SuggestScores,
    /// One of [`OptionalRule::OF_BUILDING`].
    Rule {
        rule: OptionalRule,
        on: bool,
    },

    /// In a full choice it takes the place of a suggestion, or else of the oldest of a few picks.
    Pick {
        choice: ChoiceId,
        pick: Pick,
    },
    Unpick {
        choice: ChoiceId,
        pick: Pick,
    },

    /// Gold to spend, in place of the gear of the class and the background.
    Shop {
        on: bool,
    },
    Wealth {
        gain: Gain,
    },
    /// So many more into the cart, or below 0 out of it. Arrows are counted in bundles.
    Buy {
        item: EntryRef,
        by: i16,
    },
    Wear {
        item: EntryRef,
        worn: bool,
    },

    /// Chooses one chapter anew, or without one, all that is undecided. Typed text is kept.
    ChooseForMe {
        chapter: Option<Chapter>,
        language: Language,
    },
    Restart,
    /// Takes back a `choose-for-me` or a `restart`, if it was the last edit.
    Undo,
}
