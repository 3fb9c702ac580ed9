//! The SQLite store. It treats a hero as an opaque JSON document, whose contents `taverna-rules` defines.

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
mod migrate;
mod page_keys;
mod portraits;
mod query;
mod removal;
pub mod rescue;
mod rolls;
mod sync_markers;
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
use commits::CommitProgress;
pub use error::{Error, Result};
pub use heroes::{Document, StoredHero};
pub use history::{Step, StoredStep};
pub use homebrew::StoredHomebrew;
pub use journal::{StoredJournal, StoredPage};
pub use live::REVOKED_KIND;
pub use log::{ActionOrigin, ActionReceipt, DocumentChange, LogEntry};
pub use logins::Login;
pub use rolls::StoredRoll;
use rusqlite::{Connection, OpenFlags, TransactionBehavior, config::DbConfig};
use taverna_api::{backups::BackupReason, ids::BrowserId};
pub use whole::{HeroVersion, WholeHero};

pub const DATABASE: &str = "taverna.sqlite";
const LOCK_FILE: &str = "taverna.lock";

/// How long a statement waits for another connection.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
    folder: PathBuf,
    progress: CommitProgress,
    progress_file: File,
    /// The day of the last daily backup, counted from 1970.
    backed_up_on: Option<i64>,
    /// This lock is held while a backup is being made.
    backup_lock: Arc<Mutex<()>>,
    /// The lock on the data folder. The system releases it when the process ends, however it ends.
    _lock: File,
}

/// A database transaction. Everything is read and written through one.
pub struct Transaction<'a> {
    sql: &'a Connection,
    /// The time of the transaction, in milliseconds since 1970.
    now: i64,
    /// The browser on whose behalf the transaction runs.
    browser: Option<BrowserId>,
}

/// A backup that has yet to be made. It sees the database as it was when the job was created, through its own
/// connection, so the store need not be locked while it runs.
pub struct BackupJob {
    source: Connection,
    folder: PathBuf,
    reason: BackupReason,
    now: i64,
    backup_lock: Arc<Mutex<()>>,
}

impl<'a> Transaction<'a> {
    fn new(sql: &'a Connection, now: i64) -> Self {
        Self { sql, now, browser: None }
    }

    /// Returns the same transaction, on behalf of a browser.
    pub fn for_browser(&self, browser: BrowserId) -> Self {
        Self { browser: Some(browser), ..*self }
    }

    pub fn browser(&self) -> Option<BrowserId> {
        self.browser
    }

    /// Returns how many bytes of the database hold data.
    pub fn used_bytes(&self) -> Result<i64> {
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        Ok(self.sql.prepare_cached(query)?.query_row([], |row| row.get(0))?)
    }
}

impl Store {
    /// Locks the folder for this process, and migrates its database. A database that is damaged, or that lacks
    /// acknowledged changes, is set aside. `now` is in milliseconds since 1970.
    pub fn open(folder: &Path, now: i64) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path, backups) = (lock(folder)?, folder.join(DATABASE), Backup::all(folder)?);
        // SQLite would treat a missing or empty file as a new database, and delete its write-ahead log.
        let size = |path| fs::metadata(path).map_or(0, |file| file.len());
        let has_existed = !backups.is_empty() || CommitProgress::acknowledged(folder).is_some();
        let is_lost = size(path.clone()) == 0 && (has_existed || size(migrate::sidecar_path(&path, "-wal")) > 0);
        let opened = (!is_lost && !rescue::is_pending(folder)).then(|| migrate::open(&path, migrate::MIGRATIONS, now));
        match &opened {
            Some(Err(error)) if error.is_damage() => ::log::error!("the database is damaged: {error}"),
            None if !rescue::is_pending(folder) => ::log::error!("the database is gone, or empty"),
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
        migrate::backfill(&mut connection)?;
        let progress_file =
            File::options().create(true).write(true).truncate(false).open(folder.join(commits::FILE))?;
        let daily = backups.iter().find(|backup| backup.reason == BackupReason::Daily);
        let mut store = Self {
            progress: CommitProgress::from_database(&connection)?,
            progress_file,
            connection,
            folder: folder.to_owned(),
            backed_up_on: daily.map(|backup| backups::day_number(backup.at * 1000)),
            backup_lock: Arc::default(),
            _lock: lock,
        };
        // These files only mirror the database, so errors are ignored. On a full disk the player must still be able to
        // read and export.
        drop((
            store.progress.write(&store.progress_file),
            store.transact(now, |tx| tx.repair_logins(folder).and_then(|()| tx.copy_logins(folder))),
        ));
        Ok(store)
    }

    pub fn backup_job(&self, reason: BackupReason, now: i64) -> Result<BackupJob> {
        let source = Connection::open_with_flags(self.folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // The job holds one read transaction throughout. Otherwise each write made meanwhile would restart the copy.
        source.execute_batch("BEGIN")?;
        CommitProgress::from_database(&source)?;
        Ok(BackupJob { source, folder: self.folder.clone(), reason, now, backup_lock: self.backup_lock.clone() })
    }

    /// Returns the job for today's backup, unless that was already made or there is no user data yet. The backup counts
    /// as made from now on, unless [`Self::mark_backup_due`] is called.
    pub fn daily_backup(&mut self, now: i64) -> Result<Option<BackupJob>> {
        if self.backed_up_on == Some(backups::day_number(now)) || !has_user_data(&self.connection)? {
            return Ok(None);
        }
        let job = self.backup_job(BackupReason::Daily, now)?;
        self.backed_up_on = Some(backups::day_number(now));
        Ok(Some(job))
    }

    pub fn mark_backup_due(&mut self) {
        self.backed_up_on = None;
    }

    /// Moves the write-ahead log into the database, so that the file is complete by itself. It waits for no reader, and
    /// returns whether it moved the whole log.
    pub fn checkpoint(&self) -> Result<bool> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let is_busy = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
        self.connection.busy_timeout(BUSY_TIMEOUT)?;
        self.progress_file.sync_data()?;
        Ok(!is_busy?)
    }

    /// Returns how many transactions have changed the database.
    pub fn commit_count(&self) -> i64 {
        self.progress.commits
    }

    /// Runs a full integrity check. If only the search index is damaged, it is rebuilt, and the result is false.
    pub fn is_damaged(&self) -> bool {
        let checked = migrate::check(&self.connection, migrate::CheckDepth::Full)
            .map(|search_index| search_index.rebuild_if_damaged(&self.connection));
        checked
            .inspect_err(|error| ::log::error!("the database fails its check: {error}"))
            .is_err_and(|it| it.is_damage())
    }

    /// Closes the database and sets its files aside for a rescue. Use it when damage is found while the store is open.
    pub fn set_aside(self, now: i64) -> Result<()> {
        let _backup_guard = self.backup_lock.lock().unwrap_or_else(PoisonError::into_inner);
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
        let value = work(&Transaction::new(&sql, now))?;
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
        let _backup_guard = self.backup_lock.lock().unwrap_or_else(PoisonError::into_inner);
        Backup::make(&self.source, &self.folder, self.reason, self.now)
    }
}

