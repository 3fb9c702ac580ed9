//! Temporary hit points, death saves and instant death.

use taverna_api::{
    Refusal,
    action::{Action, Test},
    sheet::Life,
    stats::DamageType,
};

use crate::table::{Seat, blow, fighter, hero, rolling, switching_on};

fn fallen(mut seat: Seat) -> Seat {
    seat.act(blow(12, None));
    seat
}

fn life(seat: &Seat) -> Life {
    seat.sheet().hit_points.life
}

fn after_saves(mut seat: Seat, throws: &[&[u16]]) -> (Life, i32) {
    throws.iter().for_each(|faces| drop(seat.totals(rolling(Test::DeathSave), faces)));
    (life(&seat), seat.sheet().hit_points.current)
}

fn dying(successes: u8, failures: u8) -> Life {
    Life::Dying { successes, failures }
}

#[test]
fn temporary_hit_points_go_first() {
    let mut seat = fighter();
    seat.act(blow(6, None));
    seat.act(Action::GainTemporary { amount: 7, replace: false });
    seat.act(blow(4, None));
    seat.check("hp 6, temporary 3");
    seat.act(blow(5, None));
    seat.check("hp 4, temporary 0");
}

#[test]
fn temporary_hit_points_never_add_up() {
    let mut seat = fighter();
    for (amount, replace, kept) in [(5, false, 5), (8, false, 8), (5, false, 8), (5, true, 5)] {
        seat.act(Action::GainTemporary { amount, replace });
        seat.check(&format!("temporary {kept}"));
    }
}

#[test]
fn death_saves() {
    assert_eq!(after_saves(fallen(fighter()), &[&[10], &[12], &[15]]), (Life::Stable, 0));
    assert_eq!(after_saves(fallen(fighter()), &[&[5], &[5], &[1]]), (Life::Dead, 0));
    assert_eq!(after_saves(fallen(fighter()), &[&[1]]), (dying(0, 2), 0));
    assert_eq!(after_saves(fallen(fighter()), &[&[5], &[12], &[20]]), (Life::Up, 1));
    assert_eq!(fighter().play(rolling(Test::DeathSave), &[]), Err(Refusal::NotDying.into()));
}

#[test]
fn only_natural_faces_are_special() {
    let mut baned = fallen(fighter());
    baned.act(switching_on("spell:bane"));
    assert_eq!(after_saves(baned, &[&[4, 3]]), (dying(0, 1), 0));
    let lucky = fallen(fighter().equipped(&["stone-of-good-luck-luckstone"]));
    assert_eq!(after_saves(lucky, &[&[9], &[19]]), (dying(2, 0), 0));
}

#[test]
fn damage_at_zero() {
    for (amount, critical, then) in [(3, false, dying(0, 1)), (3, true, dying(0, 2)), (12, false, Life::Dead)] {
        let mut seat = fallen(fighter());
        seat.act(Action::Damage { amount, kind: None, critical, magical: false });
        assert_eq!(life(&seat), then);
    }
    let mut stable = fallen(fighter());
    stable.act(Action::Stabilize);
    stable.act(blow(1, None));
    assert_eq!(life(&stable), dying(0, 1));
}

#[test]
fn what_is_left_over_kills_at_the_maximum() {
    for (amount, then) in [(16, dying(0, 0)), (17, Life::Dead)] {
        let mut seat = fighter();
        seat.act(blow(7, None));
        seat.act(blow(amount, None));
        assert_eq!(life(&seat), then);
    }
}

#[test]
fn healing_wakes_the_dying_but_not_the_dead() {
    let mut seat = fallen(fighter());
    seat.check("on.unconscious true, on.incapacitated true, speed 0");
    seat.act(blow(1, None));
    seat.act(Action::Heal { amount: 2 });
    seat.check("hp 2, on.unconscious false, speed 30");
    seat.act(blow(2, None));
    assert_eq!(life(&seat), dying(0, 0));
    seat.act(blow(50, None));
    assert_eq!(seat.play(Action::Heal { amount: 2 }, &[]), Err(Refusal::Dead.into()));
    seat.act(Action::Revive);
    assert_eq!((life(&seat), seat.sheet().hit_points.current), (Life::Up, 1));
}

#[test]
fn fire_against_resistance_and_mundane_blows_against_stoneskin() {
    // 10 + 9 × 6, with a Constitution of 10.
    let mut seat = hero("tiefling", "fighter", [10; 6]).levels("fighter", 9);
    seat.act(blow(25, Some(DamageType::Fire)));
    seat.check("hp 52");
    seat.act(switching_on("spell:stoneskin"));
    for (magical, left) in [(false, 47), (true, 37)] {
        seat.act(Action::Damage { amount: 10, kind: Some(DamageType::Slashing), critical: false, magical });
        seat.check(&format!("hp {left}"));
    }
}
