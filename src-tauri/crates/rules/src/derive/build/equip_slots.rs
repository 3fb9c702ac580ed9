//! Equipment slots, which decide what must be unequipped for an item to be equipped.

use taverna_api::{ids::ItemId, sheet::GearKind};
use taverna_content::{ArmorCategory, BodyPart, ItemCategory, WeaponKind, WeaponProperty, stats::Place};

use super::{Build, OwnedItem};

const HANDS: u32 = 2;

/// Melee weapons and ranged weapons have separate slots, since the hero draws either set as needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EquipSlot {
    BodyArmor,
    Shield,
    Weapon(WeaponKind),
    Worn(BodyPart),
}

impl<'a> Build<'a> {
    /// Returns the other items that are equipped in the same slot, oldest first.
    pub fn equipped_in_same_slot(&self, owned: OwnedItem<'a>) -> impl Iterator<Item = OwnedItem<'a>> {
        slot(owned).into_iter().flat_map(|it| self.equipped_in(it)).filter(move |other| other.id != owned.id)
    }

    /// Returns the items that must be unequipped to equip this one, apart from `leaving`. A shield is never unequipped
    /// for a weapon, nor a weapon for a shield: the player resolves that conflict.
    pub fn items_to_unequip_for(&self, owned: OwnedItem<'a>, leaving: Option<ItemId>) -> Vec<OwnedItem<'a>> {
        let stays = |other: &OwnedItem| Some(other.id) != leaving;
        let mut to_unequip: Vec<_> = self.equipped_in_same_slot(owned).filter(stays).collect();
        if let Some(EquipSlot::Weapon(_)) = slot(owned) {
            let has_shield = self.equipped_in(EquipSlot::Shield).any(|it| stays(&it));
            let mut hands_used = hands_for_one(owned) + u32::from(has_shield);
            while let Some(newest) = to_unequip.pop_if(|newest| hands_used + hands_for_stack(*newest) <= HANDS) {
                hands_used += hands_for_stack(newest);
            }
        }
        to_unequip
    }

    /// Stows the set of weapons that the hero has not drawn, unless the drawn set is empty. A shield belongs to the
    /// melee set, but stays on beside a ranged weapon that leaves a hand free.
    pub(super) fn stow_the_other_set(&mut self) {
        let Some(drawn) = self.hero.drawn else { return };
        let hands: u32 = self.equipped_in(EquipSlot::Weapon(drawn)).map(hands_for_stack).sum();
        if hands == 0 && (drawn == WeaponKind::Ranged || self.equipped_in(EquipSlot::Shield).next().is_none()) {
            return;
        }
        for owned in self.items.iter_mut().filter(|it| it.item.place == Place::Equipped) {
            owned.stowed = match slot(*owned) {
                Some(EquipSlot::Weapon(kind)) => kind != drawn,
                Some(EquipSlot::Shield) => drawn == WeaponKind::Ranged && hands >= HANDS,
                _ => false,
            };
        }
    }

    fn equipped_in(&self, wanted: EquipSlot) -> impl Iterator<Item = OwnedItem<'a>> {
        self.items.iter().copied().filter(move |it| it.item.place == Place::Equipped && slot(*it) == Some(wanted))
    }
}

impl OwnedItem<'_> {
    /// Returns whether the item is worn or held one at a time, unlike arrows or a bundle of javelins.
    pub fn is_equipped_singly(&self) -> bool {
        !self.is_thrown() && slot(*self).is_some()
    }

    /// Returns whether this is a stack of thrown weapons, which occupies no hand.
    pub fn is_thrown_stack(&self) -> bool {
        self.is_thrown() && self.item.quantity > 1
    }

    /// Returns the set of weapons that the item is held in.
    pub fn weapon_set(&self) -> Option<WeaponKind> {
        match slot(*self)? {
            EquipSlot::Weapon(kind) => Some(kind),
            EquipSlot::Shield => Some(WeaponKind::Melee),
            EquipSlot::BodyArmor | EquipSlot::Worn(_) => None,
        }
    }

    pub fn gear_kind(&self) -> Option<GearKind> {
        let is_two_handed = || hands_for_one(*self) == HANDS;
        Some(match slot(*self) {
            Some(EquipSlot::BodyArmor) => GearKind::Armor,
            Some(EquipSlot::Shield) => GearKind::Shield,
            Some(EquipSlot::Weapon(WeaponKind::Melee)) if is_two_handed() => GearKind::TwoHandedMelee,
            Some(EquipSlot::Weapon(WeaponKind::Melee)) => GearKind::OneHandedMelee,
            Some(EquipSlot::Weapon(WeaponKind::Ranged)) if is_two_handed() => GearKind::TwoHandedRanged,
            Some(EquipSlot::Weapon(WeaponKind::Ranged)) => GearKind::OneHandedRanged,
            None if self.is_thrown_stack() || self.base_facts.category == ItemCategory::Ammunition => {
                GearKind::Missiles
            }
            None if self.facts.category == ItemCategory::Ring => GearKind::Ring,
            Some(EquipSlot::Worn(_)) | None => match self.facts.worn? {
                BodyPart::Head => GearKind::Head,
                BodyPart::Neck => GearKind::Neck,
                BodyPart::Shoulders => GearKind::Shoulders,
                BodyPart::Hands => GearKind::Hands,
                BodyPart::Feet => GearKind::Feet,
                BodyPart::Wrists => return None,
            },
        })
    }

    fn is_thrown(&self) -> bool {
        self.base_facts.weapon.as_ref().is_some_and(|weapon| weapon.has_property(WeaponProperty::Thrown))
    }
}

fn slot(owned: OwnedItem) -> Option<EquipSlot> {
    match (&owned.base_facts.armor, &owned.base_facts.weapon) {
        (Some(armor), _) => {
            Some(if armor.category == ArmorCategory::Shield { EquipSlot::Shield } else { EquipSlot::BodyArmor })
        }
        _ if owned.is_thrown_stack() => None,
        (_, Some(weapon)) => Some(EquipSlot::Weapon(weapon.kind)),
        _ => owned.facts.worn.filter(|part| *part != BodyPart::Neck).map(EquipSlot::Worn),
    }
}

/// Returns how many hands a stack occupies. Starting gear and imported heroes may have a pair of weapons as one stack.
fn hands_for_stack(owned: OwnedItem) -> u32 {
    hands_for_one(owned).max(owned.item.quantity).min(HANDS)
}

fn hands_for_one(owned: OwnedItem) -> u32 {
    let two_handed =
        owned.base_facts.weapon.as_ref().is_some_and(|weapon| weapon.has_property(WeaponProperty::TwoHanded));
    if two_handed { HANDS } else { 1 }
}
