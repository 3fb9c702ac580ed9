//! When a device listens for connections, and how its peers find it again.

use std::net::{Ipv4Addr, UdpSocket};

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use serde_json::json;
use taverna_api::{
    Refusal,
    live::{ConnectionStatus, DisconnectReason, InternetMode, ReadLink},
    preferences::SetPreference,
};
use taverna_p2p::{KEY_FILE, Link};

use super::{Player, Table, assert_eventually, wait_for};
use crate::app::App;

#[test]
fn nothing_listens_unless_a_table_is_open_and_reading_a_link_dials_nobody() {
    let (table, bruna) = (Table::open(), Player::new("Bruna"));
    let link = table.link();
    bruna.app.backend.resume();
    bruna.app.backend.open_link(&link);
    for name in ["lobby_get", "sync_get"] {
        bruna.app.call_json(name, json!({}));
    }
    assert_eq!(bruna.app.call(ReadLink::Opened).unwrap().unwrap().name, "A Torre Muda");
    assert_eq!(bruna.app.call(ReadLink::Opened), Ok(None));
    assert_eq!(table.app.call(ReadLink::Text(link.clone())), Err(Refusal::OwnLink.into()));
    assert!(!bruna.app.folder.path().join(KEY_FILE).exists());

    let socket = Link::find(&link).unwrap().host.sockets[0];
    assert!(socket.ip().is_loopback() && UdpSocket::bind(socket).is_err());
    table.edit(json!({"type": "open", "on": false}));
    wait_for(|| UdpSocket::bind(socket).ok());
}

#[test]
fn a_master_keeps_its_key_and_port_and_on_another_port_a_new_scan_needs_no_admission() {
    let mut table = Table::open();
    let (first, bruna) = (table.link(), table.seat_new_player("Bruna"));
    table.app.restart();
    wait_for(|| (bruna.connection_status() != ConnectionStatus::Live).then_some(()));
    assert_eq!(table.link(), first);
    assert_eventually(ConnectionStatus::Live, || bruna.connection_status());

    table.app.restart();
    let _taken = wait_for(|| UdpSocket::bind(Link::find(&first).unwrap().host.sockets[0]).ok());
    let second = table.link();
    assert_ne!(second, first);
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::NotAnswering), || bruna.connection_status());
    assert_eq!(bruna.app.call(ReadLink::Text(second.clone())).unwrap().unwrap().seated, [bruna.hero]);
    bruna.join(&second);
    assert_eventually(ConnectionStatus::Live, || bruna.connection_status());
    assert_eq!(table.console().fighters.len(), 1);
}

#[test]
fn a_table_is_reached_through_a_relay_only_with_the_internet_switched_on() {
    let (runtime, mut config) = (tokio::runtime::Runtime::new().unwrap(), ServerConfig::default());
    config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
    let relay = runtime.block_on(Server::spawn(config)).unwrap();
    let use_relay = || SetPreference::Internet(InternetMode::Relay(format!("http://{}", relay.http_addr().unwrap())));
    let (app, bruna) = (App::new(), Player::new("Bruna"));
    assert_eq!(app.call(SetPreference::Internet(InternetMode::Relay("ftp://a".into()))), Err(Refusal::BadRelay.into()));
    app.call(use_relay()).unwrap();
    let table = Table::open_on(app);
    let mut link = wait_for(|| Link::find(&table.link()).ok().filter(|it| it.host.relay.is_some()));
    link.host.sockets.clear();

    bruna.join(&link.to_string());
    assert_eventually(ConnectionStatus::Parted(DisconnectReason::NeedsInternet), || bruna.connection_status());
    bruna.app.call(use_relay()).unwrap();
    table.answer_join_request(true);
    wait_for(|| bruna.seat().scene.you);
    table.quick_action(&bruna, json!({"type": "damage", "amount": 5, "kind": null, "magical": false}));
    assert_eventually(7, || bruna.hit_points());
}

#[cfg(unix)]
#[test]
fn commands_go_on_while_the_node_is_starting() {
    let app = App::new();
    // Reading a named pipe blocks until it is written, which holds the node's start at loading the device's key.
    let key_file = app.folder.path().join(taverna_backend::KEY_FILE);
    assert!(std::process::Command::new("mkfifo").arg(&key_file).status().unwrap().success());
    app.call_json("lobby_browse", json!({"on": true}));
    // Opening the pipe returns only once the network loop has opened its other end.
    let pipe = std::fs::File::options().write(true).open(&key_file).unwrap();
    std::thread::scope(|scope| {
        let (_pipe, lobby) = (pipe, scope.spawn(|| app.call_json("lobby_get", json!({}))));
        super::wait_for(|| lobby.is_finished().then_some(()));
        assert_eq!(lobby.join().unwrap()["found"], json!([]));
    });
}
