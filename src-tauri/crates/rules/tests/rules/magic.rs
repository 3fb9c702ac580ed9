//! Tests preparing and casting spells, slots and concentration.

use taverna_api::{
    Error, Objection, Refusal,
    action::{Action, Payment, Slot, Test, UsageOptions},
    preview::Warning,
    sheet::Problem,
};
use taverna_content::stats::Ability;
use taverna_rules::{apply, preview};

use crate::test_hero::{
    PACK, TestHero, cast_action, cast_action_with, damage_action, entry, new_hero, roll_action, switch_on_action,
};

fn slot(level: u8) -> Payment {
    Payment::Slot(Slot::Level(level))
}

/// Returns a Life cleric with WIS 14 and CON 14.
fn cleric(level: usize) -> TestHero {
    new_hero("human", "cleric", [9, 9, 13, 9, 13, 9]).add_levels("cleric", level - 1).with_picks(&["life"])
}

/// Returns a wizard with INT 16 and DEX 14.
fn wizard(level: usize) -> TestHero {
    new_hero("human", "wizard", [9, 13, 13, 15, 9, 9]).add_levels("wizard", level - 1)
}

#[test]
fn domain_spells_are_prepared_outside_the_limit() {
    let hero = cleric(1).with_prepared("cleric", &["command", "sanctuary", "guiding-bolt", "bless"]);
    hero.assert_figures("prepared.cleric 3, spell.dc.cleric 12, spell.attack.cleric 4");
    let magic = hero.sheet().magic;
    let always_prepared: Vec<_> =
        magic.spells.iter().filter(|it| it.ways.always_prepared).map(|it| &*it.entry.id.id).collect();
    assert_eq!((always_prepared, magic.casters[0].prepared, magic.spells.len()), (vec!["bless", "cure-wounds"], 3, 5));

    let problems = hero.with_prepared("cleric", &["fireball"]).sheet().problems;
    assert!(
        matches!(problems[..], [.., Problem::TooManyPrepared { .. }, Problem::CannotPrepare { .. }]),
        "{problems:?}"
    );
}

#[test]
fn casting_spends_the_slot_and_scales_the_dice() {
    let mut hero = cleric(3);
    hero.act(damage_action(20, None));
    // The spell heals 2d8, plus 2 for Wisdom, plus 2 + 2 for Disciple of Life.
    assert_eq!(hero.roll_totals(cast_action("cure-wounds", slot(2)), &[3, 4]), [13]);
    hero.assert_figures("hp 17, slots.left [4,1]");
    assert_eq!(hero.try_act(cast_action("cure-wounds", slot(3)), &[]), Err(Refusal::NoSlot.into()));
    assert_eq!(hero.try_act(cast_action("spiritual-weapon", slot(1)), &[]), Err(Refusal::SlotTooLow.into()));
    assert_eq!(hero.try_act(cast_action("cure-wounds", Payment::Free), &[]), Err(Refusal::NotThatWay.into()));
    assert_eq!(hero.try_act(cast_action("fireball", slot(2)), &[]), Err(Error::NotOnSheet));
    // Supreme Healing makes the 3d8 a 24. Wisdom adds 2, and Disciple of Life adds 2 + 3.
    assert_eq!(cleric(17).roll_totals(cast_action("cure-wounds", slot(3)), &[]), [31]);
}

#[test]
fn a_pact_slot_casts_at_its_own_level_and_returns_on_a_short_rest() {
    let mut hero =
        new_hero("human", "warlock", [9, 9, 9, 9, 9, 15]).add_levels("warlock", 4).with_picks(&["hellish-rebuke"]);
    assert_eq!(hero.roll_totals(cast_action("hellish-rebuke", Payment::Slot(Slot::Pact)), &[10, 10, 10, 10]), [40]);
    hero.assert_figures("pact.left 1");
    hero.act(Action::ShortRest);
    hero.assert_figures("pact.left 2");
}

#[test]
fn each_beam_is_rolled_separately_and_only_agonizing_blast_adds_to_every_beam() {
    let warlock = new_hero("human", "warlock", [9, 9, 9, 9, 9, 15]).add_levels("warlock", 4);
    let mut warlock = warlock.with_picks(&["eldritch-blast", "eldritch-invocation-agonizing-blast"]);
    assert_eq!(warlock.roll_totals(cast_action("eldritch-blast", Payment::Free), &[10, 5, 20, 5, 5]), [16, 8, 26, 13]);

    let sorcerer =
        new_hero("half-orc", "sorcerer", [9, 9, 9, 9, 9, 16]).add_levels("sorcerer", 5).with_picks(&["draconic"]);
    let mut sorcerer = sorcerer.with_picks(&["dragon-ancestor-red---fire-damage", "scorching-ray"]);
    // The third ray's natural 1 rolls no damage.
    assert_eq!(
        sorcerer.roll_totals(cast_action("scorching-ray", slot(2)), &[10, 3, 3, 10, 3, 3, 1]),
        [16, 9, 16, 6, 7]
    );
}

