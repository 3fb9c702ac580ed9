//! The SQLite store. A hero is a JSON document here: what is in it is the business of `taverna-rules`.

mod accounts;
mod column;
mod drafts;
mod error;
mod games;
mod heroes;
mod history;
mod homebrew;
mod log;
mod migrate;
mod portraits;

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

pub use accounts::{Credentials, Hashes};
pub use error::{Error, Result};
pub use heroes::{Document, StoredHero};
pub use homebrew::StoredBrew;
pub use log::{Change, Deed, Receipt};
use rusqlite::{Connection, TransactionBehavior};
use taverna_api::ids::ReplicaId;

pub const DATABASE: &str = "taverna.sqlite";
const LOCK: &str = "taverna.lock";

pub struct Store {
    connection: Connection,
    replica: ReplicaId,
    /// The system lets go of it when the process ends, however it ends.
    _lock: File,
}

/// Everything is read and written through one of these.
pub struct Transaction<'a> {
    sql: &'a Connection,
    replica: ReplicaId,
}

impl Store {
    /// Takes the folder for this process, and brings its database up to date.
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = lock(folder)?;
        let connection = migrate::open(&folder.join(DATABASE), migrate::MIGRATIONS)?;
        let replica = accounts::replica(&connection)?;
        Ok(Self { connection, replica, _lock: lock })
    }

    /// Commits if `work` succeeds, and otherwise leaves no trace.
    pub fn transact<T, E: From<Error>>(&mut self, work: impl FnOnce(&Transaction) -> Result<T, E>) -> Result<T, E> {
        let sql = self.connection.transaction_with_behavior(TransactionBehavior::Deferred).map_err(Error::from)?;
        let value = work(&Transaction { sql: &sql, replica: self.replica })?;
        sql.commit().map_err(Error::from)?;
        Ok(value)
    }
}

fn lock(folder: &Path) -> Result<File> {
    let file = File::options().create(true).append(true).open(folder.join(LOCK))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Error::InUse),
        // Where there are no file locks, as on some phones, the system runs one copy of an app anyway.
        Err(TryLockError::Error(error)) if error.kind() != std::io::ErrorKind::Unsupported => Err(error.into()),
        _ => Ok(file),
    }
}
