//! Heroes, paper sheets and files under the 2024 rules.

use serde_json::{Value, json};
use taverna_api::{
    files::ExportKind,
    ids::HeroId,
    roster::{ConvertHero, PreviewConversion},
};
use taverna_content::Ruleset;

use crate::app::{App, new_id};

/// Creates an orc soldier, who is a fighter 1 under the 2024 rules.
pub fn fighter_2024(app: &App, name: &str) -> HeroId {
    for edit in [
        json!({"type": "ruleset", "ruleset": "2024"}),
        json!({"type": "open", "chapter": "abilities"}),
        json!({"type": "rename", "name": name}),
        json!({"type": "background", "background": "background:soldier"}),
        json!({"type": "race", "race": "race:orc"}),
        json!({"type": "class", "class": "class:fighter"}),
    ] {
        app.call_json("draft_edit", json!({ "edit": edit }));
    }
    serde_json::from_value(app.call_json("draft_forge", json!({"id": new_id()}))).unwrap()
}

#[test]
fn converting_makes_one_copy_and_leaves_the_original() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let before = app.view(hero).sheet;
    assert_eq!(app.call(PreviewConversion { hero }).unwrap().identity.ruleset, Ruleset::Of2024);
    assert_eq!(app.hero_names().len(), 1);

    let request = ConvertHero { id: new_id(), hero };
    let copy = app.call(request.clone()).unwrap();
    assert_eq!(app.call(request), Ok(copy));
    assert_eq!((app.hero_names().len(), app.view(hero).sheet), (2, before));
    let sheet = app.view(copy).sheet;
    // Chain mail and a shield.
    assert_eq!((sheet.identity.ruleset, sheet.armor_class.total()), (Ruleset::Of2024, 18));
    assert!(app.call(ConvertHero { id: new_id(), hero: copy }).is_err());
}

#[test]
fn a_2024_hero_comes_back_from_its_file_as_it_was() {
    let (app, other) = (App::new(), App::new());
    let hero = fighter_2024(&app, "Gorga");
    let [imported] = other.import(&app.export(ExportKind::Hero(hero)), &[], &[]).unwrap()[..] else { panic!() };
    assert_eq!(other.view(imported).sheet, app.view(hero).sheet);
    assert_eq!(other.view(imported).sheet.identity.ruleset, Ruleset::Of2024);
}

#[test]
fn a_2014_heros_file_does_not_name_a_ruleset() {
    let app = App::new();
    let file: Value = serde_json::from_slice(&app.export(ExportKind::Hero(app.create_fighter("Bruna")))).unwrap();
    assert_eq!(file["heroes"][0]["hero"]["name"], "Bruna");
    assert_eq!(file["heroes"][0]["hero"].get("ruleset"), None);
}

#[test]
fn a_paper_paladin_of_2024_has_slots_at_level_1_and_keeps_its_scores() {
    let app = App::new();
    let paper = json!({
        "ruleset": "2024", "name": "Tibério", "race": {"known": "race:dwarf"}, "background": {"known": "background:soldier"},
        "classes": [{"class": {"known": "class:paladin"}, "subclass": null, "levels": 1, "hit_die": 10}],
        "scores": {"str": "17", "dex": "10", "con": "14", "int": "8", "wis": "12", "cha": "14"},
    });
    let hero = app.call_json("paper_save", json!({"id": new_id(), "paper": paper, "language": "pt-BR"}));
    let sheet = app.view(serde_json::from_value(hero).unwrap()).sheet;
    assert_eq!(sheet.abilities.iter().map(|it| it.score.total()).collect::<Vec<_>>(), [17, 10, 14, 8, 12, 14]);
    // A d10, CON +2 and the dwarf's toughness.
    assert_eq!((sheet.hit_points.max.total(), sheet.magic.slots[0].left), (13, 2));
}
