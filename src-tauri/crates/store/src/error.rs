use std::io::ErrorKind;

use rusqlite::{ErrorCode, ffi};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("another process holds the data folder")]
    InUse,
    #[error("the database is at version {found}, and this build knows {supported}")]
    TooNew { found: u32, supported: u32 },
    #[error("the database fails its check: {0}")]
    Damaged(String),
    #[error("the database lacks changes that were acknowledged")]
    Behind,
    #[error("a damaged database has been set aside")]
    SetAside,
    #[error("no such backup")]
    NoBackup,
    #[error("no such hero")]
    NoHero,
    #[error("no such portrait")]
    NoPortrait,
    #[error("nothing to undo")]
    NothingToUndo,
    #[error("nothing to redo")]
    NothingToRedo,
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Patch(#[from] json_patch::PatchError),
}

impl Error {
    /// Returns whether the database file itself is damaged, as opposed to one value in it.
    pub(crate) fn is_damage(&self) -> bool {
        let code = self.sqlite().map(|error| error.code);
        matches!(self, Self::Damaged(_)) || matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
    }

    fn sqlite(&self) -> Option<&ffi::Error> {
        match self {
            Self::Sql(error) | Self::Migration(rusqlite_migration::Error::RusqliteError { err: error, .. }) => {
                error.sqlite_error()
            }
            _ => None,
        }
    }
}

impl From<Error> for taverna_api::Error {
    fn from(error: Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        let detail = error.to_string();
        match error {
            Error::InUse => Self::DataInUse,
            Error::TooNew { found, supported } => Self::DataTooNew { found, supported },
            Error::SetAside => Self::DataSetAside,
            Error::NoBackup => Self::BackupNotFound,
            Error::NoHero => Self::HeroNotFound,
            Error::NoPortrait => Self::PortraitNotFound,
            Error::NothingToUndo => Self::NothingToUndo,
            Error::NothingToRedo => Self::NothingToRedo,
            Error::Patch(_)
            | Error::Sql(
                FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..),
            ) => Self::DataDamaged { detail },
            Error::Io(error) => match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::DataReadOnly,
                _ => Self::Storage { detail },
            },
            error if error.is_damage() => Self::DataDamaged { detail },
            error => match error.sqlite().map(|it| (it.code, it.extended_code)) {
                // A full disk shows as `SQLITE_IOERR_SHMSIZE` when the write-ahead log's index cannot grow.
                Some((ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE)) => Self::DiskFull,
                Some((ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied, _)) => {
                    Self::DataReadOnly
                }
                _ => Self::Storage { detail },
            },
        }
    }
}
