//! Tests load, containers, coins, ammunition and attunement.

use taverna_api::{
    Error, Refusal,
    action::{Action, OptionalRule, Test},
    ids::ItemId,
    sheet::{AttackId, Problem},
};
use taverna_content::{
    stats::{Edge, Place},
    units::{Coins, Copper, Weight},
};
use uuid::Uuid;

use crate::test_hero::{TestHero, entry, fighter, new_hero, roll_action};

fn gold(gp: u32) -> Coins {
    Coins { gp, ..Coins::default() }
}

fn put_inside_action(hero: &TestHero, item: &str, container: &str) -> Action {
    Action::PutInside { item: hero.item_id(item), container: hero.item_id(container) }
}

fn load_and_capacity(hero: &TestHero, container: &str) -> (Weight, Weight) {
    let mut items = hero.sheet().inventory.containers.into_iter().flat_map(|it| it.items);
    items.find(|item| item.id == hero.item_id(container)).unwrap().holds.unwrap()
}

/// Returns a fighter who carries 64 lb.
fn armed_fighter() -> TestHero {
    fighter().with_equipped(&["chain-mail", "longsword", "shield"])
}

#[test]
fn variant_encumbrance_counts_coins() {
    let mut hero = armed_fighter();
    hero.act(Action::GainCoins { coins: gold(801) });
    hero.assert_figures("speed 30");
    hero.act(Action::SetRule { rule: OptionalRule::VariantEncumbrance, on: true });
    hero.assert_figures("speed 20");
    hero.act(Action::Pay { price: Copper(100) });
    hero.assert_figures("speed 30, load 80");
    hero.act(Action::GainCoins { coins: gold(4001) });
    hero.assert_figures("speed 10");
    assert_eq!(hero.sheet().initiative.edge, Some(Edge::Disadvantage));
}

#[test]
fn a_bag_of_holding_weighs_the_same_whatever_it_holds() {
    let mut hero = armed_fighter().with_packed(&["bag-of-holding", "plate-armor"]);
    hero.act(Action::GainCoins { coins: gold(500) });
    hero.act(put_inside_action(&hero, "plate-armor", "bag-of-holding"));
    hero.act(Action::StowCoins { container: hero.item_id("bag-of-holding"), coins: gold(500), out: false });
    hero.assert_figures("load 79");
    assert_eq!(load_and_capacity(&hero, "bag-of-holding"), (Weight::pounds(75), Weight::pounds(500)));

    hero.act(Action::RemoveItem { item: hero.item_id("bag-of-holding"), quantity: 1 });
    hero.assert_figures("load 139");
}

#[test]
fn containers_nest_and_move_together() {
    let mut hero = fighter().with_item(Place::Backpack, "dagger", 2).with_packed(&["pouch", "backpack", "maul"]);
    hero.act(hero.move_action("maul", Place::Chest));
    hero.act(put_inside_action(&hero, "dagger", "pouch"));
    hero.act(put_inside_action(&hero, "pouch", "backpack"));
    hero.assert_figures("load 8");
    assert_eq!(load_and_capacity(&hero, "backpack"), (Weight::pounds(3), Weight::pounds(30)));
    for inner in ["backpack", "pouch"] {
        assert_eq!(hero.try_act(put_inside_action(&hero, "backpack", inner), &[]), Err(Refusal::InsideItself.into()));
    }
    assert_eq!(hero.try_act(put_inside_action(&hero, "pouch", "maul"), &[]), Err(Refusal::NotAContainer.into()));

    hero.act(hero.move_action("backpack", Place::Equipped));
    hero.assert_figures("load 8, damage.dagger none");
    hero.act(hero.move_action("backpack", Place::Chest));
    hero.assert_figures("load 0");
    hero.act(put_inside_action(&hero, "maul", "pouch"));
    assert!(hero.sheet().problems.iter().any(|problem| matches!(problem, Problem::Overfull { .. })));
}

