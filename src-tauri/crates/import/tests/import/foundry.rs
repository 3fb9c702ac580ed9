use serde_json::json;
use taverna_api::{files::FileError, journal::Section, report::ImportRemark, sheet::LifeState};
use taverna_content::{
    Pick, Ruleset, Target, Training,
    persona::{Alignment, Gender},
    stats::{Scores, Skill},
};

use crate::fixture::{actor, entry, foundry_data_file, foundry_system_file, import, item, read};

#[test]
fn a_multiclass_hero_in_the_current_format_keeps_its_figures() {
    let fixture = import(&foundry_system_file());
    // The hit points are 10 + 7 + 6 + 9 as a fighter, 4 + 2 + 4 as a wizard, and 7 × 2 from Constitution. The AC comes
    // from the mail, the shield, Defense and the cloak.
    fixture.assert_figures(json!({
        "score.str": 18, "score.int": 15, "score.cha": 10, "hp.max": 56, "ac": 20, "proficiency": 3, "save.str": 8,
        "save.int": 3, "skill.athletics": 7, "skill.stealth": 4, "slots": [4, 2], "spell.dc.wizard": 13,
        "attack.weapon-1": 8, "damage.weapon-1": "1d8+5",
    }));
    let hero = &fixture.result.hero;
    assert_eq!(hero.scores, Scores([15, 12, 14, 14, 10, 8]));
    assert_eq!(fixture.differences(), []);
    assert_eq!(fixture.result.report.remarks, []);
    assert_eq!(hero.ruleset, Ruleset::Of2014);
    assert_eq!(fixture.homebrew_names(), ["Lighthouse Keeper", "School of Tides", "Brine Lash", "Coral Harpoon"]);

    assert_eq!(fixture.picks("class:fighter/subclass"), ["Champion"]);
    assert_eq!(fixture.picks("feature:fighter-fighting-style/style"), ["Defense"]);
    assert_eq!(fixture.picks("race:half-elf/language"), ["Draconic"]);
    assert_eq!(fixture.picks("feature:spellcasting-wizard/spells"), ["Shield", "Alarm", "Brine Lash", "Acid Arrow"]);
    assert_eq!(fixture.open_choices(), ["feature:spellcasting-wizard/spells"]);
    assert_eq!(hero.prepared[&entry("class:wizard")].len(), 3);
    let granted = [Training::Skill(Skill::Stealth), Training::Item(entry("item:navigators-tools"))];
    assert_eq!(hero.granted, granted.map(Pick::Training));
}

#[test]
fn the_play_state_inventory_and_journal_are_imported() {
    let fixture = import(&foundry_system_file());
    let (hero, sheet) = (&fixture.result.hero, &fixture.sheet);
    assert_eq!((sheet.hit_points.current, hero.temporary, hero.inspiration, hero.xp), (41, 5, 1, 24_000));
    assert_eq!((sheet.magic.slots[0].left, sheet.hit_points.dice[0].left, hero.coins.gp), (3, 2, 37));
    assert_eq!((hero.persona.alignment, hero.persona.gender), (Some(Alignment::ChaoticGood), Gender::Feminine));
    let left = |name: &str| sheet.resources.iter().find(|it| it.source.entry.name.en == name).unwrap().left;
    assert_eq!((left("Second Wind"), left("Undertow")), (0, 2));

    let find_item = |id: &str| hero.items.iter().find(|(_, it)| it.entry.id == id).unwrap();
    let ((backpack, _), (pouch, purse), (_, scroll)) =
        (find_item("backpack"), find_item("pouch"), find_item("spell-scroll-3rd"));
    assert_eq!((purse.inside, purse.coins.gp, find_item("torch").1.quantity), (Some(*backpack), 5, 6));
    assert_eq!((scroll.inside, &scroll.spell), (Some(*pouch), &Some(entry("spell:fireball"))));

    let pages: Vec<_> = fixture.result.journal.iter().map(|it| (&it.title[..], it.section(Section::Notes))).collect();
    let appearance = "Cheira a maresia.\n\nGender: Feminino\nEyes: Verdes";
    assert_eq!(
        pages,
        [("Biography", "Cresceu no farol com Dona Ná.\n\n• Rema bem\n• Não dorme"), ("Appearance", appearance)]
    );
}

