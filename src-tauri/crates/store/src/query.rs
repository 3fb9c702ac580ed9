//! Reading rows. Each statement is kept in the connection's cache.

use rusqlite::{OptionalExtension, Params, Row};

use crate::{Result, Transaction};

impl Transaction<'_> {
    pub(crate) fn find<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.sql.prepare_cached(query)?;
        Ok(statement.query_row(values, read).optional()?)
    }

    /// Returns the rows that can be read, so that one bad row does not fail the whole list.
    pub(crate) fn list<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.list_all(query, values, read)?.into_iter().flatten().collect())
    }

    /// Returns every row, with `None` for each that cannot be read.
    pub(crate) fn list_all<T>(
        &self,
        query: &str,
        values: impl Params,
        mut read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<Option<T>>> {
        let mut statement = self.sql.prepare_cached(query)?;
        Ok(statement.query_map(values, |row| Ok(read(row).ok()))?.collect::<rusqlite::Result<_>>()?)
    }
}
