//! The turn, inspiration, counters and favourites.

use taverna_api::{
    Error, Refusal,
    action::{Action, Favourite, Payment, Slot, Test},
    content::{Cost, Recovery},
    ids::CounterId,
    roll::Roll,
    sheet::AttackId,
    stats::{Ability, Skill},
    units::Feet,
};
use taverna_rules::apply_inspired;
use uuid::Uuid;

use crate::table::{PACK, Seat, barbarian, blow, casting, fighter, hero, rolling, switching_on, with_faces};

fn inspired(seat: &mut Seat, action: Action, faces: &[u16]) -> Vec<Roll> {
    let outcome = with_faces(faces, |dice| apply_inspired(&PACK, &seat.hero, &action, dice, true)).unwrap();
    seat.hero = outcome.hero;
    outcome.rolls
}

fn with_points(mut seat: Seat, by: i8) -> Seat {
    seat.act(Action::Inspire { by });
    seat
}

fn counter(number: u128, name: &str, max: i32, recovery: Recovery) -> Action {
    Action::SetCounter { id: CounterId(Uuid::from_u128(number)), name: name.into(), max, recovery }
}

fn counters_left(seat: &Seat) -> Vec<i32> {
    seat.sheet().resources.iter().filter(|pool| pool.counter.is_some()).map(|pool| pool.left).collect()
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
        let mut seat = with_points(fighter(), 2);
        let rolls = inspired(&mut seat, rolling(test), &[3, 15]);
        assert_eq!((rolls[0].total, rolls[0].is_inspired(), seat.sheet().inspiration), (15 + bonus, true, 1));
    }
}

#[test]
fn inspiration_is_not_spent_on_damage_or_on_hit_dice_nor_when_there_is_none() {
    let mut seat = with_points(fighter().equipped(&["longsword"]), 1);
    let attack = AttackId::Weapon(seat.item("longsword"));
    inspired(&mut seat, rolling(Test::Damage { attack, critical: false }), &[4]);
    inspired(&mut seat, blow(5, None), &[]);
    inspired(&mut seat, Action::SpendHitDie { sides: 10 }, &[1]);
    inspired(&mut seat, Action::RollDice { expression: "2d6".into() }, &[1, 2]);
    assert_eq!(seat.sheet().inspiration, 1);
    assert!(!inspired(&mut fighter(), rolling(Test::Initiative), &[9])[0].is_inspired());
}

#[test]
fn inspiration_cancels_a_disadvantage_and_is_spent_on_that() {
    let mut seat = with_points(fighter(), 1);
    seat.act(switching_on("condition:poisoned"));
    let rolls = inspired(&mut seat, rolling(Test::Check(Ability::Str)), &[7]);
    assert_eq!((rolls[0].total, seat.sheet().inspiration), (10, 0));
}

#[test]
fn inspiration_serves_the_first_beam_alone() {
    let warlock = hero("human", "warlock", [9, 9, 9, 9, 9, 15]).levels("warlock", 4).picks(&["eldritch-blast"]);
    let mut seat = with_points(warlock, 3);
    let rolls = inspired(&mut seat, casting("eldritch-blast", Payment::Free), &[2, 12, 7, 9, 4]);
    // Charisma 3 and proficiency 3.
    assert_eq!(rolls.iter().map(|roll| roll.total).collect::<Vec<_>>(), [18, 7, 15, 4]);
    assert_eq!(seat.sheet().inspiration, 2);
}

#[test]
fn inspiration_stays_between_0_and_99() {
    assert_eq!(with_points(fighter(), -1).sheet().inspiration, 0);
    assert_eq!(with_points(fighter(), 127).sheet().inspiration, 99);
}

