//! The SQLite store. A hero is a JSON document here: what is in it is the business of `taverna-rules`.

mod accounts;
mod backups;
mod column;
mod drafts;
mod error;
mod games;
mod heroes;
mod history;
mod homebrew;
mod journal;
mod live;
mod log;
mod migrate;
mod portraits;
mod query;
pub mod rescue;
mod whole;

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

pub use accounts::{Credentials, Hashes};
pub use backups::Backup;
pub use error::{Error, Result};
pub use heroes::{Document, StoredHero};
pub use homebrew::StoredBrew;
pub use journal::StoredPage;
pub use log::{Change, Deed, Receipt};
use rusqlite::{Connection, OpenFlags, TransactionBehavior, config::DbConfig};
use taverna_api::{backups::BackupReason, ids::ReplicaId};
pub use whole::{Step, WholeHero};

pub const DATABASE: &str = "taverna.sqlite";
const LOCK: &str = "taverna.lock";

pub struct Store {
    connection: Connection,
    folder: PathBuf,
    replica: ReplicaId,
    /// The day of the last daily backup.
    backed_up_on: Option<i64>,
    /// Held while a backup is being made.
    backing_up: Arc<Mutex<()>>,
    /// The system lets go of it when the process ends, however it ends.
    _lock: File,
}

/// Everything is read and written through one of these.
pub struct Transaction<'a> {
    sql: &'a Connection,
    replica: ReplicaId,
}

impl Store {
    /// Takes the folder for this process, and brings its database up to date. A damaged one is set aside. `now` is in
    /// milliseconds since 1970.
    pub fn open(folder: &Path, now: i64) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path, backups) = (lock(folder)?, folder.join(DATABASE), Backup::all(folder)?);
        // SQLite would take a file that is gone or emptied for a new database, and delete its log.
        let size = |path| fs::metadata(path).map_or(0, |file| file.len());
        let is_lost = size(path.clone()) == 0 && (!backups.is_empty() || size(migrate::beside(&path, "-wal")) > 0);
        let opened = (!is_lost && !rescue::is_awaited(folder)).then(|| migrate::open(&path, migrate::MIGRATIONS, now));
        let Some(connection) = opened.filter(|it| !it.as_ref().is_err_and(Error::is_damage)).transpose()? else {
            return rescue::set_aside(folder, now).and(Err(Error::SetAside));
        };
        let daily = backups.iter().find(|backup| backup.reason == BackupReason::Daily);
        let backed_up_on = daily.map(|backup| backups::day(backup.at * 1000));
        let replica = accounts::replica(&connection)?;
        Ok(Self {
            connection,
            folder: folder.to_owned(),
            replica,
            backed_up_on,
            backing_up: Arc::default(),
            _lock: lock,
        })
    }

    pub fn back_up(&self, reason: BackupReason, now: i64) -> Result<()> {
        let _alone = self.backing_up.lock().unwrap_or_else(PoisonError::into_inner);
        Backup::make(&self.connection, &self.folder, reason, now)
    }

    /// Does nothing if today has one, or if there is nothing yet that a player would miss.
    pub fn back_up_daily(&mut self, now: i64) -> Result<()> {
        if self.is_backup_due(now)? {
            self.back_up(BackupReason::Daily, now)?;
            self.backed_up_on = Some(backups::day(now));
        }
        Ok(())
    }

    /// Today's backup, if it is due, as a job that needs no hold on the store. It counts as made unless
    /// [`Self::owe_backup`] says otherwise.
    pub fn daily_backup(&mut self, now: i64) -> Result<Option<impl FnOnce() -> Result<()> + use<>>> {
        if !self.is_backup_due(now)? {
            return Ok(None);
        }
        self.backed_up_on = Some(backups::day(now));
        let (folder, backing_up) = (self.folder.clone(), self.backing_up.clone());
        Ok(Some(move || {
            let _alone = backing_up.lock().unwrap_or_else(PoisonError::into_inner);
            let source = Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            // One read transaction throughout, or each action played meanwhile would start the copy again.
            source.execute_batch("BEGIN")?;
            accounts::replica(&source)?;
            Backup::make(&source, &folder, BackupReason::Daily, now)
        }))
    }

    pub fn owe_backup(&mut self) {
        self.backed_up_on = None;
    }

    fn is_backup_due(&self, now: i64) -> Result<bool> {
        const HAS_ANYTHING: &str = "SELECT EXISTS (SELECT 1 FROM hero UNION ALL SELECT 1 FROM homebrew
                                    UNION ALL SELECT 1 FROM ranking UNION ALL SELECT 1 FROM keepsake
                                    UNION ALL SELECT 1 FROM live)";
        Ok(self.backed_up_on != Some(backups::day(now))
            && self.connection.prepare_cached(HAS_ANYTHING)?.query_row([], |row| row.get(0))?)
    }

    pub fn is_damaged(&self) -> bool {
        migrate::check(&self.connection, migrate::Depth::Whole).is_err_and(|error| error.is_damage())
    }

    /// For damage that shows while it is open.
    pub fn set_aside(self, now: i64) -> Result<()> {
        let _alone = self.backing_up.lock().unwrap_or_else(PoisonError::into_inner);
        // Closing would otherwise write the log into the damaged file, and delete it.
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        drop(self.connection);
        rescue::set_aside(&self.folder, now)
    }

    /// Commits if `work` succeeds, and otherwise leaves no trace.
    pub fn transact<T, E: From<Error>>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, E>) -> Result<T, E> {
        let sql = self.connection.transaction_with_behavior(TransactionBehavior::Deferred).map_err(Error::from)?;
        let value = work(&Transaction { sql: &sql, replica: self.replica })?;
        sql.commit().map_err(Error::from)?;
        Ok(value)
    }
}

