//! The ways in which real sheets are filled in.

use serde_json::{Value, json};
use taverna_api::{
    content::{Pick, Training, Trait},
    stats::{DamageType, Place, Skill},
};

use crate::table::{Table, actor, import, item};

fn carried(table: &Table) -> Vec<(&str, u32)> {
    let mut all: Vec<_> = table.it.hero.items.values().map(|it| (&it.entry.id[..], it.quantity)).collect();
    all.sort_unstable();
    all
}

fn with_effects(mut item: Value, effects: Value) -> Value {
    item["effects"] = effects;
    item
}

#[test]
fn expertise_takes_its_choice_in_a_skill_from_no_choice() {
    let mut file = actor("Rogue", 1, json!([]));
    // Neither is on the rogue's list.
    file["system"]["skills"] = json!({"arc": {"value": 2}, "med": {"value": 2}});
    let table = import(&file);
    table.check(json!({"skill.arcana": 2 + 4, "skill.medicine": 2 + 4}));
    assert_eq!(table.open(), ["class:rogue/skills"]);
    assert_eq!(table.it.hero.granted, [Skill::Arcana, Skill::Medicine].map(|it| Pick::Training(Training::Skill(it))));
}

#[test]
fn a_skill_chosen_for_expertise_is_not_thereby_the_class_s() {
    let mut file = actor("Rogue", 1, json!([]));
    let chose = |mode, all| json!({"type": "Trait", "configuration": {"mode": mode}, "value": {"chosen": all}});
    file["items"][0]["system"]["advancement"] = json!([
        chose("default", json!(["skills:dec", "skills:ins", "skills:slt", "skills:ste"])),
        chose("expertise", json!(["skills:acr"])),
    ]);
    file["system"]["skills"] = json!({"acr": 2, "dec": 1, "ins": 1, "slt": 1, "ste": 1});
    assert_eq!(import(&file).it.hero.granted, [Pick::Training(Training::Skill(Skill::Acrobatics))]);
}

#[test]
fn uses_left_count_against_our_maximum() {
    for (left, expected) in [(json!(1), 1), (json!(0), 0), (json!(9), 3), (json!(null), 3)] {
        let rage = item("feat", "Rage", json!({"uses": {"value": left, "max": "@scale.a.b", "per": "lr"}}));
        let resources = import(&actor("Barbarian", 3, json!([rage]))).sheet.resources;
        assert_eq!(resources.iter().find(|it| it.source.entry.name.en == "Rage").unwrap().left, expected);
    }
}

#[test]
fn a_bonus_that_is_a_formula_is_no_difference() {
    let mut file = actor("Sorcerer", 1, json!([item("subclass", "Draconic Bloodline", json!({}))]));
    file["items"][0]["system"] =
        json!({"levels": 1, "hitDice": "d6", "advancement": [{"type": "HitPoints", "value": {"1": "max"}}]});
    file["system"]["attributes"] =
        json!({"ac": {"calc": "draconic"}, "hp": {"bonuses": {"level": "@classes.sorcerer.levels"}}});
    for ability in ["con", "cha"] {
        file["system"]["abilities"][ability]["proficient"] = json!(1);
    }
    let table = import(&file);
    table.check(json!({"hp.max": 6 + 2 + 1, "ac": 13 + 2}));
    assert_eq!(table.differences(), []);
}

#[test]
fn a_class_or_a_sort_in_a_name_makes_no_homebrew() {
    let items = json!([
        item("weapon", "Unarmed Strike (Monk)", json!({})),
        item("feat", "Ability Score Improvement (Monk)", json!({})),
        item("tool", "Musical Instrument: Drum", json!({"proficient": 1})),
    ]);
    let table = import(&actor("Monk", 4, items));
    assert_eq!((table.brewed(), carried(&table)), (vec![], vec![("drum", 1)]));
    assert!(!table.open().contains(&"class:monk/tools"));
}

#[test]
fn a_land_in_a_name_answers_its_choice() {
    let druid = import(&actor("Druid", 3, json!([item("subclass", "Circle of the Land (Swamp)", json!({}))])));
    assert_eq!(druid.picks("feature:circle-of-the-land/land"), ["Swamp"]);
    let features = ["Natural Explorer (Coast)", "Favored Enemy (Undead)"].map(|it| item("feat", it, json!({})));
    let ranger = import(&actor("Ranger", 1, json!(features)));
    assert_eq!(ranger.picks("feature:natural-explorer-1-terrain-type/terrains"), ["Favored Terrain: Coast"]);
    assert_eq!(ranger.picks("feature:favored-enemy-1-type/enemies"), ["Favored Enemy: Undead"]);
}

#[test]
fn a_weightless_copy_of_a_thrown_weapon_is_not_one_more() {
    let with = |weight| {
        let weapon = item("weapon", "Handaxe (thrown)", json!({"weight": weight, "equipped": true}));
        let stock = item("consumable", "Handaxes", json!({"consumableType": "ammo", "quantity": 3}));
        import(&actor("Fighter", 1, json!([weapon, stock])))
    };
    let count = |table: &Table| carried(table).iter().map(|(_, count)| count).sum::<u32>();
    let table = with(0);
    assert_eq!((count(&table), count(&with(2))), (3, 4));
    assert!(table.it.hero.items.values().any(|it| it.place == Place::Equipped));
}

