//! Two hosts, each in a network namespace of this test's making, with one cable between them and no other.
#![cfg(target_os = "linux")]

use std::{
    env,
    io::{BufRead, BufReader, Write, stdin},
    process::{Command, Stdio},
};

use taverna_api::live::{Browse, Contact, GetLobby};

use super::{Player, Table, becomes, once};
use crate::app::App;

const ROLE: &str = "TAVERNA_TEST_HOST";
const TEST: &str = "live::discovery::a_laptop_finds_a_table_on_the_local_network_and_joins_it";

/// This test again, in a new namespace.
fn host(role: &str, flags: &str) -> Command {
    let mut command = Command::new("unshare");
    command.arg(flags).arg(env::current_exe().unwrap()).args(["--exact", TEST, "--nocapture"]).env(ROLE, role);
    command
}

fn ip(lines: &[&str]) {
    lines
        .iter()
        .for_each(|line| assert!(Command::new("ip").args(line.split(' ')).status().unwrap().success(), "{line}"));
}

fn plug_in(app: &App, port: &str, address: &str) {
    let (address, up) = (format!("address add {address}/24 dev {port}"), format!("link set {port} up"));
    ip(&["link set lo up", &address, &up, &format!("route add default dev {port}")]);
    app.device.0.lock().unwrap().has_a_network = true;
}

#[test]
fn a_laptop_finds_a_table_on_the_local_network_and_joins_it() {
    match env::var(ROLE).as_deref() {
        Ok("master") => {
            println!("\nunplugged");
            let (mut lines, app) = (stdin().lines(), App::new());
            lines.next();
            plug_in(&app, "far", "192.0.2.2");
            let table = Table::on(app);
            table.answer(true);
            lines.next();
        }
        Ok(_) => {
            let mut master = host("master", "-n").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let mut said = BufReader::new(master.stdout.take().unwrap()).lines();
            said.find(|line| line.as_ref().unwrap() == "unplugged");
            let bruna = Player::new("Bruna");
            ip(&[&format!("link add name near type veth peer name far netns {}", master.id())]);
            plug_in(&bruna.app, "near", "192.0.2.1");
            writeln!(master.stdin.as_ref().unwrap()).unwrap();

            bruna.app.call(Browse { on: true }).unwrap();
            let found = once(|| bruna.app.call(GetLobby {}).unwrap().found?.pop());
            assert_eq!(found.name, "A Torre Muda");
            bruna.join(&found.link);
            becomes(Contact::Live, || bruna.contact());
            assert!(master.wait().unwrap().success());
        }
        Err(_) => {
            let probe = Command::new("unshare").args("-rn ip link add type veth".split(' ')).output();
            if !probe.is_ok_and(|it| it.status.success()) {
                // Past the harness, which would keep it quiet.
                return writeln!(
                    std::io::stderr(),
                    "Discovery was not tested: this system allows no network namespace."
                )
                .unwrap();
            }
            let output = host("player", "-rn").output().unwrap();
            let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
            assert!(output.status.success() && said.contains("1 passed"), "{said}");
        }
    }
}
