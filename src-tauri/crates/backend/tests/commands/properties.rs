use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use taverna_api::{Refusal, action::Action, hero::Intent};
use taverna_content::stats::Place;

use crate::app::App;

#[derive(Clone, Debug)]
enum RandomAction {
    Damage(i32),
    Heal(i32),
    Item(Index, Place),
}

fn random_action() -> impl Strategy<Value = RandomAction> {
    let places = select(&[Place::Equipped, Place::Backpack, Place::Chest][..]);
    prop_oneof![
        (1..15).prop_map(RandomAction::Damage),
        (1..15).prop_map(RandomAction::Heal),
        (any::<Index>(), places).prop_map(|(item, place)| RandomAction::Item(item, place)),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn undo_and_redo_retrace_every_sheet(actions in prop::collection::vec(random_action(), 1..15)) {
        let app = App::new();
        let hero = app.create_fighter("Bruna");
        let mut sheets = vec![app.view(hero).sheet];
        let items: Vec<_> = sheets[0].inventory.containers.iter().flat_map(|it| &it.items).map(|it| it.id).collect();
        for action in actions {
            let response = app.act(hero, Intent::Do(match action {
                RandomAction::Damage(amount) => Action::Damage {
                    amount, kind: None, critical: false, magical: false, save: None, extra: Vec::new()
                },
                RandomAction::Heal(amount) => Action::Heal { amount },
                RandomAction::Item(item, to) => Action::MoveItem { item: *item.get(&items), to },
            }));
            if response == Err(Refusal::Dead.into()) {
                continue;
            }
            let response = response.unwrap();
            if response.step.is_some() {
                sheets.push(response.view.sheet);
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
