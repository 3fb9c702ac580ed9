use rusqlite::ErrorCode;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("another process holds the data folder")]
    InUse,
    #[error("the database is at version {found}, and this build knows {supported}")]
    TooNew { found: u32, supported: u32 },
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

impl From<Error> for taverna_api::Error {
    fn from(error: Error) -> Self {
        use rusqlite::Error::FromSqlConversionFailure;
        let detail = error.to_string();
        match error {
            Error::InUse => Self::DataInUse,
            Error::TooNew { found, supported } => Self::DataTooNew { found, supported },
            Error::NoHero => Self::HeroNotFound,
            Error::NoPortrait => Self::PortraitNotFound,
            Error::NothingToUndo => Self::NothingToUndo,
            Error::NothingToRedo => Self::NothingToRedo,
            Error::Patch(_) | Error::Sql(FromSqlConversionFailure(..)) => Self::DataDamaged { detail },
            Error::Io(error) if error.kind() == std::io::ErrorKind::StorageFull => Self::DiskFull,
            Error::Sql(error) | Error::Migration(rusqlite_migration::Error::RusqliteError { err: error, .. }) => {
                match error.sqlite_error_code() {
                    Some(ErrorCode::DiskFull) => Self::DiskFull,
                    Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::DataDamaged { detail },
                    _ => Self::Storage { detail },
                }
            }
            Error::Io(_) | Error::Migration(_) => Self::Storage { detail },
        }
    }
}
