//! Tests temporary hit points, death saves and instant death.

use serde_json::json;
use taverna_api::{
    Refusal,
    action::{Action, Test},
    sheet::LifeState,
};
use taverna_content::stats::DamageType;
use taverna_rules::{Hero, apply, derive};

use crate::test_hero::{TestHero, damage_action, fighter, new_hero, pack_with_homebrew, roll_action, switch_on_action};

fn knocked_out(mut hero: TestHero) -> TestHero {
    hero.act(damage_action(12, None));
    hero
}

fn life(hero: &TestHero) -> LifeState {
    hero.sheet().hit_points.life
}

fn after_saves(mut hero: TestHero, faces_per_save: &[&[u16]]) -> (LifeState, i32) {
    faces_per_save.iter().for_each(|faces| drop(hero.roll_totals(roll_action(Test::DeathSave), faces)));
    (life(&hero), hero.sheet().hit_points.current)
}

fn dying(successes: u8, failures: u8) -> LifeState {
    LifeState::Dying { successes, failures }
}

#[test]
fn temporary_hit_points_are_lost_first() {
    let mut hero = fighter();
    hero.act(damage_action(6, None));
    hero.act(Action::GainTemporary { amount: 7, replace: false });
    hero.act(damage_action(4, None));
    hero.assert_figures("hp 6, temporary 3");
    hero.act(damage_action(5, None));
    hero.assert_figures("hp 4, temporary 0");
}

#[test]
fn temporary_hit_points_never_add_up() {
    let mut hero = fighter();
    for (amount, replace, kept) in [(5, false, 5), (8, false, 8), (5, false, 8), (5, true, 5)] {
        hero.act(Action::GainTemporary { amount, replace });
        hero.assert_figures(&format!("temporary {kept}"));
    }
}

#[test]
fn death_saves_stabilize_kill_or_revive_the_hero() {
    assert_eq!(after_saves(knocked_out(fighter()), &[&[10], &[12], &[15]]), (LifeState::Stable, 0));
    assert_eq!(after_saves(knocked_out(fighter()), &[&[5], &[5], &[1]]), (LifeState::Dead, 0));
    assert_eq!(after_saves(knocked_out(fighter()), &[&[1]]), (dying(0, 2), 0));
    assert_eq!(after_saves(knocked_out(fighter()), &[&[5], &[12], &[20]]), (LifeState::Up, 1));
    assert_eq!(fighter().try_act(roll_action(Test::DeathSave), &[]), Err(Refusal::NotDying.into()));
}

#[test]
fn only_a_natural_1_or_20_is_special_on_a_death_save() {
    let mut baned = knocked_out(fighter());
    baned.act(switch_on_action("spell:bane"));
    assert_eq!(after_saves(baned, &[&[4, 3]]), (dying(0, 1), 0));
    let lucky = knocked_out(fighter().with_equipped(&["stone-of-good-luck-luckstone"]));
    assert_eq!(after_saves(lucky, &[&[9], &[19]]), (dying(2, 0), 0));
}

#[test]
fn damage_at_0_hit_points_fails_death_saves_or_kills() {
    for (amount, critical, expected) in [(3, false, dying(0, 1)), (3, true, dying(0, 2)), (12, false, LifeState::Dead)]
    {
        let mut hero = knocked_out(fighter());
        hero.act(Action::Damage { amount, kind: None, critical, magical: false, save: None, extra: Vec::new() });
        assert_eq!(life(&hero), expected);
    }
    let mut stable = knocked_out(fighter());
    stable.act(Action::Stabilize);
    stable.act(damage_action(1, None));
    assert_eq!(life(&stable), dying(0, 1));
}

#[test]
fn excess_damage_equal_to_the_hit_point_maximum_kills() {
    for (amount, expected) in [(16, dying(0, 0)), (17, LifeState::Dead)] {
        let mut hero = fighter();
        hero.act(damage_action(7, None));
        hero.act(damage_action(amount, None));
        assert_eq!(life(&hero), expected);
    }
}

#[test]
fn healing_wakes_the_dying_but_not_the_dead() {
    let mut hero = knocked_out(fighter());
    hero.assert_figures("on.unconscious true, on.incapacitated true, speed 0");
    hero.act(damage_action(1, None));
    hero.act(Action::Heal { amount: 2 });
    hero.assert_figures("hp 2, on.unconscious false, speed 30");
    hero.act(damage_action(2, None));
    assert_eq!(life(&hero), dying(0, 0));
    hero.act(damage_action(50, None));
    assert_eq!(hero.try_act(Action::Heal { amount: 2 }, &[]), Err(Refusal::Dead.into()));
    hero.act(Action::Revive);
    assert_eq!((life(&hero), hero.sheet().hit_points.current), (LifeState::Up, 1));
}

#[test]
fn resistance_halves_fire_and_stoneskin_halves_only_nonmagical_damage() {
    // The fighter has 10 + 9 × 6 hit points, with a Constitution of 10.
    let mut hero = new_hero("tiefling", "fighter", [10; 6]).add_levels("fighter", 9);
    hero.act(damage_action(25, Some(DamageType::Fire)));
    hero.assert_figures("hp 52");
    hero.act(switch_on_action("spell:stoneskin"));
    for (magical, left) in [(false, 47), (true, 37)] {
        hero.act(Action::Damage {
            amount: 10,
            kind: Some(DamageType::Slashing),
            critical: false,
            magical,
            save: None,
            extra: Vec::new(),
        });
        hero.assert_figures(&format!("hp {left}"));
    }
}

#[test]
fn a_dying_hero_is_offered_only_a_power_that_heals_with_no_action_and_has_a_use_left() {
    // A fighter's Second Wind also heals, but it takes a bonus action.
    let name = json!({"pt": "Fôlego", "en": "Breath"});
    let effects = json!([
        {"effect": "resource", "id": "breath", "max": [1], "recovery": "long-rest"},
        {"effect": "action", "id": "use", "cost": "free", "spends": "breath", "does": {"heals": [1]}},
    ]);
    let feat = json!({
        "kind": "feat", "id": "hb-breath", "origin": "homebrew", "icon": "fist", "name": name, "text": name,
        "effects": effects,
    });
    let pack = pack_with_homebrew(&[serde_json::from_value(feat).unwrap()]);
    let act = |hero: &Hero, action| apply(&pack, hero, &action, &mut |_| 1).unwrap().hero;
    let offered = |hero: &Hero| -> Vec<_> {
        derive(&pack, hero).powers.into_iter().filter(|it| it.offered_when_dying).map(|it| it.id).collect()
    };
    let dying = act(&fighter().with_granted(&["feat:hb-breath"]).stored, damage_action(12, None));
    let [power] = &offered(&dying)[..] else { panic!("not exactly one power is offered") };
    assert_eq!(power.entry.id, "hb-breath");
    let up = act(&dying, Action::UsePower { power: power.clone(), with: Default::default() });
    assert_eq!(offered(&act(&up, damage_action(1, None))), []);
}
