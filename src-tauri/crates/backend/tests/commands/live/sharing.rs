use serde_json::json;
use taverna_api::{
    backups::MakeBackup,
    files::ExportKind,
    ids::ShareId,
    journal::{PageKind, Section},
    live::{
        ConnectionStatus, DisconnectReason,
        sharing::{FollowShare, FollowState, GetFollowed, SetFollowing, SetShare},
    },
    preferences::Units,
};
use taverna_p2p::{Link, VERSION};

use super::{Player, assert_eventually, raw_peer::RawPeer, share_hero};
use crate::{app::App, journal};

pub fn follow(app: &App, link: &str) -> ShareId {
    let share = app.call(FollowShare { link: link.into() }).unwrap();
    app.call(SetFollowing { share, how: FollowState::Looking }).unwrap();
    share
}

pub fn status_and_hit_points(app: &App, share: ShareId) -> (ConnectionStatus, Option<i32>) {
    let view = app.call(GetFollowed { share }).unwrap();
    (view.contact, view.sheet.map(|it| it.hit_points.current))
}

#[test]
fn a_shared_sheet_is_live_until_it_is_revoked_and_a_rescued_database_does_not_revive_the_link() {
    let (mut bruna, friend) = (Player::new("Bruna"), App::new());
    let link = share_hero(&bruna.app, bruna.hero);
    bruna.app.call(MakeBackup {}).unwrap();
    let id = follow(&friend, &link);
    assert_eventually((ConnectionStatus::Live, Some(12)), || status_and_hit_points(&friend, id));
    bruna.do_action(json!({"type": "damage", "amount": 5, "kind": null}));
    assert_eventually((ConnectionStatus::Live, Some(7)), || status_and_hit_points(&friend, id));

    bruna.app.call(SetShare { hero: bruna.hero, on: false }).unwrap();
    assert_eventually((ConnectionStatus::Parted(DisconnectReason::Revoked), None), || {
        status_and_hit_points(&friend, id)
    });
    bruna.app.rescue_from_latest_backup();
    let (mut old, new) = (Link::find(&link).unwrap(), Link::find(&share_hero(&bruna.app, bruna.hero)).unwrap());
    assert_ne!(old.secret, new.secret);
    old.host = new.host;
    let newcomer = App::new();
    let id = follow(&newcomer, &old.to_string());
    assert_eventually((ConnectionStatus::Parted(DisconnectReason::Revoked), None), || {
        status_and_hit_points(&newcomer, id)
    });
}

#[test]
fn a_watcher_gets_no_journal_and_may_send_nothing() {
    let bruna = Player::new("Bruna");
    journal::write(&bruna.app, bruna.hero, PageKind::Session, "Confissão", Section::Treasure, "Confissão");
    let link = share_hero(&bruna.app, bruna.hero);
    let (mut peer, Link { topic, secret, .. }) = (RawPeer::dial(&link, VERSION), Link::find(&link).unwrap());
    peer.send_json(&json!({"watch": {"share": topic, "secret": secret}}));
    assert!(!peer.receive_until("Bruna").contains("Confissão"));
    peer.send_json(&json!({"dispatches": []}));
    assert_eq!(peer.disconnect_reason(), "not-allowed");
}

#[test]
fn the_web_page_is_self_contained_and_escapes_a_name() {
    let Player { app, hero } = Player::new("<script>alert(1)</script>");
    journal::write(&app, hero, PageKind::Session, "Confissão", Section::Treasure, "Confissão");
    let page = String::from_utf8(app.export(ExportKind::Html { hero, units: Units::Metric })).unwrap();
    assert!(page.contains("<h1>&lt;script&gt;alert(1)&lt;/script&gt;</h1>") && page.contains("<b>12/12</b>"));
    for forbidden in ["<script", "Confissão", "href=", "src=\"http", "url(http"] {
        assert!(!page.contains(forbidden), "{forbidden}");
    }
}
