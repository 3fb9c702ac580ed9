//! Tests class features that have their own special way of changing a roll or a spell.

use taverna_api::{
    Refusal,
    action::{Action, Payment, Reply, Slot, Test, UsageOptions},
    roll::RollOutcome,
    sheet::{LifeState, PowerId, SpellView},
};
use taverna_content::{
    Cost, Pick, Training,
    stats::{Ability, Edge, Skill},
};

use crate::test_hero::{
    TestHero, cast_action, cast_action_with, damage_action, entry, new_hero, roll_action, switch_on_action,
};

fn with_granted(mut hero: TestHero, ids: &[&str]) -> TestHero {
    hero.stored.granted.extend(ids.iter().map(|id| Pick::Entry(entry(id))));
    hero
}

fn feature_power_id(feature: &str, id: &str) -> PowerId {
    PowerId { entry: entry(&format!("feature:{feature}")), id: id.into(), item: None }
}

fn use_feature_action(feature: &str, id: &str) -> Action {
    Action::UsePower { power: feature_power_id(feature, id), with: UsageOptions::default() }
}

fn burning_hands_with(feature: &str) -> Action {
    let with = UsageOptions { shaped_by: vec![feature_power_id(feature, "use")], ..UsageOptions::default() };
    cast_action_with("burning-hands", Payment::Slot(Slot::Level(2)), with)
}

fn spell_view(hero: &TestHero, id: &str) -> SpellView {
    hero.sheet().magic.spells.into_iter().find(|it| it.entry.id.id == id).unwrap()
}

#[test]
fn overchannel_deals_maximum_damage_without_rolling() {
    let mut hero = with_granted(
        new_hero("human", "wizard", [9; 6]).add_levels("wizard", 2),
        &["feature:overchannel", "spell:burning-hands"],
    );
    assert_eq!(hero.roll_totals(burning_hands_with("overchannel"), &[]), [24]);
    hero.assert_figures("uses.overchannel 0");
}

#[test]
fn an_empowered_spell_rerolls_its_lowest_dice_once_up_to_the_modifier() {
    // The sorcerer has CHA 14, and so can reroll two dice.
    let sorcerer = new_hero("human", "sorcerer", [13; 6]).add_levels("sorcerer", 2);
    let mut hero = with_granted(sorcerer, &["feature:metamagic-empowered-spell", "spell:burning-hands"]);
    let empowered = || burning_hands_with("metamagic-empowered-spell");
    assert_eq!(hero.roll_totals(empowered(), &[3, 1, 6, 2, 1, 5]), [3 + 6 + 1 + 5]);
    assert_eq!(hero.roll_totals(empowered(), &[4, 4, 6, 3, 2]), [4 + 4 + 6 + 2]);
}

#[test]
fn invocations_add_range_and_rituals_and_pact_spells_show_damage_at_the_pact_slot_level() {
    let spells = ["spell:eldritch-blast", "spell:hellish-rebuke", "spell:comprehend-languages"];
    let warlock = with_granted(new_hero("human", "warlock", [13; 6]).add_levels("warlock", 4), &spells);
    assert_eq!(
        (spell_view(&warlock, "eldritch-blast").range, spell_view(&warlock, "comprehend-languages").ways.ritual),
        (None, false)
    );
    assert_eq!(spell_view(&warlock, "hellish-rebuke").deed.unwrap().damage[0].amount.formula(), "4d10");
    let mut hero = with_granted(
        warlock,
        &["feature:eldritch-invocation-eldritch-spear", "feature:eldritch-invocation-book-of-ancient-secrets"],
    );
    assert_eq!(
        (spell_view(&hero, "eldritch-blast").range.unwrap().total(), spell_view(&hero, "hellish-rebuke").range),
        (300, None)
    );
    hero.act(cast_action("comprehend-languages", Payment::Ritual));
}

#[test]
fn action_surge_gives_the_action_back() {
    let mut hero = new_hero("human", "fighter", [13; 6]).add_levels("fighter", 1);
    [Action::NewTurn, Action::Mark { cost: Cost::Action, used: true }, use_feature_action("action-surge-1-use", "use")]
        .into_iter()
        .for_each(|it| hero.act(it));
    assert!(hero.sheet().turn.used.is_empty());
}

#[test]
fn feral_senses_remove_the_disadvantage_of_attacking_while_blinded() {
    let edge = |levels| {
        let mut hero = new_hero("human", "ranger", [13; 6]).add_levels("ranger", levels);
        hero.act(switch_on_action("condition:blinded"));
        hero.sheet().attacks[0].hit.edge
    };
    assert_eq!([edge(16), edge(17)], [Some(Edge::Disadvantage), None]);
}

