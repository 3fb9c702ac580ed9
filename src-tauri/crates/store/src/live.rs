//! The documents and the outboxes for play between devices. The backend defines their contents.

use rusqlite::params;
use taverna_api::ids::{AccountId, ActionId, HeroId, PageId};
use uuid::Uuid;

use crate::{
    Document, Result, Transaction,
    column::{self, Json, Text},
};

/// The kind of the documents that list revoked secrets. They outlive their account, so that no backup revives a link.
pub const REVOKED_KIND: &str = "revoked";

/// A device that is restored from a backup resends what its outbox held then. This is far older than a daily backup
/// gets.
const PROCESSED_KEPT_MILLIS: i64 = 180 * 24 * 60 * 60 * 1000;

/// A device that missed its receipts resends its last batch, however long it was away. This is several batches.
const PROCESSED_KEPT_PER_SOURCE: u32 = 256;

impl Transaction<'_> {
    /// Returns the documents of a kind whose ids start with `id_prefix`, the oldest first. A document that cannot be
    /// read is `None`.
    pub fn live_documents(&self, owner: AccountId, kind: &str, id_prefix: &str) -> Result<Vec<Option<Document>>> {
        let query = "SELECT format, document FROM live WHERE owner = ?1 AND kind = ?2 AND id BETWEEN ?3 AND ?4
                     ORDER BY rowid";
        self.list_all(
            query,
            params![Text(owner), kind, id_prefix, format!("{id_prefix}{}", char::MAX)],
            Document::from_row,
        )
    }

    /// Returns the id of each document of a kind, with a number that changes whenever the document does.
    pub fn live_revisions(&self, owner: AccountId, kind: &str) -> Result<Vec<(String, u32)>> {
        let query = "SELECT id, revision FROM live WHERE owner = ?1 AND kind = ?2 ORDER BY rowid";
        self.list(query, params![Text(owner), kind], |row| row.try_into())
    }

    /// Returns when the document last changed, in milliseconds since 1970, if that is known.
    pub fn live_changed_at(&self, owner: AccountId, kind: &str, id: &str) -> Result<Option<i64>> {
        let query = "SELECT changed_at FROM live WHERE owner = ?1 AND kind = ?2 AND id = ?3";
        Ok(self.list(query, params![Text(owner), kind, id], |row| row.get(0))?.pop())
    }

    /// Returns whether the document exists, readable or not.
    pub fn has_live_document(&self, owner: AccountId, kind: &str, id: &str) -> Result<bool> {
        let mut find = self.sql.prepare_cached("SELECT 1 FROM live WHERE owner = ?1 AND kind = ?2 AND id = ?3")?;
        Ok(find.exists(params![Text(owner), kind, id])?)
    }

    pub fn live_document(&self, owner: AccountId, kind: &str, id: &str) -> Result<Option<Document>> {
        let query = "SELECT format, document FROM live WHERE owner = ?1 AND kind = ?2 AND id = ?3";
        self.find(query, params![Text(owner), kind, id], Document::from_row)
    }

    pub fn set_live_document(&self, owner: AccountId, kind: &str, id: &str, document: Option<&Document>) -> Result<()> {
        let save = "INSERT INTO live VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0) ON CONFLICT (owner, kind, id)
                    DO UPDATE SET format = ?4, document = ?5, changed_at = ?6, revision = revision + 1
                    WHERE document IS NOT ?5";
        let remove = "DELETE FROM live WHERE owner = ?1 AND kind = ?2 AND id = ?3";
        match document {
            Some(document) => self.sql.prepare_cached(save)?.execute(params![
                Text(owner),
                kind,
                id,
                document.format,
                Json(&document.json),
                self.now
            ]),
            None => self.sql.prepare_cached(remove)?.execute(params![Text(owner), kind, id]),
        }?;
        Ok(())
    }

    /// Adds a message to an outbox. Of the messages that are droppable, only the latest `max_droppable` are kept.
    pub fn enqueue_message(
        &self,
        outbox: Uuid,
        id: ActionId,
        body: &str,
        is_droppable: bool,
        max_droppable: u32,
    ) -> Result<()> {
        let mut add = self.sql.prepare_cached("INSERT INTO letter (id, box, news, body) VALUES (?1, ?2, ?3, ?4)")?;
        add.execute(params![Text(id), Text(outbox), is_droppable, body])?;
        let mut trim = self.sql.prepare_cached(
            "DELETE FROM letter WHERE seq IN
               (SELECT seq FROM letter WHERE box = ?1 AND news ORDER BY seq DESC LIMIT -1 OFFSET ?2)",
        )?;
        trim.execute(params![Text(outbox), max_droppable])?;
        Ok(())
    }

    /// Returns up to `limit` of the outbox's messages, the oldest first.
    pub fn outbox_messages(&self, outbox: Uuid, limit: u32) -> Result<Vec<String>> {
        let query = "SELECT body FROM letter WHERE box = ?1 ORDER BY seq LIMIT ?2";
        self.list(query, params![Text(outbox), limit], |row| row.get(0))
    }

    pub fn outbox_count(&self, outbox: Uuid) -> Result<u32> {
        let mut count = self.sql.prepare_cached("SELECT count(*) FROM letter WHERE box = ?1")?;
        Ok(count.query_row([Text(outbox)], |row| row.get(0))?)
    }

    pub fn remove_message(&self, outbox: Uuid, id: ActionId) -> Result<()> {
        self.sql
            .prepare_cached("DELETE FROM letter WHERE box = ?1 AND id = ?2")?
            .execute([Text(outbox), Text(id.0)])?;
        Ok(())
    }

    pub fn clear_outbox(&self, outbox: Uuid) -> Result<()> {
        self.sql.execute("DELETE FROM letter WHERE box = ?1", [Text(outbox)])?;
        Ok(())
    }

    /// Records that the message or the request with this id has taken effect. Returns false if it already had. `source`
    /// names whoever may send it again.
    pub fn mark_processed(&self, source: Uuid, id: Uuid) -> Result<bool> {
        let mut add = self.sql.prepare_cached("INSERT OR IGNORE INTO heard (id, source, at) VALUES (?1, ?2, ?3)")?;
        Ok(add.execute(params![Text(id), Text(source), self.now])? == 1)
    }

    /// Forgets the processed ids that are old, except for the latest of each source. Rows that were migrated from
    /// database 6 have no source and no order, so they all stay.
    pub fn prune_processed(&self) -> Result<()> {
        let prune = "DELETE FROM heard WHERE at < ?1 AND source != '' AND seq IN (
                       SELECT seq FROM (SELECT seq, row_number() OVER (PARTITION BY source ORDER BY seq DESC) AS nth
                                        FROM heard) WHERE nth > ?2)";
        self.sql.execute(prune, params![self.now.saturating_sub(PROCESSED_KEPT_MILLIS), PROCESSED_KEPT_PER_SOURCE])?;
        Ok(())
    }

    /// Lists every hero and every page, in the bin or not, with a number that changes whenever it does.
    pub fn revisions(&self, owner: AccountId) -> Result<Vec<(HeroId, Option<PageId>, u32)>> {
        let query = "SELECT id, NULL, revision FROM hero WHERE owner = ?1 UNION ALL
                     SELECT hero.id, page.id, page.revision * 2 + binned FROM page
                     JOIN hero ON hero.id = page.hero WHERE owner = ?1";
        let read =
            |row: &rusqlite::Row| Ok((column::id(row)?, row.get::<_, Option<Text<_>>>(1)?.map(|it| it.0), row.get(2)?));
        self.list(query, [Text(owner)], read)
    }
}
