//! Detects a database that has lost its latest changes.
//!
//! SQLite silently drops a damaged or missing write-ahead log, which leaves a valid but older database. So the database
//! counts its commits, and the count is copied to a file before a change is acknowledged. The file is written after the
//! commit is on the disk, so even after a power cut it is never ahead of an intact database.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::Path,
};

use rusqlite::{Connection, Row};
use taverna_api::ids::ReplicaId;

use crate::column;

pub(crate) const FILE: &str = "taverna.commits";

/// A database's id, and how many commits it has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CommitProgress {
    pub replica: ReplicaId,
    pub commits: i64,
}

impl CommitProgress {
    /// Reads the count from a database. One whose schema predates the count is treated as having made no commits.
    pub fn from_database(database: &Connection) -> rusqlite::Result<Self> {
        database.query_row("SELECT * FROM replica", [], |row: &Row| {
            Ok(Self { replica: column::id(row)?, commits: row.get("commits").unwrap_or(0) })
        })
    }

    /// Reads the count from the file. Returns `None` if the file is missing or unreadable.
    pub fn acknowledged(data_folder: &Path) -> Option<Self> {
        let text = fs::read_to_string(data_folder.join(FILE)).ok()?;
        let (replica, commits) = text.lines().next()?.split_once(' ')?;
        Some(Self { replica: replica.parse().ok()?, commits: commits.parse().ok()? })
    }

    pub fn has_reached(self, other: Self) -> bool {
        self.replica == other.replica && self.commits >= other.commits
    }

    /// Writes the count to the file. The line has a fixed length, so rewriting it needs no free disk space.
    pub fn write(self, mut file: &File) -> io::Result<()> {
        file.rewind()?;
        file.write_all(format!("{} {:019}\n", self.replica, self.commits).as_bytes())
    }
}
