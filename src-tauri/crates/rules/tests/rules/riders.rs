//! Tests riders, which add to a hit, and metamagic, which changes a spell as it is cast.

use taverna_api::{
    Error,
    action::{Action, Payment, Slot, UsageOptions},
    sheet::{AttackId, PowerId},
};
use taverna_content::Cost;
use taverna_rules::catalogue::spell_list;

use crate::test_hero::{PACK, TestHero, cast_action, cast_action_with, entry, new_hero};

fn hit_action(hero: &TestHero, weapon: &str, critical: bool, rider: &str, slot: Option<Slot>) -> Action {
    let riders = vec![(hero.power_id(rider), UsageOptions { slot, ..UsageOptions::default() })];
    Action::Hit { attack: AttackId::Weapon(hero.item_id(weapon)), critical, riders }
}

/// Returns a level 3 sorcerer with these two metamagic options, 3 sorcery points and Charisma 16.
fn sorcerer(first: &str, second: &str) -> TestHero {
    let options = [first, second].map(|it| format!("metamagic-{it}-spell"));
    let hero = new_hero("human", "sorcerer", [9, 9, 9, 9, 9, 15]).add_levels("sorcerer", 2);
    hero.with_picks(&[&options[0], &options[1], "fire-bolt", "mage-armor", "hold-person"])
}

fn cast_with_metamagic(hero: &TestHero, spell: &str, paying: Payment, metamagic: &str) -> Action {
    let with = UsageOptions {
        shaped_by: vec![hero.power_id(&format!("metamagic-{metamagic}-spell"))],
        ..UsageOptions::default()
    };
    cast_action_with(spell, paying, with)
}

#[test]
fn a_critical_smite_doubles_the_dice_of_the_slot_that_it_spends() {
    let mut hero =
        new_hero("human", "paladin", [15, 9, 9, 9, 9, 13]).add_levels("paladin", 4).with_equipped(&["longsword"]);
    // The sword deals 2d8 + 3, and the smite's 3d8 are rolled twice.
    let action = hit_action(&hero, "longsword", true, "divine-smite", Some(Slot::Level(2)));
    assert_eq!(hero.roll_totals(action, &[4, 5, 1, 2, 3, 4, 5, 6]), [12, 21]);
    hero.assert_figures("slots.left [4,1]");
}

#[test]
fn sneak_attack_applies_to_a_finesse_weapon_and_not_to_a_club() {
    let mut hero =
        new_hero("human", "rogue", [9, 15, 9, 9, 9, 9]).add_levels("rogue", 2).with_equipped(&["rapier", "club"]);
    assert_eq!(hero.try_act(hit_action(&hero, "club", false, "sneak-attack", None), &[1]), Err(Error::NotOffered));
    assert_eq!(hero.roll_totals(hit_action(&hero, "rapier", false, "sneak-attack", None), &[8, 6, 2]), [11, 8]);
}

#[test]
fn hunters_mark_adds_damage_while_the_ranger_concentrates() {
    let ranger = new_hero("human", "ranger", [9, 15, 9, 9, 13, 9]).add_levels("ranger", 1);
    let mut hero = ranger.with_picks(&["hunters-mark"]).with_equipped(&["shortsword"]);
    hero.act(cast_action("hunters-mark", Payment::Slot(Slot::Level(1))));
    assert_eq!(hero.roll_totals(hit_action(&hero, "shortsword", false, "hunters-mark", None), &[2, 5]), [5, 5]);
    hero.act(Action::EndConcentration);
    assert!(hero.sheet().attacks[0].riders.is_empty());
}

#[test]
fn a_twinned_spell_costs_its_level_and_rolls_twice() {
    let mut hero = sorcerer("twinned", "subtle");
    assert_eq!(
        hero.roll_totals(cast_with_metamagic(&hero, "fire-bolt", Payment::Free, "twinned"), &[10, 3, 12, 9]),
        [15, 3, 17, 9]
    );
    hero.assert_figures("uses.sorcery-points 2");
    hero.act(cast_with_metamagic(&hero, "hold-person", Payment::Slot(Slot::Level(2)), "twinned"));
    hero.assert_figures("uses.sorcery-points 0, slots.left [4,1]");
    assert_eq!(
        hero.try_act(cast_with_metamagic(&hero, "fire-bolt", Payment::Free, "subtle"), &[]),
        Err(Error::NoUsesLeft)
    );
}

#[test]
fn a_quickened_spell_takes_the_bonus_action_and_an_extended_one_lasts_twice_as_long() {
    let mut hero = sorcerer("quickened", "extended");
    hero.act(Action::NewTurn);
    hero.roll_totals(cast_with_metamagic(&hero, "fire-bolt", Payment::Free, "quickened"), &[10, 3]);
    assert_eq!(hero.sheet().turn.used, [Cost::BonusAction].into());
    hero.act(Action::NewTurn);
    hero.act(cast_with_metamagic(&hero, "mage-armor", Payment::Slot(Slot::Level(1)), "extended"));
    // 9600 rounds are 16 hours.
    assert_eq!(hero.sheet().states[0].rounds_left, Some(9600));
    hero.assert_figures("uses.sorcery-points 0");
}

#[test]
fn a_wizard_prepares_from_the_book_and_copies_what_is_not_in_it() {
    let mut hero = new_hero("human", "wizard", [9, 9, 9, 15, 9, 9]).with_picks(&["shield"]);
    hero.act(Action::Scribe { spell: entry("spell:sleep") });
    let list = spell_list(&PACK, &hero.stored, &entry("class:wizard"));
    assert_eq!(list.preparable, [entry("spell:shield"), entry("spell:sleep")]);
    let copyable = ["magic-missile", "sleep", "cure-wounds", "fireball", "fire-bolt"]
        .map(|id| list.copyable.contains(&entry(&format!("spell:{id}"))));
    assert_eq!(copyable, [true, false, false, false, false]);
}

#[test]
fn a_hit_takes_only_one_of_a_features_riders() {
    let mut hero = new_hero("human", "monk", [13; 6]).add_levels("monk", 4).with_picks(&["open-hand"]);
    hero.act(hero.use_action("flurry-of-blows"));
    let is_technique = |id: &PowerId| id.entry.id == "open-hand-technique";
    let techniques: Vec<_> = hero.sheet().powers.into_iter().filter(|power| is_technique(&power.id)).collect();
    let [first, second, third] = &techniques[..] else { panic!("{techniques:?}") };
    assert_eq!(first.excludes, [second.id.clone(), third.id.clone()]);
    let hit = |riders: [&PowerId; 2]| {
        let riders = riders.map(|id| (id.clone(), UsageOptions::default())).into();
        hero.clone().try_act(Action::Hit { attack: AttackId::Unarmed, critical: false, riders }, &[3]).err()
    };
    assert_eq!(hit([&first.id, &second.id]), Some(Error::NotOffered));
    assert_eq!(hit([&first.id, &hero.power_id("stunning-strike")]), None);
}
