//! "Já tenho uma ficha" (I already have a sheet): a hero typed in from a paper sheet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    EntryRef, Ruleset, Target, closed_set,
    language::Language,
    persona::{Alignment, Gender, PersonalityFacet},
    stats::{Ability, Rank, Skill},
    units::Coin,
};

use crate::{ids::ActionId, journal::Page, report::ImportReport, roster::HeroCard};

/// The maximum length, in characters, of each of the text lists in a [`PaperSheet`].
pub const MAX_LIST_CHARS: u32 = 20_000;

/// The form for a paper sheet. Numbers are kept as typed text, so that an unfinished form can be stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct PaperSheet {
    #[serde(default)]
    pub ruleset: Ruleset,
    pub name: String,
    pub gender: Gender,
    pub race: Option<PaperEntry>,
    pub background: Option<PaperEntry>,
    /// The classes, in the order in which they were taken.
    pub classes: Vec<PaperClass>,
    /// The final scores, including every increase.
    pub scores: BTreeMap<Ability, String>,
    /// The rules compute any figure that is left empty.
    pub figures: BTreeMap<PaperFigure, String>,
    pub xp: String,
    pub coins: BTreeMap<Coin, String>,
    pub skills: BTreeMap<Skill, Rank>,
    /// This field and the next five list one name on each line, in either language.
    pub proficiencies: String,
    pub features: String,
    pub items: String,
    pub spells: String,
    pub feats: String,
    /// The spells that a subclass or a feature keeps prepared.
    pub always_prepared: String,
    /// The levels that the player gave for spells that the pack does not have, by name.
    pub spell_levels: BTreeMap<String, u8>,
    /// The figures for which the player prefers the rules' value to the paper's.
    pub declined: Vec<Target>,
    pub from_pdf: PdfDetails,
}

/// What a filled PDF held that the page has no field for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct PdfDetails {
    pub figures: Vec<(Target, i32)>,
    pub saves: Vec<Ability>,
    pub hit_points: Option<i32>,
    pub alignment: Option<Alignment>,
    pub personality: BTreeMap<PersonalityFacet, String>,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum PaperEntry {
    Known(EntryRef),
    /// The name of something that is not in the pack, and so becomes homebrew.
    Own(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PaperClass {
    pub class: Option<PaperEntry>,
    pub subclass: Option<PaperEntry>,
    pub levels: u8,
    /// This is used only if the class becomes homebrew.
    pub hit_die: u16,
    /// How the class or the subclass casts, if it becomes homebrew. What is left out is inferred from the spells.
    #[serde(default)]
    pub casting: Option<PaperCasting>,
    #[serde(default)]
    pub casting_ability: Option<Ability>,
}

closed_set! {
    pub enum PaperCasting { NoSpells, Third, Half, Full, Pact }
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

/// Returns the form as the last [`TryPaper`] stored it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetPaper {}

/// Checks the form and previews the hero. It also stores the form.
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
pub struct PaperPreview {
    /// The invalid fields. Each is named by its path, such as `scores.str` or `classes.0.class`.
    pub mistakes: Vec<crate::forge::InvalidField>,
    /// This is `None` while any field is invalid. The report's differences become adjustments when the hero is saved.
    pub hero: Option<(HeroCard, ImportReport)>,
}
