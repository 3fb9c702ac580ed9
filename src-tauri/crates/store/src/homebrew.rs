//! Each account's homebrew entries, and their drafts.

use rusqlite::{Row, params};
use taverna_api::ids::{AccountId, HeroId};
use taverna_content::EntryRef;

use crate::{
    Document, Result, Transaction,
    column::{Json, Text},
};

pub struct StoredHomebrew {
    pub id: EntryRef,
    /// The JSON of a pack file with the entry and its features. This is `None` until the entry is first saved.
    pub document: Option<String>,
    /// The pack file as it was before the last save.
    pub previous: Option<String>,
    pub draft: Option<Document>,
    pub deleted: bool,
    pub revision: u32,
    /// When the entry last changed, in milliseconds since 1970, if that is known.
    pub changed_at: Option<i64>,
    /// Whether the document or the draft is stored but cannot be read. That field is then `None`.
    pub is_damaged: bool,
}

const SELECT: &str =
    "SELECT id, document, previous, draft_format, draft, deleted_at IS NOT NULL, revision, changed_at FROM homebrew";

impl Transaction<'_> {
    /// Lists the account's homebrew, the oldest first.
    pub fn homebrew(&self, owner: AccountId) -> Result<Vec<StoredHomebrew>> {
        self.list(&format!("{SELECT} WHERE owner = ?1 ORDER BY rowid"), [Text(owner)], read)
    }

    pub fn homebrew_entry(&self, owner: AccountId, id: &EntryRef) -> Result<Option<StoredHomebrew>> {
        self.find(&format!("{SELECT} WHERE owner = ?1 AND id = ?2"), params![Text(owner), Text(id)], read)
    }

    /// Returns the number of entries, and a revision that rises with every change to a saved entry. Drafts count as
    /// entries, but do not affect the revision.
    pub fn homebrew_count_and_revision(&self, owner: AccountId) -> Result<(u32, i64)> {
        let mut sum =
            self.sql.prepare_cached("SELECT count(*), coalesce(sum(revision), 0) FROM homebrew WHERE owner = ?1")?;
        Ok(sum.query_row([Text(owner)], |row| Ok((row.get(0)?, row.get(1)?)))?)
    }

    /// Sets or removes an entry's draft. Removing the draft of an entry that was never saved removes the entry.
    pub fn set_homebrew_draft(&self, owner: AccountId, id: &EntryRef, draft: Option<&Document>) -> Result<()> {
        self.sql.execute(
            "INSERT INTO homebrew (owner, id, draft_format, draft) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (owner, id) DO UPDATE SET draft_format = ?3, draft = ?4",
            params![Text(owner), Text(id), draft.map(|it| it.format), draft.map(|it| Json(&it.json))],
        )?;
        self.sql
            .execute("DELETE FROM homebrew WHERE owner = ?1 AND document IS NULL AND draft IS NULL", [Text(owner)])?;
        Ok(())
    }

    pub fn set_homebrew(&self, owner: AccountId, id: &EntryRef, document: &str) -> Result<()> {
        self.sql.execute(
            "INSERT INTO homebrew (owner, id, document, revision, changed_at) VALUES (?1, ?2, ?3, 1, ?4)
             ON CONFLICT (owner, id)
             DO UPDATE SET previous = document, document = ?3, revision = revision + 1, changed_at = ?4
             WHERE document IS NOT ?3",
            params![Text(owner), Text(id), document, self.now],
        )?;
        Ok(())
    }

    pub fn set_homebrew_deleted(&self, owner: AccountId, id: &EntryRef, at: Option<i64>) -> Result<()> {
        let update = "UPDATE homebrew SET deleted_at = ?3, revision = revision + 1, changed_at = ?4
                      WHERE owner = ?1 AND id = ?2";
        self.sql.execute(update, params![Text(owner), Text(id), at, self.now])?;
        Ok(())
    }

    /// Gives each of the account's heroes a new revision, and returns them all. Use it when their sheets change though
    /// their documents do not.
    pub fn bump_hero_revisions(&self, owner: AccountId) -> Result<Vec<(HeroId, u32)>> {
        let update = "UPDATE hero SET revision = revision + 1 WHERE owner = ?1 RETURNING id, revision";
        self.list(update, [Text(owner)], |row| Ok((crate::column::id(row)?, row.get(1)?)))
    }
}

fn read(row: &Row) -> rusqlite::Result<StoredHomebrew> {
    let (document, draft) = (row.get::<_, Option<String>>(1), row.get::<_, Option<Json<_>>>(4));
    let is_damaged = document.is_err() || draft.is_err();
    let draft = row.get::<_, Option<u32>>(3)?.zip(draft.unwrap_or_default());
    Ok(StoredHomebrew {
        id: crate::column::id(row)?,
        document: document.unwrap_or_default(),
        previous: row.get(2).unwrap_or_default(),
        draft: draft.map(|(format, Json(json))| Document { format, json }),
        deleted: row.get(5)?,
        revision: row.get(6)?,
        changed_at: row.get(7)?,
        is_damaged,
    })
}