#[test]
fn an_imported_weapon_keeps_its_dice_and_its_base() {
    for dice in ["2d6r<=2[slashing] + @mod", "2d6min3 + @mod"] {
        let system = json!({"equipped": true, "damage": {"parts": [[dice, "slashing"]]}});
        let table = import(&actor("Fighter", 1, json!([item("weapon", "Oathkeeper", system)])));
        let attack = table.sheet.attacks.iter().find(|it| it.weapon.is_some()).unwrap();
        assert_eq!(attack.damage.as_ref().unwrap().amount.formula(), "2d6+2");
    }
    let mut sword = item("weapon", "Frost Brand Greatsword", json!({}));
    sword["flags"] = json!({"ddbimporter": {"dndbeyond": {"type": "Greatsword"}}});
    assert_eq!(carried(&import(&actor("Fighter", 1, json!([sword])))), [("frost-brand", 1)]);
}

#[test]
fn only_an_enchantment_that_is_on_an_item_to_stay_counts() {
    let becomes = |system, id, duration| {
        let changes = json!([{"key": "system.magicalBonus", "mode": 4, "value": "2"}]);
        let effects = json!([{"_id": id, "type": "enchantment", "duration": duration, "changes": changes}]);
        let table = import(&actor("Fighter", 1, json!([with_effects(item("weapon", "Mace", system), effects)])));
        carried(&table)[0].0.to_owned()
    };
    let hands_out = json!({"activities": {"x": {"type": "enchant", "effects": [{"_id": "offered"}]}}});
    assert_eq!(becomes(hands_out.clone(), "applied", json!({})), "weapon-2");
    assert_eq!(becomes(hands_out, "offered", json!({})), "mace");
    assert_eq!(becomes(json!({}), "applied", json!({"seconds": 3600})), "mace");
    assert_eq!(becomes(json!({"magicalBonus": 3}), "applied", json!({})), "weapon-3");
}

#[test]
fn an_effect_that_wears_off_does_not_stay() {
    let changes = json!([{"key": "system.attributes.ac.bonus", "type": "add", "value": 3}]);
    for (duration, ac) in [(json!({"rounds": 10}), 12), (json!({"value": 60}), 12), (json!({"value": null}), 15)] {
        let effects = json!([{"duration": duration, "system": {"changes": changes}}]);
        let stance = with_effects(item("feat", "Heron Stance", json!({})), effects);
        import(&actor("Wizard", 1, json!([stance]))).check(json!({"ac": ac}));
    }
}

#[test]
fn a_typed_defence_is_kept_or_reported_and_a_load_is_no_condition() {
    let mut file = actor("Fighter", 1, json!([]));
    file["system"]["traits"] = json!({"dr": {"custom": "Cold; Falling rocks"}});
    file["effects"] = json!([{"name": "Laden", "statuses": ["encumbered"]}]);
    let table = import(&file);
    assert!(table.sheet.traits.contains(&Trait::Resistance(DamageType::Cold)));
    assert_eq!(table.it.report.left_out.iter().map(|it| &it.name[..]).collect::<Vec<_>>(), ["Falling rocks"]);
}

#[test]
fn a_ticked_defence_yields_to_magic_where_it_says_so_and_an_unknown_one_is_reported() {
    let mut file = actor("Fighter", 1, json!([]));
    file["system"]["traits"] = json!({
        "di": {"value": ["slashing", "fire"], "bypasses": ["mgc"]},
        "dr": {"value": ["piercing", "sonic"], "bypasses": ["mgc"]},
    });
    let table = import(&file);
    let held = [
        Trait::MundaneImmunity(DamageType::Slashing),
        Trait::Immunity(DamageType::Fire),
        Trait::MundaneResistance(DamageType::Piercing),
    ];
    assert!(held.iter().all(|it| table.sheet.traits.contains(it)));
    assert!(!table.sheet.traits.contains(&Trait::Immunity(DamageType::Slashing)));
    assert_eq!(table.it.report.left_out.iter().map(|it| &it.name[..]).collect::<Vec<_>>(), ["sonic"]);
}

#[test]
fn a_spell_s_method_and_state_say_whether_it_is_prepared() {
    let spell = |name, prepared| item("spell", name, json!({"level": 1, "method": "spell", "prepared": prepared}));
    let hero = import(&actor("Cleric", 1, json!([spell("Bane", 0), spell("Command", 1), spell("Sleep", 2)]))).it.hero;
    assert_eq!(hero.prepared.values().flatten().map(|it| &it.id[..]).collect::<Vec<_>>(), ["command"]);
    assert_eq!(hero.granted, [Pick::Entry("spell:sleep".parse().unwrap())]);
}
