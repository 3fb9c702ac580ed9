//! Making and listing backups, finding an account in one, and the rescue of a damaged database.

use std::{fs, path::Path, thread, time::Duration};

use taverna_api::{
    Error, Event, Result,
    account::Account,
    backups::{ANDROID_BACKUP_MEGABYTES, BackupCard, BackupId, BackupReason, Backups, Rescue, UnlockBackup},
    caller::Caller,
    ids::AccountId,
};
use taverna_store::{Backup, BackupJob, DATABASE, Login, Store, rescue};

use crate::{Core, accounts, lock, upkeep};

/// The delay before a failed daily backup is tried again, so that a full disk does not slow every command.
const RETRY_MILLIS: i64 = 60 * 60 * 1000;

/// The daily backup waits this long after launch, so that it does not compete with the first screen.
const LAUNCH_DELAY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct DailyBackupState {
    is_launching: bool,
    /// The time and the error of the last failed daily backup.
    failure: Option<(i64, Error)>,
}

/// The ids by which to find the caller in a backup. A backup may be of an earlier database, in which the caller had
/// another id.
pub struct CallerIdentity {
    account: Account,
    former_ids: Vec<AccountId>,
    /// The ids that are known to have signed up. A backup's guest with one of these ids has since become an account, so
    /// the current guest may not claim its data.
    signed_up: Vec<AccountId>,
}

impl CallerIdentity {
    pub fn load(core: &Core, caller: Caller) -> Result<Self> {
        let mut identity = core.transact(caller, |tx, owner| {
            let (account, mut signed_up) = (tx.signed_in()?.ok_or(Error::SignedOut)?, tx.account_ids()?);
            signed_up.retain(|id| *id != owner);
            Ok(Self { account, former_ids: tx.former_accounts(owner)?, signed_up })
        })?;
        let logins = Backup::all(&core.folder)?.iter().flat_map(Backup::logins).collect::<Vec<_>>();
        identity.signed_up.extend(logins.iter().map(|login| login.id));
        Ok(identity)
    }

    /// Returns the id under which the backup holds the caller's data, or `None` if it holds none.
    pub fn id_in(&self, backup: &Backup) -> Option<AccountId> {
        let own_id = self.account.id;
        if self.account.email.is_none() {
            return backup.guest().filter(|guest| *guest == own_id || !self.signed_up.contains(guest));
        }
        let ids = backup.logins().into_iter().map(|login| login.id).chain(backup.guest());
        ids.filter(|id| *id == own_id || self.former_ids.contains(id)).min_by_key(|id| *id != own_id)
    }

    /// Returns the backup's account with the caller's e-mail, if the caller has yet to prove that they own it.
    fn locked_login_in(&self, backup: &Backup) -> Option<Login> {
        let is_proven = |id| id == self.account.id || self.former_ids.contains(&id);
        backup.logins().into_iter().find(|it| Some(&it.email) == self.account.email.as_ref() && !is_proven(it.id))
    }
}

/// Queues the daily backup on the upkeep thread if it is due. A failure fails no command, and is shown in Settings.
pub fn begin_daily(core: &Core, store: &mut Store) {
    let (now, mut daily) = (core.now(), lock(&core.daily_backup));
    let has_just_failed =
        daily.failure.as_ref().is_some_and(|(at, _)| (0..RETRY_MILLIS).contains(&now.saturating_sub(*at)));
    if daily.is_launching || has_just_failed {
        return;
    }
    match store.daily_backup(now) {
        Ok(job) => job.into_iter().for_each(|job| drop(upkeep::queue_backup(core, job))),
        Err(error) => daily.failure = Some((now, error.into())),
    }
}

/// Opens the store, calls `prepare`, and starts the daily backup after a delay. Errors are ignored, since the next
/// command meets the same error and handles it.
pub fn at_launch(core: &Core, prepare: impl FnOnce()) {
    lock(&core.daily_backup).is_launching = true;
    drop(core.open());
    prepare();
    thread::sleep(LAUNCH_DELAY);
    lock(&core.daily_backup).is_launching = false;
    drop(core.open());
}

