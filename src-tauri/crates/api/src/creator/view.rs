//! A draft, ready to draw. The available options are listed only for the open chapter.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    ChoiceId, ItemCategory, NamedEntry,
    dice::Dice,
    language::Localized,
    persona::PersonalityFacet,
    stats::Ability,
    units::{Copper, Weight},
};

use super::{BackgroundCard, Chapter, ChoiceView, ClassCard, OptionDisplay, RaceCard, ScoreMethod};
use crate::{
    action::GainMethod,
    preview::Change,
    roll::Die,
    sheet::{DescribedEntry, ItemSummary, Sheet},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DraftView {
    pub chapter: Chapter,
    /// The names to suggest for the hero.
    pub names: Vec<String>,
    /// The background's ideas for a personality.
    pub prompts: Vec<(PersonalityFacet, Localized)>,
    pub backgrounds: Vec<BackgroundCard>,
    pub races: Vec<RaceCard>,
    pub classes: Vec<ClassCard>,
    pub levels: Vec<LevelView>,
    pub scores: ScoresView,
    /// The choices of every chapter. Those outside the open chapter list only their picked options.
    pub choices: Vec<ChoiceView>,
    pub trainings: Vec<TrainingView>,
    /// The starting gear. This is `None` unless the draft is for a new hero.
    pub outfit: Option<StartingGearView>,
    /// What is still missing, each with its chapter. The draft can be finished once this is empty.
    pub lacks: Vec<(Chapter, MissingStep)>,
    /// The player's own picks that the last edit removed, because the draft no longer has a place for them.
    pub lost: Vec<LostPicks>,
    pub can_undo: bool,
    /// Whether the player has changed anything since the draft began.
    pub is_touched: bool,
    /// The benefits that the hero would lose if the draft were finished now.
    pub wastes: Vec<UnusedBenefit>,
    /// The hero as it would be now.
    pub sheet: Sheet,
    /// The differences from the stored hero. This is `None` for a new hero.
    pub difference: Option<DraftDifference>,
}

/// Something that the player must still do before the draft can be finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum MissingStep {
    Name,
    Background,
    Race,
    Class,
    /// The scores are to be rolled, and have not been rolled yet.
    Dice,
    /// The cart costs more than the starting gold.
    Gold,
    Choice {
        id: ChoiceId,
        name: Localized,
    },
}

/// A benefit that the player would give up by finishing the draft now. It does not prevent finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum UnusedBenefit {
    /// This many point-buy points are unspent.
    Points(i32),
    /// An increase goes to a score that is at its limit.
    Increase(Ability),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct LostPicks {
    pub choice: Option<Localized>,
    pub picks: Vec<OptionDisplay>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct LevelView {
    pub class: NamedEntry,
    pub hit_die: u16,
    /// The hit points that the level gives without a roll, before the Constitution modifier.
    pub fixed: u16,
    /// The rolled or typed result of the hit die. This is `None` if the level takes the fixed value.
    pub face: Option<u16>,
    /// Whether `face` was rolled in this draft.
    pub rolled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ScoresView {
    pub method: ScoreMethod,
    pub rows: Vec<ScoreRow>,
    /// The numbers to assign, highest first, if they come from the standard array or from dice.
    pub pool: Vec<i32>,
    /// The dice rolled for each score, with their total.
    pub throws: Vec<(Vec<Die>, i32)>,
    /// The point-buy points that are left, and the whole budget.
    pub points: Option<(i32, i32)>,
    /// Whether the scores are as suggested for the class.
    pub suggested: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ScoreRow {
    pub ability: Ability,
    pub base: i32,
    pub increase: i32,
    pub score: i32,
    pub modifier: i32,
    /// The lowest and the highest base score that can be bought or typed now.
    pub range: (i32, i32),
}

/// A skill, a tool or a language in which the hero is proficient.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TrainingView {
    pub what: OptionDisplay,
    pub expert: bool,
    /// The names of the entries that give it. If there are two, the hero may pick a replacement.
    pub sources: Vec<Localized>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StartingGearView {
    pub shop: Option<ShopView>,
    pub wearables: Vec<Wearable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Wearable {
    pub entry: NamedEntry,
    pub worn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ShopView {
    /// The class's starting gold, as dice and their multiplier.
    pub dice: (Dice, u16),
    pub gain: GainMethod,
    pub gold: Copper,
    pub spent: Copper,
    pub wares: Vec<ShopItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ShopItem {
    pub entry: NamedEntry,
    pub category: ItemCategory,
    pub price: Copper,
    pub weight: Weight,
    /// How many pieces the price buys.
    pub bundle: u32,
    pub gist: Option<ItemSummary>,
    /// Whether the item is a weapon or an armor in which the hero is not proficient.
    pub untrained: bool,
    pub in_cart: u16,
    pub affordable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DraftDifference {
    pub changes: Vec<Change>,
    pub gained: Vec<DescribedEntry>,
    pub lost: Vec<NamedEntry>,
    /// Whether finishing the draft would change nothing at all.
    pub none: bool,
}