#[test]
fn a_fight_marks_what_is_used_until_the_next_turn() {
    let mut seat = barbarian();
    seat.totals(rolling(Test::Attack(AttackId::Unarmed)), &[10]);
    assert!(seat.sheet().turn.used.is_empty());
    seat.act(Action::NewTurn);
    seat.act(seat.using("rage"));
    seat.totals(rolling(Test::Attack(AttackId::Unarmed)), &[10]);
    seat.act(Action::Move { feet: Feet(15) });
    seat.act(Action::Move { feet: Feet(-5) });
    let turn = seat.sheet().turn;
    assert_eq!((turn.round, turn.moved, turn.used), (1, Feet(10), [Cost::Action, Cost::BonusAction].into()));
    seat.act(Action::NewTurn);
    let turn = seat.sheet().turn;
    assert_eq!((turn.round, turn.moved, turn.used.len()), (2, Feet(0), 0));
    seat.act(Action::EndFight);
    assert_eq!(seat.sheet().turn.round, 0);
}

#[test]
fn a_rage_lasts_ten_turns() {
    let mut seat = barbarian();
    seat.act(seat.using("rage"));
    (0..9).for_each(|_| seat.act(Action::NewTurn));
    seat.check("on.raging true");
    seat.act(Action::NewTurn);
    seat.check("on.raging false");
}

#[test]
fn each_counter_comes_back_when_it_was_told_to() {
    let recoveries = [Recovery::ShortRest, Recovery::LongRest, Recovery::Dawn, Recovery::Never];
    let cases = [
        (Action::ShortRest, [3, 2, 2, 2]),
        (Action::Dawn, [2, 2, 3, 2]),
        (Action::PassTime { rounds: 14_400 }, [2, 2, 3, 2]),
        (Action::PassTime { rounds: 600 }, [2, 2, 2, 2]),
        (Action::LongRest, [3, 3, 3, 2]),
    ];
    for (action, left) in cases {
        let mut seat = fighter();
        (0..).zip(recoveries).for_each(|(number, recovery)| seat.act(counter(number, "Sorte", 3, recovery)));
        for pool in seat.sheet().resources.into_iter().filter(|pool| pool.counter.is_some()) {
            seat.act(Action::SpendUse { resource: pool.id });
        }
        seat.act(action.clone());
        assert_eq!(counters_left(&seat), left, "{action:?}");
    }
}

#[test]
fn counters_and_favourites_have_limits() {
    let mut seat = fighter();
    assert_eq!(seat.play(counter(0, "  ", 3, Recovery::Never), &[]), Err(Refusal::Nameless.into()));
    assert_eq!(seat.play(counter(0, "Sorte", 0, Recovery::Never), &[]), Err(Error::AmountOutOfRange { max: 9999 }));
    let favouring = |dice: String| Action::Favour { what: Favourite::Dice(dice), on: true };
    assert!(matches!(seat.play(favouring("bola".into()), &[]), Err(Error::BadDice { .. })));
    for number in 1..100 {
        seat.act(counter(number, "Sorte", 1, Recovery::Never));
        seat.act(favouring(format!("{number}d6")));
    }
    assert_eq!(seat.play(counter(100, "Sorte", 1, Recovery::Never), &[]), Err(Refusal::TooManyKept.into()));
    assert_eq!(seat.play(favouring("1d4".into()), &[]), Err(Refusal::TooManyKept.into()));
    seat.act(counter(1, "Azar", 5, Recovery::Never));
    assert_eq!(counters_left(&seat)[..2], [5, 1]);
}

#[test]
fn a_slot_is_spent_and_regained_by_hand_within_its_number() {
    let mut seat = hero("human", "cleric", [9; 6]);
    let adjusting = |back| Action::SpendSlot { slot: Slot::Level(1), back };
    assert_eq!(seat.play(adjusting(true), &[]), Err(Refusal::NothingToRecover.into()));
    (0..2).for_each(|_| seat.act(adjusting(false)));
    assert_eq!(seat.play(adjusting(false), &[]), Err(Refusal::NoSlot.into()));
    seat.act(adjusting(true));
    seat.check("slots.left [1]");
}
