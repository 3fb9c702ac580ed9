//! The actions that every hero has.

use taverna_api::{
    Error,
    action::{Action, Test, UsageOptions},
    sheet::AttackId,
};
use taverna_content::{
    Cost,
    stats::{Ability, Skill},
    units::Feet,
};

use crate::test_hero::{TestHero, hero_2024, hero_of, roll_action};

/// Returns a fighter of each ruleset in the first round of a fight, with 14 in every score and a speed of 30 feet.
fn fighters() -> [TestHero; 2] {
    [hero_of("fighter", 1), hero_2024("fighter", 1, [14; 6])].map(|mut hero| {
        hero.act(Action::NewTurn);
        hero
    })
}

fn movement(hero: &TestHero) -> Feet {
    hero.sheet().turn.movement(Feet(30))
}

#[test]
fn a_dash_adds_the_speed_for_this_turn() {
    for mut hero in fighters() {
        hero.act(hero.use_action("dash"));
        assert_eq!((movement(&hero), hero.sheet().turn.used.contains(&Cost::Action)), (Feet(60), true));
        hero.act(Action::NewTurn);
        assert_eq!(movement(&hero), Feet(30));
    }
}

#[test]
fn a_rogue_dashes_twice_with_cunning_action() {
    for mut rogue in [hero_of("rogue", 2), hero_2024("rogue", 2, [14; 6])] {
        rogue.act(Action::NewTurn);
        rogue.act(rogue.use_action("dash"));
        rogue.act(rogue.use_action("cunning-action"));
        assert_eq!((movement(&rogue), rogue.sheet().turn.used), (Feet(90), [Cost::Action, Cost::BonusAction].into()));
    }
}

#[test]
fn dodging_gives_advantage_on_dexterity_saves_until_the_next_turn_starts() {
    for mut hero in fighters() {
        hero.act(hero.use_action("dodge"));
        hero.act(Action::EndTurn);
        assert_eq!(hero.roll_totals(roll_action(Test::Save(Ability::Dex)), &[3, 15]), [17]);
        hero.act(Action::NewTurn);
        assert_eq!(hero.roll_totals(roll_action(Test::Save(Ability::Dex)), &[3]), [5]);
    }
}

#[test]
fn disengaging_lasts_until_the_turn_ends() {
    for mut hero in fighters() {
        hero.act(hero.use_action("disengage"));
        hero.assert_figures("on.disengaged true");
        hero.act(Action::EndTurn);
        hero.assert_figures("on.disengaged false");
    }
}

#[test]
fn hiding_rolls_stealth_and_the_next_attack_has_advantage_and_ends_it() {
    for mut hero in fighters() {
        assert_eq!(hero.roll_totals(hero.use_action("hiding"), &[13]), [15]);
        hero.act(Action::NewTurn);
        // The attack is 12 + STR 2 + proficiency 2.
        assert_eq!(hero.roll_totals(roll_action(Test::Attack(AttackId::Unarmed)), &[4, 12]), [16]);
        hero.assert_figures("on.hidden false");
    }
}

#[test]
fn hiding_under_the_2024_rules_fails_below_15() {
    let [_, mut hero] = fighters();
    assert_eq!(hero.roll_totals(hero.use_action("hiding"), &[12]), [14]);
    hero.assert_figures("on.hidden false");
}

#[test]
fn a_search_rolls_one_of_its_own_skills() {
    for mut hero in fighters() {
        let with =
            |skill| hero.use_action_with("search", UsageOptions { skill: Some(skill), ..UsageOptions::default() });
        let (perception, athletics) = (with(Skill::Perception), with(Skill::Athletics));
        assert_eq!(hero.try_act(athletics, &[]), Err(Error::NotOffered));
        assert_eq!(hero.roll_totals(perception, &[9]), [11]);
    }
}

#[test]
fn a_readied_action_is_taken_with_the_reaction() {
    for mut hero in fighters() {
        hero.act(hero.use_action("ready"));
        hero.act(Action::EndTurn);
        hero.act(hero.use_action("readied"));
        assert_eq!(hero.sheet().turn.used, [Cost::Reaction].into());
        hero.assert_figures("on.readied false");
    }
}
