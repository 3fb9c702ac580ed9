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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackupCard {
    pub id: BackupId,
    pub reason: BackupReason,
    /// Seconds since 1970.
    pub at: u32,
    /// Absent where it cannot be read.
    pub heroes: Option<u32>,
}

closed_set! {
    /// The last two are made before what they name.
    pub enum BackupReason { Daily, Manual, Migration, Restore }
}

/// Answers only while a damaged database is set aside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetRescue {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Rescue {
    /// Where the damaged files are.
    pub folder: String,
    /// The latest that passes its check, with the heroes of every account.
    pub backup: Option<BackupCard>,
}

/// Goes on from that backup, whole, or without one from nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChooseRescue {
    pub backup: Option<BackupId>,
}
