//! The reactions that are offered when damage comes.

use taverna_api::{Error, action::Action, turn::ReactionEffect};
use taverna_content::{Cost, stats::DamageType};
use taverna_rules::reactions_to;

use crate::test_hero::{PACK, TestHero, damage_action, entry, hero_2024, hero_of, switch_on_action};

fn offered(hero: &TestHero, amount: i32) -> Vec<(String, ReactionEffect)> {
    let reactions = reactions_to(&PACK, &hero.stored, &damage_action(amount, Some(DamageType::Slashing)));
    reactions.into_iter().map(|it| (it.entry.id.id.to_string(), it.effect)).collect()
}

fn react_to(hero: &TestHero, amount: i32) -> Action {
    let damage = damage_action(amount, Some(DamageType::Slashing));
    let reaction = reactions_to(&PACK, &hero.stored, &damage).remove(0).action;
    Action::React { reaction: Box::new(reaction), damage: Box::new(damage) }
}

#[test]
fn uncanny_dodge_halves_the_damage_once_a_round() {
    for mut rogue in [hero_of("rogue", 5), hero_2024("rogue", 5, [14; 6])] {
        rogue.act(Action::NewTurn);
        assert_eq!(offered(&rogue, 11), [("uncanny-dodge".into(), ReactionEffect::Lessens)]);
        rogue.act(react_to(&rogue, 11));
        // The rogue has 10 + 4 × 7 hit points, and loses 5.
        rogue.assert_figures("hp 33");
        assert_eq!(offered(&rogue, 11), []);
        rogue.act(damage_action(4, None));
        rogue.assert_figures("hp 29");
    }
}

#[test]
fn shield_is_offered_with_its_armor_class_while_a_slot_is_left() {
    for mut wizard in [hero_of("wizard", 1), hero_2024("wizard", 1, [14; 6])] {
        wizard.act(Action::Scribe { spell: entry("spell:shield") });
        let mut wizard = wizard.with_prepared("wizard", &["shield"]);
        for _ in 0..2 {
            wizard.act(Action::NewTurn);
            // 10 + DEX 2 + 5.
            assert_eq!(offered(&wizard, 2), [("shield".into(), ReactionEffect::RaisesArmorClass(17))]);
            wizard.act(react_to(&wizard, 2));
            wizard.assert_figures("ac 17");
            assert_eq!(wizard.sheet().turn.used, [Cost::Reaction].into());
        }
        wizard.act(Action::NewTurn);
        wizard.assert_figures("hp 4, ac 12, slots.left [0]");
        assert_eq!(offered(&wizard, 2), []);
    }
}

#[test]
fn a_rebuke_needs_a_warlock_who_is_still_standing() {
    let mut warlock = hero_of("warlock", 1).with_picks(&["hellish-rebuke"]);
    assert_eq!(
        [offered(&warlock, 9), offered(&warlock, 10)],
        [vec![("hellish-rebuke".into(), ReactionEffect::StrikesBack)], vec![]]
    );
    assert_eq!(warlock.roll_totals(react_to(&warlock, 9), &[4, 7]), [11]);
    warlock.assert_figures("hp 1, pact.left 0");
}

#[test]
fn a_stunned_hero_has_no_reaction_and_nothing_else_passes_for_one() {
    let mut rogue = hero_of("rogue", 5);
    let dash = Action::React { reaction: Box::new(rogue.use_action("dash")), damage: Box::new(damage_action(4, None)) };
    assert_eq!(rogue.try_act(dash, &[]), Err(Error::NotOffered));
    rogue.act(switch_on_action("condition:stunned"));
    assert_eq!(offered(&rogue, 11), []);
}
