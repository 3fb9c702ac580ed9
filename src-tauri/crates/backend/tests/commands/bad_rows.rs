//! A damaged row loses only that row. Everything else is still listed and exported, and the damaged row is reported.

use serde_json::{Value, json};
use taverna_api::{
    backups::MakeBackup,
    files::ExportKind,
    hero::Intent,
    ids::HeroId,
    journal::{ListPages, PageKind, Section},
    roster::ListHeroes,
};

use crate::{
    app::{App, damage, new_id},
    backups::{list_backups, restore},
    everything::{add_note, create_campaign, play_the_games},
    files::create_played_hero,
    forge::{create_hero_wearing, save_ac_charm},
    journal,
    live::app_after_item_transfer,
};

/// Creates a fighter who has taken 1, 2 and 3 damage, rolled a 4 and a 5, and written two pages.
fn app_with_played_hero() -> (App, HeroId) {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    app.load_dice(&[4, 5]);
    (1..=3).for_each(|amount| drop(app.act(hero, damage(amount)).unwrap()));
    (0..2).for_each(|_| drop(app.do_action(hero, json!({"type": "roll-dice", "expression": "1d6"}))));
    for title in ["A ponte", "A torre"] {
        journal::write(&app, hero, PageKind::Session, title, Section::Summary, "Vimos @A ponte.");
    }
    (app, hero)
}

/// Exports everything. Returns what the export reports as unreadable, and another device that has imported the file.
fn export_to_new_device(app: &App) -> (Value, App) {
    let (saved, target) = (app.call_json("file_save", json!({"what": "everything", "language": "en"})), App::new());
    target.import(&app.export(ExportKind::Everything), &[], &[]).unwrap();
    (saved["download"]["unreadable"].clone(), target)
}

fn roll_totals(app: &App, hero: HeroId) -> Vec<i32> {
    app.view(hero).rolls.iter().map(|it| it.total).collect()
}

#[test]
fn a_damaged_step_stops_undo_there_and_no_other_step_is_lost() {
    for corruption in ["label = '{'", "backward = '[{\"op\":'", "forward = CAST(x'ff' AS TEXT)"] {
        let (mut app, hero) = app_with_played_hero();
        app.tamper(&format!("UPDATE step SET {corruption} WHERE position = 2"));
        assert_eq!((app.hit_points(hero), app.view(hero).history.undo.len()), (6, 3), "{corruption}");

        let (unreadable, target) = export_to_new_device(&app);
        assert_eq!(unreadable, json!([{"part": "steps", "hero": "Bruna", "count": 1}]), "{corruption}");
        assert_eq!((target.view(hero).history.undo.len(), roll_totals(&target, hero)), (3, vec![5, 4]));
        target.act(hero, Intent::Undo).unwrap();
        assert_eq!(json!(target.act(hero, Intent::Undo).unwrap_err())["why"], "step-unreadable");
        assert_eq!(target.hit_points(hero), 9);
    }
}

#[test]
fn a_damaged_roll_or_page_is_reported_and_a_restore_leaves_it_out_or_repairs_it() {
    let (mut app, hero) = app_with_played_hero();
    app.call(MakeBackup {}).unwrap();
    let intact_backup = list_backups(&app)[0].id;
    app.tamper("UPDATE roll SET roll = '{\"total\":' WHERE roll LIKE '%\"total\":4%'");
    app.tamper("UPDATE page SET document = 'x' || document WHERE document LIKE '%A torre%'");
    let expected_unreadable =
        json!([{"part": "rolls", "hero": "Bruna", "count": 1}, {"part": "page", "hero": "Bruna", "title": "A torre"}]);
    let titles = |app: &App| {
        let cards = app.call_json("journal_list", json!({"hero": hero}));
        Vec::from_iter(cards.as_array().unwrap().iter().map(|it| json!([it["title"], it["damaged"]])))
    };
    assert_eq!(
        (roll_totals(&app, hero), titles(&app)),
        (vec![5], vec![json!(["A ponte", false]), json!(["A torre", true])])
    );
    let first_page = app.call(ListPages { hero }).unwrap()[0].id;
    assert_eq!(
        (journal::open(&app, hero, first_page).appears_in, journal::search(&app, hero, "vimos").len()),
        (vec![], 1)
    );

    let (unreadable, target) = export_to_new_device(&app);
    assert_eq!((&unreadable, roll_totals(&target, hero), titles(&target).len()), (&expected_unreadable, vec![5], 1));

    app.call(MakeBackup {}).unwrap();
    let damaged_backup = list_backups(&app)[0].id;
    let review = app.call_json("import_review", json!({"import": hero, "backup": damaged_backup, "language": "en"}));
    assert_eq!((&review["unreadable"], &review["heroes"][0]["pages"]), (&expected_unreadable, &json!(1)));
    restore(&app, intact_backup).unwrap();
    assert_eq!(
        (roll_totals(&app, hero), export_to_new_device(&app).1.call(ListPages { hero }).unwrap().len()),
        (vec![5, 4], 2)
    );
    assert_eq!(export_to_new_device(&app).0, json!([]));
}

#[test]
fn the_journal_of_a_damaged_hero_is_still_exported() {
    let (mut app, _) = app_with_played_hero();
    app.tamper("UPDATE hero SET document = json_set(document, '$.levels', 7)");
    let (unreadable, target) = export_to_new_device(&app);
    assert_eq!(unreadable, json!([{"part": "hero", "name": "Bruna", "pages": 2}]));
    let hero = target.call(ListHeroes { ruleset: Default::default() }).unwrap().bin[0].id;
    target.call_json("hero_bin", json!({"hero": hero, "binned": false}));
    assert_eq!(
        (target.view(hero).sheet.identity.name, journal::search(&target, hero, "vimos").len()),
        ("Bruna".into(), 2)
    );
}

