//! Tests moving, buying and selling items.

use std::collections::BTreeMap;

use proptest::prelude::*;
use strum::VariantArray;
use taverna_api::{
    Refusal,
    action::{Action, OptionalRule, Price},
    ids::ItemId,
    preview::{Measure, MeasureValue, Trend, Warning},
    sheet::Sheet,
};
use taverna_content::{
    EntryRef,
    language::Localized,
    stats::Place,
    units::{Coin, Coins, Copper, Feet},
};
use taverna_rules::{Hero, apply, catalogue, gear_hints, preview};
use uuid::Uuid;

use crate::test_hero::{PACK, TestHero, barbarian, entry, fighter, seeded_config};

fn items_in(hero: &TestHero, place: Place) -> Vec<String> {
    let items = hero.sheet().inventory.containers.into_iter().filter(|it| it.place == place).flat_map(|it| it.items);
    items.map(|item| format!("{} {}", item.quantity, item.entry.id.id)).collect()
}

fn add_item_action(id: &str, quantity: i32, paying: Option<Price>) -> Action {
    let (entry, id) = (entry(&format!("item:{id}")), ItemId(Uuid::new_v5(&Uuid::nil(), id.as_bytes())));
    Action::AddItem { id, entry, quantity, base: None, spell: None, paying }
}

fn with_gold(mut hero: TestHero, gp: u32) -> TestHero {
    hero.stored.coins = Coins { gp, ..Coins::default() };
    hero
}

#[test]
fn equipping_an_item_unequips_only_the_items_that_conflict_with_it() {
    let cases: [(&[&str], &str, &[&str]); 7] = [
        (&["longsword"], "greataxe", &["greataxe"]),
        (&["longsword"], "dagger", &["longsword", "dagger"]),
        (&["longsword", "dagger"], "club", &["dagger", "club"]),
        (&["longsword", "shield"], "mace", &["shield", "mace"]),
        (&["longsword", "shield"], "maul", &["shield", "maul"]),
        (&["longsword", "shortbow"], "longbow", &["longsword", "longbow"]),
        (&["boots-of-elvenkind", "cloak-of-protection"], "boots-of-speed", &["cloak-of-protection", "boots-of-speed"]),
    ];
    for (worn, new_item, expected) in cases {
        let mut hero = fighter().with_equipped(worn).with_packed(&[new_item]);
        hero.act(hero.move_action(new_item, Place::Equipped));
        assert_eq!(items_in(&hero, Place::Equipped), expected.iter().map(|id| format!("1 {id}")).collect::<Vec<_>>());
    }
    let mut hero = fighter().with_item(Place::Equipped, "javelin", 4).with_packed(&["maul"]);
    hero.act(hero.move_action("maul", Place::Equipped));
    assert_eq!(items_in(&hero, Place::Equipped), ["4 javelin", "1 maul"]);
}

#[test]
fn a_weapon_is_compared_with_the_one_that_it_replaces() {
    let hero = barbarian().with_equipped(&["longsword"]).with_packed(&["greataxe", "rope-hempen-50-feet"]);
    let previewed = preview(&PACK, &hero.stored, &hero.move_action("greataxe", Place::Equipped)).unwrap();
    let [change] = &previewed.changes[..] else { panic!("{:?}", previewed.changes) };
    let formula = |text: &str| Some(MeasureValue::Formula(text.into()));
    assert_eq!((&change.before, &change.after, change.trend), (&formula("1d8+2"), &formula("1d12+2"), Trend::Gain));
    assert!(matches!(&previewed.warnings[..], [Warning::Replaces(Localized { en, .. })] if en == "Longsword"));

    let [hint] = &gear_hints(&PACK, &hero.stored, &Vec::from_iter(hero.stored.items.keys().copied()), None)[..] else {
        panic!("one hint")
    };
    assert_eq!((hint.change.as_ref(), hint.rival), (Some(change), Some(hero.item_id("longsword"))));
    let hit = &hint.compared[1];
    assert_eq!((&hint.compared[0], &hit.after, hit.trend), (change, &Some(MeasureValue::Bonus(4)), Trend::Even));
}