#[test]
fn damage_calls_for_a_concentration_save_even_through_temporary_hit_points() {
    for (amount, dc) in [(4, 10), (23, 11)] {
        let mut hero = cleric(5);
        hero.act(cast_action("bless", slot(1)));
        hero.act(Action::GainTemporary { amount: 10, replace: false });
        hero.act(damage_action(amount, None));
        assert_eq!(hero.sheet().magic.concentration.unwrap().saves_due, [dc]);

        // Constitution adds 2, and the die from Bless adds 1.
        let mut failing = hero.clone();
        hero.roll_totals(roll_action(Test::Concentration), &[dc as u16 - 3, 1]);
        hero.assert_figures("on.bless true");
        assert_eq!(hero.try_act(roll_action(Test::Concentration), &[]), Err(Refusal::NoSaveDue.into()));
        failing.roll_totals(roll_action(Test::Concentration), &[dc as u16 - 4, 1]);
        failing.assert_figures("on.bless false");
    }
}

#[test]
fn a_hero_concentrates_on_one_spell_at_a_time_and_on_none_while_incapacitated() {
    let mut hero = cleric(3).with_prepared("cleric", &["shield-of-faith", "bane"]);
    hero.act(cast_action("bless", slot(1)));
    let warnings = preview(&PACK, &hero.stored, &cast_action("shield-of-faith", slot(1))).unwrap().warnings;
    assert!(matches!(&warnings[..], [Warning::EndsConcentration(spell)] if spell.en == "Bless"));
    hero.act(cast_action("shield-of-faith", slot(1)));
    hero.assert_figures("ac 12, on.bless false");
    hero.act(cast_action("bane", slot(1)));
    hero.assert_figures("ac 10, on.bane false");
    assert!(hero.sheet().magic.concentration.is_some());
    hero.act(switch_on_action("condition:stunned"));
    assert_eq!(hero.sheet().magic.concentration, None);
    assert_eq!(hero.objection_to(cast_action("bless", slot(1))), (Objection::NoActions, "Stunned".into()));
}

#[test]
fn mage_armor_and_shield_end_after_their_durations() {
    let mut hero = wizard(1).with_picks(&["mage-armor", "shield"]).with_prepared("wizard", &["mage-armor", "shield"]);
    ["mage-armor", "shield"].into_iter().for_each(|spell| hero.act(cast_action(spell, slot(1))));
    hero.assert_figures("ac 20, slots.left [0]");
    hero.act(Action::PassTime { rounds: 1 });
    hero.assert_figures("ac 15");
    hero.act(Action::LongRest);
    hero.assert_figures("ac 12, slots.left [2]");
}

#[test]
fn a_wizard_casts_rituals_from_the_book_and_a_cleric_only_those_prepared() {
    let mut hero = wizard(1).with_picks(&["detect-magic"]);
    assert_eq!(hero.try_act(cast_action("detect-magic", slot(1)), &[]), Err(Refusal::NotThatWay.into()));
    hero.act(Action::Scribe { spell: entry("spell:identify") });
    ["detect-magic", "identify"].into_iter().for_each(|spell| hero.act(cast_action(spell, Payment::Ritual)));
    hero.assert_figures("slots.left [2]");
    assert_eq!(cleric(1).try_act(cast_action("detect-magic", Payment::Ritual), &[]), Err(Error::NotOnSheet));
    cleric(1).with_prepared("cleric", &["detect-magic"]).act(cast_action("detect-magic", Payment::Ritual));
}

#[test]
fn armor_without_proficiency_prevents_casting() {
    let mut hero = wizard(1).with_picks(&["light"]).with_equipped(&["leather-armor"]);
    assert_eq!(hero.objection_to(cast_action("light", Payment::Free)).0, Objection::UntrainedArmor);
}

#[test]
fn magic_weapon_affects_one_weapon_and_shillelagh_needs_a_club_or_quarterstaff() {
    let mut hero = wizard(7)
        .with_picks(&["magic-weapon"])
        .with_prepared("wizard", &["magic-weapon"])
        .with_equipped(&["dagger", "quarterstaff"]);
    let with = UsageOptions { weapon: Some(hero.item_id("quarterstaff")), ..UsageOptions::default() };
    hero.act(cast_action_with("magic-weapon", slot(4), with));
    hero.assert_figures("attack.quarterstaff 5, damage.quarterstaff 1d6+2, attack.dagger 5, damage.dagger 1d4+2");

    let mut druid =
        new_hero("human", "druid", [9, 9, 9, 9, 15, 9]).with_picks(&["shillelagh"]).with_equipped(&["sickle"]);
    assert_eq!(druid.try_act(cast_action("shillelagh", Payment::Free), &[]), Err(Refusal::NoWeapon.into()));
    let mut druid = druid.with_equipped(&["club", "quarterstaff"]);
    druid.act(cast_action("shillelagh", Payment::Free));
    druid.assert_figures("attack.club 5, damage.club 1d8+3, damage.quarterstaff 1d6, damage.sickle 1d4");
}

