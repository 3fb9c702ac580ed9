//! Tests rests, hit dice, conditions and time.

use taverna_api::{
    Refusal,
    action::{Action, Test},
    roll::Roll,
    sheet::LifeState,
};
use taverna_content::stats::{Ability, Edge};

use crate::test_hero::{barbarian, damage_action, entry, fighter, new_hero, roll_action, switch_on_action};

const SPEND_D10: Action = Action::SpendHitDie { sides: 10 };

fn exhaustion_action(level: u8) -> Action {
    Action::SwitchOn { state: entry("condition:exhaustion"), level: Some(level), weapon: None, modifier: None }
}

#[test]
fn a_long_rest_gives_back_half_the_hit_dice_and_at_least_one() {
    for (level, regained) in [(1, 1), (3, 1), (5, 2)] {
        let mut hero = fighter().add_levels("fighter", level - 1);
        (0..level).for_each(|_| drop(hero.roll_totals(SPEND_D10, &[5])));
        assert_eq!(hero.try_act(SPEND_D10, &[]), Err(Refusal::NoHitDice.into()));
        hero.act(Action::LongRest);
        hero.assert_figures(&format!("hit-dice {regained}"));
    }
}

#[test]
fn a_long_rest_eases_exhaustion_and_cures_no_poison() {
    let mut hero = fighter();
    [switch_on_action("condition:poisoned"), exhaustion_action(2), damage_action(5, None)]
        .into_iter()
        .for_each(|it| hero.act(it));
    hero.assert_figures("speed 15");
    hero.act(Action::LongRest);
    hero.assert_figures("on.poisoned true, hp 12, speed 30");
    assert_eq!(hero.sheet().states.iter().find_map(|state| state.stage), Some(1));
}

#[test]
fn a_long_rest_fills_a_maximum_that_is_no_longer_halved() {
    let mut hero = fighter();
    hero.act(exhaustion_action(4));
    hero.assert_figures("hp 6, hp.max 6");
    hero.act(Action::LongRest);
    hero.assert_figures("hp 12, hp.max 12");
}

#[test]
fn a_dying_hero_cannot_rest() {
    let mut hero = fighter();
    hero.act(damage_action(12, None));
    for rest in [Action::ShortRest, Action::LongRest, SPEND_D10] {
        assert_eq!(hero.try_act(rest, &[]), Err(Refusal::StillDying.into()));
    }
    hero.act(Action::Stabilize);
    hero.act(Action::LongRest);
    hero.assert_figures("hp 12, on.unconscious false");
}

#[test]
fn a_hit_die_that_heals_nothing_is_still_spent() {
    let mut hero = new_hero("human", "fighter", [9, 9, 5, 9, 9, 9]);
    hero.act(damage_action(3, None));
    assert_eq!(hero.roll_totals(SPEND_D10, &[1]), [0]);
    hero.assert_figures("hp 5, hit-dice 0");
}

#[test]
fn aid_raises_current_and_maximum_hit_points_for_eight_hours() {
    let mut hero = fighter().add_levels("fighter", 1);
    hero.act(switch_on_action("spell:aid"));
    hero.act(damage_action(9, None));
    hero.roll_totals(SPEND_D10, &[6]);
    hero.assert_figures("hp 24, hp.max 25");
    hero.act(Action::ShortRest);
    hero.assert_figures("hp.max 25");
    hero.act(Action::LongRest);
    hero.assert_figures("hp 20, hp.max 20");
}

#[test]
fn a_periapt_doubles_a_hit_die() {
    let mut hero = fighter().with_equipped(&["periapt-of-wound-closure"]);
    hero.act(damage_action(11, None));
    assert_eq!(hero.roll_totals(SPEND_D10, &[3]), [10]);
    hero.assert_figures("hp 11");
}

#[test]
fn each_level_of_exhaustion_has_its_effect() {
    let mut hero = fighter();
    hero.act(switch_on_action("condition:exhaustion"));
    assert_eq!(hero.roll_totals(roll_action(Test::Initiative), &[17, 6]), [5]);
    hero.act(damage_action(7, None));
    // A halved maximum caps the hit points. A hero who is already below it loses none, and gains none when it is
    // lifted.
    hero.act(exhaustion_action(4));
    hero.assert_figures("hp 5, hp.max 6, speed 15");
    hero.act(exhaustion_action(3));
    hero.assert_figures("hp 5, hp.max 12");
    hero.act(exhaustion_action(5));
    hero.assert_figures("speed 0");
    hero.act(switch_on_action("condition:exhaustion"));
    assert_eq!(hero.sheet().hit_points.life, LifeState::Dead);
}

#[test]
fn two_advantages_and_one_disadvantage_roll_one_die() {
    let mut hero = barbarian();
    hero.act(hero.use_action("rage"));
    hero.act(switch_on_action("condition:poisoned"));
    assert_eq!(
        hero.roll_totals(Action::Roll { test: Test::Check(Ability::Str), edge: Some(Edge::Advantage) }, &[9]),
        [11]
    );
}

#[test]
fn the_paralyzed_fail_strength_saves_and_the_immune_are_not_poisoned() {
    let mut hero = fighter();
    hero.act(switch_on_action("condition:paralyzed"));
    let rolls = hero.try_act(roll_action(Test::Save(Ability::Str)), &[20]).unwrap();
    assert!(matches!(rolls[..], [Roll { edge: Some(Edge::Failure), .. }]));
    let mut monk = new_hero("human", "monk", [10; 6]).add_levels("monk", 9);
    assert_eq!(monk.try_act(switch_on_action("condition:poisoned"), &[]), Err(Refusal::Immune.into()));
}

#[test]
fn a_rage_lasts_ten_rounds_or_until_the_hero_drops_to_0() {
    let mut hero = barbarian();
    hero.act(hero.use_action("rage"));
    hero.act(Action::PassTime { rounds: 9 });
    hero.assert_figures("on.raging true");
    hero.act(Action::PassTime { rounds: 1 });
    hero.assert_figures("on.raging false");
    hero.act(hero.use_action("rage"));
    hero.act(damage_action(16, None));
    hero.assert_figures("on.raging false");
}

#[test]
fn short_and_long_rests_each_recover_their_own_resources() {
    let mut hero = fighter().add_levels("barbarian", 1);
    ["second-wind", "rage"].into_iter().for_each(|id| hero.act(Action::SpendUse { resource: id.into() }));
    hero.act(Action::ShortRest);
    hero.assert_figures("uses.second-wind 1, uses.rage 1");
    hero.act(Action::LongRest);
    hero.assert_figures("uses.rage 2");

    // Inspiration comes back on a short rest only from level 5, and sorcery points only at 20, four at a time.
    for (class, level, pool, spent, left) in [
        ("bard", 4, "bardic-inspiration", 2, 1),
        ("bard", 5, "bardic-inspiration", 2, 3),
        ("sorcerer", 20, "sorcery-points", 10, 14),
    ] {
        let mut hero = new_hero("human", class, [15; 6]).add_levels(class, level - 1);
        (0..spent).for_each(|_| hero.act(Action::SpendUse { resource: pool.into() }));
        hero.act(Action::ShortRest);
        hero.assert_figures(&format!("uses.{pool} {left}"));
    }
}
