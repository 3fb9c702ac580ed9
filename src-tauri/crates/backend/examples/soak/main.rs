//! `cargo xtask soak`: plays against backends in other processes, kills one at a random moment, sometimes deletes its
//! write-ahead log, and starts it again. One device plays alone, and then four sync and pass items.
//!
//! The test shows that no acknowledged change is lost without the player being told. A kill leaves the system's disk
//! cache intact, so a power cut is not simulated here. `synchronous=FULL` guards against that.

mod party;
mod process;
mod solo;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use party::Party;
use process::BackendProcess;
use serde_json::json;
use solo::SoloGame;

/// The longest that a backend runs before it is killed, counted from its first action.
const MAX_RUN_MICROS: u64 = 250_000;

#[derive(Default)]
struct SoakTotals {
    /// How many changes, rolls and items were lost or duplicated without the player being told.
    lost: usize,
    /// How many times a database or a backup failed its integrity check.
    damaged: usize,
    logs_removed: u32,
    /// How many times a backend reported that it had lost changes.
    losses_reported: u32,
}

fn main() -> Result<()> {
    let argument = std::env::args().nth(1).context("say how many kills")?;
    if argument == process::SERVE {
        return process::serve();
    }
    let (kills, mut totals) = (argument.parse()?, SoakTotals::default());
    let acknowledged = play_alone(kills, &mut totals)?;
    let (party_acknowledged, items_offered) = Party::set_up()?.play(kills, &mut totals)?;
    let SoakTotals { lost, damaged, logs_removed, losses_reported } = totals;
    let summary = json!({
        "kills": kills, "lost": lost, "acknowledged": acknowledged + party_acknowledged, "damaged": damaged,
        "items_offered": items_offered, "logs_removed": logs_removed, "told": losses_reported,
    });
    println!("{summary}");
    ensure!(lost == 0 && damaged == 0 && acknowledged > 0 && party_acknowledged > 0, "the soak failed");
    Ok(())
}

/// Returns how many changes were acknowledged.
fn play_alone(kills: u32, totals: &mut SoakTotals) -> Result<u32> {
    let folder = tempfile::tempdir()?;
    let mut game = SoloGame::set_up(&mut BackendProcess::start(folder.path(), 0)?)?;
    for kill in 1..=kills {
        // After every third kill the backend starts on a new day, so that some kills interrupt the daily backup.
        let mut backend = BackendProcess::start(folder.path(), kill / 3)?;
        let killer = backend.kill_after(Duration::from_micros(rand::random_range(0..MAX_RUN_MICROS)));
        while game.make_random_change(&mut backend)? {}
        ensure!(killer.join().is_ok_and(|killed| killed.is_ok()), "the backend could not be killed");

        let (mut backend, reported_loss) = totals.restart_killed(folder.path(), kill.saturating_sub(1) / 3)?;
        let missing = game.audit(&mut backend, folder.path())?;
        totals.lost += if reported_loss { 0 } else { missing };
        totals.damaged += solo::count_damaged_files(folder.path())?;
    }
    let (acknowledged, unanswered) = (game.acknowledged, game.stored_unanswered);
    println!("{acknowledged} changes were acknowledged, and {unanswered} were stored and killed before their answer");
    Ok(acknowledged)
}

impl SoakTotals {
    /// Restarts a backend that was killed, sometimes without its write-ahead log. Also returns whether the backend
    /// reported lost changes.
    fn restart_killed(&mut self, folder: &std::path::Path, days_ahead: u32) -> Result<(BackendProcess, bool)> {
        let log_was_removed = process::maybe_remove_wal(folder);
        let mut backend = BackendProcess::start(folder, days_ahead)?;
        let reported_loss = backend.rescue_if_behind()?;
        ensure!(log_was_removed || !reported_loss, "a kill alone lost changes");
        self.logs_removed += u32::from(log_was_removed);
        self.losses_reported += u32::from(reported_loss);
        Ok((backend, reported_loss))
    }
}
