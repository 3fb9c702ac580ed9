//! Walks every command and every event as a stranger, a screen, a seat and a removed seat.

use std::{collections::BTreeSet, sync::mpsc::RecvTimeoutError};

use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::StatusCode;
use serde_json::{Value, json};
use taverna_api::{
    Error, Event, Refusal,
    account::SignOut,
    backups::MakeBackup,
    command::NAMES,
    creator::{DraftKind, Edit, EditDraft, FinishDraft, GetDraft},
    files::ExportKind,
    forge::{ListHomebrew, SaveRecipe},
    ids::{HeroId, PortraitId},
    journal::{ListPages, PageKind, Section},
};

use super::{Browser, drain};
use crate::{
    app::{App, damage, new_id},
    everything::add_note,
    forge::{create_hero_wearing, save_ac_charm, with_ac_bonus},
    journal,
    live::{Player, TIMEOUT, Table, assert_eventually, hosted::host_hero, wait_for},
    portraits,
};

type Requests = Vec<(&'static str, Value)>;

/// The commands that name no hero, and that any admitted player may use.
const FOR_PLAYERS: &[&str] = &[
    "browser_act",
    "browser_hand_over",
    "browser_offered",
    "catalogue_get",
    "catalogue_read",
    "catalogue_wares",
    "compendium_open",
    "compendium_search",
    "creature_get",
    "creature_roll",
    "draft_edit",
    "draft_forge",
    "draft_get",
    "draft_invent",
    "forge_index",
    "hero_list",
    "hero_take_ready",
    "import_review",
    "import_save",
    "import_send",
    "paper_get",
    "paper_save",
    "paper_try",
    "picture_add",
    "picture_get",
    "portrait_add",
    "portrait_get",
];
const FOR_ANYONE: &[&str] = &["browser_ask", "browser_get"];

/// Returns a well-formed request for each command that names no hero, and is open to some role.
fn general_requests(app: &App) -> Requests {
    let paper = json!({"id": new_id(), "paper": app.call_json("paper_get", json!({})), "language": "en"});
    let roll = json!({"type": "roll", "test": "initiative"});
    vec![
        ("browser_act", json!({"type": "take", "hero": new_id()})),
        ("browser_hand_over", json!({})),
        ("browser_offered", json!({})),
        ("catalogue_get", json!({})),
        ("catalogue_read", json!({"text": "adaga", "ruleset": "2014"})),
        ("catalogue_wares", json!({})),
        ("compendium_open", json!({"entry": "spell:bless"})),
        ("compendium_search", json!({"phrase": "bless", "shelf": null, "language": "en", "most": 1})),
        ("creature_get", json!({"entry": ["creature:goblin", "2014"]})),
        ("creature_roll", json!({"creature": "creature:nobody", "action": roll})),
        ("draft_edit", json!({"edit": {"type": "rename", "name": "Outro"}})),
        ("draft_forge", json!({"id": new_id()})),
        ("draft_get", json!({})),
        ("draft_invent", json!({"what": "race", "name": ""})),
        ("forge_index", json!({})),
        ("hero_list", json!({})),
        ("hero_take_ready", json!({"id": new_id(), "ready": new_id(), "language": "en"})),
        ("import_review", json!({"import": new_id(), "backup": null, "language": "en"})),
        ("import_save", json!({"import": new_id(), "heroes": [], "homebrew": []})),
        ("import_send", json!({"import": new_id(), "size": 2, "offset": 0, "base64": ""})),
        ("paper_get", json!({})),
        ("paper_save", paper.clone()),
        ("paper_try", paper),
        ("picture_add", json!({"base64": ""})),
        ("picture_get", json!({"picture": new_id()})),
        ("portrait_add", json!({"base64": ""})),
        ("portrait_get", json!({"portrait": new_id()})),
        ("screen_get", json!({})),
        ("map_get", json!({"viewer": "screen"})),
        ("map_image", json!({"viewer": "screen", "image": new_id()})),
        ("browser_get", json!({})),
        ("browser_ask", json!({})),
    ]
}

/// Returns a request for each way of naming a hero, in an order in which all but the last few succeed for its player.
fn hero_requests(app: &App, hero: HeroId) -> Requests {
    let page = journal::write(app, hero, PageKind::Session, "Sessão", Section::Treasure, "5 po");
    let (opened, open) = (journal::open(app, hero, page), json!({"hero": hero, "page": page, "language": "pt-BR"}));
    let (damage, revision) = (json!({"type": "damage", "amount": 1}), DraftKind::Revision(hero));
    vec![
        ("hero_get", json!({"hero": hero})),
        ("hero_act", json!({"id": new_id(), "hero": hero, "intent": {"do": damage}})),
        ("hero_preview", json!({"hero": hero, "action": damage})),
        ("hero_gear_hints", json!({"hero": hero, "items": []})),
        ("hero_spell_list", json!({"hero": hero, "class": "class:wizard"})),
        ("hero_ask", json!({"hero": hero, "phrase": "escalar"})),
        ("hero_notices", json!({"hero": hero})),
        ("journal_list", json!({"hero": hero})),
        ("journal_search", json!({"hero": hero, "query": "po"})),
        ("journal_open", open.clone()),
        ("journal_take", json!({"id": new_id(), "from": open, "loot": opened.loot[0].id})),
        ("journal_save", json!({"hero": hero, "id": page, "page": opened.page, "over": opened.revision})),
        ("journal_bin", json!({"hero": hero, "page": page, "binned": true})),
        ("journal_empty_bin", json!({"hero": hero, "pages": [page]})),
        ("seat_get", json!({"hero": hero})),
        ("map_get", json!({"viewer": {"hero": hero}})),
        ("map_image", json!({"viewer": {"hero": hero}, "image": new_id()})),
        ("map_gesture", json!({"viewer": {"hero": hero}, "gesture": {"type": "ping", "id": new_id(), "at": [0, 0]}})),
        ("map_act", json!({"id": new_id(), "hero": hero, "scene": new_id(), "action": {"type": "undo-move"}})),
        ("seat_act", json!({"id": new_id(), "hero": hero, "deed": {"type": "secret-rolls", "on": true}})),
        ("file_save", json!({"what": {"hero": hero}, "language": "en"})),
        ("file_save", json!({"what": {"pdf": {"hero": hero, "paper": "a4", "units": "metric"}}, "language": "en"})),
        ("file_save", json!({"what": {"html": {"hero": hero, "units": "metric"}}, "language": "en"})),
        ("draft_get", json!({"of": DraftKind::NextLevel(hero)})),
        ("draft_edit", json!({"of": revision, "edit": {"type": "rename", "name": "Nova"}})),
        ("draft_invent", json!({"of": revision, "what": "background", "name": "Pescadora"})),
        ("draft_forge", json!({"id": new_id(), "of": revision})),
        ("creature_get", json!({"form": hero})),
        ("creature_get", json!({"companion": [hero, new_id()]})),
    ]
}

/// Returns the requests for the master's own data, and an empty one for every command that is open to no other role.
fn owner_requests(table: &Table, open_to_some: &[&Requests]) -> Requests {
    let campaign = table.campaign;
    let exports = [json!("everything"), json!("homebrew"), json!({"campaign": campaign}), json!({"backup": 1})];
    let exports = exports.into_iter().chain([json!({"note": {"campaign": campaign, "note": new_id()}})]);
    let closed = NAMES.iter().filter(|name| open_to_some.iter().copied().flatten().all(|(open, _)| open != *name));
    let restore = ("import_review", json!({"import": new_id(), "backup": 1, "language": "en"}));
    let exports = exports.map(|what| ("file_save", json!({"what": what, "language": "en"})));
    let (viewer, ping) =
        (json!({"master": [campaign, new_id()]}), json!({"type": "ping", "id": new_id(), "at": [0, 0]}));
    let of_map = [
        ("map_get", json!({"viewer": viewer})),
        ("map_image", json!({"viewer": viewer, "image": new_id()})),
        ("map_gesture", json!({"viewer": viewer, "gesture": ping})),
        ("map_gesture", json!({"viewer": "screen", "gesture": ping})),
    ];
    exports.chain([restore]).chain(of_map).chain(closed.map(|name| (*name, json!({})))).collect()
}

/// Returns the commands that were not forbidden. A malformed request would prove nothing, so it fails the test.
fn allowed(browser: &Browser, requests: &Requests) -> BTreeSet<&'static str> {
    let is_allowed = |(name, request): &(&'static str, Value)| match browser.call(name, request.clone()) {
        Err(Error::Forbidden) => None,
        Err(Error::Refused { why: Refusal::TooLargeToSend }) if request.to_string().len() > 1024 => None,
        Err(error @ Error::BadRequest { .. }) => panic!("{name}: {error:?}"),
        _ => Some(*name),
    };
    requests.iter().filter_map(is_allowed).collect()
}

