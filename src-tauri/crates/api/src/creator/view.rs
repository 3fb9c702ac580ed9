//! A draft, ready to draw. What is on offer is listed only for the chapter that is open.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{BackgroundCard, Chapter, ChoiceView, ClassCard, Method, OptionFace, RaceCard};
use crate::{
    action::Gain,
    content::{ChoiceId, ItemCategory, Named},
    dice::Dice,
    persona::Facet,
    preview::Change,
    roll::Die,
    sheet::{Described, Gist, Sheet},
    stats::Ability,
    text::Localized,
    units::{Copper, Weight},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DraftView {
    pub chapter: Chapter,
    /// Names to suggest.
    pub names: Vec<String>,
    /// The background's ideas for a personality.
    pub prompts: Vec<(Facet, Localized)>,
    pub backgrounds: Vec<BackgroundCard>,
    pub races: Vec<RaceCard>,
    pub classes: Vec<ClassCard>,
    pub levels: Vec<LevelView>,
    pub scores: ScoresView,
    /// Those of other chapters list only what is picked.
    pub choices: Vec<ChoiceView>,
    pub trainings: Vec<Trained>,
    /// Only a new hero has starting gear.
    pub outfit: Option<Outfit>,
    /// The draft can be forged once it lacks nothing.
    pub lacks: Vec<(Chapter, Lack)>,
    /// The player's own picks that this edit left no place for.
    pub lost: Vec<Lost>,
    pub can_undo: bool,
    /// The player has changed something since the draft began.
    pub is_touched: bool,
    pub wastes: Vec<Waste>,
    /// The hero as it would be now.
    pub sheet: Sheet,
    /// From the stored hero, where there is one.
    pub difference: Option<Difference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Lack {
    Name,
    Background,
    Race,
    Class,
    /// The scores are to be rolled, and have not been.
    Dice,
    /// The cart costs more than there is.
    Gold,
    Choice {
        id: ChoiceId,
        name: Localized,
    },
}

/// What the player would give up by forging now. It does not stand in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Waste {
    /// So many points for buying scores are unspent.
    Points(i32),
    /// An increase goes to a score that is at its limit.
    Increase(Ability),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Lost {
    pub choice: Option<Localized>,
    pub picks: Vec<OptionFace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct LevelView {
    pub class: Named,
    pub hit_die: u16,
    /// What the level gives without a roll, before Constitution.
    pub fixed: u16,
    pub face: Option<u16>,
    /// The face was rolled in this draft.
    pub rolled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ScoresView {
    pub method: Method,
    pub rows: Vec<ScoreRow>,
    /// The numbers to deal out, the highest first, where they come from the array or the dice.
    pub pool: Vec<i32>,
    /// Each with its total.
    pub throws: Vec<(Vec<Die>, i32)>,
    /// The points left to buy with, and how many there were.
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
    /// The lowest and the highest that the base can be bought or typed at now.
    pub range: (i32, i32),
}

/// A skill, a tool or a language that the hero has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Trained {
    pub what: OptionFace,
    pub expert: bool,
    /// With two, the hero is owed a replacement.
    pub sources: Vec<Localized>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Outfit {
    pub shop: Option<ShopView>,
    pub wearables: Vec<Wearable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Wearable {
    pub entry: Named,
    pub worn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ShopView {
    /// The class's starting gold, as dice and their multiplier.
    pub dice: (Dice, u16),
    pub gain: Gain,
    pub gold: Copper,
    pub spent: Copper,
    pub wares: Vec<Ware>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Ware {
    pub entry: Named,
    pub category: ItemCategory,
    pub price: Copper,
    pub weight: Weight,
    /// How many pieces the price buys.
    pub bundle: u32,
    pub gist: Option<Gist>,
    /// A weapon or an armor in which the hero is not proficient.
    pub untrained: bool,
    pub in_cart: u16,
    pub affordable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Difference {
    pub changes: Vec<Change>,
    pub gained: Vec<Described>,
    pub lost: Vec<Named>,
    /// Forging would change nothing at all.
    pub none: bool,
}
