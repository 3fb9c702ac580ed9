use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value};
use smol_str::SmolStr;

use crate::{EntryRef, dice::Dice, is_default, stats::Ability};

/// A flat sum, such as `[10, {"mod": "dex"}]`. There is no formula language, so that an editor can be a form.
pub type Amount = Vec<AmountPart>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
pub enum AmountPart {
    Flat(i32),
    Dice(Dice),
    Of(Quantity),
}

/// Chooses the variant by the JSON value's type, so that an error names the typo.
impl TryFrom<Value> for AmountPart {
    type Error = serde_json::Error;

    fn try_from(value: Value) -> serde_json::Result<Self> {
        match &value {
            Value::Number(_) => from_value(value).map(Self::Flat),
            Value::String(text) if text.contains(|c: char| c.is_ascii_digit()) => from_value(value).map(Self::Dice),
            _ => from_value(value).map(Self::Of),
        }
    }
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
    /// The highest of these abilities' modifiers.
    BestMod(Vec<Ability>),
    /// The modifier of the ability that a mastery's weapon attacks with, or else that of the unarmed strike.
    AttackMod,
    /// For a summoned creature, the spell attack bonus of its summoner.
    SummonerAttack,
    /// The walking speed.
    Speed,
    /// The modifier of the ability with which the spell is cast. A spell that lasts keeps its caster's.
    SpellMod,
    /// The level at which the spell is cast, or of the slot that the power spends.
    Slot,
    /// A table by slot level, in ascending order. Each row applies from its level until the next row.
    BySlot(Vec<(u8, AmountPart)>),
    Upcast(Box<Upcast>),
    /// How many uses the power spent.
    Spent,
    /// How many uses of this resource were spent before. The resource cannot be an item's.
    Used(SmolStr),
    /// The result of the roll that the state started with.
    Rolled,
    /// The damage or the healing of the trigger's moment.
    Damage,
    /// The level of the spell whose casting is the trigger's moment.
    SpellLevel,
    Scaled(Box<Scaled>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelTable {
    /// The class whose level is looked up. If this is `None`, the hero's total level is used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<EntryRef>,
    /// The rows, in ascending order of level. Each row applies from its level until the next row.
    pub from: Vec<(u8, AmountPart)>,
}

/// A number or dice added for each slot level above the spell's own. A power counts the slot levels above the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upcast {
    pub each: AmountPart,
    /// The number of slot levels that each addition takes. The default is one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub every: Option<NonZeroU16>,
}

/// A quantity multiplied by a number or dice (`times`), and then divided (`over`).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaled {
    pub of: Quantity,
    #[serde(default, skip_serializing_if = "is_default")]
    pub times: Option<AmountPart>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub over: Option<NonZeroU16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round_up: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_least: Option<i32>,
}
