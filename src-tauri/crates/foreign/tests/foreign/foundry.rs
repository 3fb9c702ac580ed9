use serde_json::json;
use taverna_api::{
    content::{Pick, Target, Training},
    files::FileFault,
    journal::Section,
    persona::{Alignment, Gender},
    report::Remark,
    sheet::Life,
    stats::{Scores, Skill},
    text::Language,
};
use taverna_locales::{ReportKind, Words};

use crate::table::{actor, data, entry, import, item, read, system};

#[test]
fn a_multiclass_hero_of_the_current_layout_keeps_its_figures() {
    let table = import(&system());
    // Hit points: 10 + 7 + 6 + 9 as a fighter, 4 + 2 + 4 as a wizard, and 7 × 2. AC: mail, shield, Defense, cloak.
    table.check(json!({
        "score.str": 18, "score.int": 15, "score.cha": 10, "hp.max": 56, "ac": 20, "proficiency": 3, "save.str": 8,
        "save.int": 3, "skill.athletics": 7, "skill.stealth": 4, "slots": [4, 2], "spell.dc.wizard": 13,
        "attack.weapon-1": 8, "damage.weapon-1": "1d8+5",
    }));
    let hero = &table.it.hero;
    assert_eq!(hero.scores, Scores([15, 12, 14, 14, 10, 8]));
    assert_eq!(table.differences(), []);
    assert_eq!(table.it.report.remarks, []);
    assert!(!table.it.report.rules_2024);
    assert_eq!(table.brewed(), ["Lighthouse Keeper", "School of Tides", "Brine Lash", "Coral Harpoon"]);

    assert_eq!(table.picks("class:fighter/subclass"), ["Champion"]);
    assert_eq!(table.picks("feature:fighter-fighting-style/style"), ["Defense"]);
    assert_eq!(table.picks("race:half-elf/language"), ["Draconic"]);
    assert_eq!(table.picks("feature:spellcasting-wizard/spells"), ["Shield", "Alarm", "Brine Lash", "Acid Arrow"]);
    assert_eq!(table.open(), ["feature:spellcasting-wizard/spells"]);
    assert_eq!(hero.prepared[&entry("class:wizard")].len(), 3);
    let spare = [Training::Skill(Skill::Stealth), Training::Item(entry("item:navigators-tools"))];
    assert_eq!(hero.granted, spare.map(Pick::Training));
}

#[test]
fn it_stands_as_it_stood() {
    let table = import(&system());
    let (hero, sheet) = (&table.it.hero, &table.sheet);
    assert_eq!((sheet.hit_points.current, hero.temporary, hero.inspiration, hero.xp), (41, 5, 1, 24_000));
    assert_eq!((sheet.magic.slots[0].left, sheet.hit_points.dice[0].left, hero.coins.gp), (3, 2, 37));
    assert_eq!((hero.persona.alignment, hero.persona.gender), (Some(Alignment::ChaoticGood), Gender::Feminine));
    let left = |name: &str| sheet.resources.iter().find(|it| it.source.entry.name.en == name).unwrap().left;
    assert_eq!((left("Second Wind"), left("Undertow")), (0, 2));

    let kept = |id: &str| hero.items.iter().find(|(_, it)| it.entry.id == id).unwrap();
    let ((backpack, _), (pouch, purse), (_, scroll)) = (kept("backpack"), kept("pouch"), kept("spell-scroll-3rd"));
    assert_eq!((purse.inside, purse.coins.gp, kept("torch").1.quantity), (Some(*backpack), 5, 6));
    assert_eq!((scroll.inside, &scroll.spell), (Some(*pouch), &Some(entry("spell:fireball"))));

    let pages: Vec<_> = table.it.journal.iter().map(|it| (&it.title[..], it.section(Section::Notes))).collect();
    let looks = "Cheira a maresia.\n\nGender: Feminino\nEyes: Verdes";
    assert_eq!(
        pages,
        [("Biography", "Cresceu no farol com Dona Ná.\n\n• Rema bem\n• Não dorme"), ("Appearance", looks)]
    );
}

#[test]
fn the_older_layout_has_its_improvement_and_its_rolls_filled_in() {
    let table = import(&data());
    table.check(json!({
        "score.dex": 19, "score.cha": 14, "hp.max": 41, "ac": 17, "speed": 25, "skill.stealth": 10,
        "skill.sleight-of-hand": 9, "attack.rapier": 7,
    }));
    let hero = &table.it.hero;
    assert_eq!(hero.scores, Scores([8, 15, 14, 10, 12, 13]));
    assert_eq!(table.it.report.problems, []);
    assert_eq!(table.differences(), [(Target::Ac, 18, 17)]);
    // 8 + 4 × 5 + 5 × 2
    assert_eq!(table.it.report.remarks, [Remark::IncreasesGuessed, Remark::RollsSpread { total: 41, fixed: 38 }]);
    assert_eq!((table.brewed(), table.picks("class:rogue/subclass")), (vec!["Lucky Thimble"], vec!["Thief"]));
    assert_eq!((hero.states[&entry("condition:exhaustion")].level, table.sheet.hit_points.current), (1, 30));
    assert_eq!(table.sheet.tools[0].bonus.total, 4 + 6);
    assert!(hero.items.values().any(|it| it.entry.id == "crossbow-bolt" && it.quantity == 20));
    assert!(table.sheet.resources.iter().any(|it| it.source.entry.name.pt == "Favores" && it.left == 1));
}

