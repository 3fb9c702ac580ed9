use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Amount, EntryRef, Stack, is_default};
use crate::{
    closed_set,
    dice::Dice,
    stats::{Ability, DamageType},
    text::Localized,
    units::{Copper, Feet, Weight},
};

/// An item's effects apply while it is equipped, and attuned if it needs that. Its effects on attacks and their damage
/// reach only its own, if it is a weapon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemFacts {
    pub category: ItemCategory,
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
    /// The most that it holds, if it is a container.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds: Option<Weight>,
    /// What it holds weighs nothing on its bearer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weightless: bool,
    /// Its effects apply from the backpack too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub works_carried: bool,
    /// Where it is worn, if only one such can be.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worn: Option<BodyPart>,
    /// The usual ability for a check with this tool.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ability: Option<Ability>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub magic: Option<Magic>,
    /// The ordinary item whose weight and whose weapon or armor facts it has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub made_from: Option<MadeFrom>,
}

closed_set! {
    pub enum BodyPart { Head, Shoulders, Wrists, Hands, Feet }
}

closed_set! {
    pub enum ItemCategory {
        Weapon, Armor, Ammunition, Gear, Pack, ArcaneFocus, DruidicFocus, HolySymbol,
        ArtisanTools, Instrument, GamingSet, Tools, Mount, Tack, Vehicle,
        Potion, Ring, Rod, Scroll, Staff, Wand, Wondrous,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Magic {
    pub rarity: Rarity,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attunement: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub variant_of: Option<EntryRef>,
}

closed_set! {
    pub enum Rarity { Common, Uncommon, Rare, VeryRare, Legendary, Artifact, Varies }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MadeFrom {
    pub usually: EntryRef,
    /// What else it may be made from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub or: Vec<Fit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fit {
    Category(ItemCategory),
    Armor(ArmorCategory),
    Item(EntryRef),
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
    /// Proficiency in any of these weapons is proficiency in this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trained_as: Vec<EntryRef>,
    /// What it shoots.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ammunition: Option<EntryRef>,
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
pub struct ItemFilter {
    pub name: Localized,
    #[serde(default, skip_serializing_if = "is_default")]
    pub category: Option<ItemCategory>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Option<WeaponCategory>,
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
