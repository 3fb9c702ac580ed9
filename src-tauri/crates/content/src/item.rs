use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    Amount, EntryRef, Stack, closed_set,
    dice::Dice,
    is_default,
    language::Localized,
    stats::{Ability, DamageType},
    units::{Copper, Feet, Weight},
};

/// An item's effects apply while it is equipped, and attuned if it requires attunement. A weapon's effects on attacks
/// and damage apply only to that weapon's attacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemFacts {
    pub category: ItemCategory,
    #[serde(default)]
    pub weight: Weight,
    #[serde(default)]
    pub price: Copper,
    /// The number of pieces that the weight and the price are for. The default is one, and arrows come in twenties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bundle: Option<NonZeroU32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Weapon>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub armor: Option<Armor>,
    /// The items that an equipment pack unpacks into.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<Stack>,
    /// The capacity, if the item is a container.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds: Option<Weight>,
    /// Whether the contents add nothing to the bearer's load.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weightless: bool,
    /// Whether the effects also apply while the item is in the backpack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub works_carried: bool,
    /// The body part on which the item is worn. Each part but the neck takes only one item.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worn: Option<BodyPart>,
    /// The usual ability for a check with this tool.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ability: Option<Ability>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub magic: Option<MagicFacts>,
    /// The ordinary base item from which this item takes its weight and its weapon or armor facts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub made_from: Option<MadeFrom>,
}

closed_set! {
    pub enum BodyPart { Head, Neck, Shoulders, Wrists, Hands, Feet }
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
pub struct MagicFacts {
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
    /// The other base items that are allowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub or: Vec<BaseItemFilter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BaseItemFilter {
    Category(ItemCategory),
    Armor(ArmorCategory),
    Item(EntryRef),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub category: WeaponCategory,
    pub kind: WeaponKind,
    /// This is `None` for a weapon that deals no damage, such as a net.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<(Amount, DamageType)>,
    /// The damage dice of a versatile weapon that is held in both hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub versatile: Option<Dice>,
    /// The range, if the weapon is shot or thrown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<WeaponRange>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<WeaponProperty>,
    /// Proficiency in any of these weapons is proficiency in this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trained_as: Vec<EntryRef>,
    /// The ammunition that the weapon shoots.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ammunition: Option<EntryRef>,
    /// The feature that a hero who has mastered this weapon gets for its attacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mastery: Option<EntryRef>,
}

impl Weapon {
    pub fn has_property(&self, property: WeaponProperty) -> bool {
        self.properties.contains(&property)
    }
}

/// Normal and long range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct WeaponRange(pub Feet, pub Feet);

closed_set! {
    pub enum WeaponCategory { Simple, Martial }
}

closed_set! {
    pub enum WeaponKind { Melee, Ranged }
}

closed_set! {
    pub enum WeaponProperty { Ammunition, Finesse, Heavy, Light, Loading, Reach, Special, Thrown, TwoHanded }
}

/// A choice of item, such as "any martial melee weapon", with the item to suggest.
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
    /// The minimum Strength. The armor slows a wearer who has less.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<i32>,
    /// Whether the armor gives disadvantage on Stealth.
    #[serde(default)]
    pub noisy: bool,
}

closed_set! {
    pub enum ArmorCategory { Light, Medium, Heavy, Shield }
}
