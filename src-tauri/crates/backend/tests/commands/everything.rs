//! Everything that a person made can be exported and imported again.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::{Value, json};
use taverna_api::{
    backups::MakeBackup,
    files::ExportKind,
    ids::{ActionId, CampaignId},
};
use uuid::Uuid;

use crate::{
    app::{App, new_id},
    backups::{list_backups, restore},
    files::create_played_hero,
    forge::{save_ac_charm, with_ac_bonus},
    live::{
        app_after_item_transfer,
        map::{dungeon, edit_scene, import_scene},
    },
    pictures::{add_picture, write_handout},
};

/// The SQL tables and the kinds of live record that an export of everything holds.
const EXPORTED: &[&str] = &[
    "draft",
    "hero",
    "homebrew",
    "keepsake",
    "page",
    "portrait",
    "ranking",
    "roll",
    "step",
    "live: campaign",
    "live: feed",
    "live: note",
    "live: note-history",
    "live: pass",
    "live: past",
    "live: picture",
    "live: scene",
    "live: scene-history",
];

/// The SQL tables and the kinds of live record that are not exported, each with the reason.
const NOT_EXPORTED: &[(&[&str], &str)] = &[
    (&["account", "former_account"], "e-mails and password hashes are secrets"),
    (&["action", "heard", "letter"], "they only make each action and message count once"),
    (&["avatar", "page_key", "page_text"], "they are caches and indexes, which are made again"),
    (&["replica", "live: replica", "live: synced"], "they say which database this is, and what it has seen"),
    (
        &["live: device", "live: own-key", "live: share", "live: revoked", "live: farewell"],
        "they hold keys and secrets",
    ),
    (&["live: seat", "live: shelved"], "a seat goes by this device's key"),
    (&["live: browser-data"], "it says what a browser at this device's table may use"),
    (&["live: seated", "live: followed"], "they are other people's sheets"),
    (&["live: rival"], "it is a copy of what the paired device has"),
];

/// Creates a campaign with a player on paper, a wounded hag, a roll, and a note that has been edited.
pub fn create_campaign(app: &App) -> CampaignId {
    let id = CampaignId(Uuid::new_v4());
    app.call_json("campaign_create", json!({"campaign": id, "name": "A Torre Muda"}));
    let play = |board_move| {
        app.call_json("campaign_play", json!({"id": new_id(), "campaign": id, "intent": {"do": board_move}}))
    };
    let card = json!({"level": 3, "armor_class": 15, "hit_points": 24, "perception": 12});
    play(json!({"type": "set-card", "fighter": new_id(), "name": "Davi", "card": card}));
    play(json!({"type": "add", "foes": [["creature:night-hag", 1]], "name": "", "hidden": true, "grouped": false}));
    let hag = &console(app, id)["fighters"][1]["id"];
    play(json!({
        "type": "order", "targets": [hag], "order": {"type": "damage", "amount": 12, "kind": null, "magical": true},
    }));
    edit_campaign(app, id, json!({"type": "rule", "rule": "variant-encumbrance", "on": true}));
    let npc = add_note(app, id, "Dona Cida", "É uma velha.");
    write_note(app, id, npc, "Dona Cida", "É uma bruxa.");
    id
}

pub fn add_note(app: &App, campaign: CampaignId, title: &str, text: &str) -> ActionId {
    let id = new_id();
    write_note(app, campaign, id, title, text);
    id
}

pub fn write_note(app: &App, campaign: CampaignId, id: ActionId, title: &str, text: &str) {
    let note = json!({"id": id, "kind": "npc", "title": title, "text": text, "foes": [], "binned": false});
    edit_campaign(app, campaign, json!({"type": "note", "note": note}));
}

pub fn edit_campaign(app: &App, campaign: CampaignId, edit: Value) {
    app.call_json("campaign_edit", json!({"campaign": campaign, "edit": edit}));
}

pub fn console(app: &App, campaign: CampaignId) -> Value {
    app.call_json("campaign_get", json!({"campaign": campaign}))
}

/// Returns the name of each campaign and whether it is in the bin. The latest campaign comes first.
pub fn list_campaigns(app: &App) -> Value {
    app.call_json("lobby_get", json!({}))["campaigns"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["name"], it["binned"]]))
        .collect()
}