#[test]
fn no_other_damaged_row_blocks_a_sheet_a_console_or_an_export() {
    let mut app = App::new();
    let (hero, campaign_id) = (create_hero_wearing(&app, &save_ac_charm(&app).id), create_campaign(&app));
    add_note(&app, campaign_id, "Segunda", "Fica.");
    play_the_games(&app);
    app.draft_fighter("Edu");
    app.tamper("UPDATE homebrew SET draft = '{', draft_format = 1");
    app.tamper("UPDATE draft SET document = '['");
    app.tamper("UPDATE keepsake SET document = '{' WHERE key = 'arena'");
    app.tamper(
        "UPDATE live SET document = '{' WHERE kind IN ('feed', 'past')
         OR document LIKE '%Dona Cida%' AND kind = 'note'",
    );
    assert_eq!(app.view(hero).sheet.armor_class.total(), 19);
    let console = app.call_json("campaign_get", json!({"campaign": campaign_id}));
    assert_eq!((&console["backstage"][0][0]["text"], &console["unreadable_notes"]), (&json!("Fica."), &json!(1)));

    let parts = |unreadable: Value| Vec::from_iter(unreadable.as_array().unwrap().iter().map(|it| it["part"].clone()));
    let (unreadable, target) = export_to_new_device(&app);
    assert_eq!(parts(unreadable), ["homebrew", "draft", "notes", "campaign-history", "games"]);
    assert_eq!(target.view(hero).sheet.armor_class.total(), 19);

    app.tamper("UPDATE live SET document = '{' WHERE kind = 'campaign'");
    assert_eq!(app.call_json("lobby_get", json!({}))["unreadable"], 1);
    let (unreadable, target) = export_to_new_device(&app);
    assert_eq!(parts(unreadable)[2], "campaign");
    assert_eq!(target.call_json("campaign_get", json!({"campaign": campaign_id}))["backstage"][0][0]["text"], "Fica.");
}

#[test]
fn a_damaged_portrait_draft_or_campaign_history_is_reported_and_a_restore_repairs_it() {
    let mut app = App::new();
    create_played_hero(&app);
    create_campaign(&app);
    app.draft_fighter("Edu");
    app.call(MakeBackup {}).unwrap();
    let (backup, intact_export) = (list_backups(&app)[0].id, app.export(ExportKind::Everything));
    for (corruption, part) in [
        ("UPDATE portrait SET jpeg = x'00'", "portrait"),
        ("UPDATE draft SET document = '{\"bro' WHERE subject LIKE '%new-hero%'", "draft"),
        ("UPDATE live SET document = '{' WHERE kind = 'note-history'", "campaign-history"),
        ("UPDATE live SET document = '{' WHERE kind = 'past'", "campaign-history"),
        ("UPDATE live SET document = '{' WHERE kind = 'feed'", "campaign-history"),
    ] {
        app.tamper(corruption);
        assert_eq!(export_to_new_device(&app).0[0]["part"], part, "{corruption}");
        let import = new_id();
        let review = app.call_json("import_review", json!({"import": import, "backup": backup, "language": "en"}));
        assert_ne!(review["mends"], 0, "{corruption}");
        app.call_json("import_save", json!({"import": import, "heroes": [], "homebrew": []}));
        assert!(app.export(ExportKind::Everything) == intact_export, "{corruption}");
    }
}

#[test]
fn a_damaged_draft_blocks_neither_an_import_nor_the_creator() {
    let (mut app, other) = (App::new(), app_with_played_hero().0);
    app.draft_fighter("Edu");
    app.tamper("UPDATE draft SET document = '{\"bro'");
    app.import(&other.export(ExportKind::Everything), &[], &[]).unwrap();
    app.create_fighter("Caio");
    assert_eq!(app.hero_names(), ["Caio", "Bruna"]);
}

#[test]
fn a_damaged_transfer_record_is_repaired_from_the_ledger_file() {
    let mut app = app_after_item_transfer();
    let transfers =
        |app: &App| serde_json::from_slice::<Value>(&app.export(ExportKind::Everything)).unwrap()["passes"].take();
    app.restart();
    let before = transfers(&app);
    assert!(before[0].is_string());
    app.tamper("UPDATE live SET document = '{' WHERE kind = 'pass'");
    assert_eq!(transfers(&app), before);
}

#[test]
fn a_damaged_search_index_is_rebuilt() {
    for corruption in
        ["UPDATE page_text_content SET c0 = 'A porta'", "UPDATE page_text_data SET block = x'00' WHERE id > 10"]
    {
        let (mut app, hero) = app_with_played_hero();
        app.tamper(corruption);
        assert_eq!((app.hit_points(hero), journal::search(&app, hero, "vimos").len()), (6, 2), "{corruption}");
    }
}

#[test]
fn a_damaged_account_is_repaired_from_its_file_and_a_damaged_file_from_the_account() {
    let mut app = App::new();
    let login = json!({"email": "ana@example.com", "password": "dragão azul", "adopt": true});
    app.call_json("account_create", login.clone());
    for corruption in ["password = 'junk'", "email = 'aoa@example.com'"] {
        app.tamper(&format!("UPDATE account SET {corruption} WHERE email IS NOT NULL"));
        app.call_json("session_sign_in", login.clone());
    }
    let file = std::fs::read_dir(app.folder.path().join("accounts")).unwrap().next().unwrap().unwrap().path();
    let intact_text = std::fs::read_to_string(&file).unwrap();
    app.restart();
    std::fs::write(&file, intact_text.replace("ana@", "aoa@")).unwrap();
    app.call_json("session_sign_in", login);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), intact_text);
}
