//! What a hero carries.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::{Attack, Damage};
use crate::{
    content::{Armor, Named, Range, Rarity, WeaponProperty},
    figure::Figure,
    ids::{HeroId, ItemId},
    preview::Change,
    stats::{DamageType, Place},
    units::{Coins, Weight},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Inventory {
    /// Every place, in the order of `Place`.
    pub containers: Vec<Container>,
    pub coins: Coins,
    /// Coins included.
    pub load: Weight,
    /// In pounds.
    pub capacity: Figure,
    pub attuned: u32,
    /// What the bags that are worn hold. It is part of the backpack's weight.
    pub in_worn_bags: Weight,
}

/// Items that are drawn together: those that lie loose in a place, or those directly inside one bag.
#[derive(Debug, PartialEq, Eq)]
pub struct Tray<'a> {
    pub bag: Option<&'a ItemView>,
    pub items: Vec<&'a ItemView>,
}

impl Inventory {
    /// What is drawn in a place: its loose items, and then each bag that holds something. A worn bag's contents are
    /// not equipped, and so are listed in the backpack, but they are drawn with their bag.
    pub fn trays(&self, place: Place) -> Vec<Tray<'_>> {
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
        let mut trays = vec![Tray { bag: None, items: loose }];
        while let Some(bag) = unopened.pop() {
            if let Some(items) = contents.remove(&bag.id) {
                unopened.extend(items.iter().rev());
                trays.push(Tray { bag: Some(bag), items });
            }
        }
        trays
    }

    /// The stacks that are new or larger, of the items that the hero has more of. A split or a merge gains nothing.
    pub fn gained_since(&self, earlier: &Self) -> Vec<ItemId> {
        let (mut had, mut more) = (BTreeMap::new(), BTreeMap::<_, i64>::new());
        for item in earlier.items() {
            had.insert(item.id, item.quantity);
            *more.entry(&item.entry.id).or_default() -= i64::from(item.quantity);
        }
        self.items().for_each(|item| *more.entry(&item.entry.id).or_default() += i64::from(item.quantity));
        let is_gained = |it: &&ItemView| more[&it.entry.id] > 0 && had.get(&it.id).is_none_or(|had| *had < it.quantity);
        self.items().filter(is_gained).map(|item| item.id).collect()
    }

    fn items(&self) -> impl Iterator<Item = &ItemView> {
        self.containers.iter().flat_map(|container| &container.items)
    }

    /// The weight of what [`Self::trays`] gives.
    pub fn weight_drawn_in(&self, place: Place) -> Weight {
        let own = self.containers.iter().find(|it| it.place == place).map_or(0, |it| it.weight.0);
        Weight(match place {
            Place::Equipped => own.saturating_add(self.in_worn_bags.0),
            Place::Backpack => own.saturating_sub(self.in_worn_bags.0),
            Place::Chest => own,
        })
    }
}

/// The attack of a weapon that the hero has at hand, as it is or would be once equipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeaponAttack {
    pub attack: Attack,
    pub is_equipped: bool,
    /// For a versatile weapon: whether the other grip is with two hands, and its damage.
    pub other_grip: Option<(bool, Damage)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Container {
    pub place: Place,
    pub items: Vec<ItemView>,
    pub weight: Weight,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ItemView {
    pub id: ItemId,
    /// The name tells what it is made from, or the spell that it holds.
    pub entry: Named,
    pub note: SmolStr,
    /// It can join another that does too and has the same `entry`.
    pub stacks: bool,
    pub quantity: u32,
    /// Of the whole stack, without what it holds.
    pub weight: Weight,
    pub gist: Option<Gist>,
    pub rarity: Option<Rarity>,
    /// Absent where it needs no attunement.
    pub attuned: Option<bool>,
    pub inside: Option<ItemId>,
    /// What it holds and the most that it can, if it is a container.
    pub holds: Option<(Weight, Weight)>,
    pub coins: Coins,
}

/// What a weapon or an armor does, whoever holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Gist {
    Weapon { damage: Option<(String, DamageType)>, properties: Vec<WeaponProperty>, range: Option<Range> },
    Armor(Armor),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetGearHints {
    pub hero: HeroId,
    /// The items that are on the screen.
    pub items: Vec<ItemId>,
}

/// What equipping an item would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GearHint {
    pub item: ItemId,
    /// The most telling.
    pub change: Option<Change>,
    /// What is equipped in its stead.
    pub rival: Option<ItemId>,
    /// The hero's figures with the rival and with this, whether they differ or not.
    pub compared: Vec<Change>,
}

pub const MOST_ATTUNED: u32 = 3;
