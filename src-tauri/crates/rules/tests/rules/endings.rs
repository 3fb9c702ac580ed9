//! When effects end, and what follows from their end.

use taverna_api::{
    action::{Action, Payment, Reply, Slot, Test, UsageOptions},
    ids::FighterId,
    preview::Warning,
    sheet::{AttackId, LifeState},
};
use taverna_content::language::Localized;
use taverna_rules::{apply, preview};

use crate::test_hero::{
    PACK, TestHero, barbarian, cast_action, cast_action_with, cast_with_slot, damage_action, entry, fighter, hero_of,
    roll_action, switch_on_action,
};

const HOUR: u32 = 600;

fn raging(mut hero: TestHero) -> TestHero {
    hero.act(hero.use_action("rage"));
    hero
}

fn exhaustion(hero: &TestHero) -> Option<u8> {
    hero.sheet().states.iter().find_map(|it| it.stage)
}

#[test]
fn shield_and_reckless_attack_are_over_when_the_fight_ends() {
    let mut hero = hero_of("barbarian", 2).add_levels("wizard", 1).with_granted(&["spell:shield", "spell:mage-armor"]);
    hero.act(cast_with_slot("mage-armor", 1));
    hero.act(Action::NewTurn);
    hero.act(hero.use_action("reckless-attack"));
    hero.act(cast_with_slot("shield", 1));
    hero.assert_figures("ac 20");
    hero.act(Action::EndFight);
    assert_eq!(hero.sheet().states.iter().map(|it| &*it.entry.id.id).collect::<Vec<_>>(), ["mage-armor"]);
}

#[test]
fn sleep_ends_a_rage_and_damage_ends_the_sleep() {
    let mut hero = raging(barbarian());
    hero.act(switch_on_action("spell:sleep"));
    hero.assert_figures("on.raging false, on.unconscious true");
    hero.act(damage_action(1, None));
    hero.assert_figures("on.sleep false, on.unconscious false, on.prone true, hp 15");
}

#[test]
fn a_frenzy_gives_one_level_of_exhaustion_however_its_rage_ends() {
    let endings = [
        Action::SwitchOff { state: entry("state:raging") },
        Action::EndFight,
        Action::PassTime { rounds: 10 },
        Action::ShortRest,
        switch_on_action("spell:sleep"),
        damage_action(32, None),
    ];
    for ending in endings {
        let mut hero = hero_of("barbarian", 3).with_picks(&["berserker"]);
        hero.act(Action::NewTurn);
        let mut hero = raging(hero);
        hero.act(hero.use_action("frenzy"));
        hero.act(ending.clone());
        assert_eq!(exhaustion(&hero), Some(1), "{ending:?}");
        hero.assert_figures("on.raging false, on.berserker-frenzied false");
    }
}

#[test]
fn a_rage_asks_whether_it_ends_only_after_a_turn_without_an_attack_or_damage() {
    let mut hero = barbarian();
    hero.act(Action::NewTurn);
    let mut hero = raging(hero);
    hero.roll_totals(roll_action(Test::Attack(AttackId::Unarmed)), &[10]);
    hero.act(Action::NewTurn);
    assert_eq!(hero.sheet().questions, []);
    hero.act(Action::EndTurn);
    hero.act(hero.answer_action("raging", Reply::Yes));
    hero.assert_figures("on.raging false");
}

#[test]
fn haste_leaves_one_turn_of_lethargy() {
    let mut hero = hero_of("wizard", 5).with_granted(&["spell:haste"]);
    hero.act(Action::NewTurn);
    hero.act(cast_with_slot("haste", 3));
    hero.assert_figures("speed 60");
    hero.act(Action::EndConcentration);
    hero.act(Action::NewTurn);
    hero.assert_figures("speed 0");
    assert_eq!(hero.objection_to(roll_action(Test::Attack(AttackId::Unarmed))).0, taverna_api::Objection::NoActions);
    hero.act(Action::NewTurn);
    hero.assert_figures("speed 30, on.lethargic false");
}

#[test]
fn a_hero_who_is_healed_from_zero_is_prone() {
    let mut hero = fighter();
    hero.act(damage_action(12, None));
    hero.act(Action::Heal { amount: 3 });
    hero.assert_figures("hp 3, on.unconscious false, on.prone true");
}

