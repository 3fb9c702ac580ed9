use std::collections::BTreeSet;

use serde_json::{Value, json};
use taverna_api::{
    Error, Result,
    account::{AccountError, EnterAsGuest, GetSession, IdentityProof, SetPassword, SignIn, SignOut, SignUp},
    backups::{ListBackups, MakeBackup},
    caller::Caller,
    command::NAMES,
    creator::{DraftKind, Edit, EditDraft, GetDraft},
    files::{ExportKind, FileError, ReviewImport},
    hero::ActOnHero,
    journal::{PageKind, Section},
    roster::{BinHero, ListHeroes},
};

use crate::{
    app::{App, damage, new_id},
    portraits,
};

pub const PASSWORD: &str = "dragão azul";

pub fn sign_up(app: &App, email: &str, adopt: bool) -> String {
    app.call(SignUp { email: email.into(), password: PASSWORD.into(), adopt }).unwrap().0
}

pub fn sign_in(app: &App, email: &str, password: &str) -> Result<()> {
    app.call(SignIn { email: email.into(), password: password.into() })
}

/// Returns `None` if nobody is signed in, and `Some(None)` for the guest.
fn signed_in_email(app: &App) -> Option<Option<String>> {
    app.call(GetSession {}).unwrap().account.map(|account| account.email)
}

