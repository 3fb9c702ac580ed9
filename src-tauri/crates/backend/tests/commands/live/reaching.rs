//! When a device listens, and how it is found again.

use std::net::{Ipv4Addr, UdpSocket};

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use serde_json::json;
use taverna_api::{
    Refusal,
    live::{Contact, Internet, Parting, ReadLink},
    preferences::SetPreference,
};
use taverna_table::{KEY_FILE, Link};

use super::{Player, Table, becomes, once};
use crate::app::App;

#[test]
fn nothing_listens_until_a_table_is_opened_or_after_it_is_closed_and_reading_a_link_calls_nobody() {
    let (table, bruna) = (Table::open(), Player::new("Bruna"));
    let link = table.link();
    bruna.app.backend.resume();
    bruna.app.backend.open_link(&link);
    for name in ["lobby_get", "sync_get"] {
        bruna.app.ask(name, json!({}));
    }
    assert_eq!(bruna.app.call(ReadLink::Opened).unwrap().unwrap().name, "A Torre Muda");
    assert_eq!(bruna.app.call(ReadLink::Opened), Ok(None));
    assert_eq!(table.app.call(ReadLink::Text(link.clone())), Err(Refusal::OwnLink.into()));
    assert!(!bruna.app.folder.path().join(KEY_FILE).exists());

    let socket = Link::find(&link).unwrap().host.sockets[0];
    assert!(socket.ip().is_loopback() && UdpSocket::bind(socket).is_err());
    table.edit(json!({"type": "open", "on": false}));
    once(|| UdpSocket::bind(socket).ok());
}

#[test]
fn a_master_keeps_its_key_and_port_and_on_another_port_a_new_scan_needs_no_admission() {
    let mut table = Table::open();
    let (first, bruna) = (table.link(), table.seat("Bruna"));
    table.app.restart();
    once(|| (bruna.contact() != Contact::Live).then_some(()));
    assert_eq!(table.link(), first);
    becomes(Contact::Live, || bruna.contact());

    table.app.restart();
    let _taken = once(|| UdpSocket::bind(Link::find(&first).unwrap().host.sockets[0]).ok());
    let second = table.link();
    assert_ne!(second, first);
    becomes(Contact::Parted(Parting::NotAnswering), || bruna.contact());
    assert_eq!(bruna.app.call(ReadLink::Text(second.clone())).unwrap().unwrap().seated, [bruna.hero]);
    bruna.join(&second);
    becomes(Contact::Live, || bruna.contact());
    assert_eq!(table.console().fighters.len(), 1);
}

#[test]
fn a_table_is_reached_through_a_relay_only_with_the_internet_switched_on() {
    let (runtime, mut config) = (tokio::runtime::Runtime::new().unwrap(), ServerConfig::default());
    config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
    let relay = runtime.block_on(Server::spawn(config)).unwrap();
    let through = || SetPreference::Internet(Internet::Relay(format!("http://{}", relay.http_addr().unwrap())));
    let (app, bruna) = (App::new(), Player::new("Bruna"));
    assert_eq!(app.call(SetPreference::Internet(Internet::Relay("ftp://a".into()))), Err(Refusal::BadRelay.into()));
    app.call(through()).unwrap();
    let table = Table::on(app);
    let mut link = once(|| Link::find(&table.link()).ok().filter(|it| it.host.relay.is_some()));
    link.host.sockets.clear();

    bruna.join(&link.to_string());
    becomes(Contact::Parted(Parting::NeedsInternet), || bruna.contact());
    bruna.app.call(through()).unwrap();
    table.answer(true);
    once(|| bruna.seat().scene.you);
    table.order(&bruna, json!({"type": "damage", "amount": 5, "kind": null, "magical": false}));
    becomes(7, || bruna.points());
}
