use serde::{Deserialize, Serialize};

use super::EntryRef;
use crate::{dice::Dice, stats::Ability};

/// A flat sum, such as `[10, {"mod": "dex"}]`. There is no formula language, so that an editor can be a form.
pub type Amount = Vec<Part>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an amount's part is a whole number, dice such as \"1d6\", a reference or a table")]
pub enum Part {
    Flat(i32),
    Dice(Dice),
    Of(Quantity),
}

/// A number that depends on the hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    Level,
    ClassLevel(EntryRef),
    Table(LevelTable),
    Proficiency,
    Mod(Ability),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelTable {
    /// The class whose level is looked up. Without one, the hero's whole level is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<EntryRef>,
    /// Rising levels, each with the part that holds from there on.
    pub from: Vec<(u8, Part)>,
}
