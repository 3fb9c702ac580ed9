//! Making and listing backups, finding an account in one, and the rescue of a damaged database.

use std::{fs, path::Path, thread, time::Duration};

use taverna_api::{
    Error, Event, Result,
    account::Account,
    backups::{ANDROID_BACKUP_MEGABYTES, BackupCard, BackupId, BackupReason, Backups, Rescue, UnlockBackup},
    command::Caller,
    ids::AccountId,
};
use taverna_store::{Backup, BackupJob, DATABASE, Login, Store, rescue};

use crate::{Backend, accounts, live::lasting, lock, upkeep};

/// After a daily backup has failed, so that a full disk does not slow every command.
const RETRY_MILLIS: i64 = 60 * 60 * 1000;

/// So that the copy does not compete with the first screen.
const AFTER_LAUNCH: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Daily {
    is_launching: bool,
    /// When it last failed, and why.
    failure: Option<(i64, Error)>,
}

/// Who the caller is in a backup, which may be of an earlier database where the caller had another id.
pub(crate) struct Claimant {
    account: Account,
    former_ids: Vec<AccountId>,
    /// Every id that is known to have signed up. What such a guest had is no longer a guest's.
    signed_up: Vec<AccountId>,
}

impl Claimant {
    pub fn of(backend: &Backend, caller: Caller) -> Result<Self> {
        let mut claimant = backend.transact(caller, |tx, owner| {
            let (account, mut signed_up) = (tx.signed_in()?.ok_or(Error::SignedOut)?, tx.account_ids()?);
            signed_up.retain(|id| *id != owner);
            Ok(Self { account, former_ids: tx.former_accounts(owner)?, signed_up })
        })?;
        let logins = Backup::all(&backend.folder)?.iter().flat_map(Backup::logins).collect::<Vec<_>>();
        claimant.signed_up.extend(logins.iter().map(|login| login.id));
        Ok(claimant)
    }

    /// The id under which the backup has the caller's things. Without one, the caller has nothing there.
    pub fn id_in(&self, backup: &Backup) -> Option<AccountId> {
        let own = self.account.id;
        if self.account.email.is_none() {
            return backup.guest().filter(|guest| *guest == own || !self.signed_up.contains(guest));
        }
        let ids = backup.logins().into_iter().map(|login| login.id).chain(backup.guest());
        ids.filter(|id| *id == own || self.former_ids.contains(id)).min_by_key(|id| *id != own)
    }

    /// The backup's account with the caller's e-mail, if the caller has yet to prove that it is theirs.
    fn locked_in(&self, backup: &Backup) -> Option<Login> {
        let is_proven = |id| id == self.account.id || self.former_ids.contains(&id);
        backup.logins().into_iter().find(|it| Some(&it.email) == self.account.email.as_ref() && !is_proven(it.id))
    }
}

/// Hands the day's backup to the upkeep thread if it is due. Its failure fails no command: Settings tells of it.
pub(crate) fn begin_daily(backend: &Backend, store: &mut Store) {
    let (now, mut daily) = (backend.fate.now(), lock(&backend.daily_backup));
    let has_just_failed =
        daily.failure.as_ref().is_some_and(|(at, _)| (0..RETRY_MILLIS).contains(&now.saturating_sub(*at)));
    if daily.is_launching || has_just_failed {
        return;
    }
    match store.daily_backup(now) {
        Ok(job) => job.into_iter().for_each(|job| drop(upkeep::back_up(backend, job))),
        Err(error) => daily.failure = Some((now, error.into())),
    }
}

/// Opens the store, and begins the day's backup after a while. What fails here fails again for the next command,
/// which knows what to do about it.
pub(crate) fn at_launch(backend: &Backend) {
    lock(&backend.daily_backup).is_launching = true;
    drop(backend.open());
    thread::sleep(AFTER_LAUNCH);
    lock(&backend.daily_backup).is_launching = false;
    drop(backend.open());
}

