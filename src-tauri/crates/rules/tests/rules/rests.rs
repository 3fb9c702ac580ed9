//! Rests, hit dice, conditions and time.

use taverna_api::{
    Refusal,
    action::{Action, Test},
    roll::Roll,
    sheet::Life,
    stats::{Ability, Edge},
};

use crate::table::{barbarian, blow, entry, fighter, hero, rolling, switching_on};

const D10: Action = Action::SpendHitDie { sides: 10 };

fn exhausted(level: u8) -> Action {
    Action::SwitchOn { state: entry("condition:exhaustion"), level: Some(level), weapon: None }
}

#[test]
fn a_long_rest_gives_back_half_the_hit_dice_and_at_least_one() {
    for (level, regained) in [(1, 1), (3, 1), (5, 2)] {
        let mut seat = fighter().levels("fighter", level - 1);
        (0..level).for_each(|_| drop(seat.totals(D10, &[5])));
        assert_eq!(seat.play(D10, &[]), Err(Refusal::NoHitDice.into()));
        seat.act(Action::LongRest);
        seat.check(&format!("hit-dice {regained}"));
    }
}

#[test]
fn a_long_rest_eases_exhaustion_and_cures_no_poison() {
    let mut seat = fighter();
    [switching_on("condition:poisoned"), exhausted(2), blow(5, None)].into_iter().for_each(|it| seat.act(it));
    seat.check("speed 15");
    seat.act(Action::LongRest);
    seat.check("on.poisoned true, hp 12, speed 30");
    assert_eq!(seat.sheet().states.iter().find_map(|state| state.stage), Some(1));
}

#[test]
fn a_long_rest_fills_a_maximum_that_is_no_longer_halved() {
    let mut seat = fighter();
    seat.act(exhausted(4));
    seat.check("hp 6, hp.max 6");
    seat.act(Action::LongRest);
    seat.check("hp 12, hp.max 12");
}

#[test]
fn the_dying_do_not_rest() {
    let mut seat = fighter();
    seat.act(blow(12, None));
    for rest in [Action::ShortRest, Action::LongRest, D10] {
        assert_eq!(seat.play(rest, &[]), Err(Refusal::StillDying.into()));
    }
    seat.act(Action::Stabilize);
    seat.act(Action::LongRest);
    seat.check("hp 12, on.unconscious false");
}

#[test]
fn a_hit_die_that_heals_nothing_is_still_spent() {
    let mut seat = hero("human", "fighter", [9, 9, 5, 9, 9, 9]);
    seat.act(blow(3, None));
    assert_eq!(seat.totals(D10, &[1]), [0]);
    seat.check("hp 5, hit-dice 0");
}

#[test]
fn aid_raises_both_hit_points_for_eight_hours() {
    let mut seat = fighter().levels("fighter", 1);
    seat.act(switching_on("spell:aid"));
    seat.act(blow(9, None));
    seat.totals(D10, &[6]);
    seat.check("hp 24, hp.max 25");
    seat.act(Action::ShortRest);
    seat.check("hp.max 25");
    seat.act(Action::LongRest);
    seat.check("hp 20, hp.max 20");
}

#[test]
fn a_periapt_doubles_a_hit_die() {
    let mut seat = fighter().equipped(&["periapt-of-wound-closure"]);
    seat.act(blow(11, None));
    assert_eq!(seat.totals(D10, &[3]), [10]);
    seat.check("hp 11");
}

#[test]
fn exhaustion_by_stage() {
    let mut seat = fighter();
    seat.act(switching_on("condition:exhaustion"));
    assert_eq!(seat.totals(rolling(Test::Initiative), &[17, 6]), [5]);
    seat.act(blow(7, None));
    // A halved maximum caps the hit points. It takes none from a hero already below it, and gives none back.
    seat.act(exhausted(4));
    seat.check("hp 5, hp.max 6, speed 15");
    seat.act(exhausted(3));
    seat.check("hp 5, hp.max 12");
    seat.act(exhausted(5));
    seat.check("speed 0");
    seat.act(switching_on("condition:exhaustion"));
    assert_eq!(seat.sheet().hit_points.life, Life::Dead);
}

#[test]
fn two_advantages_and_one_disadvantage_roll_one_die() {
    let mut seat = barbarian();
    seat.act(seat.using("rage"));
    seat.act(switching_on("condition:poisoned"));
    assert_eq!(seat.totals(Action::Roll { test: Test::Check(Ability::Str), edge: Some(Edge::Advantage) }, &[9]), [11]);
}

#[test]
fn the_paralyzed_fail_strength_saves_and_the_immune_are_not_poisoned() {
    let mut seat = fighter();
    seat.act(switching_on("condition:paralyzed"));
    let rolls = seat.play(rolling(Test::Save(Ability::Str)), &[20]).unwrap();
    assert!(matches!(rolls[..], [Roll { edge: Some(Edge::Failure), .. }]));
    let mut monk = hero("human", "monk", [10; 6]).levels("monk", 9);
    assert_eq!(monk.play(switching_on("condition:poisoned"), &[]), Err(Refusal::Immune.into()));
}

#[test]
fn a_rage_lasts_ten_rounds_or_until_the_fall() {
    let mut seat = barbarian();
    seat.act(seat.using("rage"));
    seat.act(Action::PassTime { rounds: 9 });
    seat.check("on.raging true");
    seat.act(Action::PassTime { rounds: 1 });
    seat.check("on.raging false");
    seat.act(seat.using("rage"));
    seat.act(blow(16, None));
    seat.check("on.raging false");
}

#[test]
fn each_rest_recovers_its_own() {
    let mut seat = fighter().levels("barbarian", 1);
    ["second-wind", "rage"].into_iter().for_each(|id| seat.act(Action::SpendUse { resource: id.into() }));
    seat.act(Action::ShortRest);
    seat.check("uses.second-wind 1, uses.rage 1");
    seat.act(Action::LongRest);
    seat.check("uses.rage 2");

    // Inspiration comes back on a short rest only from level 5, and sorcery points only at 20, four at a time.
    for (class, level, pool, spent, left) in [
        ("bard", 4, "bardic-inspiration", 2, 1),
        ("bard", 5, "bardic-inspiration", 2, 3),
        ("sorcerer", 20, "sorcery-points", 10, 14),
    ] {
        let mut seat = hero("human", class, [15; 6]).levels(class, level - 1);
        (0..spent).for_each(|_| seat.act(Action::SpendUse { resource: pool.into() }));
        seat.act(Action::ShortRest);
        seat.check(&format!("uses.{pool} {left}"));
    }
}
