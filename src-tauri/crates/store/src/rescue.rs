//! The rescue of a database that is damaged or behind (it lacks acknowledged changes). Its files are set aside, and the
//! player continues from a backup.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, OpenFlags};
use taverna_api::{
    backups::{BackupId, BackupReason},
    ids::ReplicaId,
};
use uuid::Uuid;

use crate::{
    Backup, DATABASE, Result, Transaction, accounts, backups,
    column::Text,
    commits::{self, CommitProgress},
    migrate,
};

/// This file exists until the player has chosen a rescue. It holds the name of the folder with the damaged files,
/// followed by [`BEHIND`] if the database was behind.
const MARKER: &str = "taverna.damaged";
const BEHIND: &str = "\nbehind";
const FOLDER: &str = "damaged";

/// A rescue that is waiting for the player's choice, with the options to offer.
pub struct PendingRescue {
    /// The folder with the files that were set aside.
    pub folder: PathBuf,
    /// Whether the database was intact, and only lacked its latest changes.
    pub behind: bool,
    /// The intact backup with the most recent data.
    pub best: Option<Backup>,
    /// A backup of what was left of the database. This is set only if `best` has more recent data than it.
    pub salvage: Option<Backup>,
}

pub fn pending(folder: &Path) -> Result<Option<PendingRescue>> {
    if !is_pending(folder) {
        return Ok(None);
    }
    let marker = fs::read_to_string(folder.join(MARKER)).unwrap_or_default();
    let mut intact = Backup::all(folder)?.into_iter().filter(Backup::is_intact);
    let (mut best, mut salvage) = (intact.next(), None);
    if let Some(salvaged) = best.as_ref().filter(|it| it.reason == BackupReason::Salvage).and_then(Backup::progress) {
        // Someone may have overwritten the database with an older file, after the newer database was backed up.
        let was_replaced = CommitProgress::acknowledged(folder).is_some_and(|it| it.replica != salvaged.replica);
        let is_more_recent = |it: CommitProgress| {
            if it.replica == salvaged.replica { it.commits > salvaged.commits } else { was_replaced }
        };
        let latest = intact.find(|it| it.reason != BackupReason::Salvage);
        if let Some(backup) = latest.filter(|it| it.progress().is_some_and(is_more_recent)) {
            salvage = best.replace(backup);
        }
    }
    let aside = folder.join(FOLDER).join(marker.trim_end_matches(BEHIND));
    Ok(Some(PendingRescue { folder: aside, behind: marker.ends_with(BEHIND), best, salvage }))
}

/// Replaces the damaged database with that backup, or with an empty database. Either one gets every account that this
/// device knows of, and an empty one keeps the guest's id, so that the backups can still be restored.
pub fn choose(folder: &Path, backup: Option<BackupId>, now: i64) -> Result<()> {
    let _lock = crate::lock(folder)?;
    if !is_pending(folder) {
        return Ok(());
    }
    set_aside(folder, false, now)?;
    let backups = Backup::all(folder)?;
    let copy = match backup {
        Some(id) => Backup::find(folder, id)?.copy()?,
        None => {
            let mut empty = Connection::open_in_memory()?;
            migrate::to_latest(&mut empty, migrate::MIGRATIONS)?;
            if let Some(guest) = backups.iter().find_map(Backup::guest) {
                empty.execute("INSERT INTO account (id) VALUES (?1)", [Text(guest)])?;
            }
            empty
        }
    };
    let later_logins = backups.iter().filter(|it| Some(it.id) > backup).flat_map(Backup::logins).collect();
    accounts::ensure_replica(&copy)?;
    Transaction::new(&copy, now).restore_logins(folder, later_logins)?;
    // The copy is a different database from here on, so it gets a new id. An account that was signed in at the time of
    // the backup may have signed out since, so only the guest stays signed in.
    copy.execute(
        "UPDATE replica SET id = ?1, rescued = 1,
           signed_in = (SELECT id FROM account WHERE id = signed_in AND email IS NULL)",
        [Text(ReplicaId(Uuid::new_v4()))],
    )?;
    backups::write(&copy, &folder.join("rescue.tmp"), &folder.join(DATABASE))?;
    fs::write(folder.join(commits::FILE), "")?;
    Ok(fs::remove_file(folder.join(MARKER))?)
}

impl Transaction<'_> {
    /// Returns whether the database has been rescued since the last call.
    pub fn take_rescued(&self) -> Result<bool> {
        Ok(self.sql.execute("UPDATE replica SET rescued = 0 WHERE rescued", [])? > 0)
    }
}

/// Backs up what is left of a database that is behind, if it holds any user data.
pub(crate) fn salvage(folder: &Path, now: i64) -> Result<()> {
    let remains = Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if !crate::has_user_data(&remains).unwrap_or(false) {
        return Ok(());
    }
    Backup::make(&remains, folder, BackupReason::Salvage, now)
        .or_else(|it| if it.is_damage() { Ok(()) } else { Err(it) })
}

pub(crate) fn is_pending(folder: &Path) -> bool {
    folder.join(MARKER).exists()
}

/// Moves the database's files into a new folder. The marker is written first, so an interrupted move is finished later.
pub(crate) fn set_aside(folder: &Path, behind: bool, now: i64) -> Result<()> {
    let files = ["", "-wal", "-shm"].map(|suffix| format!("{DATABASE}{suffix}"));
    let present: Vec<_> = files.iter().filter(|name| folder.join(name).exists()).collect();
    if present.is_empty() && is_pending(folder) {
        return Ok(());
    }
    let mut name = backups::format_timestamp(now);
    while folder.join(FOLDER).join(&name).exists() {
        name.push('+');
    }
    let aside = folder.join(FOLDER).join(&name);
    fs::create_dir_all(&aside)?;
    fs::write(folder.join(MARKER), name + if behind { BEHIND } else { "" })?;
    Ok(present.into_iter().try_for_each(|file| fs::rename(folder.join(file), aside.join(file)))?)
}
