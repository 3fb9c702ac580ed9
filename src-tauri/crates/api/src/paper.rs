//! "Já tenho uma ficha": a hero as its paper sheet has it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    closed_set,
    content::{EntryRef, Target},
    ids::ActionId,
    persona::Gender,
    report::Report,
    roster::HeroCard,
    stats::{Ability, Rank, Skill},
    text::Language,
    units::Coin,
};

/// In characters, for each of the four lists.
pub const LONGEST_LIST: u32 = 20_000;

/// Numbers are as typed, so that an unfinished page can be kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct PaperSheet {
    pub name: String,
    pub gender: Gender,
    pub race: Option<Written>,
    pub background: Option<Written>,
    /// The first taken comes first.
    pub classes: Vec<PaperClass>,
    /// Final, with every increase.
    pub scores: BTreeMap<Ability, String>,
    /// One that is left empty is the rules'.
    pub figures: BTreeMap<PaperFigure, String>,
    pub xp: String,
    pub coins: BTreeMap<Coin, String>,
    pub skills: BTreeMap<Skill, Rank>,
    /// These four hold a name a line, in either language.
    pub proficiencies: String,
    pub features: String,
    pub items: String,
    pub spells: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Written {
    Known(EntryRef),
    /// The name of something that becomes homebrew.
    Own(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PaperClass {
    pub class: Option<Written>,
    pub subclass: Option<Written>,
    pub levels: u8,
    /// Of a class that becomes homebrew.
    pub hit_die: u16,
}

closed_set! {
    pub enum PaperFigure { HitPoints, Ac, Initiative }
}

impl From<PaperFigure> for Target {
    fn from(figure: PaperFigure) -> Self {
        match figure {
            PaperFigure::HitPoints => Self::HitPoints,
            PaperFigure::Ac => Self::Ac,
            PaperFigure::Initiative => Self::Initiative,
        }
    }
}

/// The page as it was last tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetPaper {}

/// Also keeps the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TryPaper {
    pub paper: PaperSheet,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SavePaper {
    pub id: ActionId,
    pub paper: PaperSheet,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PaperTrial {
    /// Each field is a path, as in `scores.str` or `classes.0.class`.
    pub mistakes: Vec<crate::forge::Mistake>,
    /// Absent while there are mistakes. The report's differences become adjustments.
    pub hero: Option<(HeroCard, Report)>,
}
