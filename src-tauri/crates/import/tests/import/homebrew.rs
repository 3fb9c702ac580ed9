use serde_json::json;
use taverna_api::report::ImportRemark;
use taverna_content::{
    CastingTime, School,
    stats::{Ability, DamageType},
};
use taverna_rules::forge::{compile_recipe, recipe_of};

use crate::fixture::{actor, companion_file, foundry_system_file, import, item, read};

#[test]
fn a_spell_has_its_facts_and_its_roll() {
    let fixture = import(&foundry_system_file());
    let facts = fixture.homebrew("Brine Lash").spell().unwrap();
    assert_eq!((facts.level, facts.school, facts.time), (1, School::Conjuration, CastingTime::BonusAction));
    let spell = fixture.sheet.magic.spells.iter().find(|it| it.entry.name.en == "Brine Lash").unwrap();
    let activity = spell.deed.as_ref().unwrap();
    let (save, damage) = (activity.save.as_ref().unwrap(), &activity.damage[0]);
    assert_eq!((save.ability, save.dc.total(), save.half), (Ability::Dex, 13, true));
    assert_eq!((&damage.amount.formula()[..], damage.kind), ("2d8", Some(DamageType::Cold)));
}

#[test]
fn a_weapon_and_a_shield_have_their_bonuses() {
    let parts = json!([["2d4 + @mod + 2", "slashing"], ["1d6", "fire"]]);
    let fixture = import(&actor(
        "Fighter",
        1,
        json!([
            item(
                "weapon",
                "Ember Hook",
                json!({"equipped": true, "weaponType": "martialM", "attackBonus": 2, "damage": {"parts": parts}})
            ),
            item(
                "equipment",
                "Shield +1",
                json!({"equipped": true, "type": {"value": "shield"}, "armor": {"value": 2, "magicalBonus": 1}})
            ),
        ]),
    ));
    fixture.assert_figures(json!({"ac": 10 + 2 + 3}));
    let attack = fixture.sheet.attacks.iter().find(|it| it.weapon.is_some()).unwrap();
    assert_eq!((attack.hit.total(), &attack.damage.as_ref().unwrap().amount.formula()[..]), (6, "2d4+1d6+4"));
}

#[test]
fn an_unknown_class_casts_spells_and_can_level_up() {
    let mut file = actor(
        "Tinkerer",
        3,
        json!([
            item("subclass", "Clockmaker", json!({})),
            item("feat", "Spare Parts", json!({"requirements": "Tinkerer 1"})),
            item("spell", "Cure Wounds", json!({"level": 1})),
        ]),
    );
    file["items"][0]["system"] =
        json!({"levels": 3, "hitDice": "d10", "spellcasting": {"progression": "half", "ability": "int"}});
    file["system"]["abilities"]["int"] = json!({"value": 16, "proficient": 1});
    let fixture = import(&file);
    fixture.assert_figures(json!({"hp.max": 10 + 6 + 6 + 6, "slots": [3], "save.int": 5}));
    assert_eq!(
        fixture.result.homebrew[0].iter().map(|it| &it.name.en[..]).collect::<Vec<_>>(),
        ["Tinkerer", "Spare Parts"]
    );
    assert!(fixture.result.report.remarks.contains(&ImportRemark::BareClass { name: "Tinkerer".to_owned() }));
    assert!(fixture.sheet.magic.spells[0].ways.slot);
    let fixture = fixture.level_up();
    fixture.assert_figures(json!({"hp.max": 36, "score.int": 18}));
    assert_eq!(fixture.sheet.identity.classes[0].subclass.as_ref().unwrap().name.en, "Clockmaker");
}

#[test]
fn a_subclass_can_bring_casting() {
    let subclass = item("subclass", "Rune Knave", json!({"spellcasting": {"progression": "third", "ability": "int"}}));
    import(&actor("Rogue", 7, json!([subclass]))).assert_figures(json!({"slots": [4, 2], "spell.dc.rogue": 13}));
}

#[test]
fn a_feat_takes_an_improvement_and_its_effect_counts_once() {
    let changes = json!([
        {"key": "system.abilities.con.value", "mode": 2, "value": "2"},
        {"key": "system.attributes.hp.bonuses.level", "mode": 2, "value": "2"},
    ]);
    let mut feat = item("feat", "Hardy", json!({"type": {"value": "feat"}}));
    feat["effects"] = json!([{"changes": changes}]);
    let fixture = import(&actor("Wizard", 4, json!([feat])));
    assert_eq!(fixture.picks("class:wizard/improvement-4"), ["Hardy"]);
    fixture.assert_figures(json!({"score.con": 16, "hp.max": 6 + 3 * 4 + 4 * 3 + 4 * 2}));
}

#[test]
fn the_same_file_gives_the_same_entries_and_the_forja_can_open_them() {
    for file in [foundry_system_file(), companion_file()] {
        let fixture = import(&file);
        assert_eq!(read(&file).as_ref(), Ok(&fixture.result));
        for group in &fixture.result.homebrew {
            assert_eq!(
                compile_recipe(&fixture.pack, &recipe_of(&fixture.pack, &group[0]).unwrap()).as_ref(),
                Ok(group)
            );
        }
    }
}