#[test]
fn a_stable_hero_wakes_with_one_hit_point_after_1d4_hours() {
    let mut stable = fighter();
    stable.act(damage_action(12, None));
    stable.act(Action::Stabilize);
    let mut hero = stable.clone();
    hero.act(Action::PassTime { rounds: 5 * HOUR });
    hero.assert_figures("hp 1");
    stable.roll_totals(Action::PassTime { rounds: HOUR }, &[2]);
    assert_eq!(stable.stored.life, LifeState::Stable);
    stable.act(Action::PassTime { rounds: HOUR });
    stable.assert_figures("hp 1");
}

#[test]
fn a_revived_hero_is_attuned_to_nothing() {
    let mut hero = fighter().with_equipped(&["ring-of-protection"]);
    hero.assert_figures("ac 10");
    hero.act(damage_action(24, None));
    hero.act(Action::Revive);
    hero.assert_figures("hp 1, ac 9");
    assert!(hero.stored.items.values().all(|it| !it.attuned));
}

#[test]
fn a_long_casting_passes_its_time_and_ends_concentration_after_a_warning() {
    // Comprehend Languages takes ten minutes as a ritual, and so does Prayer of Healing with a slot.
    let castings = [
        (cast_action("comprehend-languages", Payment::Ritual), &[][..]),
        (cast_with_slot("prayer-of-healing", 2), &[1, 1]),
    ];
    for (casting, faces) in castings {
        let mut hero = hero_of("cleric", 5).with_granted(&[
            "spell:haste",
            "spell:comprehend-languages",
            "spell:prayer-of-healing",
            "spell:mage-armor",
        ]);
        hero.act(cast_with_slot("mage-armor", 1));
        hero.act(cast_with_slot("haste", 3));
        let warnings = preview(&PACK, &hero.stored, &casting).unwrap().warnings;
        let haste: Localized = PACK.get(&entry("spell:haste")).unwrap().name.clone();
        assert!(
            warnings.contains(&Warning::EndsConcentration(haste)) && warnings.contains(&Warning::TakesTime(100)),
            "{warnings:?}"
        );
        hero.roll_totals(casting, faces);
        hero.assert_figures("on.haste false, on.lethargic false");
        let armor = hero.sheet().states.into_iter().find(|it| it.entry.id.id == "mage-armor").unwrap();
        assert_eq!(armor.rounds_left, Some(8 * HOUR - 100));
    }
}

#[test]
fn a_repeated_save_comes_at_the_end_of_the_hero_s_next_turn() {
    let mut hero = fighter();
    hero.act(Action::NewTurn);
    hero.act(switch_on_action("spell:hold-person"));
    hero.act(Action::NewTurn);
    assert_eq!(hero.sheet().questions, []);
    hero.act(Action::EndTurn);
    hero.act(hero.answer_action("hold-person", Reply::Failed));
    hero.assert_figures("on.paralyzed true");
    hero.act(Action::NewTurn);
    hero.act(Action::NewTurn);
    hero.act(hero.answer_action("hold-person", Reply::Passed));
    hero.assert_figures("on.paralyzed false");
}

#[test]
fn mage_armor_ends_when_armor_is_donned() {
    let mut hero = fighter().with_packed(&["leather-armor"]);
    hero.act(switch_on_action("spell:mage-armor"));
    hero.act(hero.move_action("leather-armor", taverna_content::stats::Place::Equipped));
    hero.assert_figures("on.mage-armor false");
}

#[test]
fn warding_bond_ends_for_the_ally_when_its_caster_falls() {
    let mut hero = hero_of("cleric", 3).with_granted(&["spell:warding-bond"]);
    let with =
        UsageOptions { on_self: Some(false), allies: vec![FighterId(uuid::Uuid::nil())], ..UsageOptions::default() };
    hero.act(cast_action_with("warding-bond", Payment::Slot(Slot::Level(2)), with));
    assert_eq!(hero.stored.on_allies.len(), 1);
    hero.act(damage_action(24, None));
    assert_eq!(hero.stored.on_allies.len(), 0);
}

#[test]
fn revivify_brings_back_the_ally_that_it_is_cast_on() {
    let cleric = hero_of("cleric", 5).with_granted(&["spell:revivify"]);
    let with = UsageOptions { allies: vec![FighterId(uuid::Uuid::nil())], ..UsageOptions::default() };
    let casting = cast_action_with("revivify", Payment::Slot(Slot::Level(3)), with);
    let mut ally = fighter();
    ally.act(damage_action(24, None));
    for aid in apply(&PACK, &cleric.stored, &casting, &mut |_| 1).unwrap().ally_aid.aid {
        ally.act(Action::Receive { aid });
    }
    assert_eq!((ally.stored.life, ally.sheet().hit_points.current), (LifeState::Up, 1));
}
