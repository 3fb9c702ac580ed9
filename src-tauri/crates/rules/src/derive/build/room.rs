//! What must come off for an item to be equipped.

use taverna_api::content::{ArmorCategory, BodyPart, WeaponKind, WeaponProperty};

use super::{Build, Kept};

const HANDS: u32 = 2;

/// Melee weapons and ranged ones are two sets, either of which the hero draws as needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Suit,
    Shield,
    Weapon(WeaponKind),
    Worn(BodyPart),
}

impl<'a> Build<'a> {
    /// What else is equipped in the same slot, the oldest first.
    pub fn rivals(&self, kept: Kept<'a>) -> impl Iterator<Item = Kept<'a>> {
        let wanted = slot(kept);
        self.equipped().filter(move |other| other.id != kept.id && wanted.is_some() && slot(*other) == wanted)
    }

    /// A shield is never put away for a weapon, nor a weapon for a shield: that conflict is the player's to settle.
    pub fn in_the_way(&self, kept: Kept<'a>) -> Vec<Kept<'a>> {
        let mut rivals: Vec<_> = self.rivals(kept).collect();
        if let Some(Slot::Weapon(_)) = slot(kept) {
            let mut taken = hands_for_one(kept) + u32::from(self.shield.is_some());
            while let Some(newest) = rivals.pop_if(|newest| taken + hands(*newest) <= HANDS) {
                taken += hands(newest);
            }
        }
        rivals
    }
}

impl Kept<'_> {
    /// Whether it is worn or held one at a time, unlike arrows or a bundle of javelins.
    pub fn is_equipped_singly(&self) -> bool {
        !self.is_thrown() && slot(*self).is_some()
    }

    /// A stack of things to throw takes no hand.
    pub fn is_at_the_belt(&self) -> bool {
        self.is_thrown() && self.item.quantity > 1
    }

    fn is_thrown(&self) -> bool {
        self.base_facts.weapon.as_ref().is_some_and(|weapon| weapon.is(WeaponProperty::Thrown))
    }
}

fn slot(kept: Kept) -> Option<Slot> {
    match (&kept.base_facts.armor, &kept.base_facts.weapon) {
        (Some(armor), _) => Some(if armor.category == ArmorCategory::Shield { Slot::Shield } else { Slot::Suit }),
        _ if kept.is_at_the_belt() => None,
        (_, Some(weapon)) => Some(Slot::Weapon(weapon.kind)),
        _ => kept.facts.worn.map(Slot::Worn),
    }
}

/// Starting gear, and a hero from elsewhere, may have a pair of weapons as one stack.
fn hands(kept: Kept) -> u32 {
    hands_for_one(kept).max(kept.item.quantity).min(HANDS)
}

fn hands_for_one(kept: Kept) -> u32 {
    let two_handed = kept.base_facts.weapon.as_ref().is_some_and(|weapon| weapon.is(WeaponProperty::TwoHanded));
    if two_handed { HANDS } else { 1 }
}
