//! Tests carrying a change from one version of a hero to another.

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use taverna_api::sheet::LifeState;
use taverna_rules::{
    Hero, apply,
    hero_change::{HeroChange, OnConflict},
};

use crate::test_hero::{PACK, fighter};

const TORCHES: &str = "00000000-0000-0000-0000-000000000077";

fn after(hero: &Hero, actions: &[Value]) -> Hero {
    let play = |hero: Hero, action: &Value| {
        apply(&PACK, &hero, &serde_json::from_value(action.clone()).unwrap(), &mut |_| 4).map_or(hero, |it| it.hero)
    };
    actions.iter().fold(hero.clone(), play)
}

fn start() -> Hero {
    after(&fighter().stored, &[json!({"type": "add-item", "id": TORCHES, "entry": "item:torch", "quantity": 5})])
}

fn damage(amount: i32) -> Value {
    json!({"type": "damage", "amount": amount, "kind": null})
}

fn burn(quantity: i32) -> Value {
    json!({"type": "remove-item", "item": TORCHES, "quantity": quantity})
}

fn note(text: &str) -> Value {
    json!({"type": "note-item", "item": TORCHES, "note": text})
}

#[test]
fn amounts_add_up_and_other_changes_stand_side_by_side() {
    let theirs = [
        damage(3),
        burn(1),
        json!({"type": "switch-on", "state": "condition:prone"}),
        json!({"type": "gain-xp", "amount": 50}),
    ];
    let ours = [
        damage(2),
        burn(2),
        json!({"type": "switch-on", "state": "condition:poisoned"}),
        json!({"type": "gain-coins", "coins": {"gp": 7}}),
    ];
    let changed = HeroChange::between(&start(), &after(&start(), &theirs)).apply(
        &PACK,
        &after(&start(), &ours),
        OnConflict::TakeChange,
    );
    assert_eq!((changed.hero, changed.has_conflict), (after(&after(&start(), &ours), &theirs), false));
}

#[test]
fn the_same_field_changed_twice_is_a_conflict_that_either_side_may_win() {
    let (change, ours) =
        (HeroChange::between(&start(), &after(&start(), &[note("deles")])), after(&start(), &[note("nossa")]));
    for (on_conflict, winner) in [(OnConflict::TakeChange, "deles"), (OnConflict::KeepCurrent, "nossa")] {
        let changed = change.apply(&PACK, &ours, on_conflict);
        assert_eq!((changed.hero, changed.has_conflict), (after(&start(), &[note(winner)]), true));
    }
    let without = after(&start(), &[burn(5)]);
    let changed = change.apply(&PACK, &without, OnConflict::TakeChange);
    assert_eq!((changed.hero, changed.has_conflict), (without, true));
}

#[test]
fn taking_back_the_blow_that_felled_a_hero_wakes_it_even_after_a_death_save() {
    let max = taverna_rules::derive(&PACK, &start()).hit_points.max.total();
    let fallen = after(&start(), &[damage(max)]);
    let later = after(&fallen, &[json!({"type": "roll", "test": "death-save"})]);
    assert_eq!(later.life, LifeState::Dying { successes: 0, failures: 1 });
    assert_eq!(HeroChange::between(&fallen, &start()).apply(&PACK, &later, OnConflict::KeepCurrent).hero, start());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_change_applied_to_its_own_start_gives_its_end_and_the_reverse(picks in prop::collection::vec(0..10_usize, 1..8), split in 0..8_usize) {
        let actions = [
            damage(4), burn(2), note("x"), json!({"type": "heal", "amount": 3}), json!({"type": "new-turn"}),
            json!({"type": "long-rest"}), json!({"type": "spend-hit-die", "sides": 10}), json!({"type": "inspire", "by": 1}),
            json!({"type": "switch-on", "state": "condition:exhaustion"}), json!({"type": "spend-use", "resource": "second-wind"}),
        ];
        let played = Vec::from_iter(picks.iter().map(|it| actions[*it].clone()));
        let (first, last) = (after(&start(), &played[..split.min(played.len())]), after(&start(), &played));
        for (from, to) in [(&first, &last), (&last, &first)] {
            let changed = HeroChange::between(from, to).apply(&PACK, from, OnConflict::KeepCurrent);
            prop_assert_eq!((&changed.hero, changed.has_conflict), (to, false));
        }
    }
}