#[test]
fn blessed_healer_is_not_offered_at_0_hit_points() {
    let mut hero = with_granted(new_hero("human", "cleric", [13; 6]), &["feature:blessed-healer"]);
    let is_offered = |hero: &TestHero| hero.sheet().powers.iter().any(|it| it.id.entry.id == "blessed-healer");
    assert!(is_offered(&hero));
    hero.act(damage_action(10, None));
    assert!(!is_offered(&hero));
}

fn at_level(class: &str, level: usize) -> TestHero {
    // Every modifier is +2.
    new_hero("human", class, [13; 6]).add_levels(class, level - 1)
}

/// Rolls the test, and amends it with the feature. Returns both totals.
fn roll_and_amend(
    hero: &mut TestHero,
    test: Test,
    roll_faces: &[u16],
    feature: &str,
    id: &str,
    amend_faces: &[u16],
) -> [i32; 2] {
    let before = hero.stored.clone();
    let roll = Box::new(hero.try_act(roll_action(test), roll_faces).unwrap().remove(0));
    if matches!(test, Test::DeathSave | Test::Concentration) {
        hero.stored = before;
    }
    [roll.total, hero.roll_totals(Action::Amend { roll, power: feature_power_id(feature, id) }, amend_faces)[0]]
}

#[test]
fn indomitable_rolls_a_save_again_keeps_the_new_die_and_changes_no_check() {
    let mut hero = at_level("fighter", 9);
    let check = Box::new(hero.try_act(roll_action(Test::Check(Ability::Con)), &[3]).unwrap().remove(0));
    let refused = hero.try_act(Action::Amend { roll: check, power: feature_power_id("indomitable-1-use", "use") }, &[]);
    assert_eq!(refused, Err(Refusal::NotThatWay.into()));
    assert_eq!(hero.try_act(use_feature_action("indomitable-1-use", "use"), &[]), Err(Refusal::NotThatWay.into()));
    assert_eq!(roll_and_amend(&mut hero, Test::Save(Ability::Con), &[5], "indomitable-1-use", "use", &[2]), [11, 8]);
    hero.assert_figures("uses.indomitable 0");
}

#[test]
fn an_amended_save_keeps_the_concentration_or_counts_as_a_success_against_death() {
    let mut hero = with_granted(at_level("warlock", 6), &["feature:dark-ones-own-luck", "spell:bless"]);
    hero.act(cast_action_with(
        "bless",
        Payment::Slot(Slot::Pact),
        UsageOptions { on_self: Some(false), ..UsageOptions::default() },
    ));
    hero.act(damage_action(4, None));
    assert_eq!(roll_and_amend(&mut hero, Test::Concentration, &[3], "dark-ones-own-luck", "use", &[5]), [5, 10]);
    assert_eq!(hero.sheet().magic.concentration.unwrap().saves_due, [0; 0]);

    let mut hero = at_level("monk", 14);
    hero.act(damage_action(hero.sheet().hit_points.max.total(), None));
    assert_eq!(roll_and_amend(&mut hero, Test::DeathSave, &[1], "diamond-soul", "use", &[5]), [6, 10]);
    assert_eq!(hero.sheet().hit_points.life, LifeState::Dying { successes: 1, failures: 0 });
    hero.assert_figures("uses.ki 13");
}

#[test]
fn stroke_of_luck_turns_a_check_into_a_20_and_a_natural_1_into_a_hit() {
    let mut hero = at_level("rogue", 20);
    assert_eq!(roll_and_amend(&mut hero, Test::Check(Ability::Int), &[4], "stroke-of-luck", "use", &[]), [6, 22]);
    hero.act(Action::ShortRest);
    let roll = Box::new(hero.try_act(roll_action(Test::Attack(hero.sheet().attacks[0].id)), &[1]).unwrap().remove(0));
    let rolls = hero.try_act(Action::Amend { roll, power: feature_power_id("stroke-of-luck", "use") }, &[]).unwrap();
    assert_eq!(rolls[0].verdict, Some(RollOutcome::Hit));
}

