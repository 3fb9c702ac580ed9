//! `cargo xtask soak`: plays against a backend in another process, kills it at a random moment, and starts it again.
//!
//! It shows that nothing is acknowledged before it is committed. A kill leaves the system's cache alone, so a power cut
//! is the business of `synchronous=FULL`, and is not tried here.

mod ledger;
mod process;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ledger::Ledger;
use process::Process;
use serde_json::json;

/// From the first action after a start.
const LONGEST_LIFE_MICROS: u64 = 250_000;

fn main() -> Result<()> {
    let argument = std::env::args().nth(1).context("say how many kills")?;
    if argument == process::SERVE {
        return process::serve();
    }
    let (kills, folder): (u32, _) = (argument.parse()?, tempfile::tempdir()?);
    let (mut ledger, mut lost, mut damaged) = (Ledger::open(&mut Process::start(folder.path(), 0)?)?, 0, 0);
    for kill in 1..=kills {
        // Every third life starts on a new day, so that some kills land in a backup.
        let mut backend = Process::start(folder.path(), kill / 3)?;
        let killer = backend.kill_after(Duration::from_micros(rand::random_range(0..LONGEST_LIFE_MICROS)));
        while ledger.play(&mut backend)? {}
        ensure!(killer.join().is_ok_and(|killed| killed.is_ok()), "the backend could not be killed");

        let mut backend = Process::start(folder.path(), kill.saturating_sub(1) / 3)?;
        lost += ledger.audit(&mut backend, folder.path())?;
        damaged += ledger::damaged_files(folder.path())?;
    }
    let (acknowledged, in_flight) = (ledger.acknowledged, ledger.landed_unanswered);
    println!("{acknowledged} changes were acknowledged, and {in_flight} were stored and killed before their answer");
    println!("{}", json!({ "kills": kills, "lost": lost, "acknowledged": acknowledged, "damaged": damaged }));
    ensure!(lost == 0 && damaged == 0 && acknowledged > 0, "the soak failed");
    Ok(())
}
