//! Each account's hero in the making.

use rusqlite::{OptionalExtension, params};
use taverna_api::ids::AccountId;

use crate::{
    Document, Result, Transaction,
    column::{Json, Text},
};

impl Transaction<'_> {
    pub fn draft(&self, owner: AccountId) -> Result<Option<Document>> {
        let mut find = self.sql.prepare_cached("SELECT format, document FROM draft WHERE owner = ?1")?;
        Ok(find.query_row([Text(owner)], Document::from_row).optional()?)
    }

    pub fn save_draft(&self, owner: AccountId, draft: &Document) -> Result<()> {
        let mut save = self.sql.prepare_cached("INSERT OR REPLACE INTO draft VALUES (?1, ?2, ?3)")?;
        save.execute(params![Text(owner), draft.format, Json(&draft.json)])?;
        Ok(())
    }

    pub fn discard_draft(&self, owner: AccountId) -> Result<()> {
        self.sql.execute("DELETE FROM draft WHERE owner = ?1", [Text(owner)])?;
        Ok(())
    }
}