/// Makes the backup, on the upkeep thread.
pub(crate) fn run(backend: &Backend, job: BackupJob) -> Result<()> {
    let reason = job.reason();
    let mut made = job.run().map_err(Error::from).inspect_err(|error| log::error!("no backup: {error}"));
    if made.is_ok() {
        lock(&backend.daily_backup).failure = None;
    } else if reason == BackupReason::Daily {
        lock(&backend.daily_backup).failure = made.clone().err().map(|error| (backend.fate.now(), error));
        lock(&backend.store).iter_mut().for_each(Store::owe_backup);
    }
    if matches!(made, Err(Error::DataDamaged { .. })) {
        // The copy fails its check if the database does, and the store then sets the database aside.
        made = backend.with_store(|_| made);
    }
    backend.platform.publish(Event::BackupsChanged);
    made
}

/// Only the caller waits for it.
pub(crate) fn make(backend: &Backend, caller: Caller, reason: BackupReason) -> Result<()> {
    backend.owner(caller)?;
    let outcome =
        backend.with_store(|store| Ok(upkeep::back_up(backend, store.backup_job(reason, backend.fate.now())?)))?;
    outcome.recv().map_err(|error| Error::Internal { detail: error.to_string() })?
}

pub(crate) fn list(backend: &Backend, caller: Caller) -> Result<Backups> {
    let claimant = Claimant::of(backend, caller)?;
    let own_card = |backup: &Backup| {
        let (everyones, id) = (card(backup), claimant.id_in(backup));
        let heroes = everyones.heroes.and(id.map_or(Some(0), |id| backup.heroes(Some(id)).ok()));
        BackupCard { heroes, locked: claimant.locked_in(backup).is_some(), ..everyones }
    };
    let backups = Backup::all(&backend.folder)?.iter().map(own_card).collect();
    let failure = lock(&backend.daily_backup).failure.clone().map(|(_, error)| error);
    Ok(Backups { backups, failure, outgrows_android: outgrows_android(&backend.folder) })
}

/// The database and its log are nearly all that Android is told to back up.
fn outgrows_android(folder: &Path) -> bool {
    let size = |name: &str| fs::metadata(folder.join(name)).map_or(0, |it| it.len());
    size(DATABASE) + size(&format!("{DATABASE}-wal")) > u64::from(ANDROID_BACKUP_MEGABYTES) * 1_000_000
}

pub(crate) fn unlock(backend: &Backend, caller: Caller, UnlockBackup { backup, secret }: UnlockBackup) -> Result<()> {
    let claimant = Claimant::of(backend, caller)?;
    let login = claimant.locked_in(&Backup::find(&backend.folder, backup)?).ok_or(Error::BackupNotFound)?;
    accounts::prove_former(backend, &login, secret)?;
    backend.transact_as_device(|tx| Ok(tx.add_former_account(login.id, claimant.account.id)?))?;
    backend.platform.publish(Event::BackupsChanged);
    Ok(())
}

pub(crate) fn rescue(backend: &Backend) -> Result<Option<Rescue>> {
    if backend.open() != Err(Error::DataSetAside) {
        return Ok(None);
    }
    Ok(rescue::awaited(&backend.folder)?.map(|rescue::Awaited { folder, behind, best, salvage }| Rescue {
        folder: folder.display().to_string(),
        behind,
        closes_links: best.as_ref().is_some_and(|backup| lasting::would_close_links(backend, backup)),
        backup: best.as_ref().map(card),
        salvage: salvage.as_ref().map(card),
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
    [Event::SessionChanged, Event::HomebrewChanged].into_iter().for_each(|event| backend.publish(event));
    backend.resume();
    Ok(())
}

/// It counts the heroes of every account.
fn card(backup: &Backup) -> BackupCard {
    let &Backup { id, reason, at, .. } = backup;
    BackupCard { id, reason, at: at.try_into().unwrap_or(0), heroes: backup.heroes(None).ok(), locked: false }
}
