//! Where each item is drawn, and where one goes when it arrives or is equipped.

use proptest::{prelude::*, sample::select};
use strum::VariantArray;
use taverna_api::{action::Action, ids::ItemId, stats::Place};
use uuid::Uuid;

use crate::table::{Seat, entry, fighter, seeded};

/// Each tray of a place, as its bag and its items.
fn drawn(seat: &Seat, place: Place) -> Vec<String> {
    let inventory = seat.sheet().inventory;
    let trays = inventory.trays(place).into_iter().map(|tray| {
        let items: Vec<_> = tray.items.iter().map(|it| format!("{} {}", it.quantity, it.entry.id.id)).collect();
        format!("{}: {}", tray.bag.map_or("loose", |bag| &bag.entry.id.id), items.join(", "))
    });
    trays.collect()
}

fn putting(seat: &Seat, item: &str, bag: &str) -> Action {
    Action::PutInside { item: seat.item(item), container: seat.item(bag) }
}

fn adding(number: u128, id: &str, quantity: i32) -> Action {
    let (id, entry) = (ItemId(Uuid::from_u128(1000 + number)), entry(&format!("item:{id}")));
    Action::AddItem { id, entry, quantity, base: None, spell: None, paying: None }
}

#[test]
fn what_a_worn_bag_holds_is_drawn_with_it_and_is_not_equipped() {
    let mut seat = fighter().packed(&["backpack", "shield", "quiver"]).with(Place::Backpack, "arrow", 20);
    seat.act(putting(&seat, "shield", "backpack"));
    seat.act(seat.moving("backpack", Place::Equipped));
    seat.act(seat.moving("quiver", Place::Equipped));
    seat.act(putting(&seat, "arrow", "quiver"));
    let worn = ["loose: 1 backpack, 1 quiver", "backpack: 1 shield", "quiver: 20 arrow"];
    assert_eq!(
        (drawn(&seat, Place::Equipped), drawn(&seat, Place::Backpack)),
        (worn.map(String::from).into(), vec!["loose: ".into()])
    );
    seat.check("ac 9");
    // 5 + 6 + 1 + 1 lb.
    let weights = [Place::Equipped, Place::Backpack].map(|place| seat.sheet().inventory.weight_drawn_in(place).0);
    assert_eq!(weights, [13_000, 0]);
}

#[test]
fn one_of_a_stack_is_equipped_but_all_of_the_arrows_and_javelins_are() {
    let stacks = [("longsword", 2), ("chain-mail", 2), ("arrow", 20)];
    let mut seat = stacks.iter().fold(fighter(), |seat, (id, count)| seat.with(Place::Backpack, id, *count));
    stacks.map(|(id, _)| seat.moving(id, Place::Equipped)).into_iter().for_each(|action| seat.act(action));
    assert_eq!(drawn(&seat, Place::Equipped), ["loose: 1 longsword, 1 chain-mail, 20 arrow"]);
    assert_eq!(drawn(&seat, Place::Backpack), ["loose: 1 longsword, 1 chain-mail"]);
    seat.check("ac 16, damage.longsword 1d8+5");

    // They are at the belt, so the sword is still alone in the hand.
    let mut seat = fighter().equipped(&["longsword"]).with(Place::Backpack, "javelin", 4);
    seat.act(seat.moving("javelin", Place::Equipped));
    assert_eq!(drawn(&seat, Place::Equipped), ["loose: 1 longsword, 4 javelin"]);
    seat.check("damage.longsword 1d8+5");
}

#[test]
fn a_new_potion_arrives_loose_and_is_the_only_thing_gained() {
    let mut seat = fighter().packed(&["sack"]).with(Place::Backpack, "potion-of-healing-common", 2);
    seat.act(putting(&seat, "potion-of-healing-common", "sack"));
    let new = ItemId(Uuid::from_u128(1001));
    for (number, count) in [(1, 1), (2, 2)] {
        let before = seat.sheet().inventory;
        seat.act(adding(number, "potion-of-healing-common", 1));
        let loose = format!("loose: 1 sack, {count} potion-of-healing-common");
        assert_eq!(drawn(&seat, Place::Backpack), [&loose, "sack: 2 potion-of-healing-common"]);
        assert_eq!(seat.sheet().inventory.gained_since(&before), [new]);
    }
    let before = seat.sheet().inventory;
    seat.act(Action::SplitItem { item: new, id: ItemId(Uuid::from_u128(7)), quantity: 1 });
    assert_eq!(seat.sheet().inventory.gained_since(&before), []);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_item_owned_is_drawn_exactly_once_and_no_move_makes_or_loses_one(
        ids in prop::collection::vec(
            select(&["backpack", "quiver", "pouch", "bag-of-holding", "longsword", "shield", "arrow", "dagger"][..]),
            2..10,
        ),
        moves in prop::collection::vec(any::<[u8; 3]>(), 1..24),
    ) {
        let mut seat = fighter();
        (0..).zip(&ids).for_each(|(number, id)| seat.act(adding(number, id, 2)));
        for (number, [kind, first, second]) in (2000..).zip(moves) {
            let owned: Vec<_> = seat.hero.items.keys().copied().collect();
            let [item, other] = [first, second].map(|at| owned[usize::from(at) % owned.len()]);
            let action = match kind % 7 {
                0 | 1 => Action::MoveItem { item, to: Place::VARIANTS[usize::from(second) % 3] },
                2 | 3 => Action::PutInside { item, container: other },
                4 => Action::PutBeside { item, other, after: kind > 127 },
                5 => Action::MergeItem { item, into: other },
                _ => Action::SplitItem { item, id: ItemId(Uuid::from_u128(number)), quantity: 1 },
            };
            // A move that is refused changes nothing.
            drop(seat.play(action, &[]));

            let inventory = seat.sheet().inventory;
            let tiles = || Place::VARIANTS.iter().flat_map(|place| inventory.trays(*place)).flat_map(|tray| tray.items);
            let mut drawn: Vec<_> = tiles().map(|item| item.id).collect();
            drawn.sort();
            prop_assert_eq!(drawn, seat.hero.items.keys().copied().collect::<Vec<_>>());
            prop_assert_eq!(tiles().map(|item| item.quantity as usize).sum::<usize>(), 2 * ids.len());
        }
    }
}