#[test]
fn only_the_requested_items_get_a_hint_and_the_others_still_count_as_load() {
    let mut hero = fighter().with_packed(&["greataxe", "longsword"]).with_item(Place::Backpack, "torch", 69);
    hero = hero.with_item(Place::Chest, "maul", 1);
    hero.stored.rules.insert(OptionalRule::VariantEncumbrance);
    // Strength 16 is encumbered past 80 lb. The hero carries 7 + 3 + 69, and the maul adds 10.
    let [hint] = &gear_hints(&PACK, &hero.stored, &[hero.item_id("maul")], None)[..] else { panic!("one hint") };
    assert_eq!(hint.item, hero.item_id("maul"));

    hero = hero.with_item(Place::Chest, "boots-of-elvenkind", 1).with_item(Place::Chest, "chain-shirt", 1);
    hero = hero.with_equipped(&["scale-mail"]).with_item(Place::Chest, "shield", 1);
    hero.stored.items.get_mut(&hero.item_id("torch")).unwrap().quantity = 25;
    // Now the hero carries 7 + 3 + 25 + 45 lb. A chain shirt is worse than scale mail, and its extra 20 lb cost 10 ft
    // of speed.
    let hints = gear_hints(&PACK, &hero.stored, &[hero.item_id("chain-shirt")], None);
    let speed = hints[0].compared.iter().find(|it| it.of == Measure::Speed).unwrap();
    assert_eq!(
        (&speed.before, &speed.after),
        (&Some(MeasureValue::Distance(Feet(30))), &Some(MeasureValue::Distance(Feet(20))))
    );
}

#[test]
fn a_preview_warns_of_missing_attunement_and_of_nested_extradimensional_spaces() {
    let hero = fighter().with_packed(&["ring-of-protection", "bag-of-holding", "portable-hole", "sack"]);
    let warnings = |action| preview(&PACK, &hero.stored, &action).unwrap().warnings;
    assert!(matches!(
        warnings(hero.move_action("ring-of-protection", Place::Equipped))[..],
        [Warning::NeedsAttunement(_)]
    ));
    let into_the_bag = |id| Action::PutInside { item: hero.item_id(id), container: hero.item_id("bag-of-holding") };
    assert_eq!(
        (warnings(into_the_bag("portable-hole")), warnings(into_the_bag("sack"))),
        (vec![Warning::Rift], vec![])
    );
}

#[test]
fn arrows_are_bought_by_the_bundle_and_sold_for_half() {
    let mut hero = with_gold(fighter(), 2);
    hero.act(add_item_action("arrow", 20, Some(Price::Listed)));
    // The load is 1 lb of arrows and one coin.
    hero.assert_figures("load 1.02");
    // A single arrow costs 5 cp.
    hero.act(add_item_action("arrow", 3, Some(Price::Listed)));
    assert_eq!(
        (items_in(&hero, Place::Backpack), hero.stored.coins),
        (vec!["23 arrow".into()], Coins { sp: 8, cp: 5, ..Coins::default() })
    );
    assert_eq!(
        hero.try_act(add_item_action("arrow", 20, Some(Price::Listed)), &[]),
        Err(Refusal::NotEnoughCoins.into())
    );
    hero.act(Action::SellItem { item: hero.item_id("arrow"), quantity: 21, price: Price::Listed });
    assert_eq!(hero.stored.coins, Coins { sp: 13, cp: 7, ..Coins::default() });
}

#[test]
fn a_magic_item_needs_a_price_and_wands_do_not_stack() {
    let mut hero = with_gold(fighter(), 500);
    assert_eq!(hero.try_act(add_item_action("wand-of-web", 2, Some(Price::Listed)), &[]), Err(Refusal::NoPrice.into()));
    hero.act(add_item_action("wand-of-web", 2, Some(Price::Agreed(Copper(30_000)))));
    assert_eq!((items_in(&hero, Place::Backpack), hero.stored.coins.gp), (vec!["1 wand-of-web".to_owned(); 2], 200));
    let ids: Vec<_> = hero.stored.items.keys().copied().collect();
    assert_eq!(hero.try_act(Action::MergeItem { item: ids[0], into: ids[1] }, &[]), Err(Refusal::NotAlike.into()));
    assert_eq!(hero.try_act(add_item_action("sack", 9999, None), &[]), Err(Refusal::TooManyStacks.into()));
}

