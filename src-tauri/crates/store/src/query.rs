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

    pub(crate) fn list<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.sql.prepare_cached(query)?;
        Ok(statement.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
    }
}
