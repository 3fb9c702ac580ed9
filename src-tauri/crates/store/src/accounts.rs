//! Who this database is, and who keeps heroes in it.

use rusqlite::{Connection, OptionalExtension};
use taverna_api::ids::{AccountId, ReplicaId};
use uuid::Uuid;

use crate::{
    Result, Transaction,
    column::{self, Text},
};

impl Transaction<'_> {
    /// The account of whoever plays without signing in.
    pub fn guest(&self) -> Result<AccountId> {
        let (find, add) = ("SELECT id FROM account WHERE is_guest", "INSERT INTO account VALUES (?1, TRUE)");
        find_or_add(self.sql, find, add).map(AccountId)
    }
}

pub(crate) fn replica(sql: &Connection) -> Result<ReplicaId> {
    find_or_add(sql, "SELECT id FROM replica", "INSERT INTO replica VALUES (?1)").map(ReplicaId)
}

fn find_or_add(sql: &Connection, find: &str, add: &str) -> Result<Uuid> {
    if let Some(id) = sql.prepare_cached(find)?.query_row([], column::id).optional()? {
        return Ok(id);
    }
    let id = Uuid::new_v4();
    sql.execute(add, [Text(id)])?;
    Ok(id)
}
