//! The SQLite store. A hero is a JSON document here: what is in it is the business of `taverna-rules`.

mod accounts;
mod backups;
mod column;
mod commits;
mod drafts;
mod error;
mod games;
mod heroes;
mod history;
mod homebrew;
mod journal;
mod live;
mod log;
mod logins;
mod marks;
mod migrate;
mod page_keys;
mod portraits;
mod query;
mod removal;
pub mod rescue;
mod rolls;
mod whole;

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

pub use accounts::{Credentials, Hashes};
pub use backups::Backup;
use commits::Progress;
pub use error::{Error, Result};
pub use heroes::{Document, StoredHero};
pub use history::{Step, StoredStep};
pub use homebrew::StoredBrew;
pub use journal::{Journal, StoredPage};
pub use log::{Change, Deed, Receipt};
pub use logins::Login;
pub use rolls::StoredRoll;
use rusqlite::{Connection, OpenFlags, TransactionBehavior, config::DbConfig};
use taverna_api::{backups::BackupReason, ids::ReplicaId};
pub use whole::{HeroVersion, WholeHero};

pub const DATABASE: &str = "taverna.sqlite";
const LOCK: &str = "taverna.lock";

/// How long a statement waits for another connection.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
    folder: PathBuf,
    progress: Progress,
    progress_file: File,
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
    /// Milliseconds since 1970.
    now: i64,
}

/// A backup that has yet to be made. It sees the database as it was when the job began, and needs no hold on the store.
pub struct BackupJob {
    source: Connection,
    folder: PathBuf,
    reason: BackupReason,
    now: i64,
    backing_up: Arc<Mutex<()>>,
}

impl Store {
    /// Takes the folder for this process, and brings its database up to date. One that is damaged, or behind what was
    /// acknowledged, is set aside. `now` is in milliseconds since 1970.
    pub fn open(folder: &Path, now: i64) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path, backups) = (lock(folder)?, folder.join(DATABASE), Backup::all(folder)?);
        // SQLite would take a file that is gone or emptied for a new database, and delete its log.
        let size = |path| fs::metadata(path).map_or(0, |file| file.len());
        let has_a_past = !backups.is_empty() || Progress::acknowledged(folder).is_some();
        let is_lost = size(path.clone()) == 0 && (has_a_past || size(migrate::beside(&path, "-wal")) > 0);
        let opened = (!is_lost && !rescue::is_awaited(folder)).then(|| migrate::open(&path, migrate::MIGRATIONS, now));
        match &opened {
            Some(Err(error)) if error.is_damage() => ::log::error!("the database is damaged: {error}"),
            None if !rescue::is_awaited(folder) => ::log::error!("the database is gone, or empty"),
            _ => {}
        }
        let behind = matches!(opened, Some(Err(Error::Behind)));
        if behind {
            rescue::salvage(folder, now)?;
        }
        let Some(mut connection) =
            opened.filter(|it| !behind && !it.as_ref().is_err_and(Error::is_damage)).transpose()?
        else {
            return rescue::set_aside(folder, behind, now).and(Err(Error::SetAside));
        };
        migrate::fill_in(&mut connection)?;
        let progress_file =
            File::options().create(true).write(true).truncate(false).open(folder.join(commits::FILE))?;
        let daily = backups.iter().find(|backup| backup.reason == BackupReason::Daily);
        let mut store = Self {
            progress: Progress::of(&connection)?,
            progress_file,
            connection,
            folder: folder.to_owned(),
            backed_up_on: daily.map(|backup| backups::day(backup.at * 1000)),
            backing_up: Arc::default(),
            _lock: lock,
        };
        // These are second copies. On a full disk the player must still be able to read and export.
        drop((
            store.progress.write(&store.progress_file),
            store.transact(now, |tx| tx.mend_logins(folder).and_then(|()| tx.copy_logins(folder))),
        ));
        Ok(store)
    }

    pub fn backup_job(&self, reason: BackupReason, now: i64) -> Result<BackupJob> {
        let source = Connection::open_with_flags(self.folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // One read transaction throughout, or each action played meanwhile would start the copy again.
        source.execute_batch("BEGIN")?;
        Progress::of(&source)?;
        Ok(BackupJob { source, folder: self.folder.clone(), reason, now, backing_up: self.backing_up.clone() })
    }

    /// Today's backup, unless there is one or there is nothing yet that a player would miss. It counts as made unless
    /// [`Self::owe_backup`] says otherwise.
    pub fn daily_backup(&mut self, now: i64) -> Result<Option<BackupJob>> {
        if self.backed_up_on == Some(backups::day(now)) || !has_anything(&self.connection)? {
            return Ok(None);
        }
        let job = self.backup_job(BackupReason::Daily, now)?;
        self.backed_up_on = Some(backups::day(now));
        Ok(Some(job))
    }

    pub fn owe_backup(&mut self) {
        self.backed_up_on = None;
    }

    /// Moves the write-ahead log into the database, so that the file is whole by itself. It waits for no reader, and
    /// says whether it could move all of it.
    pub fn checkpoint(&self) -> Result<bool> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let is_busy = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
        self.connection.busy_timeout(PATIENCE)?;
        self.progress_file.sync_data()?;
        Ok(!is_busy?)
    }

    /// How many transactions have changed the database.
    pub fn commits(&self) -> i64 {
        self.progress.commits
    }

    /// Checks it in full. If only the search index is damaged, that is made again.
    pub fn is_damaged(&self) -> bool {
        let checked =
            migrate::check(&self.connection, migrate::Depth::Whole).map(|search| search.mend(&self.connection));
        checked
            .inspect_err(|error| ::log::error!("the database fails its check: {error}"))
            .is_err_and(|it| it.is_damage())
    }

    /// For damage that shows while it is open.
    pub fn set_aside(self, now: i64) -> Result<()> {
        let _alone = self.backing_up.lock().unwrap_or_else(PoisonError::into_inner);
        // Closing would otherwise write the log into the damaged file, and delete it.
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        drop(self.connection);
        rescue::set_aside(&self.folder, false, now)
    }

    /// Commits if `work` succeeds, and otherwise leaves no trace.
    pub fn transact<T, E: From<Error>>(
        &mut self,
        now: i64,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let sql = self.connection.transaction_with_behavior(TransactionBehavior::Deferred).map_err(Error::from)?;
        let before = sql.total_changes();
        let value = work(&Transaction { sql: &sql, replica: self.progress.replica, now })?;
        let (has_written, commits) = (sql.total_changes() != before, self.progress.commits.saturating_add(1));
        if has_written {
            let count = sql.prepare_cached("UPDATE replica SET commits = ?1").and_then(|mut it| it.execute([commits]));
            count.map_err(Error::from)?;
        }
        sql.commit().map_err(Error::from)?;
        if has_written {
            self.progress.commits = commits;
            // The change is stored, so it must not be reported as failed.
            drop(self.progress.write(&self.progress_file));
        }
        Ok(value)
    }
}

