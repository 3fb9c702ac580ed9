//! Drafts. A draft creates a new hero, changes a hero's past choices, or adds a level. It is stored after every edit,
//! and changes no hero until it is finished.

mod cards;
mod choice;
mod view;

pub use cards::{BackgroundCard, ClassCard, RaceCard};
pub use choice::{ChoiceView, OptionDisplay, OptionView};
use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    ChoiceId, EntryRef, Pick, Ruleset, closed_set,
    language::Language,
    persona::{Alignment, Gender, PersonalityFacet},
    stats::Ability,
};

use crate::{
    action::{GainMethod, OptionalRule},
    ids::{ActionId, HeroId, PortraitId},
};
pub use view::{
    DraftDifference, DraftView, LevelView, LostPicks, MissingStep, ScoreRow, ScoresView, ShopItem, ShopView,
    StartingGearView, TrainingView, UnusedBenefit, Wearable,
};

/// The maximum length of a name, in Unicode characters.
pub const MAX_NAME: u32 = 100;

closed_set! {
    /// The pages of the creator, in the order in which the player goes through them. `Origin` is the race, `Path` is
    /// the class, and `Awakening` is the final review.
    #[derive(Default)]
    pub enum Chapter { #[default] Identity, Origin, Path, Abilities, Skills, Gear, Awakening }
}

closed_set! {
    /// How base scores are made.
    #[derive(Default)]
    pub enum ScoreMethod { #[default] Array, PointBuy, Rolled, Typed }
}

/// The purpose of a draft. An account has at most one draft for each value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum DraftKind {
    #[default]
    NewHero,
    Revision(HeroId),
    NextLevel(HeroId),
}

impl DraftKind {
    pub fn hero(self) -> Option<HeroId> {
        match self {
            Self::NewHero => None,
            Self::Revision(hero) | Self::NextLevel(hero) => Some(hero),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetDraft {
    /// The rules of a new hero's draft, if there is none yet.
    #[serde(default)]
    pub ruleset: Ruleset,
    #[serde(default)]
    pub of: DraftKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EditDraft {
    #[serde(default)]
    pub of: DraftKind,
    pub edit: Edit,
}

/// "Criar o meu…" (Create my own): creates a homebrew entry that has only a name, and picks it in the draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreateCustomOption {
    #[serde(default)]
    pub of: DraftKind,
    pub what: CustomOptionKind,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum CustomOptionKind {
    Race,
    Background,
    /// A class that replaces the given class, or by default the first class. In a level-up draft, it is the new level's
    /// class.
    Class(Option<EntryRef>),
    Choice(ChoiceId),
    /// A subrace of the given race.
    Subrace(EntryRef),
    /// A class for the given level only.
    LevelClass(u8),
}

/// Turns the draft into a new hero, or into one step of an existing hero's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FinishDraft {
    pub id: ActionId,
    #[serde(default)]
    pub of: DraftKind,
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

    /// Chooses the rules of a new hero.
    Ruleset {
        ruleset: Ruleset,
    },
    Rename {
        name: String,
    },
    /// Shows other suggested names.
    MoreNames,
    /// Restarts the new-hero draft with the values from the quick sheet. If `class` is `None`, the level is applied
    /// once a class is picked. A level above the maximum is reduced to the maximum.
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
    /// Sets the text of one personality facet.
    Write {
        facet: PersonalityFacet,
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
    /// Gives `class` every level of the class in `replacing`, which defaults to the first class.
    Class {
        class: EntryRef,
        #[serde(default)]
        replacing: Option<EntryRef>,
    },
    /// Adds levels in the class of the last level. A negative number removes the last levels.
    AddLevels {
        by: i8,
    },
    LevelClass {
        level: u8,
        class: EntryRef,
    },
    HitPoints {
        level: u8,
        gain: GainMethod,
    },

    Method {
        method: ScoreMethod,
    },
    RollScores,
    /// Sets a base score. With the standard array or rolled scores, this ability swaps with the one that had the value.
    Score {
        ability: Ability,
        value: i32,
    },
    SuggestScores,
    /// Switches one of [`OptionalRule::WITH_CHOICES`] on or off.
    Rule {
        rule: OptionalRule,
        on: bool,
    },

    /// Picks an option. If the choice is full, the pick replaces a suggestion, or else the oldest pick if there are
    /// only a few.
    Pick {
        choice: ChoiceId,
        pick: Pick,
    },
    Unpick {
        choice: ChoiceId,
        pick: Pick,
    },

    /// Switches to buying gear with starting gold, instead of taking the gear of the class and the background.
    Shop {
        on: bool,
    },
    Wealth {
        gain: GainMethod,
    },
    /// Adds `by` items to the cart, or removes them if `by` is negative. Arrows are counted in bundles.
    Buy {
        item: EntryRef,
        by: i16,
    },
    Wear {
        item: EntryRef,
        worn: bool,
    },

    /// Makes new random choices for one chapter, or for everything undecided if `chapter` is `None`. Typed text is
    /// kept.
    ChooseForMe {
        chapter: Option<Chapter>,
        language: Language,
    },
    Restart,
    /// Undoes a `choose-for-me` or a `restart`, if that was the last edit.
    Undo,
}