#[test]
fn stacks_split_reorder_and_merge_with_their_notes() {
    let mut hero = fighter().with_item(Place::Backpack, "torch", 10).with_packed(&["bell"]);
    let (torches, split_off, bell) = (hero.item_id("torch"), ItemId(Uuid::max()), hero.item_id("bell"));
    hero.act(Action::SplitItem { item: torches, id: split_off, quantity: 3 });
    assert_eq!(items_in(&hero, Place::Backpack), ["7 torch", "3 torch", "1 bell"]);
    hero.act(Action::PutBeside { item: torches, other: bell, after: true });
    hero.act(Action::PutBeside { item: bell, other: split_off, after: false });
    assert_eq!(items_in(&hero, Place::Backpack), ["1 bell", "3 torch", "7 torch"]);
    hero.act(Action::NoteItem { item: torches, note: "secas".into() });
    hero.act(Action::NoteItem { item: split_off, note: " molhadas ".into() });
    hero.act(Action::MergeItem { item: split_off, into: torches });
    assert_eq!((hero.stored.items[&torches].quantity, &*hero.stored.items[&torches].note), (10, "secas\nmolhadas"));
}

#[test]
fn a_generic_magic_item_is_not_offered_but_its_variants_are() {
    let listings = catalogue::item_listings(&PACK, false);
    let listing = |id: &str| listings.iter().find(|listing| listing.entry.id.id == id).unwrap();
    assert_eq!(
        ["weapon", "weapon-1", "potion-of-healing", "potion-of-healing-common"].map(|id| listing(id).offered),
        [false, true, false, true]
    );
    // The SRD has 37 weapons.
    assert_eq!((listing("weapon-1").bases.len(), listing("spell-scroll-3rd").scroll), (37, Some(3)));
}

/// Returns the quantity of each item and the value of all the coins, wherever they are kept.
fn count_belongings(hero: &Hero) -> (BTreeMap<EntryRef, u32>, u32) {
    let mut counts = BTreeMap::new();
    hero.items.values().for_each(|item| *counts.entry(item.entry.clone()).or_default() += item.quantity);
    let purses = hero.items.values().map(|item| item.coins).chain([hero.coins]);
    (counts, purses.flat_map(|coins| Coin::VARIANTS.iter().map(move |it| coins.count(*it) * it.worth().0)).sum())
}

fn move_from_numbers(hero: &Hero, serial: usize, [kind, first, second, amount]: [usize; 4]) -> Action {
    let ids: Vec<_> = hero.items.keys().copied().collect();
    let (item, other) = (ids[first % ids.len()], ids[second % ids.len()]);
    let same_kind = ids.iter().copied().find(|id| *id != item && hero.items[id].entry == hero.items[&item].entry);
    match kind % 10 {
        0 | 1 => Action::MoveItem { item, to: Place::VARIANTS[amount % 3] },
        2 | 3 => Action::PutInside { item, container: ids[second % 3] },
        4 => Action::PutBeside { item, other, after: amount % 2 == 0 },
        5 => {
            Action::SplitItem { item, id: ItemId(Uuid::from_u128(1000 + serial as u128)), quantity: amount as i32 % 8 }
        }
        6 => Action::MergeItem { item, into: same_kind.unwrap_or(other) },
        7 => Action::StowCoins {
            container: ids[second % 3],
            coins: Coins::only(Coin::VARIANTS[first % 5], amount as u32 % 30),
            out: amount % 3 == 0,
        },
        8 => Action::Attune { item, attuned: amount % 4 > 0 },
        _ if amount % 2 == 0 => Action::ConsolidateCoins,
        _ => Action::SortItems { order: vec![item, other] },
    }
}

