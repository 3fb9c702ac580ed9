//! Tests for the quirks of sheets that real players and importers have filled in.

use serde_json::{Value, json};
use taverna_content::{
    Pick, Training, Trait,
    stats::{DamageType, Place, Skill},
};

use crate::fixture::{ImportFixture, actor, import, item};

fn carried(fixture: &ImportFixture) -> Vec<(&str, u32)> {
    let mut items: Vec<_> = fixture.result.hero.items.values().map(|it| (&it.entry.id[..], it.quantity)).collect();
    items.sort_unstable();
    items
}

fn with_effects(mut item: Value, effects: Value) -> Value {
    item["effects"] = effects;
    item
}

#[test]
fn expertise_is_picked_for_a_granted_skill() {
    let mut file = actor("Rogue", 1, json!([]));
    // Neither skill is on the rogue's list.
    file["system"]["skills"] = json!({"arc": {"value": 2}, "med": {"value": 2}});
    let fixture = import(&file);
    fixture.assert_figures(json!({"skill.arcana": 2 + 4, "skill.medicine": 2 + 4}));
    assert_eq!(fixture.open_choices(), ["class:rogue/skills"]);
    assert_eq!(
        fixture.result.hero.granted,
        [Skill::Arcana, Skill::Medicine].map(|it| Pick::Training(Training::Skill(it)))
    );
}

#[test]
fn a_skill_chosen_for_expertise_does_not_fill_the_class_skill_choice() {
    let mut file = actor("Rogue", 1, json!([]));
    let chose = |mode, skills| json!({"type": "Trait", "configuration": {"mode": mode}, "value": {"chosen": skills}});
    file["items"][0]["system"]["advancement"] = json!([
        chose("default", json!(["skills:dec", "skills:ins", "skills:slt", "skills:ste"])),
        chose("expertise", json!(["skills:acr"])),
    ]);
    file["system"]["skills"] = json!({"acr": 2, "dec": 1, "ins": 1, "slt": 1, "ste": 1});
    assert_eq!(import(&file).result.hero.granted, [Pick::Training(Training::Skill(Skill::Acrobatics))]);
}

#[test]
fn uses_left_count_against_the_derived_maximum() {
    for (left, expected) in [(json!(1), 1), (json!(0), 0), (json!(9), 3), (json!(null), 3)] {
        let rage = item("feat", "Rage", json!({"uses": {"value": left, "max": "@scale.a.b", "per": "lr"}}));
        let resources = import(&actor("Barbarian", 3, json!([rage]))).sheet.resources;
        assert_eq!(resources.iter().find(|it| it.source.entry.name.en == "Rage").unwrap().left, expected);
    }
}

#[test]
fn a_formula_bonus_is_not_reported_as_a_difference() {
    let mut file = actor("Sorcerer", 1, json!([item("subclass", "Draconic Bloodline", json!({}))]));
    file["items"][0]["system"] =
        json!({"levels": 1, "hitDice": "d6", "advancement": [{"type": "HitPoints", "value": {"1": "max"}}]});
    file["system"]["attributes"] =
        json!({"ac": {"calc": "draconic"}, "hp": {"bonuses": {"level": "@classes.sorcerer.levels"}}});
    for ability in ["con", "cha"] {
        file["system"]["abilities"][ability]["proficient"] = json!(1);
    }
    let fixture = import(&file);
    fixture.assert_figures(json!({"hp.max": 6 + 2 + 1, "ac": 13 + 2}));
    assert_eq!(fixture.differences(), []);
}

#[test]
fn a_class_or_a_category_in_a_name_makes_no_homebrew() {
    let items = json!([
        item("weapon", "Unarmed Strike (Monk)", json!({})),
        item("feat", "Ability Score Improvement (Monk)", json!({})),
        item("tool", "Musical Instrument: Drum", json!({"proficient": 1})),
    ]);
    let fixture = import(&actor("Monk", 4, items));
    assert_eq!((fixture.homebrew_names(), carried(&fixture)), (vec![], vec![("drum", 1)]));
    assert!(!fixture.open_choices().contains(&"class:monk/tools"));
}

#[test]
fn an_option_in_a_name_fills_its_choice() {
    let druid = import(&actor("Druid", 3, json!([item("subclass", "Circle of the Land (Swamp)", json!({}))])));
    assert_eq!(druid.picks("feature:circle-of-the-land/land"), ["Swamp"]);
    let features = ["Natural Explorer (Coast)", "Favored Enemy (Undead)"].map(|it| item("feat", it, json!({})));
    let ranger = import(&actor("Ranger", 1, json!(features)));
    assert_eq!(ranger.picks("feature:natural-explorer-1-terrain-type/terrains"), ["Favored Terrain: Coast"]);
    assert_eq!(ranger.picks("feature:favored-enemy-1-type/enemies"), ["Favored Enemy: Undead"]);
}

