//! Advantage and disadvantage that are chosen after the d20 has fallen.

use taverna_api::{
    Refusal,
    action::{Action, Payment, Test},
    roll::{Roll, RollOutcome},
    sheet::AttackId,
};
use taverna_content::stats::Edge;
use taverna_rules::{RollContext, apply, apply_in_context};

use crate::test_hero::{PACK, TestHero, cast_action, hero_of, new_hero, roll_action, switch_on_action, with_faces};

/// Reconsiders the first of `rolls`, with dice that show exactly these faces.
#[track_caller]
fn reconsider(hero: &TestHero, rolls: &[Roll], edge: Option<Edge>, faces: &[u16]) -> Vec<Roll> {
    let action = Action::Reconsider { roll: Box::new(rolls[0].clone()), edge, switch: None };
    let context = RollContext { last_rolls: rolls, ..RollContext::default() };
    let outcome = with_faces(faces, |dice| apply_in_context(&PACK, &hero.stored, &action, dice, context)).unwrap();
    assert_eq!(outcome.hero, hero.stored, "nothing more is spent");
    outcome.rolls
}

fn totals(rolls: &[Roll]) -> Vec<i32> {
    rolls.iter().map(|it| it.total).collect()
}

fn punch(hero: &mut TestHero, faces: &[u16]) -> Vec<Roll> {
    hero.try_act(roll_action(Test::Attack(AttackId::Unarmed)), faces).unwrap()
}

#[test]
fn the_second_die_is_rolled_once_however_often_the_player_changes_their_mind() {
    // The attack adds STR 2 and proficiency 2.
    let mut hero = hero_of("fighter", 1);
    let plain = punch(&mut hero, &[7]);
    let better = reconsider(&hero, &plain, Some(Edge::Advantage), &[20]);
    assert_eq!((better[0].total, better[0].verdict), (24, Some(RollOutcome::Critical)));
    let worse = reconsider(&hero, &better, Some(Edge::Disadvantage), &[]);
    assert_eq!((worse[0].total, worse[0].verdict), (11, None));
    let again = reconsider(&hero, &worse, None, &[]);
    assert_eq!([totals(&again), totals(&reconsider(&hero, &again, Some(Edge::Advantage), &[]))], [[11], [24]]);
}

#[test]
fn advantage_cancels_a_condition_s_disadvantage_and_the_first_die_counts() {
    let mut hero = hero_of("fighter", 1);
    hero.act(switch_on_action("condition:poisoned"));
    let rolls = punch(&mut hero, &[15, 4]);
    assert_eq!([totals(&rolls), totals(&reconsider(&hero, &rolls, Some(Edge::Advantage), &[]))], [[8], [19]]);
}

#[test]
fn a_halfling_rerolls_a_1_on_the_second_die() {
    let mut hero = new_hero("lightfoot-halfling", "fighter", [14; 6]);
    let rolls = punch(&mut hero, &[12]);
    assert_eq!(totals(&reconsider(&hero, &rolls, Some(Edge::Disadvantage), &[1, 6])), [10]);
}

#[test]
fn a_spell_s_damage_follows_its_attack_into_a_critical_and_out_of_a_fumble() {
    // The attack adds INT 2 and proficiency 2, and deals 1d10.
    let mut hero = hero_of("wizard", 1).with_picks(&["fire-bolt"]);
    let rolls = hero.try_act(cast_action("fire-bolt", Payment::Free), &[9, 6]).unwrap();
    let critical = reconsider(&hero, &rolls, Some(Edge::Advantage), &[20, 3]);
    assert_eq!([totals(&critical), totals(&reconsider(&hero, &critical, None, &[]))], [[24, 9], [13, 6]]);

    let fumble = hero.try_act(cast_action("fire-bolt", Payment::Free), &[1]).unwrap();
    assert_eq!(totals(&reconsider(&hero, &fumble, Some(Edge::Advantage), &[14, 8])), [18, 8]);
}

#[test]
fn only_an_attack_that_was_just_rolled_can_be_reconsidered() {
    let mut hero = hero_of("fighter", 1);
    let of =
        |roll: &Roll| Action::Reconsider { roll: Box::new(roll.clone()), edge: Some(Edge::Advantage), switch: None };
    let attack = punch(&mut hero, &[7]).remove(0);
    assert_eq!(apply(&PACK, &hero.stored, &of(&attack), &mut |_| 20).err(), Some(Refusal::TooLate.into()));
    let initiative = hero.try_act(roll_action(Test::Initiative), &[7]).unwrap().remove(0);
    assert_eq!(hero.try_act(of(&initiative), &[]), Err(Refusal::NotThatWay.into()));
}
