//! Weapon mastery. The hero is a fighter 5 with STR 18, so +7 to hit and +4 to damage.

use taverna_api::{
    Objection,
    action::{Action, Test, UsageOptions},
    roll::{Consequence, Roll},
    sheet::{Attack, AttackId},
};
use taverna_content::{
    Cost,
    stats::{Ability, DamageType, Edge},
};

use crate::test_hero::{TestHero, hero_2024, roll_action};

fn master_of(weapons: &[&str]) -> TestHero {
    let mut hero = hero_2024("fighter", 5, [18, 10, 14, 10, 10, 10]).with_picks(weapons).with_equipped(weapons);
    hero.act(Action::NewTurn);
    hero
}

fn attack(hero: &TestHero) -> Attack {
    hero.sheet().attacks.remove(0)
}

fn hit_with(hero: &TestHero, features: &[&str]) -> Action {
    let attack = attack(hero);
    let rider = |feature: &&str| attack.riders.iter().find(|it| it.entry.id == *feature).unwrap().clone();
    let riders = features.iter().map(|it| (rider(it), UsageOptions::default())).collect();
    Action::Hit { attack: attack.id, critical: false, riders }
}

fn effect_names(roll: &Roll) -> Vec<&str> {
    roll.effects.iter().map(|it| &*it.name.en).collect()
}

#[test]
fn a_weapon_that_is_not_mastered_has_no_mastery() {
    let hero = hero_2024("fighter", 5, [18; 6]).with_picks(&["greataxe"]).with_equipped(&["maul"]);
    assert_eq!((attack(&hero).mastery, attack(&hero).riders), (None, vec![]));
}

#[test]
fn cleave_attacks_a_second_foe_without_the_modifier_once_a_turn() {
    let mut hero = master_of(&["greataxe"]);
    let cleave = hit_with(&hero, &["mastery-cleave"]);
    // The hit is 6 + 4, the second attack is 10 + 7, and its damage is the die alone.
    assert_eq!(hero.roll_totals(cleave.clone(), &[6, 10, 5]), [10, 17, 5]);
    assert!(hero.try_act(cleave.clone(), &[6]).is_err());
    hero.act(Action::NewTurn);
    assert_eq!(hero.roll_totals(cleave, &[6, 1]), [10, 8]);
}

#[test]
fn graze_deals_the_modifier_on_a_miss() {
    let mut hero = master_of(&["greatsword"]);
    let power = attack(&hero).after_a_miss.remove(0);
    let rolls = hero.try_act(Action::UsePower { power, with: UsageOptions::default() }, &[]).unwrap();
    assert_eq!((rolls[0].total, rolls[0].parts[0].kind), (4, Some(DamageType::Slashing)));
}

#[test]
fn nick_makes_the_extra_attack_free_once_a_turn() {
    for weapons in [["shortsword", "scimitar"], ["scimitar", "shortsword"]] {
        let mut hero = master_of(&weapons);
        hero.assert_figures("damage.off-hand 1d6");
        let off_hand = AttackId::OffHand(hero.item_id("scimitar"));
        hero.roll_totals(roll_action(Test::Attack(AttackId::Weapon(hero.item_id("shortsword")))), &[10]);
        hero.roll_totals(roll_action(Test::Attack(off_hand)), &[10]);
        assert_eq!(hero.sheet().turn.used, [Cost::Action].into());
        assert_eq!(hero.objection_to(roll_action(Test::Attack(off_hand))).0, Objection::SecondOffHand);
    }
    let mut hero = master_of(&["shortsword"]).with_equipped(&["scimitar"]);
    hero.roll_totals(roll_action(Test::Attack(AttackId::OffHand(hero.item_id("scimitar")))), &[10]);
    assert_eq!(hero.sheet().turn.used, [Cost::BonusAction].into());
}

#[test]
fn push_sap_and_slow_are_stated_on_the_hit_with_no_save() {
    for (weapon, mastery, facts) in [
        ("pike", "mastery-push", &["10 ft", "Large"][..]),
        ("mace", "mastery-sap", &["isadvantage", "next attack"]),
        ("whip", "mastery-slow", &["10 ft"]),
    ] {
        let mut hero = master_of(&[weapon]);
        let roll = hero.try_act(hit_with(&hero, &[mastery]), &[3]).unwrap().remove(0);
        assert!(facts.iter().all(|it| effect_names(&roll)[0].contains(it)), "{:?}", roll.effects);
        assert_eq!((roll.total, &roll.effects[0].save), (7, &None));
    }
}

#[test]
fn topple_asks_for_a_save_against_the_ability_of_the_attack() {
    let mut hero = master_of(&["maul"]);
    let roll = hero.try_act(hit_with(&hero, &["mastery-topple"]), &[3, 3]).unwrap().remove(0);
    // 8 + 4 + 3
    let Some(Consequence::SaveOr { ability: Ability::Con, dc: 15, condition }) = &roll.effects[0].save else {
        panic!("{:?}", roll.effects)
    };
    assert_eq!(condition.en, "Prone");
}

#[test]
fn vex_helps_the_next_attack_with_any_weapon_through_the_next_turn() {
    let vexed = || {
        let mut hero = master_of(&["rapier"]);
        hero.roll_totals(hit_with(&hero, &["mastery-vex"]), &[3]);
        hero
    };
    let mut hero = vexed();
    assert!(hero.sheet().attacks.iter().all(|it| it.hit.edge == Some(Edge::Advantage)));
    assert_eq!(hero.roll_totals(roll_action(Test::Attack(attack(&hero).id)), &[2, 12]), [19]);
    assert_eq!(attack(&hero).hit.edge, None);

    let mut hero = vexed();
    hero.act(Action::NewTurn);
    assert_eq!(attack(&hero).hit.edge, Some(Edge::Advantage));
    hero.act(Action::NewTurn);
    assert_eq!(attack(&hero).hit.edge, None);
}

#[test]
fn a_tactical_master_replaces_the_mastery_and_does_not_add_to_it() {
    let mut hero = master_of(&["maul"]).add_levels("fighter", 4);
    assert_eq!(hero.roll_totals(hit_with(&hero, &["tactical-master"]), &[3, 3]), [10]);
    assert!(hero.try_act(hit_with(&hero, &["tactical-master", "mastery-topple"]), &[3, 3]).is_err());
}

#[test]
fn masteries_are_offered_again_with_a_long_rest() {
    let choice = master_of(&["maul"]).sheet().rest_choices.remove(0);
    assert_eq!((choice.rest.to_string(), choice.count, &*choice.picks[0].en), ("long-rest".to_owned(), 4, "Maul"));
}

#[test]
fn great_weapon_fighting_counts_a_1_or_a_2_as_3() {
    let mut hero = master_of(&["greatsword"]).with_picks(&["great-weapon-fighting"]);
    assert_eq!(hero.roll_totals(hit_with(&hero, &[]), &[1, 2]), [10]);
}

#[test]
fn a_savage_attacker_keeps_the_better_set_of_dice() {
    let mut hero = master_of(&["greatsword"]).with_granted(&["feat:savage-attacker"]);
    assert_eq!(hero.roll_totals(hit_with(&hero, &["savage-attacker"]), &[1, 6, 4, 4]), [12]);
    hero.act(Action::NewTurn);
    assert_eq!(hero.roll_totals(hit_with(&hero, &["savage-attacker"]), &[5, 6, 4, 4]), [15]);
}
