//! Tests the turn tracker, inspiration, counters and favourites.

use taverna_api::{
    Error, Refusal,
    action::{Action, Favourite, Payment, Slot, Test},
    ids::CounterId,
    roll::Roll,
    sheet::AttackId,
};
use taverna_content::{
    Cost, Recovery,
    stats::{Ability, Skill},
    units::Feet,
};
use taverna_rules::{RollContext, apply_in_context};
use uuid::Uuid;

use crate::test_hero::{
    PACK, TestHero, barbarian, cast_action, damage_action, fighter, new_hero, roll_action, switch_on_action, with_faces,
};

fn act_with_inspiration(hero: &mut TestHero, action: Action, faces: &[u16]) -> Vec<Roll> {
    let outcome = with_faces(faces, |dice| {
        apply_in_context(&PACK, &hero.stored, &action, dice, RollContext { inspired: true, ..RollContext::default() })
    })
    .unwrap();
    hero.stored = outcome.hero;
    outcome.rolls
}

fn with_inspiration(mut hero: TestHero, by: i8) -> TestHero {
    hero.act(Action::Inspire { by });
    hero
}

fn set_counter_action(number: u128, name: &str, max: i32, recovery: Recovery) -> Action {
    Action::SetCounter { id: CounterId(Uuid::from_u128(number)), name: name.into(), max, recovery }
}

fn counters_left(hero: &TestHero) -> Vec<i32> {
    hero.sheet().resources.iter().filter(|pool| pool.counter.is_some()).map(|pool| pool.left).collect()
}

#[test]
fn inspiration_gives_advantage_to_an_attack_a_check_and_a_save() {
    let tests = [
        (Test::Attack(AttackId::Unarmed), 5),
        (Test::Skill(Skill::Perception), 1),
        (Test::Check(Ability::Str), 3),
        (Test::Initiative, -1),
        (Test::Save(Ability::Con), 4),
    ];
    for (test, bonus) in tests {
        let mut hero = with_inspiration(fighter(), 2);
        let rolls = act_with_inspiration(&mut hero, roll_action(test), &[3, 15]);
        assert_eq!((rolls[0].total, rolls[0].is_inspired(), hero.sheet().inspiration), (15 + bonus, true, 1));
    }
}

#[test]
fn inspiration_is_not_spent_on_damage_or_on_hit_dice_nor_when_there_is_none() {
    let mut hero = with_inspiration(fighter().with_equipped(&["longsword"]), 1);
    let attack = AttackId::Weapon(hero.item_id("longsword"));
    act_with_inspiration(&mut hero, roll_action(Test::Damage { attack, critical: false }), &[4]);
    act_with_inspiration(&mut hero, damage_action(5, None), &[]);
    act_with_inspiration(&mut hero, Action::SpendHitDie { sides: 10 }, &[1]);
    act_with_inspiration(&mut hero, Action::RollDice { expression: "2d6".into() }, &[1, 2]);
    assert_eq!(hero.sheet().inspiration, 1);
    assert!(!act_with_inspiration(&mut fighter(), roll_action(Test::Initiative), &[9])[0].is_inspired());
}

#[test]
fn inspiration_cancels_a_disadvantage_and_is_spent_on_that() {
    let mut hero = with_inspiration(fighter(), 1);
    hero.act(switch_on_action("condition:poisoned"));
    let rolls = act_with_inspiration(&mut hero, roll_action(Test::Check(Ability::Str)), &[7]);
    assert_eq!((rolls[0].total, hero.sheet().inspiration), (10, 0));
}

#[test]
fn inspiration_applies_only_to_the_first_beam() {
    let warlock =
        new_hero("human", "warlock", [9, 9, 9, 9, 9, 15]).add_levels("warlock", 4).with_picks(&["eldritch-blast"]);
    let mut hero = with_inspiration(warlock, 3);
    let rolls = act_with_inspiration(&mut hero, cast_action("eldritch-blast", Payment::Free), &[2, 12, 7, 9, 4]);
    // The attack bonus is +3 for Charisma and +3 for proficiency.
    assert_eq!(rolls.iter().map(|roll| roll.total).collect::<Vec<_>>(), [18, 7, 15, 4]);
    assert_eq!(hero.sheet().inspiration, 2);
}

#[test]
fn inspiration_stays_between_0_and_99() {
    assert_eq!(with_inspiration(fighter(), -1).sheet().inspiration, 0);
    assert_eq!(with_inspiration(fighter(), 127).sheet().inspiration, 99);
}

