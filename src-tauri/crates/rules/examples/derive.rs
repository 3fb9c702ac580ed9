//! Times deriving a large hero, for `cargo xtask bench`. It prints JSON with the microseconds of each repeat.

use std::{error::Error, hint::black_box, time::Instant};

use serde_json::json;
use taverna_api::ids::ItemId;
use taverna_content::{
    EntryKind, EntryRef,
    stats::{Place, Scores},
};
use taverna_rules::{
    Hero, Pack, choices, derive,
    hero::{Item, Level},
};
use uuid::Uuid;

fn main() -> Result<(), Box<dyn Error>> {
    let pack = Pack::built_in()?;
    let (small, large) = (large_hero(&pack, 200), large_hero(&pack, 2000));
    let timings = json!({
        "items_200": time(200, || derive(&pack, black_box(&small))),
        "items_2000": time(20, || derive(&pack, black_box(&large))),
        "load_pack": time(1, Pack::built_in),
    });
    println!("{timings}");
    Ok(())
}

fn time<T>(calls: u32, run: impl Fn() -> T) -> Vec<f64> {
    let repeat = |_| {
        let start = Instant::now();
        (0..calls).for_each(|_| drop(black_box(run())));
        start.elapsed().as_secs_f64() * 1e6 / f64::from(calls)
    };
    (0..21).map(repeat).collect()
}

/// Builds a paladin 6, warlock 5, sorcerer 9 with every choice made, in full gear, carrying items from across the whole
/// catalogue.
fn large_hero(pack: &Pack, item_count: u32) -> Hero {
    let race = Some(EntryRef::new(EntryKind::Race, "half-elf"));
    let mut hero = Hero { race, scores: Scores([15, 10, 14, 8, 10, 15]), ..Hero::default() };
    for (class, levels) in [("paladin", 6), ("warlock", 5), ("sorcerer", 9)] {
        hero.levels.extend(vec![Level::new(EntryRef::new(EntryKind::Class, class)); levels]);
    }
    while let Some(open) = choices(pack, &hero).into_iter().find(|choice| !hero.choices.contains_key(&choice.id)) {
        hero.choices.insert(open.id, open.options.into_iter().take(open.count.into()).map(|it| it.pick).collect());
    }
    let worn = ["plate-armor", "shield", "holy-avenger", "javelin", "ring-of-protection", "wand-of-fireballs"];
    let catalogue: Vec<_> = pack.of_kind(EntryKind::Item).map(|entry| entry.reference()).collect();
    let entries =
        worn.map(|id| EntryRef::new(EntryKind::Item, id)).into_iter().chain(catalogue.into_iter().cycle().step_by(3));
    for (order, entry) in (0..item_count).zip(entries) {
        let is_worn = (order as usize) < worn.len();
        let attuned = is_worn && pack.get(&entry).is_some_and(|it| it.item().is_some_and(|it| it.magic.is_some()));
        let place = if is_worn { Place::Equipped } else { Place::Backpack };
        let id = ItemId(Uuid::new_v5(&Uuid::nil(), &order.to_be_bytes()));
        hero.items.insert(id, Item { attuned, ..Item::new(entry, 1, place, order) });
    }
    hero
}
