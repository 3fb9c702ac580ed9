//! The single view that the UI uses to draw any choice.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{
    ChoiceId, NamedEntry, Pick, School,
    language::Localized,
    stats::{Ability, Skill},
};

use super::Chapter;
use crate::{preview::Change, sheet::ItemSummary};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChoiceView {
    pub id: ChoiceId,
    pub chapter: Chapter,
    /// This is `None` for a class's prepared spells, which is the only choice that may be left unfilled.
    pub name: Option<Localized>,
    /// The name of the race, class, background or feat that gives the choice.
    pub source: Localized,
    pub count: u8,
    /// Whether the options are skills, tools or languages.
    pub trains: bool,
    /// Whether some of the picks are the draft's suggestions.
    pub suggested: bool,
    /// Whether one pick from an earlier level may be replaced.
    pub swaps: bool,
    /// Whether the player may create a homebrew option.
    pub invents: bool,
    pub options: Vec<OptionView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OptionView {
    pub pick: Pick,
    /// This is unique within the choice.
    pub key: SmolStr,
    /// What the UI shows for the option.
    pub face: OptionDisplay,
    /// The number of times that the option is picked. Only a score increase can be picked twice.
    pub picked: u8,
    /// Whether the option was picked at an earlier level. This is set only in a level-up draft.
    pub earlier: bool,
    /// Whether the option was picked at an earlier level and cannot be replaced now.
    pub kept: bool,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum OptionDisplay {
    Card { name: Localized, icon: SmolStr, text: Option<Localized>, gist: Option<ItemSummary> },
    Spell { entry: NamedEntry, text: Localized, level: u8, school: School, concentration: bool, ritual: bool },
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
    pub fn new(pick: Pick, key: SmolStr, face: OptionDisplay, picks: &[Pick]) -> Self {
        let picked = u8::try_from(picks.iter().filter(|it| **it == pick).count()).unwrap_or(u8::MAX);
        Self { pick, key, face, picked, earlier: false, kept: false, changes: Vec::new() }
    }
}
