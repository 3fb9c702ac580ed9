use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use taverna_api::{figure::Figure, sheet::Sheet, stats::Place};

use crate::table::{PACK, Seat, hero};

fn items() -> impl Strategy<Value = String> {
    let ids: Vec<_> = PACK.entries().filter(|entry| entry.item().is_some()).map(|entry| entry.id.to_string()).collect();
    prop_oneof![select(ids), magic()]
}

fn magic() -> impl Strategy<Value = String> {
    select(&["ring", "bracers", "amulet", "curse", "boots", "shackles"][..]).prop_map(String::from)
}

fn heroes() -> impl Strategy<Value = Seat> {
    let classes = || select(&["fighter", "barbarian", "wimp"][..]);
    (select(&["human", "hill-dwarf"][..]), classes(), classes(), 0..19_usize, prop::array::uniform6(1..=30))
        .prop_map(|(race, first, second, levels, scores)| hero(race, first, scores).levels(second, levels))
}

fn wearing(seat: Seat, ids: &[String]) -> Seat {
    seat.equipped(&ids.iter().map(String::as_str).collect::<Vec<_>>())
}

fn figures(sheet: &Sheet) -> Vec<&Figure> {
    let mut all = vec![&sheet.armor_class, &sheet.initiative, &sheet.speed, &sheet.passive_perception];
    all.extend([&sheet.proficiency, &sheet.hit_points.max, &sheet.inventory.capacity]);
    all.extend(sheet.abilities.iter().flat_map(|view| [&view.score, &view.check, &view.save]));
    all.extend(sheet.skills.iter().map(|view| &view.bonus));
    all.extend(sheet.attacks.iter().map(|attack| &attack.hit));
    all.extend(sheet.attacks.iter().filter_map(|attack| Some(&attack.damage.as_ref()?.amount)));
    all
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_figure_is_the_sum_of_its_terms(seat in heroes(), ids in prop::collection::vec(items(), 0..8)) {
        for figure in figures(&wearing(seat, &ids).sheet()) {
            prop_assert_eq!(figure.total, figure.counted().map(|term| term.value).sum::<i32>());
        }
    }

    #[test]
    fn the_order_of_effects_changes_no_total(
        seat in heroes(),
        (ids, shuffled) in prop::collection::vec(magic(), 0..8).prop_flat_map(|ids| (Just(ids.clone()), Just(ids).prop_shuffle())),
    ) {
        let totals = |ids| figures(&wearing(seat.clone(), ids).sheet()).iter().map(|it| it.total).collect::<Vec<_>>();
        prop_assert_eq!(totals(&ids), totals(&shuffled));
    }

    #[test]
    fn equipping_and_unequipping_restores_the_sheet(seat in heroes(), id in items()) {
        let mut seat = seat.packed(&[&id]);
        let before = seat.sheet();
        seat.play(seat.moving(&id, Place::Equipped), &[]).unwrap();
        seat.play(seat.moving(&id, Place::Backpack), &[]).unwrap();
        prop_assert_eq!(seat.sheet(), before);
    }
}
