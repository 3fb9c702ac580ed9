use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Amount, EntryRef, Stack};
use crate::{
    closed_set,
    dice::Dice,
    stats::DamageType,
    text::Localized,
    units::{Copper, Feet, Weight},
};

/// An item's effects apply while it is equipped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemFacts {
    #[serde(default)]
    pub weight: Weight,
    #[serde(default)]
    pub price: Copper,
    /// How many pieces the weight and the price are for, where that is not one: arrows come in twenties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bundle: Option<NonZeroU32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Weapon>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub armor: Option<Armor>,
    /// What a pack unpacks into.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<Stack>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub category: WeaponCategory,
    pub kind: WeaponKind,
    /// Absent from a weapon that deals none, such as a net.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<(Amount, DamageType)>,
    /// The dice with both hands on a versatile weapon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub versatile: Option<Dice>,
    /// How far it is shot or thrown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<WeaponProperty>,
}

impl Weapon {
    pub fn is(&self, property: WeaponProperty) -> bool {
        self.properties.contains(&property)
    }
}

/// Normal and long range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Range(pub Feet, pub Feet);

closed_set! {
    pub enum WeaponCategory { Simple, Martial }
}

closed_set! {
    pub enum WeaponKind { Melee, Ranged }
}

closed_set! {
    pub enum WeaponProperty { Ammunition, Finesse, Heavy, Light, Loading, Reach, Special, Thrown, TwoHanded }
}

/// "Any martial melee weapon", with the one to suggest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponFilter {
    pub name: Localized,
    pub category: WeaponCategory,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<WeaponKind>,
    pub suggest: EntryRef,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct Armor {
    pub category: ArmorCategory,
    /// The base AC of a suit, or the bonus of a shield.
    pub ac: i32,
    /// The Strength below which it slows its wearer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<i32>,
    /// Whether it gives disadvantage on Stealth.
    #[serde(default)]
    pub noisy: bool,
}

closed_set! {
    pub enum ArmorCategory { Light, Medium, Heavy, Shield }
}
