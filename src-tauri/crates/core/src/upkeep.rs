//! The thread that maintains the database's files. It makes the backups one at a time, so that no command waits for
//! one, and it checkpoints when the changes pause.

use std::{
    sync::{
        Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

use taverna_api::Result;
use taverna_store::BackupJob;

use crate::{Core, backups, lock};

/// A checkpoint runs `IDLE_DELAY` after the last change, or `MAX_DELAY` after the first if that is sooner.
const IDLE_DELAY: Duration = Duration::from_secs(1);
const MAX_DELAY: Duration = Duration::from_secs(10);

enum UpkeepTask {
    Changed,
    BackUp(Box<BackupJob>, Sender<Result<()>>),
}

/// The handle of the upkeep thread, which starts with its first task.
#[derive(Default)]
pub struct Upkeep(Mutex<Option<(Sender<UpkeepTask>, JoinHandle<()>)>>);

impl Upkeep {
    /// Stops the thread, and returns once the queued backups are made.
    pub fn stop(&self) {
        let running = lock(&self.0).take();
        if let Some((tasks, thread)) = running {
            drop(tasks);
            drop(thread.join());
        }
    }
}

pub fn schedule_checkpoint(core: &Core) {
    send(core, UpkeepTask::Changed);
}

/// Queues a backup. The returned channel receives its result.
pub fn queue_backup(core: &Core, job: BackupJob) -> Receiver<Result<()>> {
    let (result_sender, result_receiver) = channel();
    send(core, UpkeepTask::BackUp(Box::new(job), result_sender));
    result_receiver
}

/// Checkpoints the database. Returns false if that must be tried again because another connection is reading.
pub fn checkpoint(core: &Core) -> bool {
    let checkpointed = lock(&core.store).as_ref().map_or(Ok(true), |store| store.checkpoint());
    checkpointed.inspect_err(|error| log::warn!("no checkpoint: {error}")).unwrap_or(true)
}

fn send(core: &Core, task: UpkeepTask) {
    let mut running = lock(&core.upkeep.0);
    if running.is_none() {
        let ((tasks, received), Some(core)) = (channel(), core.this.upgrade()) else { return };
        let thread = std::thread::Builder::new().name("upkeep".to_owned()).spawn(move || run(&core, &received));
        *running = thread.inspect_err(|error| log::error!("no upkeep thread: {error}")).ok().map(|it| (tasks, it));
    }
    if let Some((tasks, _)) = &*running {
        drop(tasks.send(task));
    }
}

fn run(core: &Core, tasks: &Receiver<UpkeepTask>) {
    let mut first_change: Option<Instant> = None;
    loop {
        let timeout = first_change.map(|at| MAX_DELAY.saturating_sub(at.elapsed()).min(IDLE_DELAY));
        let task = if timeout == Some(Duration::ZERO) {
            Err(RecvTimeoutError::Timeout)
        } else {
            tasks.recv_timeout(timeout.unwrap_or(Duration::MAX))
        };
        match task {
            Ok(UpkeepTask::Changed) => first_change = first_change.or(Some(Instant::now())),
            Ok(UpkeepTask::BackUp(job, result_sender)) => drop(result_sender.send(backups::run(core, *job))),
            Err(RecvTimeoutError::Timeout) => first_change = (!checkpoint(core)).then(Instant::now),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
