//! Opening a database of any released version.

use std::path::Path;

use rusqlite::{Connection, MAIN_DB, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::{Error, Result};

/// Append only: a released migration is never edited. The database's version is how many it has had.
pub(crate) const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/001-heroes.sql"),
    include_str!("../migrations/002-homebrew.sql"),
    include_str!("../migrations/003-games.sql"),
];

pub(crate) fn open(path: &Path, migrations: &[&str]) -> Result<Connection> {
    let supported = u32::try_from(migrations.len()).unwrap_or(u32::MAX);
    let found = version(path)?;
    if found > supported {
        return Err(Error::TooNew { found, supported });
    }
    let mut connection = Connection::open(path)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")?;
    if (1..supported).contains(&found) {
        connection.backup(MAIN_DB, path.with_extension(format!("version-{found}.sqlite")), None::<fn(_)>)?;
    }
    Migrations::from_iter(migrations.iter().map(|sql| M::up(sql).foreign_key_check())).to_latest(&mut connection)?;
    Ok(connection)
}

/// Read-only, so that a database which is then refused stays as it was.
fn version(path: &Path) -> Result<u32> {
    if !path.try_exists()? {
        return Ok(0);
    }
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "CREATE TABLE t (a TEXT); INSERT INTO t VALUES ('kept');";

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
        assert_eq!(columns(&folder.path().join("a.version-1.sqlite")), ["a"]);
    }

    #[test]
    fn a_failed_migration_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.sqlite");
        open(&path, &[FIRST]).unwrap();
        assert!(open(&path, &[FIRST, "ALTER TABLE t ADD b TEXT; SELECT * FROM nowhere;"]).is_err());
        assert_eq!((columns(&path), version(&path).unwrap()), (vec!["a".to_owned()], 1));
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