/// Returns every figure that gear can change, read directly from the sheet.
fn measured_values(sheet: &Sheet) -> Vec<(Measure, MeasureValue)> {
    let mut values = vec![
        (Measure::ArmorClass, MeasureValue::Number(sheet.armor_class.total())),
        (Measure::MaxHitPoints, MeasureValue::Number(sheet.hit_points.max.total())),
        (Measure::Speed, MeasureValue::Distance(taverna_content::units::Feet(sheet.speed.total()))),
        (Measure::Load, MeasureValue::Weight(sheet.inventory.load)),
        (Measure::Attuned, MeasureValue::Number(sheet.inventory.attuned as i32)),
    ];
    values.extend(
        Coin::VARIANTS
            .iter()
            .map(|it| (Measure::Coins(*it), MeasureValue::Number(sheet.inventory.coins.count(*it) as i32))),
    );
    values.extend(sheet.abilities.iter().map(|it| (Measure::Save(it.ability), MeasureValue::Bonus(it.save.total()))));
    values
        .extend(sheet.abilities.iter().map(|it| (Measure::Score(it.ability), MeasureValue::Number(it.score.total()))));
    values.extend(sheet.skills.iter().map(|it| (Measure::Skill(it.skill), MeasureValue::Bonus(it.bonus.total()))));
    for attack in sheet.attacks.iter().filter(|it| !matches!(it.id, taverna_api::sheet::AttackId::OffHand(_))) {
        let name = attack.weapon.as_ref().map(|it| it.name.clone());
        values.push((Measure::Hit(name.clone()), MeasureValue::Bonus(attack.hit.total())));
        values.push((Measure::Damage(name), MeasureValue::Formula(attack.damage.as_ref().unwrap().amount.formula())));
    }

    values
}

proptest! {
    #![proptest_config(seeded_config(64))]

    #[test]
    fn moves_never_create_or_lose_anything_and_each_matches_its_preview(
        moves in prop::collection::vec(prop::array::uniform4(0..1000_usize), 1..40),
    ) {
        let mut hero = fighter()
            .with_packed(&["backpack", "pouch", "bag-of-holding", "shield", "plate-armor", "leather-armor", "greataxe"])
            .with_packed(&["longsword", "ring-of-protection", "amulet-of-health"])
            .with_packed(&["gauntlets-of-ogre-power", "cloak-of-protection"])
            .with_item(Place::Backpack, "dagger", 6)
            .with_item(Place::Chest, "torch", 9)
            .with_item(Place::Backpack, "torch", 4);
        hero.stored.coins = Coins { cp: 140, sp: 35, ep: 7, gp: 60, pp: 3 };
        let belongings = count_belongings(&hero.stored);
        for (serial, numbers) in moves.into_iter().enumerate() {
            let action = move_from_numbers(&hero.stored, serial, numbers);
            let (previewed, before) = (preview(&PACK, &hero.stored, &action), measured_values(&hero.sheet()));
            let outcome = apply(&PACK, &hero.stored, &action, &mut |_| panic!("a move rolls no dice"));
            prop_assert_eq!(previewed.as_ref().err(), outcome.as_ref().err());
            let (Ok(previewed), Ok(outcome)) = (previewed, outcome) else { continue };
            hero.stored = outcome.hero;
            prop_assert_eq!(&count_belongings(&hero.stored), &belongings, "{:?}", action);

            let sheet = hero.sheet();
            let shown: usize = sheet.inventory.containers.iter().map(|it| it.items.len()).sum();
            prop_assert_eq!(shown, hero.stored.items.len());
            for item in hero.stored.items.values() {
                let outer = item.inside.map(|id| hero.stored.items[&id].place);
                prop_assert!(outer.is_none_or(|outer| item.place == outer.max(Place::Backpack)));
            }
            for (measure, actual) in measured_values(&sheet) {
                let predicted = previewed.changes.iter().find(|it| it.of == measure).and_then(|it| it.after.as_ref());
                let previous = before.iter().find(|(other, _)| *other == measure).map(|(_, previous)| previous);
                // The preview lists no change for a new weapon that equals the one it replaces.
                prop_assert!(
                    predicted.or(previous).is_none_or(|expected| *expected == actual),
                    "{:?} after {:?}", measure, action
                );
            }
        }
    }
}
