//! Tests in which group each item is shown, and where an item goes when it is added or equipped.

use proptest::{prelude::*, sample::select};
use strum::VariantArray;
use taverna_api::{action::Action, ids::ItemId};
use taverna_content::stats::Place;
use uuid::Uuid;

use crate::test_hero::{TestHero, entry, fighter, seeded_config};

/// Describes each item group of a place, as the name of its bag followed by its items.
fn shown_groups(hero: &TestHero, place: Place) -> Vec<String> {
    let inventory = hero.sheet().inventory;
    let groups = inventory.item_groups(place).into_iter().map(|group| {
        let items: Vec<_> = group.items.iter().map(|it| format!("{} {}", it.quantity, it.entry.id.id)).collect();
        format!("{}: {}", group.bag.map_or("loose", |bag| &bag.entry.id.id), items.join(", "))
    });
    groups.collect()
}

fn put_inside_action(hero: &TestHero, item: &str, bag: &str) -> Action {
    Action::PutInside { item: hero.item_id(item), container: hero.item_id(bag) }
}

fn add_item_action(number: u128, id: &str, quantity: i32) -> Action {
    let (id, entry) = (ItemId(Uuid::from_u128(1000 + number)), entry(&format!("item:{id}")));
    Action::AddItem { id, entry, quantity, base: None, spell: None, paying: None }
}

#[test]
fn the_contents_of_a_worn_bag_are_shown_with_it_and_are_not_equipped() {
    let mut hero = fighter().with_packed(&["backpack", "shield", "quiver"]).with_item(Place::Backpack, "arrow", 20);
    hero.act(put_inside_action(&hero, "shield", "backpack"));
    hero.act(hero.move_action("backpack", Place::Equipped));
    hero.act(hero.move_action("quiver", Place::Equipped));
    hero.act(put_inside_action(&hero, "arrow", "quiver"));
    let worn = ["loose: 1 backpack, 1 quiver", "backpack: 1 shield", "quiver: 20 arrow"];
    assert_eq!(
        (shown_groups(&hero, Place::Equipped), shown_groups(&hero, Place::Backpack)),
        (worn.map(String::from).into(), vec!["loose: ".into()])
    );
    hero.assert_figures("ac 9");
    // The backpack, the shield, the quiver and the arrows weigh 5 + 6 + 1 + 1 lb.
    let weights = [Place::Equipped, Place::Backpack].map(|place| hero.sheet().inventory.weight_shown_in(place).0);
    assert_eq!(weights, [13_000, 0]);
}

#[test]
fn equipping_a_stack_takes_one_item_but_takes_all_arrows_or_javelins() {
    let stacks = [("longsword", 2), ("chain-mail", 2), ("arrow", 20)];
    let mut hero = stacks.iter().fold(fighter(), |hero, (id, count)| hero.with_item(Place::Backpack, id, *count));
    stacks.map(|(id, _)| hero.move_action(id, Place::Equipped)).into_iter().for_each(|action| hero.act(action));
    assert_eq!(shown_groups(&hero, Place::Equipped), ["loose: 1 longsword, 1 chain-mail, 20 arrow"]);
    assert_eq!(shown_groups(&hero, Place::Backpack), ["loose: 1 longsword, 1 chain-mail"]);
    hero.assert_figures("ac 16, damage.longsword 1d8+5");

    // A stack of thrown weapons occupies no hand, so the sword still gets the Dueling bonus.
    let mut hero = fighter().with_equipped(&["longsword"]).with_item(Place::Backpack, "javelin", 4);
    hero.act(hero.move_action("javelin", Place::Equipped));
    assert_eq!(shown_groups(&hero, Place::Equipped), ["loose: 1 longsword, 4 javelin"]);
    hero.assert_figures("damage.longsword 1d8+5");
}

#[test]
fn a_new_potion_arrives_outside_any_bag_and_is_the_only_item_gained() {
    let mut hero = fighter().with_packed(&["sack"]).with_item(Place::Backpack, "potion-of-healing-common", 2);
    hero.act(put_inside_action(&hero, "potion-of-healing-common", "sack"));
    let new_id = ItemId(Uuid::from_u128(1001));
    for (number, count) in [(1, 1), (2, 2)] {
        let before = hero.sheet().inventory;
        hero.act(add_item_action(number, "potion-of-healing-common", 1));
        let loose = format!("loose: 1 sack, {count} potion-of-healing-common");
        assert_eq!(shown_groups(&hero, Place::Backpack), [&loose, "sack: 2 potion-of-healing-common"]);
        assert_eq!(hero.sheet().inventory.gained_since(&before), [new_id]);
    }
    let before = hero.sheet().inventory;
    hero.act(Action::SplitItem { item: new_id, id: ItemId(Uuid::from_u128(7)), quantity: 1 });
    assert_eq!(hero.sheet().inventory.gained_since(&before), []);
}

proptest! {
    #![proptest_config(seeded_config(64))]

    #[test]
    fn every_item_is_shown_exactly_once_and_no_move_creates_or_loses_one(
        ids in prop::collection::vec(
            select(&["backpack", "quiver", "pouch", "bag-of-holding", "longsword", "shield", "arrow", "dagger"][..]),
            2..10,
        ),
        moves in prop::collection::vec(any::<[u8; 3]>(), 1..24),
    ) {
        let mut hero = fighter();
        (0..).zip(&ids).for_each(|(number, id)| hero.act(add_item_action(number, id, 2)));
        for (number, [kind, first, second]) in (2000..).zip(moves) {
            let owned: Vec<_> = hero.stored.items.keys().copied().collect();
            let [item, other] = [first, second].map(|at| owned[usize::from(at) % owned.len()]);
            let action = match kind % 7 {
                0 | 1 => Action::MoveItem { item, to: Place::VARIANTS[usize::from(second) % 3] },
                2 | 3 => Action::PutInside { item, container: other },
                4 => Action::PutBeside { item, other, after: kind > 127 },
                5 => Action::MergeItem { item, into: other },
                _ => Action::SplitItem { item, id: ItemId(Uuid::from_u128(number)), quantity: 1 },
            };
            // A move that is refused changes nothing.
            drop(hero.try_act(action, &[]));

            let inventory = hero.sheet().inventory;
            let shown_items =
                || Place::VARIANTS.iter().flat_map(|place| inventory.item_groups(*place)).flat_map(|group| group.items);
            let mut shown_ids: Vec<_> = shown_items().map(|item| item.id).collect();
            shown_ids.sort();
            prop_assert_eq!(shown_ids, hero.stored.items.keys().copied().collect::<Vec<_>>());
            prop_assert_eq!(shown_items().map(|item| item.quantity as usize).sum::<usize>(), 2 * ids.len());
        }
    }
}