#[test]
fn the_older_format_has_its_improvement_and_its_rolls_filled_in() {
    let fixture = import(&foundry_data_file());
    fixture.assert_figures(json!({
        "score.dex": 19, "score.cha": 14, "hp.max": 41, "ac": 18, "speed": 25, "skill.stealth": 10,
        "skill.sleight-of-hand": 9, "attack.rapier": 7,
    }));
    let hero = &fixture.result.hero;
    assert_eq!(hero.scores, Scores([8, 15, 14, 10, 12, 13]));
    assert_eq!(fixture.result.report.problems, []);
    assert_eq!(fixture.differences(), [(Target::Ac, 18, 17)]);
    // With fixed rolls, the hit points would be 8 + 4 × 5 + 5 × 2.
    assert_eq!(
        fixture.result.report.remarks,
        [ImportRemark::IncreasesGuessed, ImportRemark::RollsSpread { total: 41, fixed: 38 }]
    );
    assert_eq!(
        (fixture.homebrew_names(), fixture.picks("class:rogue/subclass")),
        (vec!["Lucky Thimble"], vec!["Thief"])
    );
    assert_eq!((hero.states[&entry("condition:exhaustion").into()].level, fixture.sheet.hit_points.current), (1, 30));
    assert_eq!(fixture.sheet.tools[0].bonus.total(), 4 + 6);
    assert!(hero.items.values().any(|it| it.entry.id == "crossbow-bolt" && it.quantity == 20));
    assert!(fixture.sheet.resources.iter().any(|it| it.source.entry.name.pt == "Favores" && it.left == 1));
}

#[test]
fn the_next_level_keeps_the_figures() {
    // The wizard's fourth level brings two increases, which go to Intelligence.
    let fixture = import(&foundry_system_file()).level_up();
    fixture.assert_figures(
        json!({"score.str": 18, "score.int": 17, "hp.max": 62, "ac": 20, "slots": [4, 3], "skill.athletics": 7}),
    );
    assert_eq!(fixture.picks("class:wizard/subclass"), ["School of Tides"]);
    import(&foundry_data_file())
        .level_up()
        .assert_figures(json!({"score.dex": 19, "hp.max": 48, "ac": 18, "skill.stealth": 10}));
}

#[test]
fn an_improvement_that_was_skipped_stays_open() {
    let mut file = foundry_system_file();
    file["items"][3]["system"]["advancement"][2]["value"] = json!({});
    let fixture = import(&file);
    assert!(fixture.open_choices().contains(&"class:fighter/improvement-4"));
    fixture.assert_figures(json!({"score.str": 18}));
}

#[test]
fn a_score_past_twenty_is_reached() {
    let mut file = foundry_system_file();
    file["system"]["abilities"]["str"]["value"] = json!(22);
    import(&file).assert_figures(json!({"score.str": 22}));
}

#[test]
fn each_skill_finds_a_choice_that_offers_it() {
    let mut file = actor("Cleric", 1, json!([item("race", "Half-Elf", json!({}))]));
    // The first two skills would also fit the half-elf's choice, but the last two fit nowhere else.
    file["system"]["skills"] =
        json!({"his": {"value": 1}, "ins": {"value": 1}, "ste": {"value": 1}, "sur": {"value": 1}});
    assert_eq!(import(&file).result.hero.granted, []);
}

