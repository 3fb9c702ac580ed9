//! The automatic backups, and the way back from a damaged database.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Error, closed_set};

/// Backups are numbered as they are made, so their order holds whatever the clock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct BackupId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListBackups {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MakeBackup {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Backups {
    /// The latest first.
    pub backups: Vec<BackupCard>,
    /// Why the last daily one could not be made.
    pub failure: Option<Error>,
    /// The data is too large for Android's own backup, which then stops without a word.
    pub outgrows_android: bool,
}

/// The most that Android's own backup takes of an app.
pub const ANDROID_BACKUP_MEGABYTES: u32 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackupCard {
    pub id: BackupId,
    pub reason: BackupReason,
    /// Seconds since 1970.
    pub at: u32,
    /// Absent where it cannot be read.
    pub heroes: Option<u32>,
    /// It has an earlier account with the caller's e-mail, which [`UnlockBackup`] opens.
    pub locked: bool,
}

/// Makes the caller's earlier account in this backup, and in any other, the caller's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct UnlockBackup {
    pub backup: BackupId,
    /// That account's password, or its recovery code.
    pub secret: String,
}

/// Tells the backend that the app has left the screen, and may be killed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReportHidden {}

closed_set! {
    /// `Migration` and `Restore` are made before what they name. `Salvage` is what was left of a database that had
    /// lost its latest changes.
    pub enum BackupReason { Daily, Manual, Migration, Restore, Salvage }
}

/// Answers only while a damaged database is set aside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetRescue {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Rescue {
    /// Where the damaged files are.
    pub folder: String,
    /// The database was not damaged, but it lacked changes that had been acknowledged.
    pub behind: bool,
    /// The good one that has the most, with the heroes of every account.
    pub backup: Option<BackupCard>,
    /// What was left of the database, where that backup has more.
    pub salvage: Option<BackupCard>,
    /// The list of what was revoked is lost too, so every link, invitation and pairing will be revoked.
    pub closes_links: bool,
}

/// Goes on from that backup, whole, or without one from nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChooseRescue {
    pub backup: Option<BackupId>,
}
