//! Portraits. An intact portrait is never replaced, since an undo may bring any of them back.

use rusqlite::{OptionalExtension, params};
use taverna_api::ids::{AccountId, PortraitId};

use crate::{Error, Result, Transaction, column::Text};

impl Transaction<'_> {
    pub fn add_portrait(&self, owner: AccountId, id: PortraitId, jpeg: &[u8]) -> Result<()> {
        self.sql.execute("INSERT INTO portrait VALUES (?1, ?2, ?3)", params![Text(id), Text(owner), jpeg])?;
        Ok(())
    }

    pub fn repair_portrait(&self, owner: AccountId, id: PortraitId, jpeg: &[u8]) -> Result<()> {
        let update = "UPDATE portrait SET jpeg = ?3 WHERE id = ?1 AND owner = ?2";
        self.sql.execute(update, params![Text(id), Text(owner), jpeg])?;
        Ok(())
    }

    pub fn portrait_owner(&self, id: PortraitId) -> Result<Option<AccountId>> {
        Ok(self.sql.query_row("SELECT owner FROM portrait WHERE id = ?1", [Text(id)], crate::column::id).optional()?)
    }

    pub fn portrait_ids(&self, owner: AccountId) -> Result<Vec<PortraitId>> {
        self.list("SELECT id FROM portrait WHERE owner = ?1", [Text(owner)], crate::column::id)
    }

    pub fn portrait(&self, owner: AccountId, id: PortraitId) -> Result<Vec<u8>> {
        let query = "SELECT jpeg FROM portrait WHERE id = ?1 AND owner = ?2";
        self.find(query, params![Text(id), Text(owner)], |row| row.get(0))?.ok_or(Error::NoPortrait)
    }
}
