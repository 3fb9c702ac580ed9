//! What Foundry would show for a hero, where that takes more than reading one key.

use serde_json::{Value, json};
use taverna_api::{report::ImportRemark, sheet::Problem};
use taverna_content::{Pick, Target};

use crate::fixture::{ImportFixture, actor, entry, import, item};

fn with_changes(mut item: Value, changes: &Value) -> Value {
    item["effects"] = json!([{"transfer": true, "changes": changes}]);
    item
}

fn with_saves(mut file: Value, abilities: [&str; 2]) -> Value {
    abilities.into_iter().for_each(|it| file["system"]["abilities"][it]["proficient"] = json!(1));
    file
}

#[test]
fn clothing_that_is_typed_as_armor_with_no_class_is_not_armor() {
    let robe = item(
        "equipment",
        "Travelling Robe",
        json!({"equipped": true, "type": {"value": "light"}, "armor": {"value": null}}),
    );
    import(&actor("Wizard", 1, json!([robe]))).assert_figures(json!({"ac": 12}));
}

#[test]
fn version_six_has_its_speeds_and_formulas_elsewhere_and_a_newer_one_is_named() {
    let mut file = actor("Wizard", 1, json!([item("race", "Reedfolk", json!({"movement": {"speeds": {"walk": 40}}}))]));
    file["system"]["attributes"] = json!({"ac": {"calcs": ["armored", "unarmoredMonk"]}});
    file["_stats"] = json!({"systemId": "dnd5e", "systemVersion": "6.0.1"});
    let fixture = import(&file);
    fixture.assert_figures(json!({"speed": 40, "ac": 14}));
    assert!(!fixture.result.report.remarks.iter().any(|it| matches!(it, ImportRemark::NewerVersion { .. })));
    file["_stats"]["systemVersion"] = json!("7.1.0");
    assert!(import(&file).result.report.remarks.contains(&ImportRemark::NewerVersion { version: 7 }));
}

#[test]
fn the_spell_of_a_wand_stays_with_the_wand() {
    let mut wand = item("equipment", "Wand of Sparks", json!({"rarity": "rare", "equipped": true}));
    wand["_id"] = json!("wand");
    let mut spell = item("spell", "Fireball", json!({"level": 3}));
    spell["flags"] = json!({"dnd5e": {"cachedFor": ".Item.wand.Activity.cast"}});
    let fixture = import(&actor("Fighter", 1, json!([wand, spell])));
    assert!(fixture.sheet.magic.spells.is_empty());
    assert!(format!("{:?}", fixture.homebrew("Wand of Sparks").effects).contains("fireball"));
}

#[test]
fn a_passing_maximum_is_a_state_and_not_an_adjustment() {
    let mut file = actor("Fighter", 1, json!([]));
    file["system"]["attributes"] = json!({"hp": {"max": 12, "tempmax": 5, "value": 17}});
    let fixture = import(&file);
    fixture.assert_figures(json!({"hp.max": 17}));
    assert!(fixture.differences().iter().all(|it| it.0 != Target::HitPoints));
    assert_eq!(fixture.result.hero.states.len(), 1);
}

#[test]
fn an_unidentified_item_and_a_trinket_give_nothing_away() {
    let hidden = json!({"rarity": "rare", "identified": false, "unidentified": {"name": "Dull Ring"}});
    let items = json!([
        item("equipment", "Ring of Regeneration", hidden),
        item("loot", "Ring of Protection", json!({"rarity": ""}))
    ]);
    let fixture = import(&actor("Fighter", 1, items));
    assert_eq!(fixture.homebrew_names(), ["Dull Ring", "Ring of Protection"]);
    assert!(!format!("{:?}", fixture.result).contains("Regeneration"));
}

#[test]
fn the_standard_actions_are_not_feats_and_a_wrapper_changes_nothing() {
    let file = actor("Fighter", 1, json!(["Dash", "Help", "Disengage"].map(|it| item("feat", it, json!({})))));
    assert_eq!(import(&file).homebrew_names(), [""; 0]);
    assert_eq!(import(&json!({"actor": file})).result, import(&file).result);
}

#[test]
fn armor_that_is_marked_as_proficient_gives_no_warning() {
    let mail = item(
        "equipment",
        "Chain Shirt",
        json!({"equipped": true, "proficient": 1, "type": {"value": "medium"}, "armor": {"value": 13, "dex": 2}}),
    );
    let problems = import(&actor("Wizard", 1, json!([mail]))).sheet.problems;
    assert!(!problems.iter().any(|it| matches!(it, Problem::UntrainedArmor { .. })), "{problems:?}");
}

#[test]
fn an_effect_on_saves_and_a_flag_are_read() {
    let changes = json!([{"key": "system.bonuses.abilities.save", "mode": 2, "value": "+1"}]);
    let mut file = actor("Fighter", 1, json!([with_changes(item("feat", "Charmed Life", json!({})), &changes)]));
    file["flags"] = json!({"dnd5e": {"jackOfAllTrades": true}});
    import(&file).assert_figures(json!({"save.dex": 3, "skill.arcana": 3, "initiative": 3}));
}

#[test]
fn before_version_three_an_unidentified_item_shows_its_name() {
    let fixture = import(&actor("Fighter", 1, json!([item("weapon", "Dagger", json!({"identified": false}))])));
    assert_eq!(fixture.homebrew_names(), [""; 0]);
}

