//! The requests and views of the creator. Each account has one draft, stored after every edit.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    closed_set,
    content::{ChoiceId, EntryRef, Named, Pick, Tone},
    ids::ActionId,
    sheet::{Gist, Sheet},
    stats::{Ability, Size, Skill},
    text::Localized,
    units::Feet,
};

/// The longest name, in Unicode characters.
pub const MAX_NAME: u32 = 100;

closed_set! {
    #[derive(Default)]
    pub enum Chapter { #[default] Identity, Origin, Path, Abilities, Skills, Gear, Awakening }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetDraft {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum EditDraft {
    Open {
        chapter: Chapter,
    },
    Rename {
        name: String,
    },
    Race {
        race: EntryRef,
    },
    Class {
        class: EntryRef,
    },
    /// Gives an ability one number of the standard array, swapping with the ability that had it.
    Score {
        ability: Ability,
        value: i32,
    },
    SuggestScores,
    /// Adds a pick, in place of the oldest where the choice is full. Picked again, one of several is taken back.
    Pick {
        choice: ChoiceId,
        pick: Pick,
    },
}

/// Turns the draft into a hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Forge {
    pub id: ActionId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DraftView {
    pub chapter: Chapter,
    /// As typed.
    pub name: String,
    pub races: Vec<RaceCard>,
    pub classes: Vec<ClassCard>,
    pub standard_array: Vec<i32>,
    pub scores: Vec<ScoreRow>,
    /// Whether the scores are the ones suggested for the class.
    pub scores_suggested: bool,
    pub choices: Vec<ChoiceView>,
    /// The chapters with something still to decide. The hero can be forged once there is none.
    pub unfinished: Vec<Chapter>,
    /// The hero as it would wake now.
    pub sheet: Sheet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RaceCard {
    pub entry: Named,
    pub motto: Localized,
    pub text: Localized,
    pub size: Size,
    pub speed: Feet,
    pub increases: Vec<(Ability, i32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClassCard {
    pub entry: Named,
    pub motto: Localized,
    pub text: Localized,
    pub tone: Tone,
    pub hit_die: u16,
    pub key_abilities: Vec<Ability>,
    pub saves: Vec<Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ScoreRow {
    pub ability: Ability,
    pub base: i32,
    pub increase: i32,
    pub score: i32,
    pub modifier: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChoiceView {
    pub id: ChoiceId,
    pub chapter: Chapter,
    pub name: Localized,
    /// The entry that offers the choice.
    pub source: Localized,
    pub count: u8,
    pub options: Vec<OptionView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OptionView {
    pub pick: Pick,
    /// Unique within the choice.
    pub key: SmolStr,
    pub face: OptionFace,
    pub picked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum OptionFace {
    Card { name: Localized, icon: SmolStr, text: Option<Localized>, gist: Option<Gist> },
    Skill { skill: Skill, ability: Ability, bonus: i32 },
    Word(Localized),
    Increase(Ability),
}
