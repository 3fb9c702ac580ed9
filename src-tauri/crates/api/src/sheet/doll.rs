//! The paper doll, which lays out what is equipped by where it is worn.

use strum::VariantArray;
use taverna_content::{WeaponKind, closed_set, stats::Place};

use super::{Inventory, ItemView};

closed_set! {
    pub enum GearKind {
        Head, Neck, Shoulders, Armor, Hands, Feet, Ring, Shield,
        OneHandedMelee, TwoHandedMelee, OneHandedRanged, TwoHandedRanged,
        /// Ammunition, or a stack of thrown weapons.
        Missiles,
    }
}

closed_set! {
    /// An item goes into the first empty slot that takes it, in this order.
    pub enum DollSlot {
        Head, Shoulders, Armor, Hands, Feet, Neck, FirstRing, SecondRing, MainHand, OffHand, Ranged, Quiver,
    }
}

impl DollSlot {
    pub fn takes(self, item: &ItemView) -> bool {
        use GearKind as Kind;
        let kinds: &[Kind] = match self {
            Self::Head => &[Kind::Head],
            Self::Shoulders => &[Kind::Shoulders],
            Self::Armor => &[Kind::Armor],
            Self::Hands => &[Kind::Hands],
            Self::Feet => &[Kind::Feet],
            Self::Neck => &[Kind::Neck],
            Self::FirstRing | Self::SecondRing => &[Kind::Ring],
            Self::MainHand => &[Kind::OneHandedMelee, Kind::TwoHandedMelee],
            Self::OffHand => &[Kind::OneHandedMelee, Kind::Shield],
            Self::Ranged => &[Kind::OneHandedRanged, Kind::TwoHandedRanged],
            Self::Quiver => &[Kind::OneHandedRanged, Kind::Missiles],
        };
        item.fits.is_some_and(|kind| kinds.contains(&kind))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Doll<'a> {
    /// Every slot, with the item in it.
    pub slots: Vec<(DollSlot, Option<&'a ItemView>)>,
    /// The equipped items that have no slot, or whose slots are taken.
    pub others: Vec<&'a ItemView>,
}

impl<'a> Doll<'a> {
    pub fn item_in(&self, wanted: DollSlot) -> Option<&'a ItemView> {
        self.slots.iter().find(|(slot, _)| *slot == wanted)?.1
    }
}

impl Inventory {
    /// Returns the set of weapons that a swap would draw. This is `None` unless both sets are equipped.
    pub fn other_set(&self) -> Option<WeaponKind> {
        use GearKind::{OneHandedMelee, OneHandedRanged, Shield, TwoHandedMelee, TwoHandedRanged};
        let has = |kinds: &[GearKind]| self.equipped().any(|item| item.fits.is_some_and(|it| kinds.contains(&it)));
        let has_both = has(&[OneHandedMelee, TwoHandedMelee, Shield]) && has(&[OneHandedRanged, TwoHandedRanged]);
        has_both.then_some(if self.drawn == Some(WeaponKind::Ranged) { WeaponKind::Melee } else { WeaponKind::Ranged })
    }

    fn equipped(&self) -> impl Iterator<Item = &ItemView> {
        let items = self.containers.iter().filter(|it| it.place == Place::Equipped).flat_map(|it| &it.items);
        items.filter(|item| item.inside.is_none())
    }

    pub fn doll(&self) -> Doll<'_> {
        let mut items: Vec<_> = self.equipped().collect();
        // A shield has only one slot, and a second weapon matters more than ammunition.
        items.sort_by_key(|item| (item.fits != Some(GearKind::Shield), item.fits == Some(GearKind::Missiles)));
        let mut doll =
            Doll { slots: DollSlot::VARIANTS.iter().map(|&slot| (slot, None)).collect(), others: Vec::new() };
        for item in items {
            match doll.slots.iter_mut().find(|(slot, held)| held.is_none() && slot.takes(item)) {
                Some((_, held)) => *held = Some(item),
                None => doll.others.push(item),
            }
        }
        doll
    }
}