#[test]
fn a_subclass_casts_if_its_slots_were_typed_in() {
    let mut file = actor("Fighter", 4, json!([item("spell", "Sleep", json!({"level": 1}))]));
    file["items"][0]["system"]["subclass"] = json!("Rune Knight");
    file["system"]["attributes"] = json!({"spellcasting": "int"});
    file["system"]["spells"] = json!({"spell1": {"override": 3, "value": 3}});
    let fixture = import(&with_saves(file, ["str", "con"]));
    fixture.assert_figures(json!({"slots": [3], "spell.dc.fighter": 12}));
    assert_eq!(fixture.differences(), []);
}

#[test]
fn a_flag_in_a_feats_effect_counts_as_it_does_on_the_actor() {
    let feat =
        |name, flag| with_changes(item("feat", name, json!({})), &json!([{"key": flag, "mode": 5, "value": "1"}]));
    let dabbler = actor("Fighter", 1, json!([feat("Dabbler", "flags.dnd5e.jackOfAllTrades")]));
    let fixture = import(&with_saves(dabbler, ["str", "con"]));
    fixture.assert_figures(json!({"skill.arcana": 3}));
    assert_eq!(fixture.differences(), []);
    let watchful = actor("Fighter", 1, json!([feat("Watchful", "flags.dnd5e.initiativeAlert")]));
    import(&watchful).assert_figures(json!({"initiative": 7}));
}

fn actor_of_2024(class: &str, levels: u8, items: Value) -> Value {
    let mut file = actor(class, levels, items);
    for item in file["items"].as_array_mut().unwrap() {
        item["system"]["source"] = json!({"rules": "2024"});
    }
    file
}

fn always_prepared(name: &str, level: u8) -> Value {
    item("spell", name, json!({"level": level, "method": "spell", "prepared": 2}))
}

fn has_feature(fixture: &ImportFixture, id: &str) -> bool {
    fixture.result.hero.choices.values().flatten().any(|it| *it == Pick::Entry(entry(id)))
}

#[test]
fn a_resistance_picks_the_ancestry_and_a_tie_is_reported() {
    let mut file = actor_of_2024("Fighter", 1, json!([item("race", "Dragonborn", json!({}))]));
    let is_guessed =
        |it: &ImportFixture| it.result.report.remarks.iter().any(|it| matches!(it, ImportRemark::PickGuessed { .. }));
    assert!(import(&file).open_choices().iter().any(|it| it.ends_with("ancestry")));
    // Only the green dragon has poison. The black and the copper both have acid.
    file["system"]["traits"] = json!({"dr": {"value": ["poison"]}});
    assert!(has_feature(&import(&file), "feature:draconic-ancestry-green") && !is_guessed(&import(&file)));
    file["system"]["traits"] = json!({"dr": {"value": ["acid"]}});
    assert!(has_feature(&import(&file), "feature:draconic-ancestry-black") && is_guessed(&import(&file)));
}

#[test]
fn the_spells_of_a_feat_pick_its_list() {
    let feat = item("feat", "Magic Initiate", json!({"type": {"value": "feat"}}));
    let items = json!([
        feat,
        always_prepared("Shillelagh", 0),
        always_prepared("Guidance", 0),
        always_prepared("Goodberry", 1)
    ]);
    let fixture = import(&actor_of_2024("Fighter", 4, items));
    assert!(has_feature(&fixture, "feature:magic-initiate-druid") && has_feature(&fixture, "spell:goodberry"));
    assert_eq!(fixture.homebrew_names(), [""; 0]);
}

#[test]
fn the_feat_of_a_background_is_not_added_again() {
    for name in ["Magic Initiate", "Magic Initiate (Cleric)"] {
        let items =
            json!([item("background", "Acolyte", json!({})), item("feat", name, json!({"type": {"value": "feat"}}))]);
        let fixture = import(&actor_of_2024("Fighter", 4, items));
        let feats = fixture.sheet.features.iter().filter(|it| it.entry.name.en.starts_with("Magic Initiate"));
        assert_eq!(feats.map(|it| &it.entry.name.en[..]).collect::<Vec<_>>(), ["Magic Initiate (Cleric)"], "{name}");
    }
}

#[test]
fn the_spell_of_a_lineage_takes_none_of_the_prepared_spells() {
    // A ranger of level 3 prepares four spells, and a wood elf has Longstrider from that level.
    let mut items = vec![item("race", "Elf, Wood", json!({})), always_prepared("Longstrider", 1)];
    let prepared = ["Cure Wounds", "Jump", "Goodberry", "Alarm"];
    items.extend(prepared.map(|it| item("spell", it, json!({"level": 1, "method": "spell", "prepared": 1}))));
    assert_eq!(import(&with_saves(actor_of_2024("Ranger", 3, json!(items)), ["str", "dex"])).differences(), []);
}

#[test]
fn a_size_and_a_fighting_style_fill_their_choices() {
    let style = item("feat", "Defense", json!({"type": {"value": "feat", "subtype": "fightingStyle"}}));
    let mut file = actor_of_2024("Paladin", 2, json!([item("race", "Human", json!({})), style]));
    file["items"][0]["_id"] = json!("paladin");
    file["items"][2]["flags"] = json!({"dnd5e": {"advancementOrigin": "paladin.style"}});
    file["system"]["traits"] = json!({"size": "sm"});
    let fixture = import(&file);
    assert!(has_feature(&fixture, "feature:size-small") && has_feature(&fixture, "feat:defense"));
}

#[test]
fn an_items_type_is_read_in_any_case() {
    let fixture = import(&actor("Wizard", 1, json!([item("Spell", "Light", json!({"level": 0}))])));
    assert_eq!(fixture.sheet.magic.spells.iter().map(|it| &*it.entry.name.en).collect::<Vec<_>>(), ["Light"]);
}