#[test]
fn one_account_can_neither_read_nor_change_anothers_heroes() {
    let app = App::signed_out();
    sign_up(&app, "ana@example.com", false);
    let (hero, binned, portrait) =
        (app.create_fighter("Bruna"), app.create_fighter("Caio"), portraits::add_sample(&app));
    app.call(BinHero { hero: binned, binned: true }).unwrap();
    let used_action_id = new_id();
    app.call(ActOnHero { id: used_action_id, hero, intent: damage(1) }).unwrap();
    app.call(EditDraft { of: DraftKind::Revision(hero), edit: Edit::Rename { name: "Segredo".into() } }).unwrap();
    app.draft_fighter("Rascunho");
    let recipe = crate::forge::save_ac_charm(&app);
    let page = crate::journal::write(&app, hero, PageKind::Session, "Segredo", Section::Treasure, "10 po");
    let open_page = json!({"hero": hero, "page": page, "language": "en"});
    let loot = crate::journal::open(&app, hero, page).loot[0].id;
    let file = app.export(ExportKind::Hero(hero));
    let (import_id, _) = app.review_import(&file).unwrap();
    let (view, roster) = (app.view(hero), app.call(ListHeroes { ruleset: Default::default() }).unwrap());
    app.call(MakeBackup {}).unwrap();
    let (campaign, sharer) = (new_id(), App::new());
    app.call_json("campaign_create", json!({"campaign": campaign, "name": "Segredo"}));
    let share =
        app.call_json("followed_add", json!({"link": crate::live::share_hero(&sharer, sharer.create_fighter("Caio"))}));

    let scene = new_id();
    app.call_json(
        "map_edit",
        json!({"id": new_id(), "campaign": campaign, "scene": scene, "edit": {"create": "Cripta"}}),
    );
    let mut requests_by_id: Vec<(&str, Value)> = vec![
        ("hero_get", json!({"hero": hero})),
        ("hero_gear_hints", json!({"hero": hero, "items": []})),
        ("journal_list", json!({"hero": hero})),
        ("journal_search", json!({"hero": hero, "query": "segredo"})),
        ("journal_open", open_page.clone()),
        ("journal_save", json!({"hero": hero, "id": page, "page": {}, "over": 1})),
        ("journal_bin", json!({"hero": hero, "page": page, "binned": true})),
        ("journal_empty_bin", json!({"hero": hero, "pages": [page]})),
        ("journal_take", json!({"id": new_id(), "from": open_page, "loot": loot})),
        ("file_save", json!({"what": {"hero": hero}, "language": "en"})),
        ("file_save", json!({"what": {"pdf": {"hero": hero, "paper": "a4", "units": "metric"}}, "language": "en"})),
        ("import_send", json!({"import": import_id, "size": 9, "offset": 1, "base64": ""})),
        ("import_review", json!({"import": import_id, "backup": null, "language": "en"})),
        ("import_save", json!({"import": import_id, "heroes": ["add"], "homebrew": []})),
        ("forge_try", json!({"hero": hero, "recipe": recipe, "keep": true})),
        ("forge_open", json!({"edit": recipe.id})),
        ("forge_open", json!({"copy": [recipe.id, "2014"]})),
        ("forge_shelve", json!({"entry": recipe.id, "how": "delete"})),
        ("creature_get", json!({"form": hero})),
        ("creature_get", json!({"companion": [hero, new_id()]})),
        ("hero_ask", json!({"hero": hero, "phrase": "escalar"})),
        ("hero_spell_list", json!({"hero": hero, "class": "class:wizard"})),
        ("hero_preview", json!({"hero": hero, "action": {"type": "level-down"}})),
        ("hero_act", json!({"id": new_id(), "hero": hero, "intent": "undo"})),
        ("hero_act", json!({"id": used_action_id, "hero": hero, "intent": "undo"})),
        ("hero_copy", json!({"id": new_id(), "hero": hero, "name": "Minha"})),
        ("hero_convert_preview", json!({"hero": hero})),
        ("hero_convert", json!({"id": new_id(), "hero": hero})),
        ("hero_bin", json!({"hero": hero, "binned": true})),
        ("hero_bin", json!({"hero": binned, "binned": false})),
        ("seat_join", json!({"hero": hero, "link": ""})),
        ("hero_notices", json!({"hero": hero})),
        ("campaign_undo_note", json!({"campaign": campaign, "note": new_id(), "redo": false})),
        ("file_save", json!({"what": {"campaign": campaign}, "language": "en"})),
        ("seat_get", json!({"hero": hero})),
        ("seat_act", json!({"id": new_id(), "hero": hero, "deed": {"type": "leave"}})),
        ("share_get", json!({"hero": hero})),
        ("share_set", json!({"hero": hero, "on": true})),
        ("file_save", json!({"what": {"html": {"hero": hero, "units": "metric"}}, "language": "en"})),
        ("campaign_read_note", json!({"campaign": campaign, "note": new_id()})),
        (
            "campaign_stash",
            json!({"id": new_id(), "campaign": campaign, "change": {"type": "split-coins", "among": []}}),
        ),
        ("map_list", json!({"campaign": campaign})),
        ("map_import", json!({"import": new_id(), "campaign": campaign, "scene": scene, "file_name": ""})),
        ("map_edit", json!({"id": new_id(), "campaign": campaign, "scene": scene, "edit": {"bin": true}})),
        ("map_get", json!({"viewer": {"master": [campaign, scene]}})),
        ("map_get", json!({"viewer": {"hero": hero}})),
        ("map_image", json!({"viewer": {"master": [campaign, scene]}, "image": new_id()})),
        ("map_gesture", json!({"viewer": {"hero": hero}, "gesture": {"type": "ping", "id": new_id(), "at": [0, 0]}})),
        ("map_act", json!({"id": new_id(), "hero": hero, "scene": scene, "action": {"type": "undo-move"}})),
        ("screen_open", json!({"campaign": campaign})),
        ("campaign_get", json!({"campaign": campaign})),
        ("campaign_edit", json!({"campaign": campaign, "edit": {"type": "open", "on": true}})),
        ("campaign_play", json!({"id": new_id(), "campaign": campaign, "intent": "undo"})),
        ("campaign_preview", json!({"campaign": campaign, "of": {"type": "next"}})),
        ("campaign_weigh", json!({"campaign": campaign, "foes": []})),
        ("campaign_inspect", json!({"campaign": campaign, "fighter": new_id()})),
        ("followed_get", json!({"share": share})),
        ("followed_set", json!({"share": share, "how": "forget"})),
        ("picture_get", json!({"picture": crate::pictures::add_picture(&app, 40)})),
        ("portrait_get", json!({"portrait": portrait})),
        ("draft_edit", json!({"edit": {"type": "portrait", "portrait": portrait}})),
    ];
    for draft_kind in [DraftKind::Revision(hero), DraftKind::NextLevel(hero)] {
        requests_by_id.extend([
            ("draft_get", json!({"of": draft_kind})),
            ("draft_edit", json!({"of": draft_kind, "edit": {"type": "restart"}})),
            ("draft_invent", json!({"of": draft_kind, "what": "race", "name": "Minha"})),
            ("draft_forge", json!({"id": new_id(), "of": draft_kind})),
        ]);
    }
    // A new command must be added to one of the three lists, or the assertion below fails.
    let commands_for_own_data = [
        "hero_list",
        "hero_empty_bin",
        "hero_take_ready",
        "picture_add",
        "portrait_add",
        "forge_list",
        "forge_index",
        "forge_save",
        "paper_get",
        "paper_try",
        "paper_save",
        "backup_list",
        "backup_make",
        "backup_unlock",
        "forge_pack",
        "lobby_get",
        "lobby_browse",
        "link_read",
        "campaign_create",
        "map_send_file",
        "followed_add",
        "seat_claim",
        "sync_get",
        "sync_act",
    ];
    let device_prefixes = [
        "preferences_",
        "session_",
        "account_",
        "crash_",
        "browser_",
        "screen_get",
        "catalogue_",
        "compendium_",
        "creature_roll",
        "device_",
        "trivia_",
        "arena_",
        "quick_",
        "stored_",
        "rescue_",
        "release_",
    ];
    let listed: BTreeSet<_> = requests_by_id.iter().map(|(name, _)| *name).chain(commands_for_own_data).collect();
    let account_commands = NAMES.iter().copied().filter(|name| !device_prefixes.iter().any(|it| name.starts_with(it)));
    assert_eq!(listed, account_commands.collect());

    for stranger in ["another account", "the guest", "nobody"] {
        match stranger {
            "another account" => drop(sign_up(&app, "beto@example.com", true)),
            "the guest" => app.call(EnterAsGuest {}).unwrap(),
            _ => app.call(SignOut {}).unwrap(),
        }
        for (name, request) in &requests_by_id {
            let refusal = match (stranger, request.to_string().contains("portrait")) {
                ("nobody", _) => Error::SignedOut,
                (_, true) => Error::PortraitNotFound,
                _ if *name == "picture_get" => Error::PictureNotFound,
                _ if ["forge_open", "forge_shelve"].contains(name) => Error::EntryNotFound,
                _ if name.starts_with("campaign_") || *name == "screen_open" || name.starts_with("followed_") => {
                    Error::TableNotFound
                }
                _ if name.starts_with("map_") && !request.to_string().contains("hero") => Error::TableNotFound,
                _ if request["what"].get("campaign").is_some() => Error::TableNotFound,
                _ if name.starts_with("import_") => FileError::Stale.into(),
                (_, false) => Error::HeroNotFound,
            };
            assert_eq!(app.backend.call(Caller::Owner, name, request.clone()), Err(refusal), "{name} as {stranger}");
        }
        for name in ["forge_list", "forge_index", "catalogue_wares"] {
            let response = app.backend.call(Caller::Owner, name, json!({})).unwrap_or_default();
            assert!(!response.to_string().contains(&*recipe.id.id), "{name} as {stranger}");
        }
        let lobby = app.backend.call(Caller::Owner, "lobby_get", json!({})).unwrap_or_default().to_string();
        assert!(!lobby.contains("Segredo") && !lobby.contains("Caio"), "the lobby as {stranger}");
        let everything = json!({"phrase": "", "shelf": null, "language": "en", "most": 9999});
        let found = app.backend.call(Caller::Owner, "compendium_search", everything).unwrap().to_string();
        assert!(found.contains("spell:bless") && !found.contains(&*recipe.id.id), "the compendium as {stranger}");
        let opened = app.backend.call(Caller::Owner, "compendium_open", json!({"entry": recipe.id}));
        assert_eq!(opened, Err(Error::EntryNotFound));
        for backup in app.call(ListBackups {}).map(|it| it.backups).unwrap_or_default() {
            assert_eq!(backup.heroes, Some(0));
            let review =
                app.call(ReviewImport { import: new_id(), backup: Some(backup.id), language: Default::default() });
            assert_eq!(review.map(|it| it.heroes.len() + it.homebrew.len()), Ok(0));
            for what in [ExportKind::Backup(backup.id), ExportKind::Everything, ExportKind::Homebrew] {
                let file = String::from_utf8(app.export(what)).unwrap();
                assert!(
                    !["Bruna", "Caio", "Segredo", "Rascunho", "Figa", "ana@", "argon2"]
                        .iter()
                        .any(|it| file.contains(it))
                );
            }
        }
        let hero_count = app.call(ListHeroes { ruleset: Default::default() }).map(|it| it.heroes.len() + it.bin.len());
        let draft_name_length = app
            .call(GetDraft { ruleset: Default::default(), of: DraftKind::NewHero })
            .map(|it| it.sheet.identity.name.len());
        assert_eq!(
            [hero_count, draft_name_length],
            [(); 2].map(|()| if stranger == "nobody" { Err(Error::SignedOut) } else { Ok(0) })
        );
    }
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert!(app.view(hero) == view && app.call(ListHeroes { ruleset: Default::default() }).unwrap() == roster);
}