#[test]
fn a_weightless_copy_of_a_thrown_weapon_is_not_an_extra_item() {
    let import_with_weight = |weight| {
        let weapon = item("weapon", "Handaxe (thrown)", json!({"weight": weight, "equipped": true}));
        let ammunition = item("consumable", "Handaxes", json!({"consumableType": "ammo", "quantity": 3}));
        import(&actor("Fighter", 1, json!([weapon, ammunition])))
    };
    let count = |fixture: &ImportFixture| carried(fixture).iter().map(|(_, count)| count).sum::<u32>();
    let fixture = import_with_weight(0);
    assert_eq!((count(&fixture), count(&import_with_weight(2))), (3, 4));
    assert!(fixture.result.hero.items.values().any(|it| it.place == Place::Equipped));
}

#[test]
fn an_imported_weapon_keeps_its_dice_and_its_base() {
    for dice in ["2d6r<=2[slashing] + @mod", "2d6min3 + @mod"] {
        let system = json!({"equipped": true, "damage": {"parts": [[dice, "slashing"]]}});
        let fixture = import(&actor("Fighter", 1, json!([item("weapon", "Oathkeeper", system)])));
        let attack = fixture.sheet.attacks.iter().find(|it| it.weapon.is_some()).unwrap();
        assert_eq!(attack.damage.as_ref().unwrap().amount.formula(), "2d6+2");
    }
    let mut sword = item("weapon", "Frost Brand Greatsword", json!({}));
    sword["flags"] = json!({"ddbimporter": {"dndbeyond": {"type": "Greatsword"}}});
    assert_eq!(carried(&import(&actor("Fighter", 1, json!([sword])))), [("frost-brand", 1)]);
}

#[test]
fn only_a_permanent_enchantment_on_the_item_itself_counts() {
    let imported_id = |system, id, duration| {
        let changes = json!([{"key": "system.magicalBonus", "mode": 4, "value": "2"}]);
        let effects = json!([{"_id": id, "type": "enchantment", "duration": duration, "changes": changes}]);
        let fixture = import(&actor("Fighter", 1, json!([with_effects(item("weapon", "Mace", system), effects)])));
        carried(&fixture)[0].0.to_owned()
    };
    let enchants_others = json!({"activities": {"x": {"type": "enchant", "effects": [{"_id": "offered"}]}}});
    assert_eq!(imported_id(enchants_others.clone(), "applied", json!({})), "weapon-2");
    assert_eq!(imported_id(enchants_others, "offered", json!({})), "mace");
    assert_eq!(imported_id(json!({}), "applied", json!({"seconds": 3600})), "mace");
    assert_eq!(imported_id(json!({"magicalBonus": 3}), "applied", json!({})), "weapon-3");
}

#[test]
fn a_temporary_effect_is_not_imported() {
    let changes = json!([{"key": "system.attributes.ac.bonus", "type": "add", "value": 3}]);
    for (duration, ac) in [(json!({"rounds": 10}), 12), (json!({"value": 60}), 12), (json!({"value": null}), 15)] {
        let effects = json!([{"duration": duration, "system": {"changes": changes}}]);
        let stance = with_effects(item("feat", "Heron Stance", json!({})), effects);
        import(&actor("Wizard", 1, json!([stance]))).assert_figures(json!({"ac": ac}));
    }
}

#[test]
fn a_typed_defence_is_kept_or_reported_and_encumbrance_is_ignored() {
    let mut file = actor("Fighter", 1, json!([]));
    file["system"]["traits"] = json!({"dr": {"custom": "Cold; Falling rocks"}});
    file["effects"] = json!([{"name": "Laden", "statuses": ["encumbered"]}]);
    let fixture = import(&file);
    assert!(fixture.sheet.traits.contains(&Trait::Resistance(DamageType::Cold)));
    assert_eq!(fixture.result.report.left_out.iter().map(|it| &it.name[..]).collect::<Vec<_>>(), ["Falling rocks"]);
}

#[test]
fn magic_bypasses_a_physical_defence_if_marked_and_an_unknown_defence_is_reported() {
    let mut file = actor("Fighter", 1, json!([]));
    file["system"]["traits"] = json!({
        "di": {"value": ["slashing", "fire"], "bypasses": ["mgc"]},
        "dr": {"value": ["piercing", "sonic"], "bypasses": ["mgc"]},
    });
    let fixture = import(&file);
    let expected = [
        Trait::MundaneImmunity(DamageType::Slashing),
        Trait::Immunity(DamageType::Fire),
        Trait::MundaneResistance(DamageType::Piercing),
    ];
    assert!(expected.iter().all(|it| fixture.sheet.traits.contains(it)));
    assert!(!fixture.sheet.traits.contains(&Trait::Immunity(DamageType::Slashing)));
    assert_eq!(fixture.result.report.left_out.iter().map(|it| &it.name[..]).collect::<Vec<_>>(), ["sonic"]);
}

#[test]
fn the_method_and_prepared_fields_decide_whether_a_spell_is_prepared() {
    let spell = |name, prepared| item("spell", name, json!({"level": 1, "method": "spell", "prepared": prepared}));
    let hero =
        import(&actor("Cleric", 1, json!([spell("Bane", 0), spell("Command", 1), spell("Sleep", 2)]))).result.hero;
    assert_eq!(hero.prepared.values().flatten().map(|it| &it.id[..]).collect::<Vec<_>>(), ["command"]);
    assert_eq!(hero.granted, [Pick::Entry("spell:sleep".parse().unwrap())]);
}
