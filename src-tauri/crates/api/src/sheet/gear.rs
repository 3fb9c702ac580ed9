//! What a hero carries.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{
    Armor, NamedEntry, Rarity, WeaponKind, WeaponProperty, WeaponRange,
    stats::{DamageType, Place},
    units::{Coins, Weight},
};

use super::{Attack, Damage, GearKind};
use crate::{
    figure::Figure,
    ids::{HeroId, ItemId},
    preview::Change,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Inventory {
    /// One view for each place, in the order of `Place`'s variants.
    pub containers: Vec<PlaceView>,
    pub coins: Coins,
    /// The carried weight, including coins.
    pub load: Weight,
    /// The carrying capacity, in pounds.
    pub capacity: Figure,
    pub attuned: u32,
    pub max_attuned: u32,
    /// The weight of the contents of worn bags. It is included in the backpack's weight.
    pub in_worn_bags: Weight,
    /// The set of weapons that is in hand. If this is `None`, both sets are.
    #[serde(default)]
    pub drawn: Option<WeaponKind>,
}

/// Items that the UI shows together: the loose items of a place, or the items directly inside one bag.
#[derive(Debug, PartialEq, Eq)]
pub struct ItemGroup<'a> {
    pub bag: Option<&'a ItemView>,
    pub items: Vec<&'a ItemView>,
}

impl Inventory {
    /// Returns the groups to show for a place: its loose items, and then each bag that holds something. A worn bag's
    /// contents are not equipped, so `containers` lists them in the backpack, but they are shown with their bag.
    pub fn item_groups(&self, place: Place) -> Vec<ItemGroup<'_>> {
        let mut contents = BTreeMap::<ItemId, Vec<&ItemView>>::new();
        let mut loose = Vec::new();
        for container in &self.containers {
            for item in &container.items {
                match item.inside {
                    Some(bag) => contents.entry(bag).or_default().push(item),
                    None if container.place == place => loose.push(item),
                    None => {}
                }
            }
        }
        let mut unopened: Vec<_> = loose.iter().rev().copied().collect();
        let mut groups = vec![ItemGroup { bag: None, items: loose }];
        while let Some(bag) = unopened.pop() {
            if let Some(items) = contents.remove(&bag.id) {
                unopened.extend(items.iter().rev());
                groups.push(ItemGroup { bag: Some(bag), items });
            }
        }
        groups
    }

    /// Returns the stacks that are new or larger, for each item whose total quantity has risen. A split or a merge
    /// therefore gains nothing.
    pub fn gained_since(&self, earlier: &Self) -> Vec<ItemId> {
        let (mut old_quantities, mut net_gains) = (BTreeMap::new(), BTreeMap::<_, i64>::new());
        for item in earlier.items() {
            old_quantities.insert(item.id, item.quantity);
            *net_gains.entry(&item.entry.id).or_default() -= i64::from(item.quantity);
        }
        self.items().for_each(|item| *net_gains.entry(&item.entry.id).or_default() += i64::from(item.quantity));
        let is_gained = |item: &&ItemView| {
            net_gains[&item.entry.id] > 0 && old_quantities.get(&item.id).is_none_or(|old| *old < item.quantity)
        };
        self.items().filter(is_gained).map(|item| item.id).collect()
    }

    fn items(&self) -> impl Iterator<Item = &ItemView> {
        self.containers.iter().flat_map(|container| &container.items)
    }

    /// Returns the weight of the items that [`Self::item_groups`] gives for a place.
    pub fn weight_shown_in(&self, place: Place) -> Weight {
        let listed_weight = self.containers.iter().find(|it| it.place == place).map_or(0, |it| it.weight.0);
        Weight(match place {
            Place::Equipped => listed_weight.saturating_add(self.in_worn_bags.0),
            Place::Backpack => listed_weight.saturating_sub(self.in_worn_bags.0),
            Place::Chest => listed_weight,
        })
    }
}

/// The attack of a weapon that the hero carries, as it is now or as it would be if the weapon were equipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeaponAttack {
    pub attack: Attack,
    pub is_equipped: bool,
    /// The other grip of a versatile weapon: whether that grip uses two hands, and its damage.
    pub other_grip: Option<(bool, Damage)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PlaceView {
    pub place: Place,
    pub items: Vec<ItemView>,
    pub weight: Weight,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ItemView {
    pub id: ItemId,
    /// The item's entry. Its name includes the base item of a magic item, or the spell of a scroll.
    pub entry: NamedEntry,
    pub note: SmolStr,
    /// Whether the stack can merge with another that also has this flag and the same `entry`.
    pub stacks: bool,
    pub quantity: u32,
    /// The weight of the whole stack, without its contents.
    pub weight: Weight,
    /// The weapon or armor statistics, if the item has any.
    pub gist: Option<ItemSummary>,
    pub rarity: Option<Rarity>,
    /// This is `None` if the item needs no attunement.
    pub attuned: Option<bool>,
    pub inside: Option<ItemId>,
    /// The weight of the contents and the capacity, if the item is a container.
    pub holds: Option<(Weight, Weight)>,
    pub coins: Coins,
    /// Where the item goes on the paper doll.
    #[serde(default)]
    pub fits: Option<GearKind>,
    /// Whether the item is equipped but not in hand, because the other set of weapons is.
    #[serde(default)]
    pub stowed: bool,
}

/// The statistics of a weapon or an armor that do not depend on who uses it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ItemSummary {
    Weapon { damage: Option<(String, DamageType)>, properties: Vec<WeaponProperty>, range: Option<WeaponRange> },
    Armor(Armor),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetGearHints {
    pub hero: HeroId,
    /// The items that are on the screen.
    pub items: Vec<ItemId>,
    /// The equipped item whose place they would take. If this is `None`, the rules decide what comes off.
    #[serde(default)]
    pub instead_of: Option<ItemId>,
}

/// What equipping an item would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GearHint {
    pub item: ItemId,
    /// The most significant change.
    pub change: Option<Change>,
    /// The equipped item that this one would replace.
    pub rival: Option<ItemId>,
    /// The hero's figures with `rival` (`before`) and with this item (`after`), including those that do not differ.
    pub compared: Vec<Change>,
}

pub const MAX_ATTUNED: u32 = 3;