#[test]
fn a_guest_who_signs_up_keeps_their_heroes_and_stays_signed_in() {
    let mut app = App::new();
    app.create_fighter("Bruna");
    sign_up(&app, "beto@example.com", false);
    assert_eq!((app.hero_names().len(), app.call(GetSession {}).unwrap().guest_heroes), (0, 1));
    sign_up(&app, "ana@example.com", true);
    app.restart();
    assert_eq!((signed_in_email(&app), app.hero_names()), (Some(Some("ana@example.com".into())), vec!["Bruna".into()]));
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!((signed_in_email(&app), app.hero_names().len()), (Some(None), 0));
}

#[test]
fn an_e_mail_matches_whatever_its_case_or_outer_spaces() {
    let app = App::signed_out();
    assert_eq!(signed_in_email(&app), None);
    sign_up(&app, " João@Example.com ", true);
    // The "ã" of the password is sent here as a letter and a tilde.
    sign_in(&app, "JOÃO@example.COM\u{a0}", "draga\u{303}o azul").unwrap();
    let sign_up_error = |email: &str, password: &str| {
        app.call(SignUp { email: email.into(), password: password.into(), adopt: true }).unwrap_err()
    };
    assert_eq!(sign_up_error("joão@example.com", PASSWORD), AccountError::EmailTaken.into());
    for email in ["", "ana", "ana@", "@example.com", "a na@example.com", "a@b@c", &format!("{}@b", "a".repeat(300))] {
        assert_eq!(sign_up_error(email, PASSWORD), AccountError::BadEmail.into(), "{email}");
    }
    assert_eq!(sign_up_error("a@b", "1234567"), AccountError::ShortPassword.into());
    assert_eq!(sign_up_error("a@b", &"x".repeat(1001)), AccountError::LongPassword.into());
    assert_eq!(sign_in(&app, "a@b", PASSWORD), Err(AccountError::UnknownEmail.into()));
}

