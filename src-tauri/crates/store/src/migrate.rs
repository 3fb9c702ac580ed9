//! Opening a database of any released version.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};
use taverna_api::backups::BackupReason;

use crate::{Backup, Error, Result, Transaction, accounts, commits::CommitProgress};

/// This list is append-only: a released migration is never edited. A database's version is how many it has had.
pub(crate) const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/001-heroes.sql"),
    include_str!("../migrations/002-homebrew.sql"),
    include_str!("../migrations/003-games.sql"),
    include_str!("../migrations/004-journal.sql"),
    include_str!("../migrations/005-live.sql"),
    include_str!("../migrations/006-whole.sql"),
    include_str!("../migrations/007-pruning.sql"),
    include_str!("../migrations/008-packs.sql"),
];

pub(crate) enum CheckDepth {
    /// This checks everything except whether each index agrees with its table.
    Quick,
    Full,
}

/// The state of the journal's search index, in a database that is otherwise intact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SearchIndexState {
    Intact,
    Damaged,
}

impl SearchIndexState {
    /// Rebuilds a damaged index. If that fails, as on a full disk, everything but the search still works.
    pub fn rebuild_if_damaged(self, connection: &Connection) {
        if self == Self::Damaged {
            let rebuilt = connection.execute("INSERT INTO page_text (page_text) VALUES ('rebuild')", []);
            ::log::warn!("the journal's search index was damaged, and making it again gave {rebuilt:?}");
        }
    }
}

pub(crate) fn open(path: &Path, migrations: &[&str], now: i64) -> Result<Connection> {
    let (found, search_index) = examine(path, migrations)?;
    let mut connection = Connection::open(path)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")?;
    search_index.rebuild_if_damaged(&connection);
    if let Some(folder) = path.parent().filter(|_| (1..migrations.len()).contains(&(found as usize))) {
        Backup::make(&connection, folder, BackupReason::Migration, now)?;
    }
    to_latest(&mut connection, migrations)?;
    Ok(connection)
}

pub(crate) fn to_latest(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    version(connection, migrations)?;
    Ok(Migrations::from_iter(migrations.iter().map(|sql| M::up(sql).foreign_key_check())).to_latest(connection)?)
}

/// Fills in the ids and the page keys that older rows lack and that SQL alone cannot compute. A second run does
/// nothing.
pub(crate) fn backfill(connection: &mut Connection) -> Result<()> {
    let sql = connection.transaction()?;
    accounts::ensure_replica(&sql)?;
    let tx = Transaction::new(&sql, 0);
    tx.assign_missing_step_ids()?;
    tx.assign_missing_roll_ids()?;
    tx.index_pages()?;
    Ok(sql.commit()?)
}

/// Checks the database's integrity. The search index can be rebuilt, so damage to it alone is not an error.
pub(crate) fn check(connection: &Connection, depth: CheckDepth) -> Result<SearchIndexState> {
    let pragma = match depth {
        CheckDepth::Quick => "PRAGMA quick_check(2)",
        CheckDepth::Full => "PRAGMA integrity_check(2)",
    };
    let (mut query, mut search_index) = (connection.prepare(pragma)?, SearchIndexState::Intact);
    for message in query.query_map([], |row| row.get::<_, String>(0))? {
        match message? {
            message if message == "ok" => {}
            message if message.to_lowercase().contains("fts5") => search_index = SearchIndexState::Damaged,
            message => return Err(Error::Damaged(message)),
        }
    }
    Ok(search_index)
}

/// Returns the path of a file that SQLite keeps beside a database, such as its `-wal`.
pub(crate) fn sidecar_path(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Checks the database, and returns its version and the state of its search index. It opens the file read-only, so that
/// a database which is then refused stays as it was.
fn examine(path: &Path, migrations: &[&str]) -> Result<(u32, SearchIndexState)> {
    if !path.try_exists()? {
        return Ok((0, SearchIndexState::Intact));
    }
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let found = version(&connection, migrations)?;
    let search_index = check(&connection, CheckDepth::Quick)?;
    let (progress, folder) = (CommitProgress::from_database(&connection).ok(), path.parent().unwrap_or(path));
    let latest = Backup::all(folder).ok().and_then(|all| all.into_iter().next());
    // If the file with the commit count is missing, the latest backup of this same database gives a lower bound.
    let backed_up =
        || latest.as_ref()?.progress().filter(|it| progress.is_some_and(|current| current.replica == it.replica));
    let acknowledged = CommitProgress::acknowledged(folder).or_else(backed_up);
    let is_behind = acknowledged.is_some_and(|it| !progress.is_some_and(|progress| progress.has_reached(it)));
    if is_behind || (found == 0 && latest.is_some()) {
        ::log::error!("the database is at {progress:?}, and {acknowledged:?} was acknowledged");
        return Err(Error::Behind);
    }
    Ok((found, search_index))
}

fn version(connection: &Connection, migrations: &[&str]) -> Result<u32> {
    let supported = u32::try_from(migrations.len()).unwrap_or(u32::MAX);
    let found = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found > supported { Err(Error::TooNew { found, supported }) } else { Ok(found) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "CREATE TABLE t (a TEXT); INSERT INTO t VALUES ('kept');";

    fn open(path: &Path, migrations: &[&str]) -> Result<Connection> {
        super::open(path, migrations, 0)
    }

    fn columns(path: &Path) -> Vec<String> {
        let connection = Connection::open(path).unwrap();
        assert_eq!(connection.query_row("SELECT a FROM t", [], |row| row.get(0)), Ok("kept".to_owned()));
        connection.prepare("SELECT * FROM t").unwrap().column_names().map(String::from).collect()
    }

    #[test]
    fn a_migration_is_preceded_by_a_backup() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.sqlite");
        open(&path, &[FIRST]).unwrap();
        open(&path, &[FIRST, "ALTER TABLE t ADD b TEXT"]).unwrap();
        assert_eq!(columns(&path), ["a", "b"]);
        assert_eq!(columns(&folder.path().join("backups/000001-migration-1970-01-01-000000Z.sqlite")), ["a"]);
    }

    #[test]
    fn a_failed_migration_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.sqlite");
        open(&path, &[FIRST]).unwrap();
        assert!(open(&path, &[FIRST, "ALTER TABLE t ADD b TEXT; SELECT * FROM nowhere;"]).is_err());
        assert_eq!((columns(&path), examine(&path, &[FIRST]).unwrap().0), (vec!["a".to_owned()], 1));
    }

    #[test]
    fn a_newer_database_is_refused_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.sqlite");
        open(&path, &[FIRST, "ALTER TABLE t ADD b TEXT"]).unwrap();
        let bytes = std::fs::read(&path).unwrap();
        assert!(matches!(open(&path, &[FIRST]), Err(Error::TooNew { found: 2, supported: 1 })));
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }

    #[test]
    fn commits_are_durable() {
        let folder = tempfile::tempdir().unwrap();
        let connection = open(&folder.path().join("a.sqlite"), MIGRATIONS).unwrap();
        assert_eq!(connection.pragma_query_value(None, "journal_mode", |row| row.get(0)), Ok("wal".to_owned()));
        assert_eq!(connection.pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(2));
    }
}
