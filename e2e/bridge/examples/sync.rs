//! For `cargo xtask bench`, counts the bytes that two paired devices exchange when a hero gains 1 XP, once with a short
//! history and once with a long one. Prints them as JSON, one number for each repeat.

mod support;

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use support::BenchDevice;
use uuid::Uuid;

const SHORT_HISTORY: u32 = 50;
const LONG_HISTORY: u32 = 5000;
const REPEATS: u32 = 5;

/// Sync batches changes for a quarter of a second, so after this long without traffic it has nothing more to send.
const QUIET_PERIOD: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(120);

fn main() -> Result<()> {
    let (short, long) = (bytes_for_one_xp(SHORT_HISTORY)?, bytes_for_one_xp(LONG_HISTORY)?);
    println!("{}", json!({ "sync, short history": short, "sync, long history": long }));
    Ok(())
}

fn bytes_for_one_xp(history: u32) -> Result<Vec<u64>> {
    let folder = tempfile::tempdir()?;
    let (phone, laptop) = (BenchDevice::new(folder.path())?.0, BenchDevice::new(folder.path())?.0);
    let ready = &phone.call("hero_list", json!({}))?["ready"][0]["card"]["id"];
    let hero = phone.call("hero_take_ready", json!({"id": Uuid::new_v4(), "ready": ready, "language": "en"}))?;
    let act =
        |action: &Value| phone.call("hero_act", json!({"id": Uuid::new_v4(), "hero": hero, "intent": {"do": action}}));
    let actions = [
        json!({"type": "damage", "amount": 1, "kind": null}),
        json!({"type": "roll-dice", "expression": "1d20"}),
        json!({"type": "heal", "amount": 1}),
    ];
    actions.iter().cycle().take(history as usize).try_for_each(|action| act(action).map(drop))?;
    pair(&phone, &laptop)?;

    let xp = |view: &Value| view["sheet"]["experience"]["points"].as_u64();
    let traffic_after_one_xp = || {
        let gained = xp(&act(&json!({"type": "gain-xp", "amount": 1}))?["view"]).context("the hero has no XP")?;
        wait_for(|| xp(&laptop.call("hero_get", json!({"hero": hero})).ok()?).filter(|it| *it == gained))?;
        wait_for(|| {
            let traffic = phone.0.sync_traffic();
            sleep(QUIET_PERIOD);
            (phone.0.sync_traffic() == traffic).then_some(traffic)
        })
    };
    // The first total includes the sync of the whole history.
    let totals = (0..=REPEATS).map(|_| traffic_after_one_xp()).collect::<Result<Vec<_>>>()?;
    Ok(totals.iter().zip(totals.iter().skip(1)).map(|(before, after)| after - before).collect())
}

fn pair(phone: &BenchDevice, laptop: &BenchDevice) -> Result<()> {
    let wait_for_field =
        |device: &BenchDevice, path: &str| wait_for(|| device.call("sync_get", json!({})).ok()?.pointer(path).cloned());
    phone.call("sync_act", json!({"type": "invite", "name": "Phone"}))?;
    let link = wait_for_field(phone, "/pairing/invitation/link")?;
    laptop.call("sync_act", json!({"type": "accept", "link": link, "name": "Laptop"}))?;
    for device in [phone, laptop] {
        wait_for_field(device, "/pairing/contact/waiting")?;
        device.call("sync_act", json!({"type": "confirm"}))?;
    }
    Ok(())
}

fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(found) = poll() {
            return Ok(found);
        }
        ensure!(start.elapsed() < TIMEOUT, "the devices never came to agree");
        sleep(Duration::from_millis(50));
    }
}