#[test]
fn a_rerolled_check_keeps_the_minimum_of_reliable_talent_and_of_indomitable_might() {
    let reroll = |hero: TestHero, test| {
        let mut hero = hero.with_equipped(&["luck-blade"]);
        let roll = Box::new(hero.try_act(roll_action(test), &[12]).unwrap().remove(0));
        let power = hero.sheet().powers.into_iter().find(|it| it.id.id == "luck").unwrap().id;
        hero.roll_totals(Action::Amend { roll, power }, &[2])
    };
    // The 2 counts as 10, with +2 from Dexterity and +4 from proficiency.
    let mut rogue = at_level("rogue", 11);
    rogue.stored.granted.push(Pick::Training(Training::Skill(Skill::Stealth)));
    assert_eq!(reroll(rogue, Test::Skill(Skill::Stealth)), [16]);
    // The total of 2 + 2 rises to the Strength score.
    assert_eq!(reroll(at_level("barbarian", 18), Test::Check(Ability::Str)), [14]);
}

#[test]
fn peerless_skill_adds_the_inspiration_die_and_foe_slayer_adds_wisdom() {
    // Jack of All Trades gives 2.
    let mut bard = with_granted(at_level("bard", 14), &["feature:peerless-skill"]);
    assert_eq!(roll_and_amend(&mut bard, Test::Check(Ability::Str), &[6], "peerless-skill", "use", &[10]), [10, 20]);
    let mut ranger = at_level("ranger", 20);
    let attack = Test::Attack(ranger.sheet().attacks[0].id);
    assert_eq!(roll_and_amend(&mut ranger, attack, &[6], "foe-slayer", "aim", &[]), [14, 16]);
}

#[test]
fn rolling_initiative_regains_ki_or_inspiration_only_when_none_is_left() {
    for (class, pool, max, regained) in [("monk", "ki", 20, 4), ("bard", "bardic-inspiration", 2, 1)] {
        let mut hero = at_level(class, 20);
        let spend = Action::SpendUse { resource: pool.into() };
        (1..max).for_each(|_| hero.act(spend.clone()));
        hero.roll_totals(roll_action(Test::Initiative), &[10]);
        hero.assert_figures(&format!("uses.{pool} 1"));
        hero.act(spend);
        hero.roll_totals(roll_action(Test::Initiative), &[10]);
        hero.assert_figures(&format!("uses.{pool} {regained}"));
    }
}

#[test]
fn relentless_rage_has_a_rising_dc_and_works_only_while_raging() {
    let mut hero = at_level("barbarian", 11);
    hero.act(damage_action(hero.sheet().hit_points.max.total(), None));
    assert_eq!(hero.sheet().questions, []);

    [Action::Heal { amount: 1 }, switch_on_action("state:raging"), damage_action(3, None)]
        .into_iter()
        .for_each(|it| hero.act(it));
    // The save is +6, against DC 10 and then 15.
    let relentless_rage = hero.answer_action("relentless-rage", Reply::Yes);
    assert_eq!(hero.roll_totals(relentless_rage.clone(), &[4]), [10]);
    hero.assert_figures("hp 1, on.raging true");
    hero.act(damage_action(3, None));
    assert_eq!(hero.roll_totals(relentless_rage.clone(), &[8]), [14]);
    hero.assert_figures("hp 0, on.raging false");
    assert_eq!(hero.try_act(relentless_rage, &[]), Err(Refusal::TooLate.into()));
}

#[test]
fn relentless_endurance_keeps_the_rage_and_other_healing_does_not() {
    let mut hero = new_hero("half-orc", "barbarian", [15, 13, 14, 8, 12, 10]);
    [switch_on_action("state:raging"), damage_action(15, None)].into_iter().for_each(|it| hero.act(it));
    let mut healed = hero.clone();
    hero.act(hero.answer_action("relentless-endurance", Reply::Yes));
    hero.assert_figures("hp 1, on.raging true");
    healed.act(Action::Heal { amount: 1 });
    healed.assert_figures("hp 1, on.raging false");
}

#[test]
fn stonecunning_is_a_history_check_with_double_proficiency_that_disadvantage_affects() {
    let mut hero = new_hero("hill-dwarf", "fighter", [15, 13, 14, 12, 10, 8]);
    assert_eq!(hero.roll_totals(use_feature_action("stonecunning", "recall"), &[9]), [9 + 1 + 4]);
    hero.act(switch_on_action("condition:poisoned"));
    assert_eq!(hero.roll_totals(use_feature_action("stonecunning", "recall"), &[9, 3]), [3 + 1 + 4]);
}

#[test]
fn glibness_counts_the_d20_of_a_charisma_check_as_at_least_15() {
    let mut hero = new_hero("human", "fighter", [13; 6]);
    hero.act(switch_on_action("spell:glibness"));
    assert_eq!(hero.roll_totals(roll_action(Test::Skill(Skill::Deception)), &[3]), [15 + 2]);
    assert_eq!(hero.roll_totals(roll_action(Test::Skill(Skill::Stealth)), &[3]), [3 + 2]);
}
