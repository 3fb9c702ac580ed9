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

    /// Lists the entries of a pack, or with `None` those that are in no pack, the oldest first.
    pub fn homebrew_in(&self, owner: AccountId, pack: Option<&str>) -> Result<Vec<StoredHomebrew>> {
        self.list(&format!("{SELECT} WHERE owner = ?1 AND pack IS ?2 ORDER BY rowid"), params![Text(owner), pack], read)
    }

    pub fn has_homebrew_packs(&self, owner: AccountId) -> Result<bool> {
        let query = "SELECT 1 FROM homebrew WHERE owner = ?1 AND pack > '' LIMIT 1";
        Ok(self.find(query, [Text(owner)], |_| Ok(()))?.is_some())
    }

    /// Returns the number of entries, drafts included.
    pub fn homebrew_count(&self, owner: AccountId) -> Result<usize> {
        let mut count = self.sql.prepare_cached("SELECT count(*) FROM homebrew WHERE owner = ?1")?;
        Ok(count.query_row([Text(owner)], |row| row.get::<_, u32>(0))? as usize)
    }

    /// Returns a number that rises with every change to a saved entry. It is 0 if none was ever saved.
    pub fn homebrew_revision(&self, owner: AccountId) -> Result<i64> {
        let query = "SELECT homebrew_revision FROM account WHERE id = ?1";
        Ok(self.find(query, [Text(owner)], |row| row.get(0))?.unwrap_or(0))
    }

    pub fn remove_homebrew(&self, owner: AccountId, id: &EntryRef) -> Result<()> {
        self.sql.execute("DELETE FROM homebrew WHERE owner = ?1 AND id = ?2", params![Text(owner), Text(id)])?;
        Ok(())
    }

    /// Sets or removes an entry's draft. Removing the draft of an entry that was never saved removes the entry.
    pub fn set_homebrew_draft(&self, owner: AccountId, id: &EntryRef, draft: Option<&Document>) -> Result<()> {
        self.sql.execute(
            "INSERT INTO homebrew (owner, id, draft_format, draft) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (owner, id) DO UPDATE SET draft_format = ?3, draft = ?4",
            params![Text(owner), Text(id), draft.map(|it| it.format), draft.map(|it| Json(&it.json))],
        )?;
        let delete = "DELETE FROM homebrew WHERE owner = ?1 AND id = ?2 AND document IS NULL AND draft IS NULL";
        self.sql.execute(delete, params![Text(owner), Text(id)])?;
        Ok(())
    }

    pub fn set_homebrew(&self, owner: AccountId, id: &EntryRef, document: &str) -> Result<()> {
        let mut upsert = self.sql.prepare_cached(
            "INSERT INTO homebrew (owner, id, document, revision, changed_at, pack)
             VALUES (?1, ?2, ?3, 1, ?4, CASE WHEN json_valid(?3) THEN ?3 ->> '$.entries[0].pack' END)
             ON CONFLICT (owner, id) DO UPDATE
             SET previous = document, document = ?3, revision = revision + 1, changed_at = ?4, pack = excluded.pack
             WHERE document IS NOT ?3",
        )?;
        upsert.execute(params![Text(owner), Text(id), document, self.now])?;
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