#[test]
fn coins_are_consolidated_and_change_is_made() {
    let coins_after = |coins, action| {
        let mut hero = fighter();
        hero.act(Action::GainCoins { coins });
        hero.try_act(action, &[]).map(|_| hero.stored.coins)
    };
    let pay_action = |copper| Action::Pay { price: Copper(copper) };
    assert_eq!(coins_after(Coins { cp: 430, ..gold(0) }, Action::ConsolidateCoins), Ok(Coins { sp: 3, ..gold(4) }));
    assert_eq!(coins_after(gold(100), pay_action(20)), Ok(Coins { sp: 8, ..gold(99) }));
    assert_eq!(coins_after(Coins { cp: 15, ..gold(2) }, pay_action(100)), Ok(Coins { cp: 15, ..gold(1) }));
    assert_eq!(
        coins_after(Coins { pp: 1, ep: 1, ..gold(0) }, pay_action(51)),
        Ok(Coins { cp: 9, sp: 4, ep: 1, ..gold(9) })
    );
    assert_eq!(coins_after(gold(1), pay_action(101)), Err(Refusal::NotEnoughCoins.into()));
}

#[test]
fn a_fourth_attunement_is_refused() {
    let items = ["ring-of-protection", "cloak-of-protection", "amulet-of-health", "bracers-of-defense"];
    let mut hero = fighter().with_packed(&items);
    items.iter().for_each(|item| hero.act(hero.move_action(item, Place::Equipped)));
    hero.assert_figures("ac 9");
    let attune_action = |hero: &TestHero, item, attuned| Action::Attune { item: hero.item_id(item), attuned };
    items[..3].iter().for_each(|item| hero.act(attune_action(&hero, item, true)));
    assert_eq!(hero.try_act(attune_action(&hero, items[3], true), &[]), Err(Refusal::FourthAttunement.into()));
    hero.act(attune_action(&hero, items[0], false));
    hero.act(attune_action(&hero, items[3], true));
    hero.assert_figures("ac 12");
}

#[test]
fn a_ranged_attack_spends_one_piece_of_the_matching_ammunition() {
    let mut hero =
        fighter().with_equipped(&["longbow"]).with_item(Place::Backpack, "arrow", 2).with_packed(&["crossbow-bolt"]);
    for left in [1, 0, 0] {
        hero.roll_totals(roll_action(Test::Attack(AttackId::Weapon(hero.item_id("longbow")))), &[10]);
        assert_eq!(hero.sheet().attacks[0].ammunition, Some(left));
    }
}

#[test]
fn an_equipment_pack_is_unpacked_and_a_magic_item_needs_a_base_item_that_fits() {
    let add_item_action = |number, item: &str, base: Option<&str>| Action::AddItem {
        paying: None,
        id: ItemId(Uuid::from_u128(number)),
        entry: entry(item),
        quantity: 1,
        base: base.map(entry),
        spell: None,
    };
    let mut hero = new_hero("human", "fighter", [9, 13, 9, 9, 9, 9]);
    hero.act(add_item_action(100, "item:explorers-pack", None));
    hero.assert_figures("load 59");
    assert_eq!(hero.stored.items.len(), 8);
    assert_eq!(
        hero.try_act(add_item_action(200, "item:mithral-armor", Some("item:leather-armor")), &[]),
        Err(Error::NotOffered)
    );
    hero.act(add_item_action(200, "item:mithral-armor", Some("item:plate-armor")));
    hero.act(hero.move_action("mithral-armor", Place::Equipped));
    hero.assert_figures("ac 18, speed 30, load 124");
}

#[test]
fn a_small_hero_has_disadvantage_with_a_heavy_weapon() {
    let hero = new_hero("rock-gnome", "fighter", [10; 6]).with_equipped(&["maul", "mace"]);
    assert_eq!(
        hero.sheet().attacks.iter().map(|it| it.hit.edge).collect::<Vec<_>>(),
        [Some(Edge::Disadvantage), None, None]
    );
}
