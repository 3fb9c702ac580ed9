//! The attacks of all the weapons that a hero carries, equipped or not.

use taverna_api::{
    action::Action,
    ids::ItemId,
    sheet::{Attack, AttackId, Damage, WeaponAttack},
};
use taverna_content::stats::Place;

use crate::{
    Hero, Pack, apply,
    derive::{build::OwnedItem, derive, with_numbers},
};

/// Each kind of carried weapon needs the sheet to be derived again, so only this many kinds are listed.
const MAX_CARRIED_KINDS: usize = 24;

/// Returns the sheet's attacks, followed by one for each other kind of weapon in the backpack.
pub fn weapon_attacks(pack: &Pack, hero: &Hero) -> Vec<WeaponAttack> {
    let carried: Vec<_> = with_numbers(pack, hero, |numbers| {
        let mut kinds: Vec<OwnedItem> = numbers.equipped().collect();
        let equipped = kinds.len();
        for owned in
            numbers.items.iter().filter(|it| it.item.place == Place::Backpack && it.base_facts.weapon.is_some())
        {
            if kinds.len() < equipped + MAX_CARRIED_KINDS
                && kinds.iter().all(|other| !other.item.is_same_kind_as(owned.item))
            {
                kinds.push(*owned);
            }
        }
        kinds[equipped..].iter().map(|owned| owned.id).collect()
    });
    let with_other_grip = |hero: &Hero, attack: Attack, is_equipped| {
        let other_grip = if let AttackId::Weapon(id) = attack.id { other_grip(pack, hero, id, &attack) } else { None };
        WeaponAttack { attack, is_equipped, other_grip }
    };
    let once_equipped = |item: ItemId| {
        let hero = apply(pack, hero, &Action::MoveItem { item, to: Place::Equipped }, &mut |_| 1).ok()?.hero;
        Some(with_other_grip(&hero, attack_of(pack, &hero, item)?, false))
    };
    let equipped_attacks = derive(pack, hero).attacks.into_iter().map(|attack| with_other_grip(hero, attack, true));
    equipped_attacks.chain(carried.into_iter().filter_map(once_equipped)).collect()
}

/// Returns whether a versatile weapon's other grip is two-handed, and its damage. The shield and any other weapon are
/// put away first, since a two-handed grip needs both hands.
fn other_grip(pack: &Pack, hero: &Hero, id: ItemId, attack: &Attack) -> Option<(bool, Damage)> {
    let in_the_way: Vec<_> = with_numbers(pack, hero, |numbers| {
        numbers.owned_item(id)?.base_facts.weapon.as_ref()?.versatile?;
        let weapons = numbers.equipped().filter(|it| it.id != id && it.base_facts.weapon.is_some()).map(|it| it.id);
        Some(weapons.chain(numbers.shield.map(|shield| shield.id)).collect())
    })?;
    let (mut hero, two_hands) = (hero.clone(), attack.two_hands != Some(true));
    for other in in_the_way {
        hero.items.get_mut(&other)?.place = Place::Backpack;
    }
    hero.items.get_mut(&id)?.two_hands = two_hands;
    Some((two_hands, attack_of(pack, &hero, id)?.damage?))
}

fn attack_of(pack: &Pack, hero: &Hero, id: ItemId) -> Option<Attack> {
    derive(pack, hero).attacks.into_iter().find(|attack| attack.id == AttackId::Weapon(id))
}
