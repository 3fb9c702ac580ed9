//! Copies of the whole database, in `backups/`. A file has its final name only once it has passed its check.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    path::{Path, PathBuf},
};

use rusqlite::{Connection, MAIN_DB, OpenFlags};
use taverna_api::{
    backups::{BackupId, BackupReason},
    ids::AccountId,
};
use time::{Date, UtcDateTime};

use crate::{Error, Login, Result, Transaction, accounts, column::Text, commits::CommitProgress, migrate};

const FOLDER: &str = "backups";
const PARTIAL: &str = "partial.tmp";

const DAYS_KEPT: usize = 7;
/// Among older daily backups, the last of each week is kept, for this many weeks.
const WEEKS_KEPT: usize = 4;
/// The number of backups kept for each other reason. A salvage is never rotated out.
const OTHERS_KEPT: usize = 5;
const SECONDS_A_DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub id: BackupId,
    pub reason: BackupReason,
    /// The time of the backup, in seconds since 1970.
    pub at: i64,
    pub(crate) path: PathBuf,
}

impl Backup {
    pub fn find(data_folder: &Path, id: BackupId) -> Result<Self> {
        Self::all(data_folder)?.into_iter().find(|backup| backup.id == id).ok_or(Error::NoBackup)
    }

    /// Lists the backups, the latest first. A file whose name does not fit the pattern is ignored, and never touched.
    pub fn all(data_folder: &Path) -> Result<Vec<Self>> {
        let folder = data_folder.join(FOLDER);
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let mut all: Vec<_> = fs::read_dir(folder)?.filter_map(|entry| Self::from_path(entry.ok()?.path())).collect();
        all.sort_by_key(|backup| std::cmp::Reverse(backup.id));
        Ok(all)
    }

    /// Counts the heroes that are not in the bin. If `owner` is `None`, it counts those of every account.
    pub fn hero_count(&self, owner: Option<AccountId>) -> Result<u32> {
        let count = "SELECT count(*) FROM hero WHERE deleted_at IS NULL AND (?1 IS NULL OR owner = ?1)";
        Ok(self.open()?.query_row(count, [owner.map(Text)], |row| row.get(0))?)
    }