#[test]
fn a_fight_marks_what_is_used_until_the_next_turn() {
    let mut hero = barbarian();
    hero.roll_totals(roll_action(Test::Attack(AttackId::Unarmed)), &[10]);
    assert!(hero.sheet().turn.used.is_empty());
    hero.act(Action::NewTurn);
    hero.act(hero.use_action("rage"));
    hero.roll_totals(roll_action(Test::Attack(AttackId::Unarmed)), &[10]);
    hero.act(Action::Move { feet: Feet(15) });
    hero.act(Action::Move { feet: Feet(-5) });
    let turn = hero.sheet().turn;
    assert_eq!((turn.round, turn.moved, turn.used), (1, Feet(10), [Cost::Action, Cost::BonusAction].into()));
    hero.act(Action::NewTurn);
    let turn = hero.sheet().turn;
    assert_eq!((turn.round, turn.moved, turn.used.len()), (2, Feet(0), 0));
    hero.act(Action::EndFight);
    assert_eq!(hero.sheet().turn.round, 0);
}

#[test]
fn a_rage_lasts_ten_turns() {
    let mut hero = barbarian();
    hero.act(hero.use_action("rage"));
    (0..9).for_each(|_| hero.act(Action::NewTurn));
    hero.assert_figures("on.raging true");
    hero.act(Action::NewTurn);
    hero.assert_figures("on.raging false");
}

#[test]
fn each_counter_recovers_by_its_own_recovery_rule() {
    let recoveries = [Recovery::ShortRest, Recovery::LongRest, Recovery::Dawn, Recovery::Never];
    let cases = [
        (Action::ShortRest, [3, 2, 2, 2]),
        (Action::Dawn, [2, 2, 3, 2]),
        (Action::PassTime { rounds: 14_400 }, [2, 2, 3, 2]),
        (Action::PassTime { rounds: 600 }, [2, 2, 2, 2]),
        (Action::LongRest, [3, 3, 3, 2]),
    ];
    for (action, left) in cases {
        let mut hero = fighter();
        (0..).zip(recoveries).for_each(|(number, recovery)| hero.act(set_counter_action(number, "Sorte", 3, recovery)));
        for pool in hero.sheet().resources.into_iter().filter(|pool| pool.counter.is_some()) {
            hero.act(Action::SpendUse { resource: pool.id });
        }
        hero.act(action.clone());
        assert_eq!(counters_left(&hero), left, "{action:?}");
    }
}

#[test]
fn counters_and_favourites_have_limits() {
    let mut hero = fighter();
    assert_eq!(hero.try_act(set_counter_action(0, "  ", 3, Recovery::Never), &[]), Err(Refusal::Nameless.into()));
    assert_eq!(
        hero.try_act(set_counter_action(0, "Sorte", 0, Recovery::Never), &[]),
        Err(Error::AmountOutOfRange { max: 9999 })
    );
    let favourite_action = |dice: String| Action::Favour { what: Favourite::Dice(dice), on: true };
    assert!(matches!(hero.try_act(favourite_action("bola".into()), &[]), Err(Error::BadDice { .. })));
    hero.sheet().favourites.into_iter().for_each(|what| hero.act(Action::Favour { what, on: false }));
    for number in 1..100 {
        hero.act(set_counter_action(number, "Sorte", 1, Recovery::Never));
        hero.act(favourite_action(format!("{number}d6")));
    }
    assert_eq!(
        hero.try_act(set_counter_action(100, "Sorte", 1, Recovery::Never), &[]),
        Err(Refusal::TooManyKept.into())
    );
    assert_eq!(hero.try_act(favourite_action("1d4".into()), &[]), Err(Refusal::TooManyKept.into()));
    hero.act(set_counter_action(1, "Azar", 5, Recovery::Never));
    assert_eq!(counters_left(&hero)[..2], [5, 1]);
}

#[test]
fn a_slot_is_spent_and_regained_manually_within_its_maximum() {
    let mut hero = new_hero("human", "cleric", [9; 6]);
    let slot_action = |back| Action::SpendSlot { slot: Slot::Level(1), back };
    assert_eq!(hero.try_act(slot_action(true), &[]), Err(Refusal::NothingToRecover.into()));
    (0..2).for_each(|_| hero.act(slot_action(false)));
    assert_eq!(hero.try_act(slot_action(false), &[]), Err(Refusal::NoSlot.into()));
    hero.act(slot_action(true));
    hero.assert_figures("slots.left [1]");
}
