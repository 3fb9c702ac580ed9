//! The attacks of all the weapons that a hero has at hand, equipped or not.

use taverna_api::{
    action::Action,
    ids::ItemId,
    sheet::{Attack, AttackId, Damage, WeaponAttack},
    stats::Place,
};

use crate::{
    Hero, Pack, apply,
    derive::{build::Kept, derive, examine},
};

/// Each needs the sheet derived again, so a hoard of more kinds than this is cut short.
const MOST_CARRIED: usize = 24;

/// The sheet's own attacks, and then one for each other kind of weapon that is carried.
pub fn weapon_attacks(pack: &Pack, hero: &Hero) -> Vec<WeaponAttack> {
    let carried: Vec<_> = examine(pack, hero, |numbers| {
        let mut kinds: Vec<Kept> = numbers.equipped().collect();
        let equipped = kinds.len();
        for kept in numbers.items.iter().filter(|it| it.item.place == Place::Backpack && it.base_facts.weapon.is_some())
        {
            if kinds.len() < equipped + MOST_CARRIED && kinds.iter().all(|other| !other.item.is_like(kept.item)) {
                kinds.push(*kept);
            }
        }
        kinds[equipped..].iter().map(|kept| kept.id).collect()
    });
    let with_other_grip = |hero: &Hero, attack: Attack, is_equipped| {
        let other_grip = if let AttackId::Weapon(id) = attack.id { other_grip(pack, hero, id, &attack) } else { None };
        WeaponAttack { attack, is_equipped, other_grip }
    };
    let once_equipped = |item: ItemId| {
        let hero = apply(pack, hero, &Action::MoveItem { item, to: Place::Equipped }, &mut |_| 1).ok()?.hero;
        Some(with_other_grip(&hero, attack_of(pack, &hero, item)?, false))
    };
    let own = derive(pack, hero).attacks.into_iter().map(|attack| with_other_grip(hero, attack, true));
    own.chain(carried.into_iter().filter_map(once_equipped)).collect()
}

/// Both hands are on it only with the shield and any other weapon put away.
fn other_grip(pack: &Pack, hero: &Hero, id: ItemId, attack: &Attack) -> Option<(bool, Damage)> {
    let in_the_way: Vec<_> = examine(pack, hero, |numbers| {
        numbers.kept(id)?.base_facts.weapon.as_ref()?.versatile?;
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
