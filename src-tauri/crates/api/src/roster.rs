//! The hero list, its bin, and the heroes that come ready.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    ids::{ActionId, HeroId},
    sheet::{Identity, Sheet},
    text::{Language, Localized},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListHeroes {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Roster {
    /// The last played first.
    pub heroes: Vec<HeroCard>,
    /// The last deleted first.
    pub bin: Vec<HeroCard>,
    /// How many stored heroes could not be read. They are left as they are.
    pub unreadable: u32,
    pub ready: Vec<ReadyHero>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HeroCard {
    pub id: HeroId,
    pub identity: Identity,
    pub armor_class: i32,
    pub hit_points: i32,
    pub max_hit_points: i32,
    pub proficiency: i32,
    /// When it was last played, in seconds since 1970. It is given only where another hero has the same name.
    pub played_at: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReadyHero {
    /// Its id is only for [`TakeReady`].
    pub card: HeroCard,
    pub pitch: Localized,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TakeReady {
    pub id: ActionId,
    pub ready: HeroId,
    /// In which the personality is written.
    pub language: Language,
}

/// The copy has the journal, and starts a history of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CopyHero {
    pub id: ActionId,
    pub hero: HeroId,
    pub name: String,
}

/// Into the bin, or back out of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BinHero {
    pub hero: HeroId,
    pub binned: bool,
}

/// Removes these heroes for good, with their histories and journals. One that is not in the bin stays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EmptyBin {
    pub heroes: Vec<HeroId>,
}

impl HeroCard {
    pub fn new(id: HeroId, sheet: Sheet) -> Self {
        Self {
            id,
            identity: sheet.identity,
            armor_class: sheet.armor_class.total,
            hit_points: sheet.hit_points.current,
            max_hit_points: sheet.hit_points.max.total,
            proficiency: sheet.proficiency.total,
            played_at: None,
        }
    }
}