#[test]
fn wrong_passwords_bring_a_growing_delay_that_outlasts_a_restart() {
    let mut app = App::signed_out();
    sign_up(&app, "ana@example.com", true);
    app.call(SignOut {}).unwrap();
    let wait = |app: &App, seconds: i64| app.device.0.lock().unwrap().now += seconds * 1000;
    let fail_sign_in =
        |app: &App| assert_eq!(sign_in(app, "ana@example.com", "errada"), Err(AccountError::WrongPassword.into()));
    fail_sign_in(&app);
    fail_sign_in(&app);
    for seconds in [5, 10, 20, 40, 80, 160, 320, 640, 900, 900] {
        fail_sign_in(&app);
        app.restart();
        assert_eq!(
            (sign_in(&app, "ana@example.com", PASSWORD), signed_in_email(&app)),
            (Err(Error::Wait { seconds }), None)
        );
        wait(&app, seconds.into());
    }
    fail_sign_in(&app);
    wait(&app, -1_000_000);
    assert_eq!(sign_in(&app, "ana@example.com", PASSWORD), Err(Error::Wait { seconds: 900 }));
    wait(&app, 900);
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    fail_sign_in(&app);
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
}

#[test]
fn a_recovery_code_works_once_however_it_is_typed() {
    let app = App::signed_out();
    let code = sign_up(&app, "ana@example.com", true);
    app.call(SignOut {}).unwrap();
    let set_password = |proof, password: &str| {
        app.call(SetPassword { email: "ana@example.com".into(), proof, password: password.into() })
    };
    let typed = format!(" {} ", code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l"));
    assert_eq!(
        set_password(IdentityProof::RecoveryCode(typed.clone()), "curta"),
        Err(AccountError::ShortPassword.into())
    );
    assert_ne!(set_password(IdentityProof::RecoveryCode(typed), "senha nova").unwrap().0, code);
    assert_eq!(set_password(IdentityProof::RecoveryCode(code), "outra senha"), Err(AccountError::WrongCode.into()));
    assert_eq!(sign_in(&app, "ana@example.com", PASSWORD), Err(AccountError::WrongPassword.into()));
    set_password(IdentityProof::Password("senha nova".into()), "terceira senha").unwrap();
    sign_in(&app, "ana@example.com", "terceira senha").unwrap();
}

#[test]
fn only_argon2id_hashes_are_stored() {
    let mut app = App::signed_out();
    sign_up(&app, "ana@example.com", true);
    app.restart();
    let sql = rusqlite::Connection::open(app.folder.path().join(taverna_store::DATABASE)).unwrap();
    let hashes = sql.query_row("SELECT password, recovery FROM account WHERE email NOT NULL", [], |row| {
        Ok([row.get(0)?, row.get(1)?])
    });
    assert!(hashes.unwrap().iter().all(|hash: &String| hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$")));
}
