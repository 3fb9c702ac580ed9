//! The paper doll, and the two sets of weapons.

use taverna_api::{Error, action::Action, sheet::DollSlot};
use taverna_content::{WeaponKind, stats::Place};

use crate::test_hero::{TestHero, fighter};

fn worn(hero: &TestHero) -> String {
    let inventory = hero.sheet().inventory;
    let doll = inventory.doll();
    let slots = doll.slots.iter().filter_map(|(slot, item)| Some(format!("{slot} {}", (*item)?.entry.id.id)));
    slots.chain(doll.others.iter().map(|it| it.entry.id.id.to_string())).collect::<Vec<_>>().join(", ")
}

fn weapons_in_hand(hero: &TestHero) -> Vec<String> {
    hero.sheet().attacks.into_iter().filter_map(|it| Some(it.weapon?.id.id.to_string())).collect()
}

#[test]
fn each_item_goes_where_it_is_worn() {
    let gear = ["shield", "longbow", "longsword", "chain-mail", "cloak-of-protection", "amulet-of-health", "backpack"];
    let hero = fighter().with_equipped(&gear).with_equipped(&["boots-of-elvenkind", "ring-of-swimming", "arrow"]);
    assert_eq!(
        worn(&hero),
        "shoulders cloak-of-protection, armor chain-mail, feet boots-of-elvenkind, neck amulet-of-health, \
         first-ring ring-of-swimming, main-hand longsword, off-hand shield, ranged longbow, quiver arrow, backpack"
    );
}

#[test]
fn a_third_ring_is_still_worn() {
    let hero = fighter().with_equipped(&["ring-of-swimming", "ring-of-warmth", "ring-of-protection"]);
    assert_eq!(worn(&hero), "first-ring ring-of-swimming, second-ring ring-of-warmth, ring-of-protection");
    // 10 + DEX −1 + 1.
    hero.assert_figures("ac 10");
}

#[test]
fn drawing_the_bow_stows_the_sword_and_the_shield() {
    let mut hero = fighter().with_equipped(&["chain-mail", "longsword", "shield", "longbow"]);
    assert_eq!(hero.sheet().inventory.other_set(), Some(WeaponKind::Ranged));
    hero.act(Action::DrawWeapons { set: Some(WeaponKind::Ranged) });
    hero.assert_figures("ac 16");
    assert_eq!(
        (weapons_in_hand(&hero), hero.sheet().inventory.other_set()),
        (vec!["longbow".into()], Some(WeaponKind::Melee))
    );
    hero.act(Action::DrawWeapons { set: Some(WeaponKind::Melee) });
    hero.assert_figures("ac 18");
    assert_eq!(weapons_in_hand(&hero), ["longsword"]);
}

#[test]
fn a_hero_whose_drawn_set_is_gone_holds_the_other() {
    let mut hero = fighter().with_equipped(&["longsword", "longbow"]);
    hero.act(Action::DrawWeapons { set: Some(WeaponKind::Ranged) });
    hero.act(hero.move_action("longbow", Place::Chest));
    assert_eq!((weapons_in_hand(&hero), hero.sheet().inventory.other_set()), (vec!["longsword".into()], None));
}

#[test]
fn an_item_takes_the_very_slot_that_it_is_put_into() {
    let mut hero = fighter().with_equipped(&["longsword", "dagger"]).with_packed(&["mace", "club"]);
    let instead =
        |hero: &TestHero, item, worn| Action::EquipInstead { item: hero.item_id(item), worn: hero.item_id(worn) };
    hero.act(instead(&hero, "mace", "longsword"));
    assert_eq!(worn(&hero), "main-hand mace, off-hand dagger");
    hero.act(instead(&hero, "dagger", "mace"));
    assert_eq!(hero.sheet().inventory.doll().item_in(DollSlot::MainHand).map(|it| it.id), Some(hero.item_id("dagger")));
    assert_eq!(hero.try_act(instead(&hero, "club", "longsword"), &[]), Err(Error::NotOffered));
}
