use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{
    EntryRef, ItemFilter, closed_set, dice::Dice, is_default, language::Localized, persona::PersonalityFacet,
    stats::Ability, units::Copper,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BackgroundFacts {
    pub gear: Vec<GearChoice>,
    pub purse: Copper,
    /// Suggested personality traits, ideals, bonds and flaws.
    #[serde(default, skip_serializing_if = "is_default")]
    pub personality: BTreeMap<PersonalityFacet, Vec<Localized>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassFacts {
    pub hit_die: u16,
    /// The starting gold that can be taken instead of gear, as dice and their multiplier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wealth: Option<(Dice, u16)>,
    pub tone: Tone,
    pub motto: Localized,
    /// All six abilities, the most useful first. The creator assigns scores in this order.
    pub priorities: [Ability; 6],
    #[serde(default, skip_serializing_if = "is_default")]
    pub gear: Vec<GearChoice>,
}

closed_set! {
    /// The colour of a class's art. Each variant is a CSS token in `ui/look`.
    #[derive(Default)]
    pub enum Tone { Azure, Bronze, Coral, #[default] Gold, Ivory, Jade, Leaf, Orchid, Rose, Steel, Teal, Violet }
}

/// One line of a starting-gear list. The first option is the suggested one, and a lone option is simply given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GearChoice {
    pub id: SmolStr,
    pub name: Localized,
    pub options: Vec<GearOption>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GearOption {
    pub id: SmolStr,
    pub name: Localized,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Stack>,
    /// Further items that the player chooses. Each filter is one more choice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub any: Vec<ItemFilter>,
    /// The coins that come with the option.
    #[serde(default, skip_serializing_if = "is_default")]
    pub purse: Copper,
}

/// An item and how many of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack(pub EntryRef, pub u32);
