//! The races, classes and backgrounds on offer. Each card's `changes` are what taking it would do to the draft.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    content::{Named, Origin, Tone},
    preview::Change,
    sheet::Described,
    stats::{Ability, Size, Skill},
    text::Localized,
    units::Feet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RaceCard {
    pub entry: Named,
    /// The race of which it is a subrace.
    pub parent: Option<Described>,
    pub motto: Localized,
    pub text: Localized,
    pub size: Size,
    pub speed: Feet,
    pub increases: Vec<(Ability, i32)>,
    pub changes: Vec<Change>,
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
    /// To multiclass in or out of it: one score of each list.
    pub asks: Vec<Vec<(Ability, i32)>>,
    /// Taking it would make a multiclass whose prerequisites are not met.
    pub unmet: bool,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackgroundCard {
    pub entry: Named,
    pub text: Localized,
    pub origin: Origin,
    pub skills: Vec<Skill>,
    pub changes: Vec<Change>,
}
