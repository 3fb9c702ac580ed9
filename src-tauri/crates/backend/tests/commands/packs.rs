//! Named packs of homebrew, and the decisions of a review of another app's hero.

use serde_json::json;
use taverna_api::{
    action::Action,
    backups::{BackupReason, ListBackups},
    catalogue::GetItemListings,
    files::{ImportStatus, SaveImport},
    forge::{Homebrew, ListHomebrew, ManagePack, OpenRecipe, PackAction, SaveRecipe},
    hero::Intent,
    ids::ItemId,
};
use taverna_content::Target;

use crate::{
    accounts::sign_up,
    app::{App, new_id},
    forge::{create_hero_wearing, save_ac_charm},
};

const PACK_FILE: &[u8] = include_bytes!("../../../import/tests/fixtures/five-tools.json");
const PACK: &str = "Tales of the Mangrove";

fn manage(app: &App, name: &str, how: PackAction) {
    app.call(ManagePack { name: name.to_owned(), how }).unwrap();
}

fn entry(app: &App, name: &str) -> Option<Homebrew> {
    app.call(ListHomebrew {}).unwrap().into_iter().find(|it| it.entry.name.en == name)
}

fn is_offered(app: &App, name: &str) -> bool {
    let listings = app.call(GetItemListings { mixed: false, ruleset: Default::default() }).unwrap();
    listings.iter().any(|it| it.offered && it.entry.name.en == name)
}

#[test]
fn a_pack_is_switched_off_and_removed_whole_and_heroes_keep_what_they_use() {
    let mut app = App::new();
    app.import(PACK_FILE, &[], &[]).unwrap();
    let (hero, spear) = (app.create_fighter("Bruna"), entry(&app, "Reef Spear").unwrap().entry.id);
    let add =
        Action::AddItem { id: ItemId(new_id().0), entry: spear, quantity: 1, base: None, spell: None, paying: None };
    let sheet = app.act(hero, Intent::Do(add)).unwrap().view.sheet;
    // After a launch, the sheet is built from only what it uses of the pack.
    app.restart();
    assert_eq!(app.view(hero).sheet, sheet);

    manage(&app, PACK, PackAction::SwitchOff);
    assert!(!is_offered(&app, "Reef Spear") && app.view(hero).sheet == sheet);
    manage(&app, PACK, PackAction::SwitchOn);
    assert!(is_offered(&app, "Reef Spear"));

    // Only a redo would bring the spear back now, and the spear casts the spell.
    app.act(hero, Intent::Undo).unwrap();
    manage(&app, PACK, PackAction::Remove);
    let left: Vec<_> =
        app.call(ListHomebrew {}).unwrap().into_iter().map(|it| (it.entry.name.en, it.deleted, it.pack)).collect();
    assert!(["Reef Spear", "Mud Dart"].iter().all(|name| left.contains(&((*name).into(), true, None))), "{left:?}");
    assert!(entry(&app, "Crabfolk").is_none() && entry(&app, "Root Strangler").is_none());
    assert_eq!(app.act(hero, Intent::Redo).unwrap().view.sheet, sheet);
    assert!(app.call(ListBackups {}).unwrap().backups.iter().any(|it| it.reason == BackupReason::Removal));
}

#[test]
fn a_table_shares_its_homebrew_as_a_named_pack() {
    let (master, player) = (App::new(), App::new());
    let charm = save_ac_charm(&master);
    manage(&master, "  Mesa de  sexta ", PackAction::Gather);
    master.import(PACK_FILE, &[], &[]).unwrap();
    let saved = master.call_json("file_save", json!({"what": "homebrew", "pack": "Mesa de sexta", "language": "en"}));
    let file = base64::Engine::decode(
        &base64::engine::general_purpose::STANDARD,
        saved["download"]["base64"].as_str().unwrap(),
    )
    .unwrap();
    let (_, review) = player.review_import(&file).unwrap();
    assert_eq!(json!(review.packs), json!([{"name": "Mesa de sexta", "counts": [["item", 1]]}]));
    player.import(&file, &[], &[]).unwrap();
    assert_eq!(player.view(create_hero_wearing(&player, &charm.id)).sheet.armor_class.total(), 19);
}

#[test]
fn saving_an_entry_in_the_forja_clears_its_mark_and_keeps_its_pack() {
    let app = App::new();
    app.import(PACK_FILE, &[], &[]).unwrap();
    assert!(app.review_import(PACK_FILE).unwrap().1.homebrew.iter().all(|it| it.standing == ImportStatus::Same));
    let feat = entry(&app, "Mudwalker").unwrap();
    assert!(feat.text_only);
    assert_eq!(app.call(SaveRecipe { recipe: app.call(OpenRecipe::Edit(feat.entry.id)).unwrap() }), Ok(Vec::new()));
    assert_eq!(entry(&app, "Mudwalker").map(|it| (it.text_only, it.pack)), Some((false, Some(PACK.into()))));
}

#[test]
fn another_account_cannot_touch_a_pack() {
    let app = App::new();
    app.import(PACK_FILE, &[], &[]).unwrap();
    sign_up(&app, "beto@example.com", false);
    manage(&app, PACK, PackAction::Remove);
    app.call_json("session_guest", json!({}));
    assert!(is_offered(&app, "Reef Spear"));
}

#[test]
fn a_declined_difference_leaves_no_adjustment() {
    let app = App::new();
    for (declined, ac) in [(vec![], 18), (vec![Target::Ac], 17)] {
        let (import, _) = app.review_import(include_bytes!("../../../import/tests/fixtures/dnd-beyond.json")).unwrap();
        let heroes = app
            .call(SaveImport {
                import,
                heroes: vec![],
                homebrew: vec![],
                campaigns: vec![],
                keepsakes: vec![],
                declined,
            })
            .unwrap();
        assert_eq!(app.view(heroes[0]).sheet.armor_class.total(), ac);
    }
}
