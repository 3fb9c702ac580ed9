//! The hero list, its bin, and the ready-made heroes.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    NamedEntry, Ruleset,
    language::{Language, Localized},
};

use crate::{
    ids::{ActionId, HeroId},
    preview::Change,
    sheet::{HeroIdentity, Sheet},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListHeroes {
    /// The rules whose ready-made heroes are listed.
    #[serde(default)]
    pub ruleset: Ruleset,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Roster {
    /// The heroes, most recently played first.
    pub heroes: Vec<HeroCard>,
    /// The heroes in the bin, most recently deleted first.
    pub bin: Vec<HeroCard>,
    /// How many stored heroes could not be read. They are left as they are.
    pub unreadable: u32,
    pub ready: Vec<ReadyHero>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HeroCard {
    pub id: HeroId,
    pub identity: HeroIdentity,
    pub armor_class: i32,
    pub hit_points: i32,
    pub max_hit_points: i32,
    pub proficiency: i32,
    /// The time when the hero was last played, in seconds since 1970. It is given only if another hero has the same
    /// name.
    pub played_at: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReadyHero {
    /// The card's id is not that of a stored hero, and is valid only for [`AddReadyHero`].
    pub card: HeroCard,
    pub pitch: Localized,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AddReadyHero {
    pub id: ActionId,
    pub ready: HeroId,
    /// The language in which the hero's personality is written.
    pub language: Language,
}

/// Copies a hero. The copy includes the journal, and starts its own history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CopyHero {
    pub id: ActionId,
    pub hero: HeroId,
    pub name: String,
}

/// Shows what [`ConvertHero`] would make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PreviewConversion {
    pub hero: HeroId,
}

/// Makes a copy of a 2014 hero under the 2024 rules, with its journal. The original stays as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ConvertHero {
    pub id: ActionId,
    pub hero: HeroId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Conversion {
    pub identity: HeroIdentity,
    pub changes: Vec<Change>,
    /// The names of the choices that the player has yet to make.
    pub open_choices: Vec<Localized>,
    /// What the player had picked, and the copy has no place for.
    pub left_behind: Vec<NamedEntry>,
}

/// Moves a hero into the bin, or restores it from there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BinHero {
    pub hero: HeroId,
    pub binned: bool,
}

/// Deletes these heroes permanently, with their histories and journals. A hero that is not in the bin is left alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EmptyBin {
    pub heroes: Vec<HeroId>,
}

impl HeroCard {
    pub fn new(id: HeroId, sheet: Sheet) -> Self {
        Self {
            id,
            identity: sheet.identity,
            armor_class: sheet.armor_class.total(),
            hit_points: sheet.hit_points.current,
            max_hit_points: sheet.hit_points.max.total(),
            proficiency: sheet.proficiency.total(),
            played_at: None,
        }
    }
}