    /// Runs `work` on an in-memory copy of the backup, which is checked and migrated first.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&Transaction) -> Result<T, E>) -> Result<T, E> {
        let sql = self.copy()?;
        accounts::ensure_replica(&sql)?;
        work(&Transaction::new(&sql, 0))
    }

    /// Returns the accounts that had signed up. The list is empty if the backup cannot be read.
    pub fn logins(&self) -> Vec<Login> {
        self.read_unchecked(|tx| tx.logins()).unwrap_or_default()
    }

    pub fn guest(&self) -> Option<AccountId> {
        self.read_unchecked(|tx| tx.existing_guest()).ok()?
    }

    pub(crate) fn progress(&self) -> Option<CommitProgress> {
        CommitProgress::from_database(&self.open().ok()?).ok()
    }

    pub(crate) fn is_intact(&self) -> bool {
        // An empty file passes SQLite's check too, but it has no table of heroes.
        self.hero_count(None).is_ok()
            && self.progress().is_some()
            && self.open().and_then(|it| migrate::check(&it, migrate::CheckDepth::Full)).is_ok()
    }

    /// Reads the file as it is, unchecked and unmigrated.
    fn read_unchecked<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        work(&Transaction::new(&self.open()?, 0))
    }

    pub(crate) fn copy(&self) -> Result<Connection> {
        let (source, mut copy) = (self.open()?, Connection::open_in_memory()?);
        migrate::check(&source, migrate::CheckDepth::Full)?;
        // An empty file passes SQLite's check too, so this makes sure that the table of heroes exists.
        self.hero_count(None)?;
        rusqlite::backup::Backup::new(&source, &mut copy)?.step(-1)?;
        migrate::to_latest(&mut copy, migrate::MIGRATIONS)?;
        migrate::backfill(&mut copy)?;
        Ok(copy)
    }

    /// Makes a backup. Older backups are rotated out only after this one is checked and on the disk.
    pub(crate) fn make(source: &Connection, data_folder: &Path, reason: BackupReason, now: i64) -> Result<()> {
        let folder = data_folder.join(FOLDER);
        fs::create_dir_all(&folder)?;
        let all = Self::all(data_folder)?;
        let id = BackupId(all.first().map_or(0, |latest| latest.id.0).saturating_add(1));
        let path = folder.join(format!("{:06}-{reason}-{}.sqlite", id.0, format_timestamp(now)));
        write(source, &folder.join(PARTIAL), &path)?;

        let (all, daily, mut weeks) = (Self::all(data_folder)?, reason == BackupReason::Daily, BTreeSet::new());
        let same_reason = all.iter().filter(|backup| backup.reason == reason && reason != BackupReason::Salvage);
        for old in same_reason.skip(if daily { DAYS_KEPT } else { OTHERS_KEPT }) {
            let is_weekly = daily && weeks.len() < WEEKS_KEPT && weeks.insert(day_number(old.at * 1000) / 7);
            if !is_weekly && !old.is_last_of_its_database(&all) {
                fs::remove_file(&old.path)?;
            }
        }
        Ok(())
    }

    /// A rescue or a fresh start begins a new database, with a new id. Only the last intact backup of the old database
    /// holds the data that was left behind, so it is never rotated out. `all` starts with the backup just made.
    fn is_last_of_its_database(&self, all: &[Self]) -> bool {
        let replica_of = |backup: &Self| backup.progress().map(|it| it.replica);
        let replica = replica_of(self);
        let mut later = all.iter().filter(|it| it.id > self.id && it.reason != BackupReason::Salvage);
        replica.is_some()
            && replica != all.first().and_then(replica_of)
            && !later.any(|it| replica_of(it) == replica && it.is_intact())
    }

    fn open(&self) -> Result<Connection> {
        Ok(Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
    }

    fn from_path(path: PathBuf) -> Option<Self> {
        let name: Vec<_> = path.file_name()?.to_str()?.strip_suffix(".sqlite")?.split('-').collect();
        let [id, reason, year, month, day, time] = name[..] else { return None };
        let date =
            Date::from_calendar_date(year.parse().ok()?, month.parse::<u8>().ok()?.try_into().ok()?, day.parse().ok()?);
        let [hour, minute, second] = [0, 2, 4].map(|at| time.get(at..at + 2)?.parse().ok());
        let at = date.ok()?.with_hms(hour?, minute?, second?).ok()?.as_utc().unix_timestamp();
        Some(Self { id: BackupId(id.parse().ok()?), reason: reason.parse().ok()?, at, path })
    }
}

/// Copies a database with SQLite's backup API, into one file with no write-ahead log. A failure leaves no file behind.
pub(crate) fn write(source: &Connection, partial: &Path, path: &Path) -> Result<()> {
    let remove_partial_files = || {
        ["", "-wal", "-shm", "-journal"].map(|suffix| fs::remove_file(migrate::sidecar_path(partial, suffix)).is_ok())
    };
    remove_partial_files();
    let copy_and_check = || -> Result<()> {
        source.backup(MAIN_DB, partial, None::<fn(_)>)?;
        let copy = Connection::open(partial)?;
        copy.execute_batch("PRAGMA journal_mode = DELETE")?;
        migrate::check(&copy, migrate::CheckDepth::Full)?;
        drop(copy);
        File::options().write(true).open(partial)?.sync_all()?;
        fs::rename(partial, path)?;
        // Not every system can sync a folder.
        drop(path.parent().map(|folder| File::open(folder)?.sync_all()));
        Ok(())
    };
    copy_and_check().inspect_err(|_| _ = remove_partial_files())
}

/// Returns the number of the day in UTC, counted from 1970.
pub(crate) fn day_number(millis: i64) -> i64 {
    millis.div_euclid(SECONDS_A_DAY * 1000)
}

/// Formats a time for a file name, as in `2026-03-14-213000Z`.
pub(crate) fn format_timestamp(millis: i64) -> String {
    let at = UtcDateTime::from_unix_timestamp(millis.max(0) / 1000).unwrap_or(UtcDateTime::UNIX_EPOCH);
    let ((year, month, day), (hour, minute, second)) = (at.to_calendar_date(), at.as_hms());
    format!("{year}-{:02}-{day:02}-{hour:02}{minute:02}{second:02}Z", u8::from(month))
}
