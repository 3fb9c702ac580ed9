//! What each role may call and hear.

use serde_json::{Value, json};
use taverna_api::{
    Error, Event,
    account::{GetSession, SignOut},
    caller::Caller,
    command::NAMES,
    ids::{AccountId, HeroId},
    journal::{PageKind, Section},
};
use taverna_backend::is_in_audience;
use uuid::Uuid;

use crate::{
    app::{App, new_id},
    journal,
};

/// Returns a valid request about `hero` for each command that its player may call, in an order in which all succeed.
fn player_requests(app: &App, hero: HeroId) -> Vec<(&'static str, Value)> {
    let page = journal::write(app, hero, PageKind::Session, "Sessão", Section::Treasure, "5 po");
    let opened = journal::open(app, hero, page);
    let open = json!({"hero": hero, "page": page, "language": "pt-BR"});
    let damage = json!({"type": "damage", "amount": 1});
    vec![
        ("hero_get", json!({"hero": hero})),
        ("hero_act", json!({"id": new_id(), "hero": hero, "intent": {"do": damage}})),
        ("hero_preview", json!({"hero": hero, "action": damage})),
        ("hero_gear_hints", json!({"hero": hero, "items": []})),
        ("hero_spell_list", json!({"hero": hero, "class": "class:wizard"})),
        ("hero_ask", json!({"hero": hero, "phrase": "escalar"})),
        ("journal_list", json!({"hero": hero})),
        ("journal_search", json!({"hero": hero, "query": "po"})),
        ("journal_open", open.clone()),
        ("journal_take", json!({"id": new_id(), "from": open, "loot": opened.loot[0].id})),
        ("journal_save", json!({"hero": hero, "id": page, "page": opened.page, "over": opened.revision})),
        ("journal_bin", json!({"hero": hero, "page": page, "binned": true})),
        ("journal_empty_bin", json!({"hero": hero, "pages": [page]})),
        ("release_about", json!({})),
    ]
}

fn signed_in(app: &App) -> AccountId {
    app.call(GetSession {}).unwrap().account.unwrap().id
}

/// Calls every command in the table, and returns those that the caller was not forbidden. Each of them must succeed.
fn allowed_commands(app: &App, caller: Caller, requests: &[(&'static str, Value)]) -> Vec<&'static str> {
    let others = NAMES.iter().filter(|name| requests.iter().all(|(listed, _)| listed != *name));
    let calls = requests.iter().cloned().chain(others.map(|name| (*name, json!({}))));
    let is_allowed = |(name, request)| match app.backend.call(caller, name, request) {
        Ok(_) => Some(name),
        Err(Error::Forbidden) => None,
        Err(error) => panic!("{name} as {caller:?}: {error:?}"),
    };
    calls.filter_map(is_allowed).collect()
}

#[test]
fn a_player_may_use_only_the_sheet_and_the_journal_of_their_own_hero() {
    let app = App::new();
    let (hero, other) = (app.create_fighter("Bruna"), app.create_fighter("Tomé"));
    let player = Caller::Player { account: signed_in(&app), hero };
    let (own_requests, other_requests) = (player_requests(&app, hero), player_requests(&app, other));
    let other_before = app.view(other);

    let own_commands: Vec<_> = own_requests.iter().map(|(name, _)| *name).collect();
    assert_eq!(allowed_commands(&app, player, &own_requests), own_commands);
    assert_eq!(allowed_commands(&app, player, &other_requests), ["release_about"]);
    assert_eq!(app.view(other), other_before);
    let peer_actions = "SELECT count(*) FROM action WHERE origin = '\"peer\"'";
    assert_eq!(app.sql().query_row(peer_actions, [], |row| row.get(0)), Ok(2));
}

#[test]
fn a_screen_may_read_nothing_of_the_account() {
    let app = App::new();
    let requests = player_requests(&app, app.create_fighter("Bruna"));
    assert_eq!(allowed_commands(&app, Caller::Screen { account: signed_in(&app) }, &requests), ["release_about"]);
}

#[test]
fn the_owner_is_forbidden_nothing() {
    let app = App::new();
    for name in NAMES {
        // No request is a bare number, so each command gets as far as reading it, and no further.
        let refusal = app.backend.call(Caller::Owner, name, json!(7));
        assert!(matches!(refusal, Err(Error::BadRequest { .. })), "{name}: {refusal:?}");
    }
}

#[test]
fn a_player_has_access_only_while_their_account_is_signed_in() {
    let app = App::new();
    let (hero, account) = (app.create_fighter("Bruna"), signed_in(&app));
    let get = |account| app.backend.call(Caller::Player { account, hero }, "hero_get", json!({"hero": hero})).err();
    assert_eq!([get(account), get(AccountId(Uuid::new_v4()))], [None, Some(Error::SignedOut)]);
    app.call(SignOut {}).unwrap();
    assert_eq!(get(account), Some(Error::SignedOut));
}

#[test]
fn a_callers_idempotency_key_does_not_get_another_callers_response() {
    let app = App::new();
    let list = |caller| app.backend.call_once(caller, "hero_list", json!({}), Some("key")).err();
    assert_eq!(
        [list(Caller::Owner), list(Caller::Screen { account: signed_in(&app) })],
        [None, Some(Error::Forbidden)]
    );
}

#[test]
fn an_event_reaches_only_its_audience() {
    let (account, hero, other) = (AccountId(Uuid::new_v4()), HeroId(Uuid::new_v4()), HeroId(Uuid::new_v4()));
    let callers = [Caller::Owner, Caller::Player { account, hero }, Caller::Screen { account }];
    let receivers = |event: Event| callers.map(|caller| is_in_audience(caller, event.audience()));
    assert_eq!(receivers(Event::Resumed), [true; 3]);
    assert_eq!(receivers(Event::HeroChanged { hero, revision: 1 }), [true, true, false]);
    assert_eq!(receivers(Event::JournalChanged { hero }), [true, true, false]);
    for event in [
        Event::HeroChanged { hero: other, revision: 1 },
        Event::JournalChanged { hero: other },
        Event::PreferencesChanged,
        Event::BackupsChanged,
        Event::LiveChanged,
        Event::LinkOpened,
        Event::TriviaWaits { millis: 1 },
        Event::HomebrewChanged,
        Event::SessionChanged,
    ] {
        assert_eq!(receivers(event.clone()), [true, false, false], "{event:?}");
    }
}