#[test]
fn guidance_is_spent_by_the_first_check_and_not_by_a_save() {
    let mut hero = cleric(1).with_picks(&["guidance"]);
    hero.act(cast_action("guidance", Payment::Free));
    assert_eq!(hero.roll_totals(roll_action(Test::Save(Ability::Str)), &[10]), [10]);
    let outcome = apply(&PACK, &hero.stored, &roll_action(Test::Initiative), &mut |_| 3).unwrap();
    assert_eq!((outcome.rolls[0].total, outcome.label.is_some()), (6, true));
    assert_eq!((outcome.hero.states.len(), outcome.hero.concentration), (0, None));
}

#[test]
fn death_ward_works_once_and_beacon_of_hope_maximizes_healing() {
    let mut hero = cleric(1).with_packed(&["potion-of-healing-common"]);
    ["spell:death-ward", "spell:beacon-of-hope"].into_iter().for_each(|spell| hero.act(switch_on_action(spell)));
    hero.act(damage_action(3, None));
    hero.assert_figures("on.death-ward true");
    hero.act(damage_action(99, None));
    hero.assert_figures("hp 1, on.death-ward false");
    assert_eq!(hero.roll_totals(hero.use_action("potion-of-healing-common"), &[]), [10]);
}

#[test]
fn a_tiefling_casts_hellish_rebuke_once_a_day_as_a_second_level_spell() {
    let mut hero = new_hero("tiefling", "fighter", [10; 6]).add_levels("fighter", 2);
    assert_eq!(hero.roll_totals(cast_action("hellish-rebuke", Payment::Use), &[2, 2, 2]), [6]);
    hero.act(Action::ShortRest);
    assert_eq!(hero.try_act(cast_action("hellish-rebuke", Payment::Use), &[]), Err(Error::NoUsesLeft));
    hero.act(Action::LongRest);
    hero.assert_figures("uses.hellish-rebuke 1");
}

#[test]
fn arcane_recovery_gives_back_half_the_level_in_slots() {
    let mut hero = wizard(5);
    hero.stored.spent_slots[..3].copy_from_slice(&[4, 3, 2]);
    let recovery_action = |hero: &TestHero, recover: &[u8]| {
        hero.use_action_with("arcane-recovery", UsageOptions { recover: recover.into(), ..UsageOptions::default() })
    };
    assert_eq!(hero.try_act(recovery_action(&hero, &[2, 2]), &[]), Err(Refusal::TooManySlots.into()));
    hero.act(recovery_action(&hero, &[2, 1]));
    hero.assert_figures("slots.left [1,1,0], uses.arcane-recovery 0");
}

#[test]
fn sorcery_points_and_slots_turn_into_each_other() {
    let mut hero = new_hero("human", "sorcerer", [10; 6]).add_levels("sorcerer", 2);
    hero.act(hero.use_action("flexible-casting-creating-spell-slots"));
    hero.assert_figures("slots.left [5,2], uses.sorcery-points 1");
    hero.act(hero.use_action_with(
        "flexible-casting-converting-spell-slot",
        UsageOptions { slot: Some(Slot::Level(2)), ..UsageOptions::default() },
    ));
    hero.assert_figures("slots.left [5,1], uses.sorcery-points 3");
    hero.act(Action::LongRest);
    hero.assert_figures("slots.left [4,2]");
}

#[test]
fn spells_are_listed_by_level_and_then_by_id_wherever_the_pack_lies_in_memory() {
    let spells = ["sanctuary", "aid", "command", "silence", "bane", "guiding-bolt", "augury", "detect-magic"];
    let cleric =
        new_hero("human", "cleric", [10, 10, 10, 10, 15, 10]).add_levels("cleric", 4).with_prepared("cleric", &spells);
    let listed = cleric.sheet().magic.spells.into_iter().map(|it| it.entry.id.id.to_string());
    assert_eq!(
        listed.filter(|id| spells.contains(&id.as_str())).collect::<Vec<_>>(),
        ["bane", "command", "detect-magic", "guiding-bolt", "sanctuary", "aid", "augury", "silence"]
    );
}
