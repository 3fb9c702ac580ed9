//! What the rules forbid, and the table may still allow.

use taverna_api::{
    Objection,
    action::{Action, Payment, Slot, Test, UsageOptions},
    preview::Warning,
    sheet::DormantReason,
};
use taverna_content::stats::Ability;
use taverna_rules::preview;

use crate::test_hero::{
    PACK, TestHero, barbarian, cast_action_with, cast_with_slot, damage_action, entry, fighter, hero_of, roll_action,
    switch_on_action,
};

fn anyway(action: Action) -> Action {
    Action::Anyway { does: Box::new(action) }
}

fn with_fireball_scroll(hero: TestHero) -> TestHero {
    let mut hero = hero.with_packed(&["spell-scroll-3rd"]);
    hero.stored.items.values_mut().for_each(|item| item.spell = Some(entry("spell:fireball")));
    hero
}

#[test]
fn a_dying_hero_can_neither_rage_nor_use_second_wind_unless_the_table_allows_it() {
    let mut hero = barbarian();
    hero.act(damage_action(16, None));
    assert_eq!(hero.objection_to(hero.use_action("rage")), (Objection::NoActions, "Unconscious".into()));

    let mut hero = fighter();
    hero.act(damage_action(12, None));
    let second_wind = hero.use_action("second-wind");
    assert_eq!(hero.objection_to(second_wind.clone()).0, Objection::NoActions);
    let warnings = preview(&PACK, &hero.stored, &second_wind).unwrap().warnings;
    assert!(matches!(warnings[0], Warning::AgainstTheRules { why: Objection::NoActions, .. }));
    hero.roll_totals(anyway(second_wind), &[4]);
    hero.assert_figures("hp 5");
}

#[test]
fn a_fighter_cannot_read_a_scroll_of_fireball_unless_the_table_allows_it() {
    let mut hero = with_fireball_scroll(fighter());
    let read = hero.use_action("spell-scroll-3rd");
    assert_eq!(hero.objection_to(read.clone()), (Objection::NotOnClassList, "Fireball".into()));
    assert_eq!(hero.roll_totals(anyway(read), &[3; 8]), [24]);
    assert!(hero.stored.items.is_empty());
}

#[test]
fn a_scroll_above_the_reader_s_level_takes_a_check_and_is_lost_on_a_failure() {
    // The DC is 10 + 3, and Intelligence gives +2.
    let wizard = with_fireball_scroll(hero_of("wizard", 1));
    for (faces, totals) in [(&[10][..], &[12][..]), (&[11, 3, 3, 3, 3, 3, 3, 3, 3], &[13, 24])] {
        let mut hero = wizard.clone();
        assert_eq!(hero.roll_totals(hero.use_action("spell-scroll-3rd"), faces), totals);
        assert!(hero.stored.items.is_empty());
    }
}

#[test]
fn hold_person_has_no_effect_under_freedom_of_movement() {
    let mut hero = fighter();
    hero.act(switch_on_action("spell:freedom-of-movement"));
    hero.act(switch_on_action("spell:hold-person"));
    hero.assert_figures("speed 30, on.paralyzed false, on.incapacitated false");
    let held = hero.sheet().states.into_iter().find(|it| it.entry.id.id == "hold-person").unwrap();
    assert_eq!(held.dormant, Some(DormantReason::Immune));
    assert_eq!(hero.try_act(roll_action(Test::Save(Ability::Str)), &[10]).unwrap()[0].edge, None);
}

#[test]
fn a_bonus_action_spell_leaves_room_only_for_a_cantrip() {
    let mut hero = hero_of("cleric", 3).with_granted(&["spell:shield-of-faith", "spell:aid"]);
    hero.act(Action::NewTurn);
    hero.act(cast_with_slot("shield-of-faith", 1));
    assert_eq!(hero.objection_to(cast_with_slot("aid", 2)).0, Objection::BonusActionSpell);
    hero.act(Action::NewTurn);
    hero.act(cast_with_slot("aid", 2));
}

#[test]
fn metamagic_must_suit_its_spell_and_a_curse_holds_its_attunement() {
    let sorcerer = hero_of("sorcerer", 5).with_granted(&["feature:metamagic-twinned-spell", "spell:fireball"]);
    let with =
        UsageOptions { shaped_by: vec![sorcerer.power_id("metamagic-twinned-spell")], ..UsageOptions::default() };
    assert_eq!(
        sorcerer.clone().objection_to(cast_action_with("fireball", Payment::Slot(Slot::Level(3)), with)).0,
        Objection::Unmet
    );

    let mut hero = fighter().with_equipped(&["berserker-axe"]);
    let unattune = Action::Attune { item: hero.item_id("berserker-axe"), attuned: false };
    assert_eq!(hero.objection_to(unattune.clone()).0, Objection::Cursed);
    hero.act(anyway(unattune));
}
