use serde_json::{Value, json};
use taverna_content::{Ruleset, Target, Trait, stats::DamageType};
use taverna_import::decline_adjustments;

use crate::fixture::{ImportFixture, beyond_file, import, read};

#[test]
fn a_character_has_the_figures_that_its_site_computes() {
    let mut fixture = import(&beyond_file());
    // The gauntlets are not attuned, the shield is not worn, and Beacon comes at level 7. The AC is 16, Defense and the
    // player's own +1. The hit points are 31 + 5 × 3.
    fixture.assert_figures(json!({
        "score.str": 17, "score.con": 16, "hp.max": 46, "ac": 18, "speed": 35, "initiative": 1, "save.con": 6,
        "skill.athletics": 6, "attack.weapon-1": 7, "slots": [3], "spell.dc.fighter": 12,
    }));
    assert_eq!(fixture.differences(), [(Target::Ac, 18, 17)]);
    assert_eq!(fixture.homebrew_names(), ["Ember Folk", "Lantern Knight"]);
    let sheet = &fixture.sheet;
    assert_eq!((sheet.hit_points.current, sheet.magic.slots[0].left, sheet.inventory.coins.gp), (42, 2, 42));
    assert!(sheet.traits.contains(&Trait::Resistance(DamageType::Fire)));
    assert!(sheet.resources.iter().any(|it| it.source.entry.name.en == "Flare" && (it.left, it.max.total()) == (1, 2)));
    assert_eq!(sheet.problems, []);
    decline_adjustments(&mut fixture.result.hero, &[Target::Ac]);
    ImportFixture::new(fixture.result).assert_figures(json!({"ac": 17}));
}

#[test]
fn an_item_counts_once_it_is_attuned_and_makes_no_adjustment() {
    let mut file = beyond_file();
    file["data"]["inventory"][2]["isAttuned"] = json!(true);
    let fixture = import(&file);
    fixture.assert_figures(json!({"score.str": 19}));
    assert_eq!(fixture.differences(), [(Target::Ac, 18, 17)]);
}

#[test]
fn every_wrapper_gives_the_same_hero_and_nothing_of_its_player() {
    let (character, expected) = (&beyond_file()["data"], read(&beyond_file()).unwrap());
    for wrapped in [character.clone(), json!({"character": character}), json!({"ddb": {"character": character}})] {
        assert_eq!(read(&wrapped).as_ref(), Ok(&expected));
    }
    let everything = format!("{expected:?}");
    assert!(["segredo", "918273", "5647382"].iter().all(|it| !everything.contains(it)));
}

#[test]
fn the_first_class_sets_the_rules() {
    let mut file = beyond_file();
    assert_eq!(import(&file).result.hero.ruleset, Ruleset::Of2014);
    file["data"]["classes"][0]["definition"]["sources"] = json!([{"sourceId": 145}]);
    let fixture = import(&file);
    assert_eq!(fixture.result.hero.ruleset, Ruleset::Of2024);
    fixture.assert_figures(json!({"score.str": 17, "hp.max": 46, "ac": 18}));
}

/// Returns the character with no armor and no edits. Its Dexterity modifier is 1, and its Constitution modifier 3.
fn unarmored() -> Value {
    let mut file = beyond_file();
    (file["data"]["inventory"], file["data"]["characterValues"]) = (json!([]), json!([]));
    file
}

fn attuned(name: &str, modifier: &Value) -> Value {
    let definition = json!({"id": 9, "name": name, "magic": true, "canAttune": true, "grantedModifiers": [modifier]});
    json!({"id": 9, "quantity": 1, "equipped": true, "isAttuned": true, "definition": definition})
}

#[test]
fn a_shell_adds_no_dexterity() {
    let mut file = unarmored();
    file["data"]["modifiers"]["race"].as_array_mut().unwrap().extend([
        json!({"type": "set", "subType": "unarmored-armor-class", "componentId": 50, "value": 7}),
        json!({"type": "ignore", "subType": "unarmored-dex-ac-bonus", "componentId": 50}),
    ]);
    let fixture = import(&file);
    fixture.assert_figures(json!({"ac": 17}));
    assert_eq!(fixture.differences(), []);
}

#[test]
fn items_that_set_the_armor_class_or_raise_proficiency_make_no_adjustment() {
    let mut file = unarmored();
    file["data"]["inventory"] = json!([
        attuned("Robe of Scales", &json!({"type": "set", "subType": "unarmored-armor-class", "value": 5})),
        attuned("Stone of Skill", &json!({"type": "bonus", "subType": "proficiency-bonus", "value": 1})),
    ]);
    let fixture = import(&file);
    fixture.assert_figures(json!({"ac": 16, "save.con": 7, "skill.athletics": 7}));
    assert_eq!(fixture.differences(), []);
}

#[test]
fn a_background_of_2014_does_not_become_its_namesake_of_2024() {
    let mut file = beyond_file();
    file["data"]["background"]["definition"]["name"] = json!("Criminal");
    let fixture = import(&file);
    assert!(fixture.homebrew_names().contains(&"Criminal"));
    assert_eq!(fixture.differences(), [(Target::Ac, 18, 17)]);
}

#[test]
fn a_modifiers_type_is_read_however_it_is_spelled_and_a_garbled_one_is_named() {
    let mut file = beyond_file();
    for spelling in ["BONUS", "Bonus.", "ｂｏｎｕｓ"] {
        file["data"]["modifiers"]["class"][3]["type"] = json!(spelling);
        import(&file).assert_figures(json!({"ac": 18}));
    }
    file["data"]["modifiers"]["class"][3]["type"] = json!("b0nus?");
    assert!(format!("{:?}", import(&file).result.report.left_out).contains("armored-armor-class"));
}