/// Writes a small file under a temporary name and then renames it, so that a failure leaves the old file intact.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut temporary = File::create(path.with_extension("tmp"))?;
    temporary.write_all(bytes)?;
    temporary.sync_all()?;
    fs::rename(path.with_extension("tmp"), path)
}

/// Returns whether the database holds anything that a player would miss.
fn has_user_data(database: &Connection) -> Result<bool> {
    let query = "SELECT EXISTS (SELECT 1 FROM hero UNION ALL SELECT 1 FROM homebrew UNION ALL SELECT 1 FROM ranking
                 UNION ALL SELECT 1 FROM keepsake UNION ALL SELECT 1 FROM live)";
    Ok(database.prepare_cached(query)?.query_row([], |row| row.get(0))?)
}

fn lock(folder: &Path) -> Result<File> {
    // Windows refuses to lock a file that is open only for appending.
    let file = File::options().create(true).write(true).truncate(false).open(folder.join(LOCK_FILE))?;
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
        let save =
            |tx: &Transaction, text| tx.set_keyed_document("key", Some(&Document { format: 1, json: json!(text) }));
        assert!(store.daily_backup(0).unwrap().is_none());
        store.transact(0, |tx| save(tx, "committed")).unwrap();

        let job = store.daily_backup(0).unwrap().unwrap();
        assert!(store.daily_backup(0).unwrap().is_none());
        store.transact(0, |tx| save(tx, "later")).unwrap();
        assert!(!store.checkpoint().unwrap());
        assert_eq!(Backup::all(folder.path()).unwrap(), []);
        store.transact(0, |tx| save(tx, "in flight").and_then(|()| job.run())).unwrap();
        let [backup] = &Backup::all(folder.path()).unwrap()[..] else { panic!() };
        assert_eq!(backup.read(|tx| tx.keyed_document("key")).unwrap().unwrap().json, "committed");

        store.mark_backup_due();
        assert!(store.daily_backup(0).unwrap().is_some());
    }

    #[test]
    fn a_full_disk_is_named_and_the_work_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path(), 0).unwrap();
        let save = |store: &mut Store, key| {
            store.transact(0, |tx| {
                tx.set_keyed_document("first", Some(&Document { format: 1, json: json!(key) }))?;
                tx.set_keyed_document(key, Some(&Document { format: 1, json: json!("x".repeat(100_000)) }))
            })
        };
        save(&mut store, "a").unwrap();
        // With this limit, SQLite fails as it does when the disk is full.
        store.connection.pragma_update(None, "max_page_count", 1).unwrap();
        assert_eq!(save(&mut store, "b").map_err(Into::into), Err(taverna_api::Error::DiskFull));
        assert_eq!(store.transact(0, |tx| tx.keyed_document("first")).unwrap().unwrap().json, "a");
        store.connection.pragma_update(None, "max_page_count", 1_000_000).unwrap();
        save(&mut store, "b").unwrap();
    }
}
