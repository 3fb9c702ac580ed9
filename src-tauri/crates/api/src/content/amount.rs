use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{EntryRef, is_default};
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

/// A number that depends on the hero, or on how a spell or a power was used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    Level,
    ClassLevel(EntryRef),
    Table(LevelTable),
    Proficiency,
    Mod(Ability),
    /// The walking speed.
    Speed,
    /// The modifier of the ability with which the spell is cast.
    SpellMod,
    /// The level at which the spell is cast, or of the slot that the power spends.
    Slot,
    /// Rising slot levels, each with the part that holds from there on.
    BySlot(Vec<(u8, Part)>),
    Upcast(Box<Upcast>),
    /// How many uses the power spent.
    Spent,
    Scaled(Box<Scaled>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelTable {
    /// The class whose level is looked up. Without one, the hero's whole level is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<EntryRef>,
    /// Rising levels, each with the part that holds from there on.
    pub from: Vec<(u8, Part)>,
}

/// A number or dice for each slot level above the spell's own, or for a power above the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upcast {
    pub each: Part,
    /// For each so many levels, where that is not one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub every: Option<NonZeroU16>,
}

/// A quantity times a number or dice, then divided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaled {
    pub of: Quantity,
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: Option<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub over: Option<NonZeroU16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round_up: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_least: Option<i32>,
}
