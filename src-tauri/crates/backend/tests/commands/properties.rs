use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use taverna_api::{Refusal, action::Action, hero::Intent, stats::Place};

use crate::app::App;

#[derive(Clone, Debug)]
enum Move {
    Damage(i32),
    Heal(i32),
    Item(Index, Place),
}

fn moves() -> impl Strategy<Value = Move> {
    let places = select(&[Place::Equipped, Place::Backpack, Place::Chest][..]);
    prop_oneof![
        (1..15).prop_map(Move::Damage),
        (1..15).prop_map(Move::Heal),
        (any::<Index>(), places).prop_map(|(item, place)| Move::Item(item, place)),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() })]

    #[test]
    fn undo_and_redo_retrace_every_sheet(moves in prop::collection::vec(moves(), 1..15)) {
        let app = App::new();
        let hero = app.forge("Bruna");
        let mut sheets = vec![app.view(hero).sheet];
        let items: Vec<_> = sheets[0].inventory.containers.iter().flat_map(|it| &it.items).map(|it| it.id).collect();
        for each in moves {
            let acted = app.act(hero, Intent::Do(match each {
                Move::Damage(amount) => Action::Damage { amount, kind: None, critical: false, magical: false },
                Move::Heal(amount) => Action::Heal { amount },
                Move::Item(item, to) => Action::MoveItem { item: *item.get(&items), to },
            }));
            if acted == Err(Refusal::Dead.into()) {
                continue;
            }
            let acted = acted.unwrap();
            if acted.step.is_some() {
                sheets.push(acted.view.sheet);
            }
        }
        for sheet in sheets.iter().rev().skip(1) {
            prop_assert_eq!(&app.act(hero, Intent::Undo).unwrap().view.sheet, sheet);
        }
        for sheet in &sheets[1..] {
            prop_assert_eq!(&app.act(hero, Intent::Redo).unwrap().view.sheet, sheet);
        }
    }
}
