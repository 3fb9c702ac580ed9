//! Tests damage, healing and rolls.

use taverna_api::{
    Error,
    action::{Action, Test},
    roll::{Roll, RollOutcome},
    sheet::AttackId,
};
use taverna_content::stats::{Ability, DamageType, Place, Skill};

use crate::test_hero::{TestHero, barbarian, damage_action, fighter, new_hero};

fn take_damage(hero: &mut TestHero, amount: i32, kind: Option<DamageType>) {
    hero.try_act(damage_action(amount, kind), &[]).unwrap();
}

fn roll(hero: &mut TestHero, test: Test, faces: &[u16]) -> Roll {
    hero.try_act(Action::Roll { test, edge: None }, faces).unwrap().remove(0)
}

fn roll_damage(hero: &mut TestHero, weapon: &str, critical: bool, faces: &[u16]) -> i32 {
    roll(hero, Test::Damage { attack: AttackId::Weapon(hero.item_id(weapon)), critical }, faces).total
}

#[test]
fn hit_points_stay_between_zero_and_the_maximum() {
    let mut hero = fighter();
    take_damage(&mut hero, 5, None);
    hero.assert_figures("hp 7");
    take_damage(&mut hero, 9, None);
    hero.assert_figures("hp 0");
    hero.try_act(Action::Heal { amount: 3 }, &[]).unwrap();
    hero.assert_figures("hp 3");
    hero.try_act(Action::Heal { amount: 30 }, &[]).unwrap();
    hero.assert_figures("hp 12");
}

#[test]
fn absurd_amounts_are_refused() {
    for amount in [0, -3, 10_000, i32::MIN] {
        let refusal = Err(Error::AmountOutOfRange { max: 9999 });
        assert_eq!(fighter().try_act(damage_action(amount, None), &[]), refusal);
        assert_eq!(fighter().try_act(Action::Heal { amount }, &[]), refusal);
    }
}

#[test]
fn resistance_halves_before_vulnerability_doubles() {
    let mut hero = barbarian().add_levels("barbarian", 4);
    take_damage(&mut hero, 25, Some(DamageType::Poison));
    hero.assert_figures("hp 48");
    let mut hero = hero.with_equipped(&["curse"]);
    take_damage(&mut hero, 25, Some(DamageType::Poison));
    hero.assert_figures("hp 24");
    take_damage(&mut hero, 25, Some(DamageType::Psychic));
    hero.assert_figures("hp 24");
}

#[test]
fn equipping_other_armor_moves_the_worn_armor_to_the_backpack() {
    let mut hero = fighter().with_equipped(&["chain-mail", "shield"]).with_packed(&["leather-armor"]);
    hero.try_act(hero.move_action("leather-armor", Place::Equipped), &[]).unwrap();
    hero.assert_figures("ac 12");
    assert_eq!(hero.stored.items[&hero.item_id("chain-mail")].place, Place::Backpack);
}

#[test]
fn only_an_attack_is_critical_or_a_fumble() {
    let mut hero = fighter().with_equipped(&["longsword"]);
    let attack = Test::Attack(AttackId::Weapon(hero.item_id("longsword")));
    for (face, total, verdict) in
        [(15, 20, None), (20, 25, Some(RollOutcome::Critical)), (1, 6, Some(RollOutcome::Fumble))]
    {
        let rolled = roll(&mut hero, attack, &[face]);
        assert_eq!((rolled.total, rolled.verdict), (total, verdict));
    }
    assert_eq!(roll(&mut hero, Test::Save(Ability::Con), &[20]).verdict, None);
}

#[test]
fn a_critical_hit_doubles_the_dice_and_not_the_bonus() {
    assert_eq!(roll_damage(&mut fighter().with_equipped(&["longsword"]), "longsword", true, &[4, 7]), 16);
}

#[test]
fn damage_is_never_negative() {
    let mut weak = new_hero("human", "fighter", [3, 3, 9, 9, 9, 9]).with_equipped(&["club"]);
    assert_eq!(roll_damage(&mut weak, "club", false, &[1]), 0);
}

#[test]
fn great_weapon_fighting_rerolls_once() {
    let mut hero = fighter().with_fighting_style("great-weapon-fighting").with_equipped(&["greatsword", "longsword"]);
    // The 2 becomes a 1, which stays: 1 + 3 + 3.
    assert_eq!(roll_damage(&mut hero, "greatsword", false, &[2, 1, 3]), 7);
    assert_eq!(roll_damage(&mut hero, "longsword", false, &[1]), 4);
}

#[test]
fn advantage_and_disadvantage_roll_two_dice_and_cancel_each_other() {
    let mut in_chain_mail = fighter().with_equipped(&["chain-mail"]);
    assert_eq!(roll(&mut in_chain_mail, Test::Skill(Skill::Stealth), &[17, 6]).total, 5);

    let mut hero = barbarian();
    hero.try_act(hero.use_action("rage"), &[]).unwrap();
    assert_eq!(roll(&mut hero, Test::Check(Ability::Str), &[6, 17]).total, 19);
    // The edges cancel, so one d20 is rolled. The test item "curse" subtracts a d4: 10 + 2 − 3.
    assert_eq!(roll(&mut hero.with_equipped(&["curse"]), Test::Check(Ability::Str), &[10, 3]).total, 9);
}

#[test]
fn second_wind_heals_once() {
    let mut hero = fighter();
    take_damage(&mut hero, 10, None);
    hero.try_act(hero.use_action("second-wind"), &[6]).unwrap();
    hero.assert_figures("hp 9, uses.second-wind 0");
    assert_eq!(hero.try_act(hero.use_action("second-wind"), &[]), Err(Error::NoUsesLeft));
    for _ in 0..2 {
        hero.try_act(Action::RegainUse { resource: "second-wind".into() }, &[]).unwrap();
        hero.assert_figures("uses.second-wind 1");
    }
}

#[test]
fn rage_adds_damage_to_strength_melee_attacks_and_halves_weapon_damage_taken() {
    let mut hero = barbarian().with_equipped(&["greataxe", "longbow"]).with_packed(&["chain-mail"]);
    hero.try_act(hero.use_action("rage"), &[]).unwrap();
    hero.assert_figures("uses.rage 1, damage.greataxe 1d12+4, damage.longbow 1d8+1");
    assert_eq!(hero.try_act(hero.use_action("rage"), &[]), Err(Error::AlreadyOn));
    take_damage(&mut hero, 9, Some(DamageType::Slashing));
    hero.assert_figures("hp 12");

    let mut armored = hero.clone();
    armored.try_act(armored.move_action("chain-mail", Place::Equipped), &[]).unwrap();
    armored.assert_figures("damage.greataxe 1d12+2");
    hero.clone().add_levels("barbarian", 8).assert_figures("damage.greataxe 1d12+5, uses.rage 3");

    hero.try_act(Action::SwitchOff { state: "state:raging".parse().unwrap() }, &[]).unwrap();
    hero.assert_figures("uses.rage 1, damage.greataxe 1d12+2");
}

#[test]
fn a_packed_weapon_cannot_attack() {
    let mut hero = fighter().with_packed(&["longsword"]);
    let test = Test::Attack(AttackId::Weapon(hero.item_id("longsword")));
    assert_eq!(hero.try_act(Action::Roll { test, edge: None }, &[]), Err(Error::NotOnSheet));
}
