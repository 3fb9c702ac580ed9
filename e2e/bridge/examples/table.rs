//! For `cargo xtask bench`, times how long a roll by one of 12 players takes to reach every screen at the table, also with
//! half of them in browsers or while a map is being sent to them, and times a bare iroh round trip, all on loopback. Prints microseconds as JSON, one number
//! for each repeat.

#[path = "support/browser.rs"]
mod browser;
#[path = "support/map.rs"]
mod map;
mod support;

use std::{
    net::Ipv4Addr,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};
use browser::BenchBrowser;
use iroh::{Endpoint, RelayMode, endpoint::presets};
use map::BenchMap;
use serde_json::{Value, json};
use support::BenchDevice;
use uuid::Uuid;

const PLAYERS: usize = 12;
const REPEATS: u32 = 36;
/// The pause between two rolls, so that no roll is timed while it waits behind another.
const PAUSE: Duration = Duration::from_millis(150);
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
enum Player {
    Installed(BenchDevice),
    InBrowser(BenchBrowser),
}

impl Player {
    fn call(&self, name: &str, request: Value) -> Result<Value> {
        match self {
            Self::Installed(device) => device.call(name, request),
            Self::InBrowser(browser) => browser.call(name, request),
        }
    }

    fn take_ready_hero(&self, seat: usize) -> Result<Value> {
        let ready = &self.call("hero_list", json!({}))?["ready"][seat % 4]["card"]["id"];
        self.call("hero_take_ready", json!({"id": Uuid::new_v4(), "ready": ready, "language": "en"}))
    }

