//! Discovery between two hosts. The test puts each in a network namespace of its own, and joins them with one virtual
//! cable and nothing else.
//!
//! Not every system allows namespaces, so these tests are marked as ignored. `cargo xtask test` asks for them.
#![cfg(target_os = "linux")]

use std::{
    env,
    io::{BufRead, BufReader, Write, stdin},
    process::{Command, Stdio},
};

use serde_json::json;
use taverna_api::live::{BrowseTables, ConnectionStatus, GetLobby};

use super::{Player, Table, assert_eventually, wait_for};
use crate::app::App;

const ROLE_VARIABLE: &str = "TAVERNA_TEST_HOST";

#[derive(Clone, Copy, PartialEq)]
enum NetworkSetup {
    /// The cable is the default route.
    Home,
    /// There is no default route.
    OfflineHotspot,
    /// The default route is another interface, which leads nowhere.
    WithMobileData,
    /// The network is like `Home`, but the player's device is listening before it has an address.
    Late,
}

/// Returns a command that runs the current test again, in a new namespace.
fn rerun_as(role: &str, flags: &str) -> Command {
    let (mut command, test) = (Command::new("unshare"), std::thread::current());
    command.arg(flags).arg(env::current_exe().unwrap()).env(ROLE_VARIABLE, role);
    command.args(["--exact", test.name().unwrap(), "--ignored", "--nocapture"]);
    command
}

fn ip(lines: &[&str]) {
    lines
        .iter()
        .for_each(|line| assert!(Command::new("ip").args(line.split(' ')).status().unwrap().success(), "{line}"));
}

fn plug_in(network: NetworkSetup, interface: &str, host: u8) {
    ip(&[&format!("address add 192.0.2.{host}/24 dev {interface}"), &format!("link set {interface} up")]);
    match network {
        NetworkSetup::Home | NetworkSetup::Late => ip(&[&format!("route add default dev {interface}")]),
        NetworkSetup::OfflineHotspot => {}
        NetworkSetup::WithMobileData => ip(&[
            "link add name mobile type veth peer name tower",
            &format!("address add 198.51.100.{host}/32 dev mobile"),
            "link set mobile multicast off up",
            "link set tower up",
            "route add default dev mobile",
        ]),
    }
}

fn run_master(network: NetworkSetup) {
    println!("\nunplugged");
    let (mut lines, mut app) = (stdin().lines(), App::new());
    app.restart_with_a_network();
    lines.next();
    plug_in(network, "far", 2);
    let table = Table::open_on(app);
    table.answer_join_request(true);
    lines.next();
    table.edit(json!({"type": "findable", "on": false}));
    lines.next();
}

fn run_player(network: NetworkSetup) {
    let mut master = rerun_as("master", "-n").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut master_output = BufReader::new(master.stdout.take().unwrap()).lines();
    master_output.find(|line| line.as_ref().unwrap() == "unplugged");
    let signal_master = || writeln!(master.stdin.as_ref().unwrap()).unwrap();
    let mut bruna = Player::new("Bruna");
    bruna.app.restart_with_a_network();
    ip(&[&format!("link add name near type veth peer name far netns {}", master.id())]);
    signal_master();

    if network == NetworkSetup::Late {
        super::share_hero(&bruna.app, bruna.hero);
    }
    plug_in(network, "near", 1);
    bruna.app.call(BrowseTables { on: true }).unwrap();
    let found = || bruna.app.call(GetLobby {}).unwrap().found.unwrap();
    let table = wait_for(|| found().pop());
    assert_eq!(table.name, "A Torre Muda");
    bruna.join(&table.link);
    assert_eventually(ConnectionStatus::Live, || bruna.connection_status());

    signal_master();
    assert_eventually(0, || found().len());
    signal_master();
    assert!(master.wait().unwrap().success());
}

fn a_table_is_found_and_joined(network: NetworkSetup) {
    let Ok(role) = env::var(ROLE_VARIABLE) else {
        let output = rerun_as("player", "-rn").output().unwrap();
        let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        return assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
    };
    ip(&["link set lo up"]);
    if role == "master" { run_master(network) } else { run_player(network) }
}

#[test]
#[ignore = "it needs network namespaces"]
fn a_laptop_finds_a_table_on_the_local_network_and_joins_it() {
    a_table_is_found_and_joined(NetworkSetup::Home);
}

#[test]
#[ignore = "it needs network namespaces"]
fn a_table_is_found_on_a_hotspot_with_no_internet() {
    a_table_is_found_and_joined(NetworkSetup::OfflineHotspot);
}

#[test]
#[ignore = "it needs network namespaces"]
fn a_table_is_found_when_the_default_route_is_mobile_data() {
    a_table_is_found_and_joined(NetworkSetup::WithMobileData);
}

#[test]
#[ignore = "it needs network namespaces"]
fn a_table_is_found_when_the_network_comes_up_after_the_app() {
    a_table_is_found_and_joined(NetworkSetup::Late);
}
