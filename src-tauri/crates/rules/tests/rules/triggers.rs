//! What happens at a moment, such as damage dealt or taken.

use serde_json::json;
use taverna_api::{
    action::{Action, DamageSave, Reply, SaveResult},
    live::{board::RequiredSave, strikes::SaveStake},
    sheet::LifeState,
};
use taverna_content::{
    Entry,
    stats::{Ability, DamageType},
};
use taverna_rules::{apply, fight};
use uuid::Uuid;

use crate::test_hero::{cast_with_slot, damage_action, fighter, hero_of, new_hero, pack_with_homebrew, roll_action};

fn fireball(ability: Ability, result: SaveResult) -> Action {
    let save = Some(DamageSave { ability, half: true, result });
    Action::Damage { amount: 28, kind: Some(DamageType::Fire), critical: false, magical: true, save, extra: Vec::new() }
}

#[test]
fn vampiric_touch_heals_half_of_its_damage() {
    // A wizard 5 has 6 + 4 × 4 + 5 × 2 hit points.
    let mut hero = hero_of("wizard", 5).with_granted(&["spell:vampiric-touch"]);
    hero.act(damage_action(20, None));
    assert_eq!(hero.roll_totals(cast_with_slot("vampiric-touch", 3), &[15, 4, 4, 4])[1], 12);
    hero.act(hero.answer_action("vampiric-touch", Reply::Yes));
    hero.assert_figures("hp 18");
}

#[test]
fn relentless_endurance_keeps_a_hero_up_and_concentrating() {
    let mut hero = new_hero("half-orc", "cleric", [13; 6]).with_prepared("cleric", &["bless"]);
    hero.act(cast_with_slot("bless", 1));
    hero.act(damage_action(12, None));
    assert_eq!(hero.stored.life, LifeState::Up);
    let mut declining = hero.clone();
    hero.act(hero.answer_action("relentless-endurance", Reply::Yes));
    hero.assert_figures("hp 1, on.bless true, on.prone false, uses.relentless-endurance 0");
    assert_eq!(hero.sheet().magic.concentration.unwrap().saves_due, [10]);

    declining.act(declining.answer_action("relentless-endurance", Reply::No));
    declining.assert_figures("hp 0, on.bless false, on.unconscious true, uses.relentless-endurance 1");
}

#[test]
fn evasion_turns_half_damage_into_none_and_full_damage_into_half() {
    // A rogue 7 has 8 + 6 × 5 + 7 × 2 hit points, and +5 on Dexterity saves.
    let cases = [
        (fireball(Ability::Dex, SaveResult::Passed), &[][..], "hp 52"),
        (fireball(Ability::Dex, SaveResult::Failed), &[], "hp 38"),
        (fireball(Ability::Dex, SaveResult::Roll { dc: 15 }), &[10], "hp 52"),
        (fireball(Ability::Dex, SaveResult::Roll { dc: 15 }), &[9], "hp 38"),
        (fireball(Ability::Con, SaveResult::Passed), &[], "hp 38"),
        (fireball(Ability::Con, SaveResult::Failed), &[], "hp 24"),
    ];
    for (action, faces, expected) in cases {
        let mut hero = hero_of("rogue", 7);
        hero.roll_totals(action, faces);
        hero.assert_figures(expected);
    }
}

#[test]
fn evasion_also_applies_to_damage_from_the_master() {
    let save = RequiredSave { ability: Ability::Dex, dc: 15, half: true };
    let stake = SaveStake { amount: 28, kind: Some(DamageType::Fire), magical: true, ..SaveStake::new(save) };
    for (face, expected) in [(10, "hp 52"), (9, "hp 38")] {
        let mut hero = hero_of("rogue", 7);
        let roll = hero.try_act(roll_action(taverna_api::action::Test::Save(Ability::Dex)), &[face]).unwrap().remove(0);
        let order = fight::stake_effects(&stake, roll.total >= save.dc).remove(0);
        hero.act(fight::to_hero_action(&order, Uuid::nil()).unwrap().unwrap());
        hero.assert_figures(expected);
    }
}

#[test]
fn deflect_missiles_does_not_reduce_fire() {
    // A monk 3 has 8 + 2 × 5 + 3 × 2 hit points, and deflects 1d10 + 2 + 3.
    let mut hero = hero_of("monk", 3);
    hero.roll_totals(hero.use_action("deflect-missiles"), &[1]);
    hero.act(damage_action(8, Some(DamageType::Fire)));
    hero.assert_figures("hp 16");
    hero.act(damage_action(8, Some(DamageType::Piercing)));
    hero.assert_figures("hp 14");
}

#[test]
fn triggers_that_set_each_other_off_come_to_a_stop() {
    let trigger = |id, on, does| json!({"effect": "trigger", "id": id, "on": [on], "does": does});
    let effects = [
        trigger("mend", "damage-taken", json!({"heals": [1]})),
        trigger("hurt", "healed", json!({"backlash": {"amount": [1]}})),
    ];
    let name = json!({"pt": "Ciclo", "en": "Loop"});
    let feat = json!({
        "kind": "feat", "id": "hb-loop", "origin": "homebrew", "icon": "fist", "name": name, "text": name,
        "effects": effects,
    });
    let pack = pack_with_homebrew(&[serde_json::from_value::<Entry>(feat).unwrap()]);
    let hero = fighter().with_granted(&["feat:hb-loop"]).stored;
    let damage = apply(&pack, &hero, &damage_action(5, None), &mut |_| 1).unwrap().hero.damage;
    assert!((4..=5).contains(&damage), "{damage}");
}
