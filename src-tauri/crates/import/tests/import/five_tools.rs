use serde_json::{Value, json};
use taverna_api::report::OmissionReason;
use taverna_content::{
    AbilityLimit, CastingTime, ChoiceId, Entry, Pick, Rarity,
    stats::{Ability, Place, Scores},
};
use taverna_import::{ImportResult, ImportedPack, read_pack};
use taverna_rules::{
    Hero,
    forge::{compile_recipe, recipe_of},
    hero::{Item, Level},
    tags::TEXT_ONLY,
};

use crate::fixture::{ImportFixture, PACK, english, entry, pack_file};

fn read(file: &Value) -> ImportedPack {
    read_pack(&PACK, &file.to_string(), &english()).unwrap()
}

fn named<'a>(pack: &'a ImportedPack, name: &str) -> &'a Entry {
    pack.homebrew.iter().flatten().find(|it| it.name.en == name).unwrap()
}

fn play(pack: ImportedPack, hero: Hero) -> ImportFixture {
    let hero = Hero { scores: Scores([10, 10, 10, 10, 14, 10]), ..hero };
    ImportFixture::new(ImportResult {
        hero,
        homebrew: pack.homebrew,
        journal: Vec::new(),
        picture: None,
        report: pack.report,
    })
}

#[test]
fn every_row_is_counted_or_named_as_left_out() {
    let pack = read(&pack_file());
    let counts = json!({
        "race": 1, "subrace": 1, "background": 1, "feat": 1, "class": 1, "classFeature": 3, "subclass": 1,
        "subclassFeature": 2, "optionalfeature": 1, "spell": 1, "item": 1, "monster": 2,
    });
    assert_eq!((&pack.name[..], json!(pack.counts)), ("Tales of the Mangrove", counts));
    let left_out: Vec<_> = pack.report.left_out.iter().map(|it| (&it.name[..], it.why)).collect();
    let (missing, no_place) = (OmissionReason::NeedsAnother, OmissionReason::NoPlace);
    assert_eq!(left_out, [("Clockwork Net", missing), ("Mud Lich", missing), ("The Drowned Aunt", no_place)]);
    assert_eq!(pack.report.remarks, []);
    assert!(pack.homebrew.iter().all(|it| it[0].pack.as_deref() == Some("Tales of the Mangrove")));
    assert!(!format!("{pack:?}").contains("segredo"));
    assert_eq!(read(&pack_file()), pack);
}

#[test]
fn a_hero_made_of_the_pack_has_its_mechanics() {
    let pack = read(&pack_file());
    let id = |name| named(&pack, name).reference();
    let (levels, race, background) =
        (vec![Level::new(id("Tidecaller")); 4], Some(id("Crabfolk (Fiddler)")), Some(id("Oyster Diver")));
    let mut hero = Hero { levels, race, background, granted: vec![Pick::Entry(id("Mudwalker"))], ..Hero::default() };
    hero.items.insert(
        taverna_api::ids::ItemId(uuid::Uuid::nil()),
        Item { attuned: true, ..Item::new(id("Reef Spear"), 1, Place::Equipped, 0) },
    );
    hero.choices.insert(ChoiceId::new(id("Tidecaller"), "option-cur"), vec![Pick::Entry(id("Riptide"))]);
    let fixture = play(pack, hero);
    // The hit points are 8 + 3 × 5, and 1 a level for Constitution.
    fixture.assert_figures(json!({
        "score.str": 11, "score.dex": 11, "score.con": 12, "score.cha": 9, "speed": 25, "hp.max": 27, "save.wis": 4,
        "skill.sleight-of-hand": 2, "slots": [4, 3],
    }));
    let sheet = &fixture.sheet;
    assert_eq!((sheet.other_speeds[0].1.total(), sheet.senses[0].1.total()), (25, 60));
    let attack = sheet.attacks.iter().find(|it| it.weapon.is_some()).unwrap();
    assert_eq!(attack.hit.total(), 2 + 2);
    let spell = sheet.magic.spells.iter().find(|it| it.entry.name.en == "Mud Dart").unwrap().deed.as_ref().unwrap();
    let save = spell.save.as_ref().unwrap();
    assert_eq!(
        (save.ability, save.dc.total(), save.half, &spell.damage[0].amount.formula()[..]),
        (Ability::Dex, 12, true, "2d8")
    );
    assert!(
        ["Low Tide", "Riptide", "Pincers", "Tide Sense"].iter().all(|name| sheet.features.iter().any(|it| it
            .entry
            .name
            .en
            == *name))
    );
}

#[test]
fn spells_items_and_creatures_have_their_facts() {
    let pack = read(&pack_file());
    let spell = named(&pack, "Mud Dart");
    assert_eq!(spell.spell().unwrap().time, CastingTime::BonusAction);
    assert!(
        spell.spell().unwrap().classes.contains(&entry("class:druid"))
            && spell.text.en.ends_with("Each higher slot adds 1d8.")
    );
    let item = named(&pack, "Reef Spear").item().unwrap();
    assert_eq!(
        (item.price.0, item.magic.as_ref().map(|it| (it.rarity, it.attunement))),
        (25_000, Some((Rarity::VeryRare, true)))
    );
    let [young, old] = ["Root Strangler", "Old Root Strangler"].map(|it| named(&pack, it).creature().unwrap());
    let [root, spores] = &young.abilities[..] else { panic!("{young:?}") };
    assert_eq!((young.ac, root.attack.unwrap().bonus, &root.damage[0].formula()[..]), (14, 5, "2d6+3"));
    assert_eq!(
        (spores.limit, spores.save.as_ref().map(|it| (it.ability, it.dc, it.half))),
        (Some(AbilityLimit::Recharge(5)), Some((Ability::Con, 12, true)))
    );
    assert_eq!((old.ac, old.hit_points, old.abilities.len()), (14, 75, 1));
    assert_eq!(named(&pack, "Pincers").text.en, "You can hold a length of rope in each.");
    assert_eq!(
        ["Mudwalker", "Path of the Eel", "Mud Dart"].map(|it| named(&pack, it).has_tag(TEXT_ONLY)),
        [true, true, false]
    );
}

#[test]
fn the_forja_opens_and_saves_every_entry() {
    let fixture = play(read(&pack_file()), Hero::default());
    for group in &fixture.result.homebrew {
        let saved = compile_recipe(&fixture.pack, &recipe_of(&fixture.pack, &group[0]).unwrap()).unwrap();
        assert_eq!((saved.len(), &saved[0].facts, &saved[0].pack), (group.len(), &group[0].facts, &group[0].pack));
    }
}

#[test]
fn a_level_with_a_decimal_point_is_the_same_level() {
    let mut file = pack_file();
    for feature in file["classFeature"].as_array_mut().unwrap() {
        feature["level"] = json!(feature["level"].as_f64());
    }
    assert_eq!(read(&file).homebrew, read(&pack_file()).homebrew);
}