#[test]
fn a_warlock_has_invocations_known_spells_and_pact_slots() {
    let spell = |name, level, mode| item("spell", name, json!({"level": level, "preparation": {"mode": mode}}));
    let features = ["Invocation: Agonizing Blast", "Armor of Shadows", "Pact of the Blade", "Invocation: Moth's Kiss"];
    let spells =
        [spell("Eldritch Blast", 0, "pact"), spell("Mage Armor", 1, "atwill"), spell("Charm Person", 1, "pact")];
    let items = [&features.map(|it| item("feat", it, json!({})))[..], &spells, &[spell("Jump", 1, "innate")]].concat();
    let mut file = actor("Warlock", 5, json!(items));
    file["system"]["spells"] = json!({"pact": {"value": 1}});
    let fixture = import(&file);
    let invocations = ["Agonizing Blast", "Armor of Shadows", "Invocation: Moth's Kiss"];
    assert_eq!(fixture.picks("feature:eldritch-invocations/invocations"), invocations);
    assert_eq!(fixture.picks("feature:pact-magic/spells"), ["Charm Person"]);
    assert_eq!(fixture.sheet.magic.pact.as_ref().unwrap().left, 1);
    assert!(fixture.sheet.magic.spells.iter().any(|it| it.entry.id.id == "jump" && it.ways.limited.is_some()));
}

#[test]
fn a_feature_effect_is_not_reported_as_a_difference() {
    let feature = |name, key, mode, value| {
        let change = json!({"key": format!("system.attributes.{key}"), "mode": mode, "value": value});
        json!({"name": name, "type": "feat", "effects": [{"changes": [change]}]})
    };
    let mut file = actor("Monk", 2, json!([item("race", "Human", json!({"movement": {"walk": 30}}))]));
    file["items"].as_array_mut().unwrap().extend([
        feature("Unarmored Defense", "ac.calc", 5, "unarmoredMonk"),
        feature("Unarmored Movement", "movement.walk", 2, "@scale.monk.x"),
    ]);
    (file["system"]["abilities"]["str"]["proficient"], file["system"]["abilities"]["dex"]["proficient"]) =
        (json!(1), json!(1));
    let fixture = import(&file);
    fixture.assert_figures(json!({"ac": 14, "speed": 40}));
    assert_eq!(fixture.differences(), []);
}

#[test]
fn a_dying_hero_keeps_the_death_saves() {
    let mut file = foundry_system_file();
    file["system"]["attributes"]["hp"]["value"] = json!(0);
    file["system"]["attributes"]["death"] = json!({"success": 1, "failure": 2});
    let hit_points = import(&file).sheet.hit_points;
    assert_eq!((hit_points.current, hit_points.life), (0, LifeState::Dying { successes: 1, failures: 2 }));
}

#[test]
fn the_ruleset_is_that_of_the_first_class() {
    for rules in [json!("2024"), json!(2024)] {
        let mut file = foundry_system_file();
        file["items"][3]["system"]["source"] = json!({"rules": rules});
        assert_eq!(import(&file).result.hero.ruleset, Ruleset::Of2024);
    }
}

#[test]
fn only_an_embedded_portrait_is_imported() {
    let mut file = foundry_system_file();
    file["img"] = json!("data:image/png;base64,AQID");
    assert_eq!(import(&file).result.picture, Some(vec![1, 2, 3]));
    file["img"] = json!("worlds/a/iara.png");
    let result = import(&file).result;
    assert_eq!((result.picture, result.report.remarks), (None, vec![ImportRemark::PictureElsewhere]));
}

#[test]
fn an_empty_sheet_is_imported_as_it_is() {
    let mut file = foundry_system_file();
    file["items"] = json!([]);
    assert!(import(&file).result.report.remarks.contains(&ImportRemark::NoClass));
}

#[test]
fn a_file_that_is_not_a_hero_is_refused_with_the_right_error() {
    let error_with = |key: &str, value| {
        let mut file = foundry_system_file();
        file[key] = value;
        read(&file).unwrap_err()
    };
    assert_eq!(error_with("type", json!("npc")), FileError::NotACharacter);
    assert_eq!(read(&item("weapon", "Club", json!({}))).unwrap_err(), FileError::NotACharacter);
    assert_eq!(error_with("_stats", json!({"systemId": "pf2e"})), FileError::OtherJson);
    for other in [json!(null), json!([1]), json!({"name": "a", "data": {}}), json!({"form": {}})] {
        assert_eq!(read(&other).unwrap_err(), FileError::OtherJson);
    }
}
