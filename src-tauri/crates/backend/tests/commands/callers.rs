//! What each role may call and hear. `live/browsers/access.rs` walks the whole table in each role, over HTTP.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use taverna_api::{
    Error, Event,
    account::{GetSession, SignOut},
    caller::{BrowserRole, Caller, CredentialHash, Stranger},
    command::NAMES,
    ids::{AccountId, BrowserId, CampaignId, HeroId, SceneId},
    map::{Gesture, MapViewer, Point},
};
use uuid::Uuid;

use crate::app::{App, damage, new_id};

fn signed_in(app: &App) -> AccountId {
    app.call(GetSession {}).unwrap().account.unwrap().id
}

fn new_browser() -> BrowserId {
    BrowserId(Uuid::new_v4())
}

#[test]
fn a_players_action_is_logged_as_a_peers() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let player = Caller::Player { account: signed_in(&app), browser: new_browser(), hero: Some(hero) };
    app.backend.call(player, "hero_act", json!({"id": new_id(), "hero": hero, "intent": damage(1)})).unwrap();
    let peer_actions = "SELECT count(*) FROM action WHERE origin = '\"peer\"'";
    assert_eq!(app.sql().query_row(peer_actions, [], |row| row.get(0)), Ok(1));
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
    let get = |account| {
        app.backend
            .call(
                Caller::Player { account, browser: new_browser(), hero: Some(hero) },
                "hero_get",
                json!({"hero": hero}),
            )
            .err()
    };
    assert_eq!([get(account), get(AccountId(Uuid::new_v4()))], [None, Some(Error::SignedOut)]);
    app.call(SignOut {}).unwrap();
    assert_eq!(get(account), Some(Error::SignedOut));
}

#[test]
fn a_callers_idempotency_key_does_not_get_another_callers_response() {
    let app = App::new();
    let list = |caller| app.backend.call_once(caller, "hero_list", json!({}), Some("key")).err();
    assert_eq!(
        [
            list(Caller::Owner),
            list(Caller::Screen {
                account: signed_in(&app),
                browser: new_browser(),
                campaign: CampaignId(Uuid::new_v4())
            })
        ],
        [None, Some(Error::Forbidden)]
    );
}

#[test]
fn an_event_reaches_only_its_audience() {
    let (account, hero, other) = (AccountId(Uuid::new_v4()), HeroId(Uuid::new_v4()), HeroId(Uuid::new_v4()));
    let (seat, screen, campaign) = (new_browser(), new_browser(), CampaignId(Uuid::new_v4()));
    let stranger =
        Stranger { credential: CredentialHash(seat.0), role: BrowserRole::Seat, address: [127, 0, 0, 1].into() };
    let callers = [
        Caller::Player { account, browser: seat, hero: Some(hero) },
        Caller::Screen { account, browser: screen, campaign },
        Caller::Stranger(stranger),
    ];
    let (nobody, master) = ([false; 3], MapViewer::Master(campaign, SceneId(Uuid::new_v4())));
    let gesture = Gesture::Ping { id: new_id(), at: Point(0, 0) };
    let events = [
        (Event::Resumed, [true, true, false]),
        (Event::HeroChanged { hero, revision: 1 }, [true, false, false]),
        (Event::JournalChanged { hero }, [true, false, false]),
        (Event::BrowserChanged { browser: seat, homebrew: true }, [true, false, false]),
        (Event::BrowserChanged { browser: screen, homebrew: false }, [false, true, false]),
        (Event::HeroChanged { hero: other, revision: 1 }, nobody),
        (Event::JournalChanged { hero: other }, nobody),
        (Event::MapChanged { viewer: MapViewer::Hero(hero) }, [true, false, false]),
        (Event::MapChanged { viewer: MapViewer::Screen }, [false, true, false]),
        (Event::MapChanged { viewer: master }, nobody),
        (Event::Gestured { viewer: MapViewer::Hero(hero), gesture }, [true, false, false]),
        (Event::Gestured { viewer: MapViewer::Hero(other), gesture }, nobody),
        (Event::Gestured { viewer: master, gesture }, nobody),
        (Event::PreferencesChanged, nobody),
        (Event::BackupsChanged, nobody),
        (Event::LiveChanged, nobody),
        (Event::LinkOpened, nobody),
        (Event::TriviaWaits { millis: 1 }, nobody),
        (Event::HomebrewChanged, nobody),
        (Event::SessionChanged, nobody),
    ];
    for (event, receivers) in &events {
        assert!(Caller::Owner.is_in(event.audience()));
        assert_eq!(callers.map(|caller| caller.is_in(event.audience())), *receivers, "{event:?}");
    }
    let schema: Value = serde_json::from_str(include_str!("../../../api/schema.json")).unwrap();
    let kinds = BTreeSet::from_iter(events.iter().map(|(event, _)| json!(event)["event"].to_string()));
    assert_eq!(
        kinds.len(),
        schema["definitions"]["Event"]["oneOf"].as_array().unwrap().len(),
        "an event is missing above"
    );
}
