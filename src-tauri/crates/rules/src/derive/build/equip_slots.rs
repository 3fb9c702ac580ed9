//! Equipment slots, which decide what must be unequipped for an item to be equipped.

use taverna_content::{ArmorCategory, BodyPart, WeaponKind, WeaponProperty};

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
        let wanted = slot(owned);
        self.equipped().filter(move |other| other.id != owned.id && wanted.is_some() && slot(*other) == wanted)
    }

    /// Returns the items that must be unequipped to equip this one. A shield is never unequipped for a weapon, nor a
    /// weapon for a shield: the player resolves that conflict.
    pub fn items_to_unequip_for(&self, owned: OwnedItem<'a>) -> Vec<OwnedItem<'a>> {
        let mut to_unequip: Vec<_> = self.equipped_in_same_slot(owned).collect();
        if let Some(EquipSlot::Weapon(_)) = slot(owned) {
            let mut hands_used = hands_for_one(owned) + u32::from(self.shield.is_some());
            while let Some(newest) = to_unequip.pop_if(|newest| hands_used + hands_for_stack(*newest) <= HANDS) {
                hands_used += hands_for_stack(newest);
            }
        }
        to_unequip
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
        _ => owned.facts.worn.map(EquipSlot::Worn),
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