    /// Acts as a screen would: repeats the query after each event, and reports each new total at the top of the feed.
    fn watch(
        self,
        changes: Receiver<()>,
        (name, request): (&'static str, Value),
        shown_sender: Sender<(i64, Instant)>,
    ) {
        thread::spawn(move || {
            let mut last = None;
            while changes.recv().is_ok() {
                changes.try_iter().for_each(drop);
                let view = self.call(name, request.clone()).unwrap_or_default();
                let total = view.get("scene").unwrap_or(&view)["feed"][0]["what"]["rolled"][0]["total"].as_i64();
                if let Some(total) = total.filter(|it| last.replace(*it) != Some(*it)) {
                    _ = shown_sender.send((total, Instant::now()));
                }
            }
        });
    }
}

fn main() -> Result<()> {
    let ((installed, with_map), (mixed, _)) = (time_rolls(false)?, time_rolls(true)?);
    let round_trip = tokio::runtime::Runtime::new()?.block_on(bare_round_trips())?;
    println!(
        "{}",
        json!({ "every_screen": installed, "every_screen, with browsers": mixed, "every_screen, with a map": with_map, "iroh_round_trip": round_trip })
    );
    Ok(())
}

/// With `has_browsers`, every second player is in a browser's seat. Without, every second roll is made while a map is
/// on its way to all the players, and those rolls are returned separately.
fn time_rolls(has_browsers: bool) -> Result<(Vec<f64>, Vec<f64>)> {
    let (folder, campaign, (shown_sender, shown_totals)) = (tempfile::tempdir()?, Uuid::new_v4(), channel());
    let (master, changes) = BenchDevice::new(folder.path())?;
    let edit = |edit| master.call("campaign_edit", json!({"campaign": campaign, "edit": edit}));
    let wait_for_field = |path: &str| loop {
        if let Some(found) = master.call("campaign_get", json!({"campaign": campaign}))?.pointer(path) {
            return anyhow::Ok(found.clone());
        }
        changes.recv_timeout(TIMEOUT).with_context(|| format!("no {path}"))?;
    };
    master.call("campaign_create", json!({"campaign": campaign, "name": "Bench"}))?;
    edit(json!({"type": "open", "on": true}))?;
    let edit_browsers = |change| edit(json!({"type": "browsers", "edit": change}));
    edit_browsers(json!({"change": "serve", "on": has_browsers}))?;
    let mut players = Vec::new();
    for seat in 0..PLAYERS {
        let (player, hero, changes) = if has_browsers && seat % 2 == 1 {
            let host = wait_for_field("/browsers/addresses/0/host")?;
            let browser = BenchBrowser::ask_to_join(host.as_str().unwrap_or_default())?;
            edit_browsers(json!({"change": "admit", "request": wait_for_field("/browsers/requests/0/id")?}))?;
            let (changes, player) = (browser.listen()?, Player::InBrowser(browser));
            (player.clone(), player.take_ready_hero(seat)?, changes)
        } else {
            let (device, changes) = BenchDevice::new(folder.path())?;
            let player = Player::Installed(device);
            let hero = player.take_ready_hero(seat)?;
            player.call("seat_join", json!({"hero": hero, "link": wait_for_field("/invitation/link")?}))?;
            edit(json!({"type": "answer", "knock": wait_for_field("/knocks/0/id")?, "admit": true}))?;
            (player, hero, changes)
        };
        wait_for_field(&format!("/fighters/{seat}/vitals/max"))?;
        player.clone().watch(changes, ("seat_get", json!({"hero": hero})), shown_sender.clone());
        players.push((player, hero));
    }
    Player::Installed(master.clone()).watch(changes, ("campaign_get", json!({"campaign": campaign})), shown_sender);

    let map = (!has_browsers).then(|| BenchMap::import(&master, campaign)).transpose()?;
    let (mut every_screen, mut with_map) = (Vec::new(), Vec::new());
    let rounds = if has_browsers { 1 } else { 2 };
    for (repeat, (player, hero)) in
        (0..REPEATS * rounds).zip(players.iter().flat_map(|it| vec![it; rounds as usize]).cycle())
    {
        let sent_map = map.as_ref().filter(|_| repeat % 2 == 1);
        map.iter().try_for_each(|it| it.show(sent_map.is_some()))?;
        // The pauses differ, so that the rolls meet the transfer at different points.
        thread::sleep(2 * PAUSE + Duration::from_millis(u64::from(repeat) * 7));
        let (start, action) =
            (Instant::now(), json!({"type": "roll-dice", "expression": format!("1d20+{}", repeat * 20)}));
        let response =
            player.call("hero_act", json!({"id": Uuid::new_v4(), "hero": hero, "intent": {"do": action}}))?;
        let mut last = start;
        for _ in 0..=PLAYERS {
            let (total, shown_at) = shown_totals.recv_timeout(TIMEOUT)?;
            anyhow::ensure!(response["rolls"][0]["total"] == total, "a screen shows another roll");
            last = last.max(shown_at);
        }
        if sent_map.is_some() {
            anyhow::ensure!(
                !BenchMap::has_arrived(|name, request| player.call(name, request), hero)?,
                "the map came first"
            );
        }
        if sent_map.is_some() { &mut with_map } else { &mut every_screen }.push((last - start).as_secs_f64() * 1e6);
    }
    // This leaves the devices idle while the next table is timed.
    edit(json!({"type": "open", "on": false}))?;
    Ok((every_screen, with_map))
}

/// Times the round trip of one byte on an open stream, with the same pause between repeats as the rolls have.
async fn bare_round_trips() -> Result<Vec<f64>> {
    let bind = async || {
        let builder = Endpoint::builder(presets::Minimal).alpns(vec![b"echo".to_vec()]).relay_mode(RelayMode::Disabled);
        anyhow::Ok(builder.clear_ip_transports().bind_addr((Ipv4Addr::LOCALHOST, 0))?.bind().await?)
    };
    let (client, server) = (bind().await?, bind().await?);
    let address = server.addr();
    tokio::spawn(async move {
        let connection = server.accept().await.ok_or_else(|| anyhow!("nobody called"))?.await?;
        let (mut send, mut receive) = connection.accept_bi().await?;
        anyhow::Ok(tokio::io::copy(&mut receive, &mut send).await?)
    });
    let connection = client.connect(address, b"echo").await?;
    let ((mut send, mut receive), mut samples) = (connection.open_bi().await?, Vec::new());
    for _ in 0..REPEATS {
        tokio::time::sleep(PAUSE).await;
        let start = Instant::now();
        send.write_all(&[0]).await?;
        receive.read_exact(&mut [0]).await?;
        samples.push(start.elapsed().as_secs_f64() * 1e6);
    }
    Ok(samples)
}
