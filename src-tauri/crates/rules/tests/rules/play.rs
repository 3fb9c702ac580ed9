//! Damage, healing and rolls.

use taverna_api::{
    Error,
    action::{Action, Test},
    roll::{Roll, Verdict},
    sheet::AttackId,
    stats::{Ability, DamageType, Place, Skill},
};

use crate::table::{Seat, barbarian, blow, fighter, hero};

fn hurt(seat: &mut Seat, amount: i32, kind: Option<DamageType>) {
    seat.play(blow(amount, kind), &[]).unwrap();
}

fn roll(seat: &mut Seat, test: Test, faces: &[u16]) -> Roll {
    seat.play(Action::Roll { test, edge: None }, faces).unwrap().remove(0)
}

fn damage(seat: &mut Seat, weapon: &str, critical: bool, faces: &[u16]) -> i32 {
    roll(seat, Test::Damage { attack: AttackId::Weapon(seat.item(weapon)), critical }, faces).total
}

#[test]
fn hit_points_stay_between_zero_and_the_maximum() {
    let mut seat = fighter();
    hurt(&mut seat, 5, None);
    seat.check("hp 7");
    hurt(&mut seat, 9, None);
    seat.check("hp 0");
    seat.play(Action::Heal { amount: 3 }, &[]).unwrap();
    seat.check("hp 3");
    seat.play(Action::Heal { amount: 30 }, &[]).unwrap();
    seat.check("hp 12");
}

#[test]
fn absurd_amounts_are_refused() {
    for amount in [0, -3, 10_000, i32::MIN] {
        let refusal = Err(Error::AmountOutOfRange { max: 9999 });
        assert_eq!(fighter().play(blow(amount, None), &[]), refusal);
        assert_eq!(fighter().play(Action::Heal { amount }, &[]), refusal);
    }
}

#[test]
fn resistance_halves_before_vulnerability_doubles() {
    let mut seat = barbarian().levels("barbarian", 4);
    hurt(&mut seat, 25, Some(DamageType::Poison));
    seat.check("hp 48");
    let mut seat = seat.equipped(&["curse"]);
    hurt(&mut seat, 25, Some(DamageType::Poison));
    seat.check("hp 24");
    hurt(&mut seat, 25, Some(DamageType::Psychic));
    seat.check("hp 24");
}

#[test]
fn a_second_suit_sends_the_first_to_the_backpack() {
    let mut seat = fighter().equipped(&["chain-mail", "shield"]).packed(&["leather-armor"]);
    seat.play(seat.moving("leather-armor", Place::Equipped), &[]).unwrap();
    seat.check("ac 12");
    assert_eq!(seat.hero.items[&seat.item("chain-mail")].place, Place::Backpack);
}

#[test]
fn only_an_attack_is_critical_or_a_fumble() {
    let mut seat = fighter().equipped(&["longsword"]);
    let attack = Test::Attack(AttackId::Weapon(seat.item("longsword")));
    for (face, total, verdict) in [(15, 20, None), (20, 25, Some(Verdict::Critical)), (1, 6, Some(Verdict::Fumble))] {
        let rolled = roll(&mut seat, attack, &[face]);
        assert_eq!((rolled.total, rolled.verdict), (total, verdict));
    }
    assert_eq!(roll(&mut seat, Test::Save(Ability::Con), &[20]).verdict, None);
}

#[test]
fn a_critical_hit_doubles_the_dice_and_not_the_bonus() {
    assert_eq!(damage(&mut fighter().equipped(&["longsword"]), "longsword", true, &[4, 7]), 16);
}

#[test]
fn damage_is_never_negative() {
    let mut weak = hero("human", "fighter", [3, 3, 9, 9, 9, 9]).equipped(&["club"]);
    assert_eq!(damage(&mut weak, "club", false, &[1]), 0);
}

#[test]
fn great_weapon_fighting_rerolls_once() {
    let mut seat = fighter().style("great-weapon-fighting").equipped(&["greatsword", "longsword"]);
    // The 2 becomes a 1, which stays: 1 + 3 + 3.
    assert_eq!(damage(&mut seat, "greatsword", false, &[2, 1, 3]), 7);
    assert_eq!(damage(&mut seat, "longsword", false, &[1]), 4);
}

#[test]
fn edges_roll_two_dice_and_cancel() {
    let mut noisy = fighter().equipped(&["chain-mail"]);
    assert_eq!(roll(&mut noisy, Test::Skill(Skill::Stealth), &[17, 6]).total, 5);

    let mut seat = barbarian();
    seat.play(seat.using("rage"), &[]).unwrap();
    assert_eq!(roll(&mut seat, Test::Check(Ability::Str), &[6, 17]).total, 19);
    // One d20, and the curse's d4 subtracted: 10 + 2 − 3.
    assert_eq!(roll(&mut seat.equipped(&["curse"]), Test::Check(Ability::Str), &[10, 3]).total, 9);
}

#[test]
fn second_wind_heals_once() {
    let mut seat = fighter();
    hurt(&mut seat, 10, None);
    seat.play(seat.using("second-wind"), &[6]).unwrap();
    seat.check("hp 9, uses.second-wind 0");
    assert_eq!(seat.play(seat.using("second-wind"), &[]), Err(Error::NoUsesLeft));
    for _ in 0..2 {
        seat.play(Action::RegainUse { resource: "second-wind".into() }, &[]).unwrap();
        seat.check("uses.second-wind 1");
    }
}

#[test]
fn rage_adds_to_strength_in_melee_and_halves_weapon_damage() {
    let mut seat = barbarian().equipped(&["greataxe", "longbow"]).packed(&["chain-mail"]);
    seat.play(seat.using("rage"), &[]).unwrap();
    seat.check("uses.rage 1, damage.greataxe 1d12+4, damage.longbow 1d8+1");
    assert_eq!(seat.play(seat.using("rage"), &[]), Err(Error::AlreadyOn));
    hurt(&mut seat, 9, Some(DamageType::Slashing));
    seat.check("hp 12");

    let mut armored = seat.clone();
    armored.play(armored.moving("chain-mail", Place::Equipped), &[]).unwrap();
    armored.check("damage.greataxe 1d12+2");
    seat.clone().levels("barbarian", 8).check("damage.greataxe 1d12+5, uses.rage 3");

    seat.play(Action::SwitchOff { state: "state:raging".parse().unwrap() }, &[]).unwrap();
    seat.check("uses.rage 1, damage.greataxe 1d12+2");
}

#[test]
fn a_packed_weapon_cannot_attack() {
    let mut seat = fighter().packed(&["longsword"]);
    let test = Test::Attack(AttackId::Weapon(seat.item("longsword")));
    assert_eq!(seat.play(Action::Roll { test, edge: None }, &[]), Err(Error::NotOnSheet));
}
