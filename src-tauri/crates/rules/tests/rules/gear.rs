//! Load, containers, coins, ammunition and attunement.

use taverna_api::{
    Error, Refusal,
    action::{Action, OptionalRule, Test},
    ids::ItemId,
    sheet::{AttackId, Problem},
    stats::{Edge, Place},
    units::{Coins, Copper, Weight},
};
use uuid::Uuid;

use crate::table::{Seat, entry, fighter, hero, rolling};

fn gold(gp: u32) -> Coins {
    Coins { gp, ..Coins::default() }
}

fn putting(seat: &Seat, item: &str, container: &str) -> Action {
    Action::PutInside { item: seat.item(item), container: seat.item(container) }
}

fn holds(seat: &Seat, container: &str) -> (Weight, Weight) {
    let mut items = seat.sheet().inventory.containers.into_iter().flat_map(|it| it.items);
    items.find(|item| item.id == seat.item(container)).unwrap().holds.unwrap()
}

/// Carrying 64 lb.
fn armed() -> Seat {
    fighter().equipped(&["chain-mail", "longsword", "shield"])
}

#[test]
fn variant_encumbrance_counts_coins() {
    let mut seat = armed();
    seat.act(Action::GainCoins { coins: gold(801) });
    seat.check("speed 30");
    seat.act(Action::SetRule { rule: OptionalRule::VariantEncumbrance, on: true });
    seat.check("speed 20");
    seat.act(Action::Pay { price: Copper(100) });
    seat.check("speed 30, load 80");
    seat.act(Action::GainCoins { coins: gold(4001) });
    seat.check("speed 10");
    assert_eq!(seat.sheet().initiative.edge, Some(Edge::Disadvantage));
}

#[test]
fn a_bag_of_holding_weighs_the_same_whatever_it_holds() {
    let mut seat = armed().packed(&["bag-of-holding", "plate-armor"]);
    seat.act(Action::GainCoins { coins: gold(500) });
    seat.act(putting(&seat, "plate-armor", "bag-of-holding"));
    seat.act(Action::StowCoins { container: seat.item("bag-of-holding"), coins: gold(500), out: false });
    seat.check("load 79");
    assert_eq!(holds(&seat, "bag-of-holding"), (Weight::pounds(75), Weight::pounds(500)));

    seat.act(Action::RemoveItem { item: seat.item("bag-of-holding"), quantity: 1 });
    seat.check("load 139");
}

#[test]
fn containers_nest_and_move_together() {
    let mut seat = fighter().with(Place::Backpack, "dagger", 2).packed(&["pouch", "backpack", "maul"]);
    seat.act(seat.moving("maul", Place::Chest));
    seat.act(putting(&seat, "dagger", "pouch"));
    seat.act(putting(&seat, "pouch", "backpack"));
    seat.check("load 8");
    assert_eq!(holds(&seat, "backpack"), (Weight::pounds(3), Weight::pounds(30)));
    for inner in ["backpack", "pouch"] {
        assert_eq!(seat.play(putting(&seat, "backpack", inner), &[]), Err(Refusal::InsideItself.into()));
    }
    assert_eq!(seat.play(putting(&seat, "pouch", "maul"), &[]), Err(Refusal::NotAContainer.into()));

    seat.act(seat.moving("backpack", Place::Equipped));
    seat.check("load 8, damage.dagger none");
    seat.act(seat.moving("backpack", Place::Chest));
    seat.check("load 0");
    seat.act(putting(&seat, "maul", "pouch"));
    assert!(seat.sheet().problems.iter().any(|problem| matches!(problem, Problem::Overfull { .. })));
}

#[test]
fn coins_are_consolidated_and_change_is_made() {
    let after = |coins, action| {
        let mut seat = fighter();
        seat.act(Action::GainCoins { coins });
        seat.play(action, &[]).map(|_| seat.hero.coins)
    };
    let paying = |copper| Action::Pay { price: Copper(copper) };
    assert_eq!(after(Coins { cp: 430, ..gold(0) }, Action::ConsolidateCoins), Ok(Coins { sp: 3, ..gold(4) }));
    assert_eq!(after(gold(100), paying(20)), Ok(Coins { sp: 8, ..gold(99) }));
    assert_eq!(after(Coins { cp: 15, ..gold(2) }, paying(100)), Ok(Coins { cp: 15, ..gold(1) }));
    assert_eq!(after(Coins { pp: 1, ep: 1, ..gold(0) }, paying(51)), Ok(Coins { cp: 9, sp: 4, ep: 1, ..gold(9) }));
    assert_eq!(after(gold(1), paying(101)), Err(Refusal::NotEnoughCoins.into()));
}

#[test]
fn a_fourth_attunement_is_refused() {
    let items = ["ring-of-protection", "cloak-of-protection", "amulet-of-health", "bracers-of-defense"];
    let mut seat = fighter().packed(&items);
    items.iter().for_each(|item| seat.act(seat.moving(item, Place::Equipped)));
    seat.check("ac 9");
    let attuning = |seat: &Seat, item, attuned| Action::Attune { item: seat.item(item), attuned };
    items[..3].iter().for_each(|item| seat.act(attuning(&seat, item, true)));
    assert_eq!(seat.play(attuning(&seat, items[3], true), &[]), Err(Refusal::FourthAttunement.into()));
    seat.act(attuning(&seat, items[0], false));
    seat.act(attuning(&seat, items[3], true));
    seat.check("ac 12");
}

#[test]
fn a_shot_spends_a_piece_of_its_own_ammunition() {
    let mut seat = fighter().equipped(&["longbow"]).with(Place::Backpack, "arrow", 2).packed(&["crossbow-bolt"]);
    for left in [1, 0, 0] {
        seat.totals(rolling(Test::Attack(AttackId::Weapon(seat.item("longbow")))), &[10]);
        assert_eq!(seat.sheet().attacks[0].ammunition, Some(left));
    }
}

#[test]
fn packs_unpack_and_magic_takes_the_base_that_fits() {
    let adding = |number, item: &str, base: Option<&str>| Action::AddItem {
        paying: None,
        id: ItemId(Uuid::from_u128(number)),
        entry: entry(item),
        quantity: 1,
        base: base.map(entry),
        spell: None,
    };
    let mut seat = hero("human", "fighter", [9, 13, 9, 9, 9, 9]);
    seat.act(adding(100, "item:explorers-pack", None));
    seat.check("load 59");
    assert_eq!(seat.hero.items.len(), 8);
    assert_eq!(seat.play(adding(200, "item:mithral-armor", Some("item:leather-armor")), &[]), Err(Error::NotOffered));
    seat.act(adding(200, "item:mithral-armor", Some("item:plate-armor")));
    seat.act(seat.moving("mithral-armor", Place::Equipped));
    seat.check("ac 18, speed 30, load 124");
}

#[test]
fn a_small_hero_swings_a_heavy_weapon_badly() {
    let seat = hero("rock-gnome", "fighter", [10; 6]).equipped(&["maul", "mace"]);
    assert_eq!(
        seat.sheet().attacks.iter().map(|it| it.hit.edge).collect::<Vec<_>>(),
        [Some(Edge::Disadvantage), None, None]
    );
}
