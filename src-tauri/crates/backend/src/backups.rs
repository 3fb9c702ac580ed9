//! Making and listing backups, and the rescue of a damaged database.

use std::{thread, time::Duration};

use taverna_api::{
    Error, Event, Result,
    backups::{BackupCard, BackupId, BackupReason, Backups, Rescue},
    command::Caller,
    ids::AccountId,
};
use taverna_store::{Backup, Store, rescue};

use crate::{Backend, lock};

/// After a daily backup has failed, so that a full disk does not slow every command.
const RETRY_MILLIS: i64 = 60 * 60 * 1000;

/// So that the copy does not compete with the first screen.
const AFTER_LAUNCH: Duration = Duration::from_secs(3);

/// When the daily backup last failed, and why.
pub(crate) type Failure = Option<(i64, Error)>;

/// Its failure fails no command: Settings tells of it.
pub(crate) fn daily(backend: &Backend, store: &mut Store) -> Result<()> {
    let (now, mut failure) = (backend.fate.now(), lock(&backend.backup_failure));
    if failure.as_ref().is_some_and(|(at, _)| (0..RETRY_MILLIS).contains(&now.saturating_sub(*at))) {
        return Ok(());
    }
    let made = store.back_up_daily(now).map_err(Error::from).inspect_err(|error| log::error!("no backup: {error}"));
    *failure = made.clone().err().map(|error| (now, error));
    made
}

/// Opens the store, and makes the day's backup beside the commands. What fails here fails again for the next command,
/// which knows what to do about it.
pub(crate) fn at_launch(backend: &Backend) {
    let slot = || lock(&backend.store);
    let job = backend.opened(&mut slot()).ok().and_then(|store| store.daily_backup(backend.fate.now()).ok()?);
    let Some(job) = job else { return };
    thread::sleep(AFTER_LAUNCH);
    if job().is_err() {
        slot().iter_mut().for_each(Store::owe_backup);
    }
}

pub(crate) fn make(backend: &Backend, caller: Caller, reason: BackupReason) -> Result<()> {
    backend.owner(caller)?;
    backend.with_store(|store| Ok(store.back_up(reason, backend.fate.now())?))?;
    *lock(&backend.backup_failure) = None;
    Ok(())
}

pub(crate) fn list(backend: &Backend, caller: Caller) -> Result<Backups> {
    let owner = backend.owner(caller)?;
    let backups = Backup::all(&backend.folder)?.iter().map(|backup| card(backup, Some(owner))).collect();
    let failure = lock(&backend.backup_failure).clone();
    Ok(Backups { backups, failure: failure.map(|(_, error)| error) })
}

pub(crate) fn rescue(backend: &Backend) -> Result<Option<Rescue>> {
    if backend.open() != Err(Error::DataSetAside) {
        return Ok(None);
    }
    Ok(rescue::awaited(&backend.folder)?.map(|(folder, backup)| Rescue {
        folder: folder.display().to_string(),
        backup: backup.map(|backup| card(&backup, None)),
    }))
}

/// Does nothing to a database that opens.
pub(crate) fn choose_rescue(backend: &Backend, backup: Option<BackupId>) -> Result<()> {
    let slot = lock(&backend.store);
    if slot.is_none() {
        rescue::choose(&backend.folder, backup, backend.fate.now())?;
        backend.packs.forget();
    }
    drop(slot);
    crate::live::lasting::recall(backend);
    [Event::SessionChanged, Event::HomebrewChanged].into_iter().for_each(|event| backend.publish(event));
    Ok(())
}

fn card(backup: &Backup, owner: Option<AccountId>) -> BackupCard {
    let &Backup { id, reason, at, .. } = backup;
    BackupCard { id, reason, at: at.try_into().unwrap_or(0), heroes: backup.heroes(owner).ok() }
}
