//! Any choice, in the one shape that the UI draws.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::Chapter;
use crate::{
    content::{ChoiceId, Named, Pick, School},
    preview::Change,
    sheet::Gist,
    stats::{Ability, Skill},
    text::Localized,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChoiceView {
    pub id: ChoiceId,
    pub chapter: Chapter,
    /// Absent from a class's prepared spells, the one choice that may be left unfilled.
    pub name: Option<Localized>,
    /// The race, class, background or feat that it comes with.
    pub source: Localized,
    pub count: u8,
    /// It is of skills, tools or languages.
    pub trains: bool,
    /// Some of its picks are the draft's suggestions.
    pub suggested: bool,
    /// One pick of an earlier level may be given up for another.
    pub swaps: bool,
    /// The player may make an option of their own.
    pub invents: bool,
    pub options: Vec<OptionView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OptionView {
    pub pick: Pick,
    /// Unique within the choice.
    pub key: SmolStr,
    pub face: OptionFace,
    /// How many times. Only an increase can be picked twice.
    pub picked: u8,
    /// In a next level's draft, it was picked at an earlier one.
    pub earlier: bool,
    /// It is of an earlier level, and cannot be given up now.
    pub kept: bool,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum OptionFace {
    Card { name: Localized, icon: SmolStr, text: Option<Localized>, gist: Option<Gist> },
    Spell { entry: Named, text: Localized, level: u8, school: School, concentration: bool, ritual: bool },
    Skill { skill: Skill, ability: Ability, bonus: i32 },
    Word(Localized),
    Increase { ability: Ability, score: i32 },
}

impl ChoiceView {
    pub fn picked(&self) -> impl Iterator<Item = &OptionView> {
        self.options.iter().filter(|option| option.picked > 0)
    }

    pub fn picks(&self) -> Vec<Pick> {
        self.options.iter().flat_map(|option| vec![option.pick.clone(); option.picked.into()]).collect()
    }
}

impl OptionView {
    pub fn new(pick: Pick, key: SmolStr, face: OptionFace, picks: &[Pick]) -> Self {
        let picked = u8::try_from(picks.iter().filter(|it| **it == pick).count()).unwrap_or(u8::MAX);
        Self { pick, key, face, picked, earlier: false, kept: false, changes: Vec::new() }
    }
}