fn lock(folder: &Path) -> Result<File> {
    let file = File::options().create(true).append(true).open(folder.join(LOCK))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Error::InUse),
        // Where there are no file locks, as on some phones, the system runs one copy of an app anyway.
        Err(TryLockError::Error(error)) if error.kind() != std::io::ErrorKind::Unsupported => Err(error.into()),
        _ => Ok(file),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_backup_is_made_while_the_store_is_being_written() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path(), 0).unwrap();
        let keep = |tx: &Transaction, text| tx.set_keepsake("key", Some(&Document { format: 1, json: json!(text) }));
        assert!(store.daily_backup(0).unwrap().is_none());
        store.transact(|tx| keep(tx, "committed")).unwrap();

        let job = store.daily_backup(0).unwrap().unwrap();
        store.back_up_daily(0).unwrap();
        assert_eq!(Backup::all(folder.path()).unwrap(), []);
        store.transact(|tx| keep(tx, "in flight").and_then(|()| job())).unwrap();
        let [backup] = &Backup::all(folder.path()).unwrap()[..] else { panic!() };
        assert_eq!(backup.read(|tx| tx.keepsake("key")).unwrap().unwrap().json, "committed");

        store.owe_backup();
        assert!(store.daily_backup(0).unwrap().is_some());
    }

    #[test]
    fn a_full_disk_is_named_and_the_work_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path(), 0).unwrap();
        let keep = |store: &mut Store, key| {
            store.transact(|tx| {
                tx.set_keepsake("first", Some(&Document { format: 1, json: json!(key) }))?;
                tx.set_keepsake(key, Some(&Document { format: 1, json: json!("x".repeat(100_000)) }))
            })
        };
        keep(&mut store, "a").unwrap();
        // SQLite then answers as it does when the disk is full.
        store.connection.pragma_update(None, "max_page_count", 1).unwrap();
        assert_eq!(keep(&mut store, "b").map_err(Into::into), Err(taverna_api::Error::DiskFull));
        assert_eq!(store.transact(|tx| tx.keepsake("first")).unwrap().unwrap().json, "a");
        store.connection.pragma_update(None, "max_page_count", 1_000_000).unwrap();
        keep(&mut store, "b").unwrap();
    }
}