#[test]
fn the_next_level_keeps_the_figures() {
    // The wizard's fourth level brings two increases, which go to Intelligence.
    let table = import(&system()).level_up();
    table.check(
        json!({"score.str": 18, "score.int": 17, "hp.max": 62, "ac": 20, "slots": [4, 3], "skill.athletics": 7}),
    );
    assert_eq!(table.picks("class:wizard/subclass"), ["School of Tides"]);
    import(&data()).level_up().check(json!({"score.dex": 19, "hp.max": 48, "ac": 17, "skill.stealth": 10}));
}

#[test]
fn an_improvement_that_was_skipped_stays_open() {
    let mut file = system();
    file["items"][3]["system"]["advancement"][2]["value"] = json!({});
    let table = import(&file);
    assert!(table.open().contains(&"class:fighter/improvement-4"));
    table.check(json!({"score.str": 18}));
}

#[test]
fn a_score_past_twenty_is_reached() {
    let mut file = system();
    file["system"]["abilities"]["str"]["value"] = json!(22);
    import(&file).check(json!({"score.str": 22}));
}

#[test]
fn each_skill_finds_a_choice_that_offers_it() {
    let mut file = actor("Cleric", 1, json!([item("race", "Half-Elf", json!({}))]));
    // The first two would fit the half-elf's choice, which the last two need.
    file["system"]["skills"] =
        json!({"his": {"value": 1}, "ins": {"value": 1}, "ste": {"value": 1}, "sur": {"value": 1}});
    assert_eq!(import(&file).it.hero.granted, []);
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
    let table = import(&file);
    let invocations = ["Agonizing Blast", "Armor of Shadows", "Invocation: Moth's Kiss"];
    assert_eq!(table.picks("feature:eldritch-invocations/invocations"), invocations);
    assert_eq!(table.picks("feature:pact-magic/spells"), ["Charm Person"]);
    assert_eq!(table.sheet.magic.pact.as_ref().unwrap().left, 1);
    assert!(table.sheet.magic.spells.iter().any(|it| it.entry.id.id == "jump" && it.ways.limited.is_some()));
}

#[test]
fn a_feature_s_effect_is_no_difference() {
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
    let table = import(&file);
    table.check(json!({"ac": 14, "speed": 40}));
    assert_eq!(table.differences(), []);
}

#[test]
fn a_fallen_hero_is_still_dying() {
    let mut file = system();
    file["system"]["attributes"]["hp"]["value"] = json!(0);
    file["system"]["attributes"]["death"] = json!({"success": 1, "failure": 2});
    let hit_points = import(&file).sheet.hit_points;
    assert_eq!((hit_points.current, hit_points.life), (0, Life::Dying { successes: 1, failures: 2 }));
}

#[test]
fn the_rules_of_2024_are_the_first_thing_reported() {
    for rules in [json!("2024"), json!(2024)] {
        let mut file = system();
        file["items"][3]["system"]["source"] = json!({"rules": rules});
        let sections = Words::new(Language::Portuguese).report(&import(&file).it.report);
        assert_eq!(sections[0].kind, ReportKind::Warnings);
        assert!(sections[0].lines[0].contains("regras de 2024"));
    }
}

#[test]
fn only_an_embedded_portrait_comes_over() {
    let mut file = system();
    file["img"] = json!("data:image/png;base64,AQID");
    assert_eq!(import(&file).it.picture, Some(vec![1, 2, 3]));
    file["img"] = json!("worlds/a/iara.png");
    let it = import(&file).it;
    assert_eq!((it.picture, it.report.remarks), (None, vec![Remark::PictureElsewhere]));
}

#[test]
fn what_is_no_hero_is_refused_for_what_it_is() {
    let with = |key: &str, value| {
        let mut file = system();
        file[key] = value;
        read(&file).unwrap_err()
    };
    assert_eq!(with("type", json!("npc")), FileFault::NotACharacter);
    assert_eq!(read(&item("weapon", "Club", json!({}))).unwrap_err(), FileFault::NotACharacter);
    assert_eq!(with("_stats", json!({"systemId": "pf2e"})), FileFault::OtherJson);
    assert!(matches!(with("items", json!([])), FileFault::Damaged { .. }));
    for other in [json!(null), json!([1]), json!({"name": "a", "data": {}}), json!({"form": {}})] {
        assert_eq!(read(&other).unwrap_err(), FileFault::OtherJson);
    }
}