/// Leaves 7 wins and 2 losses in the Arena, a quick sheet, and one game in the ranking.
pub fn play_the_games(app: &App) {
    app.call_json("arena_act", json!({"count": {"typed": ["7", "2"], "bout": null}}));
    app.call_json("stored_set", json!({"key": "quick-sheet", "json": r#"{"first_name": "Zé", "level": "3"}"#}));
    let game = format!("INSERT INTO ranking VALUES ('{}', 'Ana', 140, '')", Uuid::new_v4());
    app.sql().execute(&game, []).unwrap();
}

fn game_saves(app: &App) -> Value {
    let (arena, sheet) =
        (app.call_json("arena_act", json!("look")), app.call_json("stored_get", json!({"key": "quick-sheet"})));
    json!([arena["wins"], arena["losses"], sheet, app.call_json("trivia_ranking", json!({}))])
}

fn import(app: &App, file: &[u8], campaign_decisions: Value, game_decisions: Value) {
    let import = app.review_import(file).unwrap().0;
    app.call_json(
        "import_save",
        json!({
            "import": import,
            "heroes": [],
            "homebrew": [],
            "campaigns": campaign_decisions,
            "keepsakes": game_decisions,
        }),
    );
}

fn collect_record_kinds(folder: &Path, kinds: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        if path.is_dir() {
            collect_record_kinds(&path, kinds);
            continue;
        }
        for implementation in fs::read_to_string(path).unwrap().split(" Record for ").skip(1) {
            let value = implementation.split_once("const KIND").unwrap().1.split(['=', ';']).nth(1).unwrap().trim();
            let kind = if value == "REVOKED_KIND" { taverna_store::REVOKED_KIND } else { value.trim_matches('"') };
            kinds.insert(format!("live: {kind}"));
        }
    }
}

#[test]
fn every_table_and_every_kind_of_live_record_is_exported_or_stays_for_a_reason() {
    let (source, target) = (app_after_item_transfer(), App::new());
    let sql = source.sql();
    let mut tables =
        sql.prepare("SELECT name FROM pragma_table_list WHERE type != 'shadow' AND name NOT LIKE 'sqlite_%'").unwrap();
    let mut stored: BTreeSet<String> = tables.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    assert!(stored.remove("live"));
    collect_record_kinds(Path::new("../live/src"), &mut stored);
    stored.extend([taverna_core::browsers::KIND, taverna_core::pictures::KIND].map(|kind| format!("live: {kind}")));
    let listed = NOT_EXPORTED.iter().flat_map(|(names, _)| *names).chain(EXPORTED).map(|name| name.to_string());
    assert_eq!(stored, listed.collect(), "export what is new, or say why it stays");

    create_played_hero(&source);
    write_handout(&source, create_campaign(&source), "Carta", "", Some(add_picture(&source, 40)));
    let campaign = create_campaign(&source);
    let scene = import_scene(&source, campaign, &dungeon()).unwrap();
    edit_scene(&source, campaign, scene, json!({"do": {"type": "dark", "on": true}}));
    play_the_games(&source);
    source.draft_fighter("Edu");
    target.import(&source.export(ExportKind::Everything), &[], &[]).unwrap();
    for name in EXPORTED {
        let rows = name.strip_prefix("live: ").map_or(name.to_string(), |kind| format!("live WHERE kind = '{kind}'"));
        let count = |app: &App| {
            app.sql().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get::<_, u32>(0)).unwrap()
        };
        assert!(count(&source) > 0, "this test makes no {name}");
        assert_eq!(count(&target), count(&source), "{name}");
    }
}

#[test]
fn campaigns_and_the_small_games_are_exported_and_no_secret_is() {
    let (source, target) = (App::new(), App::new());
    let id = create_campaign(&source);
    play_the_games(&source);
    let file = source.export(ExportKind::Everything);
    target.import(&file, &[], &[]).unwrap();
    assert_eq!((console(&target, id), game_saves(&target)), (console(&source, id), game_saves(&source)));
    assert_eq!((&game_saves(&target)[0], &game_saves(&target)[3][0]["score"]), (&json!(7), &json!(140)));
    assert!(target.export(ExportKind::Everything) == file);

    // A night hag has 112 hit points.
    let hit_points = || console(&target, id)["fighters"][1]["vitals"]["hit_points"].clone();
    assert_eq!(hit_points(), 100);
    target.call_json("campaign_play", json!({"id": new_id(), "campaign": id, "intent": "undo"}));
    assert_eq!(hit_points(), 112);
    let note = &console(&target, id)["backstage"][0][0]["id"];
    assert_eq!(
        target.call_json("campaign_undo_note", json!({"campaign": id, "note": note, "redo": false}))["text"],
        "É uma velha."
    );

    let query = "SELECT document ->> 'secret' FROM live WHERE kind = 'campaign'";
    let secret = |app: &App| app.sql().query_row(query, [], |row| row.get::<_, String>(0)).unwrap();
    assert!(secret(&source) != secret(&target) && !String::from_utf8(file).unwrap().contains(&secret(&source)));
}

#[test]
fn unfinished_edits_and_the_version_before_a_homebrew_edit_are_exported_too() {
    let (source, target) = (App::new(), App::new());
    let (hero, charm) = (source.create_fighter("Bruna"), save_ac_charm(&source));
    source.call_json(
        "draft_edit",
        json!({"of": {"revision": hero}, "edit": {"type": "rename", "name": "Bruna, a Brava"}}),
    );
    source.call_json("forge_save", json!({"recipe": with_ac_bonus(charm.clone(), "3")}));
    target.import(&source.export(ExportKind::Everything), &[], &[]).unwrap();
    assert_eq!(
        target.call_json("draft_get", json!({"of": {"revision": hero}}))["sheet"]["identity"]["name"],
        "Bruna, a Brava"
    );
    target.call_json("forge_shelve", json!({"entry": charm.id, "how": "revert"}));
    assert_eq!(target.view(crate::forge::create_hero_wearing(&target, &charm.id)).sheet.armor_class.total(), 19);
}

#[test]
fn a_restore_brings_campaigns_and_games_back_and_keeps_what_it_replaces() {
    let app = App::new();
    let id = create_campaign(&app);
    play_the_games(&app);
    app.call(MakeBackup {}).unwrap();
    let (backup, saves_at_backup) = (list_backups(&app)[0].id, game_saves(&app));
    let npc = serde_json::from_value(console(&app, id)["backstage"][0][0]["id"].clone()).unwrap();
    write_note(&app, id, npc, "", "");
    add_note(&app, id, "Depois", "");
    edit_campaign(&app, id, json!({"type": "rename", "name": "Outro nome"}));
    app.call_json("arena_act", json!({"count": {"typed": ["0", "0"], "bout": null}}));
    app.call_json("stored_set", json!({"key": "quick-sheet", "json": null}));
    app.sql().execute("DELETE FROM ranking", []).unwrap();

    restore(&app, backup).unwrap();
    assert_eq!(
        (list_campaigns(&app), game_saves(&app)),
        (json!([["Outro nome", true], ["A Torre Muda", false]]), saves_at_backup)
    );
    let notes = Vec::from_iter(
        console(&app, id)["backstage"].as_array().unwrap().iter().map(|it| json!([it[0]["title"], it[0]["binned"]])),
    );
    assert_eq!(notes, [json!(["Dona Cida", false]), json!(["Depois", true])]);
    let review = app.call_json("import_review", json!({"import": new_id(), "backup": backup, "language": "en"}));
    assert_eq!(review["campaigns"][0]["standing"], "same");
}

#[test]
fn a_campaign_exports_alone_with_its_homebrew_and_an_import_overwrites_nothing_unasked() {
    let (source, target) = (App::new(), App::new());
    let (id, charm, _unused) = (create_campaign(&source), save_ac_charm(&source), save_ac_charm(&source));
    source.create_fighter("Bruna");
    play_the_games(&source);
    edit_campaign(&source, id, json!({"type": "homebrew", "entry": charm.id, "on": true}));
    let file = source.export(serde_json::from_value(json!({"campaign": id})).unwrap());
    target.import(&file, &[], &[]).unwrap();
    assert_eq!((console(&target, id), target.hero_names().len()), (console(&source, id), 0));
    assert_eq!(target.call_json("forge_list", json!({})).as_array().unwrap().len(), 1);

    target.import(&file, &[], &[]).unwrap();
    assert_eq!(list_campaigns(&target), json!([["A Torre Muda", false]]));
    add_note(&target, id, "Só aqui", "");
    target.import(&file, &[], &[]).unwrap();
    assert_eq!(list_campaigns(&target), json!([["A Torre Muda (2)", false], ["A Torre Muda", false]]));

    target.call_json("arena_act", json!({"count": {"typed": ["1", "0"], "bout": null}}));
    let everything = source.export(ExportKind::Everything);
    for (decisions, wins) in [(json!([]), 1), (json!(["replace"]), 7)] {
        import(&target, &everything, json!(["skip"]), decisions);
        assert_eq!((&game_saves(&target)[0], game_saves(&target)[3].as_array().unwrap().len()), (&json!(wins), 1));
    }
}

#[test]
fn a_campaign_that_play_could_not_have_made_is_refused() {
    let (source, target) = (App::new(), App::new());
    create_campaign(&source);
    play_the_games(&source);
    let file: Value = serde_json::from_slice(&source.export(ExportKind::Everything)).unwrap();
    for (path, value) in [
        ("/campaigns/0/name", json!(" ")),
        ("/campaigns/0/board/fighters/1/body/damage", json!(i32::MIN)),
        ("/campaigns/0/moves/1/before/fighters/0/who/card/level", json!(0)),
        ("/campaigns/0/board/fighters/1/id", file["campaigns"][0]["board"]["fighters"][0]["id"].clone()),
        ("/campaigns/0/notes/0/earlier/0/text", json!("a".repeat(20_001))),
        ("/keepsakes/arena", json!("{\"wins\": -1}")),
    ] {
        let mut bad = file.clone();
        *bad.pointer_mut(path).unwrap() = value;
        let refusal = target.import(bad.to_string().as_bytes(), &[], &[]).unwrap_err();
        assert_eq!(json!(refusal)["why"]["fault"], "damaged", "{path}");
    }
    assert_eq!(list_campaigns(&target), json!([]));
}
