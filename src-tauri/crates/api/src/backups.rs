//! The automatic backups, and recovery from a damaged database.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::closed_set;

use crate::Error;

/// Backups are numbered as they are made, so their order holds whatever the clock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct BackupId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListBackups {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MakeBackup {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Backups {
    /// The backups, newest first.
    pub backups: Vec<BackupCard>,
    /// The reason why the last daily backup failed, if it did.
    pub failure: Option<Error>,
    /// Whether the data is too large for Android's own backup, which then stops silently.
    pub outgrows_android: bool,
}

/// The most data that Android's own backup copies for one app.
pub const ANDROID_BACKUP_MEGABYTES: u32 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackupCard {
    pub id: BackupId,
    pub reason: BackupReason,
    /// The time of the backup, in seconds since 1970.
    pub at: u32,
    /// The number of heroes in the backup. This is `None` if the backup cannot be read.
    pub heroes: Option<u32>,
    /// Whether the backup holds an earlier account with the caller's e-mail. [`UnlockBackup`] gives access to it.
    pub locked: bool,
}

/// Gives the caller ownership of their earlier account, in this backup and in every other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct UnlockBackup {
    pub backup: BackupId,
    /// The password or the recovery code of the earlier account.
    pub secret: String,
}

/// Tells the backend that the app has left the screen, and may be killed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReportAppHidden {}

closed_set! {
    /// A `Migration` or `Restore` backup is made just before that operation. A `Salvage` backup is what was left of a
    /// database that had lost its latest changes.
    pub enum BackupReason { Daily, Manual, Migration, Restore, Removal, Salvage }
}

/// Returns the rescue options while a damaged database is set aside, and `None` at any other time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetRescue {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Rescue {
    /// The folder that holds the damaged files.
    pub folder: String,
    /// Whether the database, instead of being damaged, was missing changes that had already been acknowledged.
    pub behind: bool,
    /// The readable backup with the most data. Its count of heroes covers every account.
    pub backup: Option<BackupCard>,
    /// What was left of the database. This is given only if `backup` has more data.
    pub salvage: Option<BackupCard>,
    /// Whether the record of revocations is lost too. If so, the rescue revokes every link, invitation and pairing.
    pub closes_links: bool,
}

/// Continues from a whole backup, or from an empty database if `backup` is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChooseRescue {
    pub backup: Option<BackupId>,
}
