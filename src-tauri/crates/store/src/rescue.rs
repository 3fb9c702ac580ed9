//! A damaged database: setting it aside, and going on from a backup.

use std::{
    fs,
    path::{Path, PathBuf},
};

use taverna_api::backups::BackupId;
use uuid::Uuid;

use crate::{Backup, DATABASE, Result, backups, column::Text, migrate};

/// While it is there, the player has yet to choose. It holds the name of the folder with the damaged files.
const MARKER: &str = "taverna.damaged";
const FOLDER: &str = "damaged";

/// Where the damaged files are, and the latest good backup, if a choice is awaited.
pub fn awaited(folder: &Path) -> Result<Option<(PathBuf, Option<Backup>)>> {
    if !is_awaited(folder) {
        return Ok(None);
    }
    let aside = folder.join(FOLDER).join(fs::read_to_string(folder.join(MARKER)).unwrap_or_default());
    Ok(Some((aside, Backup::all(folder)?.into_iter().find(|backup| backup.copy().is_ok()))))
}

/// Puts that backup, or else an empty database, in the damaged one's place.
pub fn choose(folder: &Path, backup: Option<BackupId>, now: i64) -> Result<()> {
    let _lock = crate::lock(folder)?;
    if !is_awaited(folder) {
        return Ok(());
    }
    set_aside(folder, now)?;
    let path = folder.join(DATABASE);
    if let Some(id) = backup {
        let copy = Backup::find(folder, id)?.copy()?;
        // Its version vectors have been counted past. And whoever was signed in then may have signed out since.
        copy.execute(
            "UPDATE replica SET id = ?1, signed_in = (SELECT id FROM account WHERE id = signed_in AND email IS NULL)",
            [Text(Uuid::new_v4())],
        )?;
        backups::write(&copy, &folder.join("rescue.tmp"), &path)?;
    }
    migrate::open(&path, migrate::MIGRATIONS, now)?;
    Ok(fs::remove_file(folder.join(MARKER))?)
}

pub(crate) fn is_awaited(folder: &Path) -> bool {
    folder.join(MARKER).exists()
}

/// Into a folder that nothing was in. The marker comes first, so that a move cut short is finished later.
pub(crate) fn set_aside(folder: &Path, now: i64) -> Result<()> {
    let files = ["", "-wal", "-shm"].map(|end| format!("{DATABASE}{end}"));
    let present: Vec<_> = files.iter().filter(|name| folder.join(name).exists()).collect();
    if present.is_empty() && is_awaited(folder) {
        return Ok(());
    }
    let mut name = backups::stamp(now);
    while folder.join(FOLDER).join(&name).exists() {
        name.push('+');
    }
    let aside = folder.join(FOLDER).join(&name);
    fs::create_dir_all(&aside)?;
    fs::write(folder.join(MARKER), name)?;
    Ok(present.into_iter().try_for_each(|file| fs::rename(folder.join(file), aside.join(file)))?)
}
