//! The races, classes and backgrounds that the creator offers. A card's `changes` show what picking it would do to the
//! draft.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    NamedEntry, Origin, Tone,
    language::Localized,
    stats::{Ability, Size, Skill},
    units::Feet,
};

use crate::{preview::Change, sheet::DescribedEntry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RaceCard {
    pub entry: NamedEntry,
    /// The parent race, if this is a subrace.
    pub parent: Option<DescribedEntry>,
    pub motto: Localized,
    pub text: Localized,
    pub size: Size,
    pub speed: Feet,
    pub increases: Vec<(Ability, i32)>,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClassCard {
    pub entry: NamedEntry,
    pub motto: Localized,
    pub text: Localized,
    pub tone: Tone,
    pub hit_die: u16,
    pub key_abilities: Vec<Ability>,
    pub saves: Vec<Ability>,
    /// The minimum scores to multiclass into or out of the class. The hero must meet one score from each inner list.
    pub asks: Vec<Vec<(Ability, i32)>>,
    /// Whether picking the class would make a multiclass whose prerequisites are not met.
    pub unmet: bool,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackgroundCard {
    pub entry: NamedEntry,
    pub text: Localized,
    pub origin: Origin,
    pub skills: Vec<Skill>,
    /// The scores that the background offers to raise.
    pub abilities: Vec<Ability>,
    pub changes: Vec<Change>,
}