/// Makes the backup. The upkeep thread calls this.
pub fn run(core: &Core, job: BackupJob) -> Result<()> {
    let reason = job.reason();
    let mut result = job.run().map_err(Error::from).inspect_err(|error| log::error!("no backup: {error}"));
    if result.is_ok() {
        lock(&core.daily_backup).failure = None;
    } else if reason == BackupReason::Daily {
        lock(&core.daily_backup).failure = result.clone().err().map(|error| (core.now(), error));
        lock(&core.store).iter_mut().for_each(Store::mark_backup_due);
    }
    if matches!(result, Err(Error::DataDamaged { .. })) {
        // A damaged copy may mean a damaged database. `with_store` checks the database, and sets it aside if so.
        result = core.with_store(|_| result);
    }
    core.publish_without_waking(Event::BackupsChanged);
    result
}

/// Makes a backup and waits for it. Other commands keep running meanwhile.
pub fn make(core: &Core, caller: Caller, reason: BackupReason) -> Result<()> {
    core.owner(caller)?;
    let outcome = core.with_store(|store| Ok(upkeep::queue_backup(core, store.backup_job(reason, core.now())?)))?;
    outcome.recv().map_err(|error| Error::Internal { detail: error.to_string() })?
}

pub fn list(core: &Core, caller: Caller) -> Result<Backups> {
    let identity = CallerIdentity::load(core, caller)?;
    let own_card = |backup: &Backup| {
        let (all_accounts_card, id) = (card(backup), identity.id_in(backup));
        let heroes = all_accounts_card.heroes.and(id.map_or(Some(0), |id| backup.hero_count(Some(id)).ok()));
        BackupCard { heroes, locked: identity.locked_login_in(backup).is_some(), ..all_accounts_card }
    };
    let backups = Backup::all(&core.folder)?.iter().map(own_card).collect();
    let failure = lock(&core.daily_backup).failure.clone().map(|(_, error)| error);
    Ok(Backups { backups, failure, outgrows_android: outgrows_android(&core.folder) })
}

/// Returns whether the data exceeds the quota of Android's own backup. The database and its write-ahead log are nearly
/// all that Android is configured to back up.
fn outgrows_android(folder: &Path) -> bool {
    let size = |name: &str| fs::metadata(folder.join(name)).map_or(0, |it| it.len());
    size(DATABASE) + size(&format!("{DATABASE}-wal")) > u64::from(ANDROID_BACKUP_MEGABYTES) * 1_000_000
}

pub fn unlock(core: &Core, caller: Caller, UnlockBackup { backup, secret }: UnlockBackup) -> Result<()> {
    let identity = CallerIdentity::load(core, caller)?;
    let login = identity.locked_login_in(&Backup::find(&core.folder, backup)?).ok_or(Error::BackupNotFound)?;
    accounts::authenticate_former_account(core, &login, secret)?;
    core.transact_as_device(|tx| Ok(tx.add_former_account(login.id, identity.account.id)?))?;
    core.publish_without_waking(Event::BackupsChanged);
    Ok(())
}

pub fn rescue(core: &Core) -> Result<Option<Rescue>> {
    if core.open() != Err(Error::DataSetAside) {
        return Ok(None);
    }
    Ok(rescue::pending(&core.folder)?.map(|rescue::PendingRescue { folder, behind, best, salvage }| Rescue {
        folder: folder.display().to_string(),
        behind,
        closes_links: best.as_ref().is_some_and(|backup| core.hooks.rescue_revokes_links(core, backup)),
        backup: best.as_ref().map(card),
        salvage: salvage.as_ref().map(card),
    }))
}

/// Replaces a damaged database with that backup, or with an empty database. A database that opens is left as it is.
pub fn choose_rescue(core: &Core, backup: Option<BackupId>) -> Result<()> {
    let slot = lock(&core.store);
    if slot.is_none() {
        rescue::choose(&core.folder, backup, core.now())?;
        core.packs.invalidate();
    }
    drop(slot);
    [Event::SessionChanged, Event::HomebrewChanged].into_iter().for_each(|event| core.publish(event));
    Ok(())
}

/// Describes a backup, counting the heroes of every account.
fn card(backup: &Backup) -> BackupCard {
    let &Backup { id, reason, at, .. } = backup;
    BackupCard { id, reason, at: at.try_into().unwrap_or(0), heroes: backup.hero_count(None).ok(), locked: false }
}