impl BackupJob {
    pub fn reason(&self) -> BackupReason {
        self.reason
    }

    pub fn run(self) -> Result<()> {
        let _alone = self.backing_up.lock().unwrap_or_else(PoisonError::into_inner);
        Backup::make(&self.source, &self.folder, self.reason, self.now)
    }
}

/// Writes a small file beside its place and then moves it there, so that a failure leaves the earlier one whole.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut draft = File::create(path.with_extension("tmp"))?;
    draft.write_all(bytes)?;
    draft.sync_all()?;
    fs::rename(path.with_extension("tmp"), path)
}

/// Whether a player would miss anything that is in it.
fn has_anything(database: &Connection) -> Result<bool> {
    let query = "SELECT EXISTS (SELECT 1 FROM hero UNION ALL SELECT 1 FROM homebrew UNION ALL SELECT 1 FROM ranking
                 UNION ALL SELECT 1 FROM keepsake UNION ALL SELECT 1 FROM live)";
    Ok(database.prepare_cached(query)?.query_row([], |row| row.get(0))?)
}

fn lock(folder: &Path) -> Result<File> {
    // Windows refuses to lock a file that is open only for appending.
    let file = File::options().create(true).write(true).truncate(false).open(folder.join(LOCK))?;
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
        store.transact(0, |tx| keep(tx, "committed")).unwrap();

        let job = store.daily_backup(0).unwrap().unwrap();
        assert!(store.daily_backup(0).unwrap().is_none());
        store.transact(0, |tx| keep(tx, "later")).unwrap();
        assert!(!store.checkpoint().unwrap());
        assert_eq!(Backup::all(folder.path()).unwrap(), []);
        store.transact(0, |tx| keep(tx, "in flight").and_then(|()| job.run())).unwrap();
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
            store.transact(0, |tx| {
                tx.set_keepsake("first", Some(&Document { format: 1, json: json!(key) }))?;
                tx.set_keepsake(key, Some(&Document { format: 1, json: json!("x".repeat(100_000)) }))
            })
        };
        keep(&mut store, "a").unwrap();
        // SQLite then answers as it does when the disk is full.
        store.connection.pragma_update(None, "max_page_count", 1).unwrap();
        assert_eq!(keep(&mut store, "b").map_err(Into::into), Err(taverna_api::Error::DiskFull));
        assert_eq!(store.transact(0, |tx| tx.keepsake("first")).unwrap().unwrap().json, "a");
        store.connection.pragma_update(None, "max_page_count", 1_000_000).unwrap();
        keep(&mut store, "b").unwrap();
    }
}
