//! What an action uses up, and what it gives back.

use taverna_api::{
    action::{Action, Payment, Slot, Test, UsageOptions},
    sheet::AttackId,
};
use taverna_content::stats::Place;

use crate::test_hero::{
    TestHero, cast_action_with, damage_action, entry, fighter, hero_of, roll_action, switch_on_action,
};

fn wolf() -> TestHero {
    let mut hero = hero_of("druid", 2);
    let shape = hero.sheet().powers.into_iter().find(|it| it.brings_creatures).unwrap().id;
    hero.act(Action::UsePower {
        power: shape,
        with: UsageOptions { creature: Some(entry("creature:wolf")), ..UsageOptions::default() },
    });
    hero
}

#[test]
fn a_magic_arrow_adds_to_its_own_shot_and_is_spent() {
    let mut hero = fighter().with_equipped(&["longbow"]).with_item(Place::Backpack, "ammunition-1", 5);
    let attack = AttackId::Weapon(hero.item_id("longbow"));
    // Dexterity 8 gives −1, and proficiency +2.
    assert_eq!(hero.roll_totals(roll_action(Test::Attack(attack)), &[10]), [12]);
    assert_eq!(hero.roll_totals(Action::Hit { attack, critical: false, riders: Vec::new() }, &[5]), [5]);
    assert_eq!(hero.stored.items[&hero.item_id("ammunition-1")].quantity, 4);
}

#[test]
fn plain_and_magic_arrows_are_two_attacks_and_the_last_arrow_keeps_its_bonus() {
    let mut hero = fighter().with_equipped(&["longbow"]).with_item(Place::Backpack, "ammunition-1", 1).with_item(
        Place::Backpack,
        "arrow",
        20,
    );
    let shots: Vec<_> = hero.sheet().attacks.iter().filter_map(|it| Some((it.hit.total(), it.ammunition?))).collect();
    assert_eq!(shots, [(1, 20), (2, 1)]);
    let attack = AttackId::Shot(hero.item_id("longbow"), 1);
    hero.roll_totals(roll_action(Test::Attack(attack)), &[10]);
    assert_eq!(hero.roll_totals(Action::Hit { attack, critical: false, riders: Vec::new() }, &[5]), [5]);
    assert_eq!(hero.stored.items[&hero.item_id("arrow")].quantity, 20);
}

#[test]
fn wild_shape_used_again_goes_on_in_the_same_form() {
    let mut hero = wolf();
    hero.act(damage_action(4, None));
    hero.act(Action::PassTime { rounds: 500 });
    let shape = hero.sheet().powers.into_iter().find(|it| it.brings_creatures).unwrap().id;
    hero.act(Action::UsePower { power: shape, with: UsageOptions::default() });
    hero.act(Action::PassTime { rounds: 500 });
    hero.assert_figures("hp 7, hp.max 11, uses.wild-shape 0");
}

#[test]
fn a_hit_die_spent_in_a_form_is_the_beast_s() {
    let mut hero = wolf();
    hero.act(damage_action(10, None));
    // A wolf has 2d8, and +1 from Constitution.
    assert_eq!(hero.roll_totals(Action::SpendHitDie { sides: 8 }, &[5]), [6]);
    hero.assert_figures("hp 7, hit-dice 1");
    hero.act(Action::SwitchOff { state: entry("state:wild-shaped") });
    hero.assert_figures("hit-dice 2");
}

#[test]
fn a_pearl_of_power_gives_back_a_pact_slot() {
    let mut hero = hero_of("warlock", 5).with_equipped(&["pearl-of-power"]);
    hero.act(Action::SpendSlot { slot: Slot::Pact, back: false });
    hero.assert_figures("pact.left 1");
    hero.act(hero.use_action("pearl-of-power"));
    hero.assert_figures("pact.left 2");
}

#[test]
fn lesser_restoration_ends_only_the_chosen_condition() {
    let mut hero = hero_of("cleric", 3).with_granted(&["spell:lesser-restoration"]);
    hero.act(switch_on_action("condition:blinded"));
    hero.act(switch_on_action("condition:poisoned"));
    let with = UsageOptions { ending: Some(entry("condition:poisoned")), ..UsageOptions::default() };
    hero.act(cast_action_with("lesser-restoration", Payment::Slot(Slot::Level(2)), with));
    hero.assert_figures("on.blinded true, on.poisoned false");
}

#[test]
fn either_of_two_wands_may_crumble_at_its_own_last_charge() {
    let mut hero = fighter().with_equipped(&["wand-of-magic-missiles", "wand-of-magic-missiles"]);
    let second =
        hero.sheet().resources.into_iter().rfind(|it| it.source.entry.id.id == "wand-of-magic-missiles").unwrap().id;
    (0..6).for_each(|_| hero.act(Action::SpendUse { resource: second.clone() }));
    hero.roll_totals(Action::SpendUse { resource: second }, &[1]);
    assert_eq!(hero.stored.items.len(), 1);
    hero.assert_figures("uses.charges 7");
}

#[test]
fn retaliation_attacks_for_the_reaction_alone() {
    let mut hero = hero_of("barbarian", 1).with_granted(&["feature:retaliation"]).with_equipped(&["greataxe"]);
    hero.act(Action::NewTurn);
    assert_eq!(hero.roll_totals(hero.use_action("retaliation"), &[10]), [14]);
    assert_eq!(hero.sheet().turn.used, [taverna_content::Cost::Reaction].into());
}
