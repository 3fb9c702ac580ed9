//! Each account's drafts: a new hero, an edit or a level-up that is not yet finished.

use rusqlite::params;
use serde_json::{Value, json};
use taverna_api::{creator::DraftKind, ids::AccountId};

use crate::{
    Document, Result, Transaction,
    column::{Json, Text},
};

impl Transaction<'_> {
    pub fn draft(&self, owner: AccountId, of: DraftKind) -> Result<Option<Document>> {
        let query = "SELECT format, document FROM draft WHERE owner = ?1 AND subject = ?2";
        self.find(query, params![Text(owner), self.draft_subject(of)], Document::from_row)
    }

    pub fn save_draft(&self, owner: AccountId, of: DraftKind, draft: &Document) -> Result<()> {
        let mut save = self.sql.prepare_cached("INSERT OR REPLACE INTO draft VALUES (?1, ?2, ?3, ?4)")?;
        save.execute(params![Text(owner), self.draft_subject(of), draft.format, Json(&draft.json)])?;
        Ok(())
    }

    pub fn discard_draft(&self, owner: AccountId, of: DraftKind) -> Result<()> {
        self.sql.execute(
            "DELETE FROM draft WHERE owner = ?1 AND subject = ?2",
            params![Text(owner), self.draft_subject(of)],
        )?;
        Ok(())
    }

    /// Each browser has a new hero's draft of its own, beside the account's.
    fn draft_subject(&self, of: DraftKind) -> Json<Value> {
        Json(match self.browser.filter(|_| of == DraftKind::NewHero) {
            Some(browser) => json!({ "browser": browser }),
            None => json!(of),
        })
    }
}