/// Walks the whole command table for a browser that does not play `hero`, and checks that the hero is untouched.
fn walk(table: &Table, browser: &Browser, hero: HeroId) -> BTreeSet<&'static str> {
    let (general, of_hero) = (general_requests(&table.app), hero_requests(&table.app, hero));
    let before = table.app.export(ExportKind::Hero(hero));
    assert_eq!(allowed(browser, &of_hero), BTreeSet::new());
    assert_eq!(allowed(browser, &owner_requests(table, &[&general, &of_hero])), BTreeSet::new());
    let commands = allowed(browser, &general);
    assert_eq!(table.app.export(ExportKind::Hero(hero)), before);
    commands
}

fn set_of(lists: &[&[&'static str]]) -> BTreeSet<&'static str> {
    lists.concat().into_iter().collect()
}

#[test]
fn a_stranger_may_only_ask_to_join_whether_or_not_it_has_asked() {
    for has_asked in [false, true] {
        let table = Table::serving();
        let browser = if has_asked { table.waiting_browser("seat").0 } else { table.stranger("seat") };
        assert_eq!(walk(&table, &browser, host_hero(&table, "Tobias").0), set_of(&[FOR_ANYONE]));
        assert_eq!(browser.listen().err(), Some(StatusCode::FORBIDDEN));
    }
}

#[test]
fn a_screen_may_only_read_the_table_and_its_credential_is_no_seats() {
    let table = Table::serving();
    let ((hero, _), (screen, _)) = (host_hero(&table, "Tobias"), table.admit_browser("screen"));
    assert_eq!(
        walk(&table, &screen, hero),
        set_of(&[FOR_ANYONE, &["screen_get", "map_get", "map_image", "picture_get", "portrait_get"]])
    );
    assert_eq!(Browser { role: "seat", ..screen }.call("hero_list", json!({})), Err(Error::Forbidden));
}

#[test]
fn a_seat_may_use_its_own_hero_and_no_other() {
    let table = Table::serving();
    let ((browser, hero), (_, neighbour)) = (table.seat_browser("Bruna"), table.seat_browser("Caio"));
    for (name, request) in hero_requests(&table.app, hero) {
        match browser.call(name, request) {
            Err(error) if ["creature_get", "map_image"].contains(&name) => assert_ne!(error, Error::Forbidden),
            result => assert_eq!(result.err(), None, "{name}"),
        }
    }
    for other in [neighbour, table.app.create_fighter("Vilão")] {
        assert_eq!(walk(&table, &browser, other), set_of(&[FOR_ANYONE, FOR_PLAYERS]));
        assert!(browser.call("browser_act", json!({"type": "take", "hero": other})).is_err());
    }
    let roster = browser.ok("hero_list", json!({}));
    assert_eq!((roster["heroes"].as_array().unwrap().len(), &roster["heroes"][0]["id"]), (1, &json!(hero)));
}

#[test]
fn a_removed_seat_is_a_stranger_again_even_after_a_rescue() {
    let mut table = Table::serving();
    let (browser, hero) = table.seat_browser("Bruna");
    let events = browser.listen().unwrap();
    table.app.call(MakeBackup {}).unwrap();
    table.edit(json!({"type": "unseat", "fighter": browser.seat(hero).scene.you}));
    wait_for(|| (events.recv_timeout(TIMEOUT) == Err(RecvTimeoutError::Disconnected)).then_some(()));
    assert_eq!(walk(&table, &browser, hero), set_of(&[FOR_ANYONE]));
    assert_eq!(browser.listen().err(), Some(StatusCode::FORBIDDEN));

    table.app.rescue_from_latest_backup();
    assert_eq!(table.host(), browser.host);
    assert_eq!(browser.call("hero_get", json!({"hero": hero})), Err(Error::Forbidden));
}

#[test]
fn a_browser_hears_nothing_of_the_masters_own_work() {
    let table = Table::serving();
    let ((seat, hero), (screen, screen_id)) = (table.seat_browser("Bruna"), table.admit_browser("screen"));
    let (seat_id, villain) = (table.console().browsers.admitted[0].id, table.app.create_fighter("Vilão"));
    let streams = [&seat, &screen].map(|it| it.listen().unwrap());
    drop(streams.each_ref().map(drain));
    table.app.take_events();

    table.app.act(villain, damage(1)).unwrap();
    journal::write(&table.app, villain, PageKind::Note, "Plano", Section::Notes, "Segredo");
    add_note(&table.app, table.campaign, "Dona Cida", "É uma bruxa.");
    table.add_creature("goblin");
    table.app.call_json("preferences_set", json!({"mode": "light"}));
    table.app.call(MakeBackup {}).unwrap();
    table.app.backend.open_link("taverna://table/x");
    assert_eq!(streams.each_ref().map(drain), [[], []]);
    assert!(table.app.take_events().len() >= 6);

    table.edit(json!({"type": "health", "sharing": "exactly"}));
    let revision = seat.do_action(hero, json!({"type": "damage", "amount": 1})).unwrap()["view"]["revision"].as_u64();
    seat.write_page(hero, "Diário", "Hoje").unwrap();
    let changed = |browser| Event::BrowserChanged { browser, homebrew: false };
    let own = [
        changed(seat_id),
        Event::HeroChanged { hero, revision: revision.unwrap() as u32 },
        Event::JournalChanged { hero },
    ];
    for (events, expected) in streams.iter().zip([&own[..], &[changed(screen_id)]]) {
        let heard = [vec![events.recv_timeout(TIMEOUT).unwrap()], drain(events)].concat();
        assert!(
            heard.iter().all(|it| expected.contains(it)) && expected.iter().all(|it| heard.contains(it)),
            "{heard:?}"
        );
    }
}

#[test]
fn a_seat_has_only_the_homebrew_that_a_players_device_would_be_sent() {
    let table = Table::serving();
    let ((browser, hero), [ticked, given, hidden]) =
        (table.seat_browser("Bruna"), [(); 3].map(|()| save_ac_charm(&table.app).id));
    let add =
        |entry| json!({"type": "add-item", "id": new_id(), "entry": entry, "quantity": 1, "base": null, "spell": null});
    let seen = || {
        let search = json!({"phrase": "Figa", "shelf": null, "language": "en", "most": 99});
        let reads = [("catalogue_wares", json!({})), ("forge_index", json!({})), ("compendium_search", search)];
        let text: String = reads.map(|(name, request)| browser.ok(name, request).to_string()).concat();
        [&ticked, &given, &hidden].map(|it| text.contains(&*it.id))
    };
    assert_eq!(seen(), [false; 3]);
    let events = browser.listen().unwrap();
    drain(&events);
    table.edit(json!({"type": "homebrew", "entry": ticked, "on": true}));
    wait_for(|| matches!(events.recv_timeout(TIMEOUT), Ok(Event::BrowserChanged { homebrew: true, .. })).then_some(()));
    table.app.do_action(hero, add(&given));
    assert_eq!(seen(), [true, true, false]);
    assert_eq!(browser.view(hero).sheet, table.app.view(hero).sheet);

    assert_eq!(browser.call("compendium_open", json!({"entry": hidden})), Err(Error::EntryNotFound));
    assert!(browser.do_action(hero, add(&hidden)).is_err() && browser.do_action(hero, add(&ticked)).is_ok());
    let revision = DraftKind::Revision(hero);
    browser.ok("draft_edit", json!({"of": revision, "edit": {"type": "rename", "name": hidden.id}}));
    browser.ok("draft_forge", json!({"id": new_id(), "of": revision}));
    let file: Value = serde_json::from_str(&browser.export(hero)).unwrap();
    let exported = Vec::from_iter(file["homebrew"].as_array().unwrap().iter().map(|it| it["id"].to_string()));
    assert_eq!(BTreeSet::from_iter(exported), [&ticked, &given].map(|it| json!(it).to_string()).into());
}

#[test]
fn an_import_adds_one_hero_and_replaces_nothing_of_the_masters() {
    let table = Table::serving();
    let (charm, (browser, _)) = (save_ac_charm(&table.app), table.admit_browser("seat"));
    let villain = create_hero_wearing(&table.app, &charm.id);
    add_note(&table.app, table.campaign, "Dona Cida", "É uma velha.");
    let file = table.app.export(ExportKind::Everything);
    table.app.call(SaveRecipe { recipe: with_ac_bonus(charm, "3") }).unwrap();
    table.edit(json!({"type": "rename", "name": "Outro nome"}));

    let hero = browser.import(&file).unwrap();
    let armor_classes = [browser.view(hero), table.app.view(villain)].map(|it| it.sheet.armor_class.total());
    assert_eq!((armor_classes, table.app.call(ListHomebrew {}).unwrap().len()), ([19, 21], 2));
    assert_eq!(crate::everything::list_campaigns(&table.app), json!([["Outro nome", false]]));
    assert_eq!(browser.import(&table.app.export(ExportKind::Everything)), Err(Refusal::NotOneHero.into()));
    assert_eq!(browser.import(&table.app.export(ExportKind::Homebrew)), Err(Refusal::NotOneHero.into()));
}

#[test]
fn each_browser_has_its_own_draft_and_its_own_import() {
    let table = Table::serving();
    let [first, second] = [(); 2].map(|()| table.admit_browser("seat").0);
    table.app.draft_fighter("Vilão secreto");
    let (import, _) = table.app.review_import(&table.app.export(ExportKind::Everything)).unwrap();
    first.ok("draft_edit", json!({"edit": {"type": "rename", "name": "Bruna"}}));
    let names = [&first, &second].map(|it| it.ok("draft_get", json!({}))["sheet"]["identity"]["name"].clone());
    assert_eq!(names, ["Bruna", ""]);
    let draft = table.app.call(GetDraft { ruleset: Default::default(), of: DraftKind::NewHero }).unwrap();
    assert_eq!(draft.sheet.identity.name, "Vilão secreto");

    let save = json!({"import": import, "heroes": [], "homebrew": []});
    assert_eq!(first.call("import_save", save.clone()), Err(taverna_api::files::FileError::Stale.into()));
    first.ok("import_send", json!({"import": new_id(), "size": 2, "offset": 0, "base64": STANDARD.encode("{}")}));
    table.app.call_json("import_save", save);
}

#[test]
fn what_a_player_writes_is_kept_but_not_shown_on_the_masters_device() {
    let table = Table::serving();
    let (browser, hero) = table.seat_browser("Bruna");
    let recap = journal::write(&table.app, hero, PageKind::Session, "Resumo", Section::Summary, "Ver @Plano");
    browser.write_page(hero, "Plano", "Roubar o paladino, diz o @Resumo.").unwrap();
    let listed = browser.ok("journal_list", json!({"hero": hero}));
    let page = listed.as_array().unwrap().iter().find(|it| it["title"] == "Plano").unwrap()["id"].clone();
    let titles = |app: &App, hero| Vec::from_iter(app.call(ListPages { hero }).unwrap().into_iter().map(|it| it.title));

    let copy = table.app.call_json("hero_copy", json!({"id": new_id(), "hero": hero, "name": "Cópia"}));
    assert_eq!([hero, serde_json::from_value(copy).unwrap()].map(|it| titles(&table.app, it)), [["Resumo"]; 2]);
    let linked = journal::open(&table.app, hero, recap);
    assert!(
        journal::search(&table.app, hero, "paladino").is_empty()
            && linked.mentions.is_empty()
            && linked.appears_in.is_empty()
    );
    let request = json!({"hero": hero, "page": page, "language": "en"});
    assert_eq!(table.app.try_call_json("journal_open", request), Err(Error::PageNotFound));

    let (restored, home) = (App::new(), App::new());
    restored.import(&table.app.export(ExportKind::Everything), &[], &[]).unwrap();
    home.import(browser.export(hero).as_bytes(), &[], &[]).unwrap();
    assert_eq!(
        (titles(&restored, hero), titles(&home, hero)),
        (vec!["Resumo".into()], vec!["Plano".into(), "Resumo".into()])
    );
    assert!(String::from_utf8(restored.export(ExportKind::Hero(hero))).unwrap().contains("Roubar o paladino"));
}

fn give_portrait(app: &App, hero: HeroId) -> PortraitId {
    let (of, portrait) = (DraftKind::Revision(hero), portraits::add_sample(app));
    app.call(EditDraft { of, edit: Edit::Portrait { portrait: Some(portrait) } }).unwrap();
    app.call(FinishDraft { id: new_id(), of }).map(|_| portrait).unwrap()
}

#[test]
fn a_screen_shows_what_every_player_may_see_with_the_portraits() {
    let table = Table::serving();
    let ((screen, _), (seat, _), (hosted, _)) =
        (table.admit_browser("screen"), table.admit_browser("seat"), host_hero(&table, "Tobias"));
    let (bruna, villain) = (Player::new("Bruna"), table.app.create_fighter("Vilão"));
    give_portrait(&bruna.app, bruna.hero);
    let (bruna, [shown, hidden]) = (table.admit(bruna), [hosted, villain].map(|it| give_portrait(&table.app, it)));
    table.play(
        json!({"type": "add", "foes": [["creature:night-hag", 1]], "name": "", "hidden": true, "grouped": false}),
    );
    table.app.load_dice(&[10]);
    table.play(json!({"type": "start"}));
    bruna.app.load_dice(&[1, 1]);
    for (is_secret, expression) in [(false, "1d4+100"), (true, "1d4+200")] {
        bruna.seat_action(json!({"type": "secret-rolls", "on": is_secret}));
        bruna.do_action(json!({"type": "roll-dice", "expression": expression}));
    }
    wait_for(|| json!(table.console().feed).to_string().contains("\"total\":201").then_some(()));

    let view = wait_for(|| Some(screen.ok("screen_get", json!({}))).filter(|it| !it["order"][1][1].is_null()));
    let text = view.to_string();
    assert!(
        text.contains("\"total\":101") && !text.contains("\"total\":201") && !text.to_lowercase().contains("hag"),
        "{text}"
    );
    let portrait = |browser: &Browser, id: Value| browser.call("portrait_get", json!({"portrait": id})).err();
    let ids = [view["order"][0][1].clone(), view["order"][1][1].clone(), json!(hidden)];
    assert_eq!(ids.map(|id| portrait(&screen, id)), [None, None, Some(Error::PortraitNotFound)]);
    assert_eq!(portrait(&seat, json!(shown)), Some(Error::PortraitNotFound));
    let edit = json!({"edit": {"type": "portrait", "portrait": hidden}});
    assert_eq!(seat.call("draft_edit", edit), Err(Error::PortraitNotFound));

    table.edit_browsers(json!({"change": "black-out", "on": true}));
    let black = json!({"blacked_out": true, "table": "", "round": null, "order": [], "feed": [], "creature_pictures": [], "handout": null, "has_map": false});
    assert_eq!(
        (screen.ok("screen_get", json!({})), portrait(&screen, json!(shown))),
        (black, Some(Error::PortraitNotFound))
    );
}

#[test]
fn nothing_listens_until_it_is_switched_on_or_after_the_table_or_the_session_ends() {
    let table = Table::open();
    table.link();
    assert_eq!(table.console().browsers.addresses, None);
    let endings: [&dyn Fn(); 3] = [
        &|| table.edit_browsers(json!({"change": "serve", "on": false})),
        &|| table.edit(json!({"type": "open", "on": false})),
        &|| table.app.call(SignOut {}).unwrap(),
    ];
    for end in endings {
        table.edit(json!({"type": "open", "on": true}));
        assert!(!table.console().browsers.on);
        table.edit_browsers(json!({"change": "serve", "on": true}));
        let (browser, _) = table.admit_browser("seat");
        let events = browser.listen().unwrap();
        end();
        assert_eventually(true, || browser.get("/").send().is_err());
        wait_for(|| (events.recv_timeout(TIMEOUT) == Err(RecvTimeoutError::Disconnected)).then_some(()));
    }
}

#[test]
fn a_credential_is_in_a_cookie_for_the_server_alone_and_is_stored_only_as_a_hash() {
    let table = Table::serving();
    let stranger = table.stranger("seat");
    let response = stranger.post("browser_ask").body("{}").send().unwrap();
    let cookie = response.headers()["set-cookie"].to_str().unwrap();
    assert!(["HttpOnly", "SameSite=Strict", "Path=/seat"].iter().all(|it| cookie.contains(it)), "{cookie}");

    let (browser, _) = table.seat_browser("Bruna");
    let (name, credential) = browser.cookie.split_once('=').unwrap();
    assert_eq!(credential.len(), 64);
    let files =
        std::fs::read_dir(table.app.folder.path()).unwrap().filter_map(|it| std::fs::read(it.unwrap().path()).ok());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    assert!(stored.contains("Bruna") && !stored.contains(credential));
    let hash = table.app.sql().query_row(
        "SELECT document ->> '$.browsers.admitted[0].credential' FROM live WHERE kind = 'campaign'",
        [],
        |row| row.get::<_, String>(0),
    );
    let with_the_hash = Browser { cookie: format!("{name}={}", hash.unwrap()), ..stranger };
    assert_eq!(with_the_hash.call("hero_list", json!({})), Err(Error::Forbidden));
}
