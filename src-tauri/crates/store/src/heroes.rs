//! Reading heroes, and the bin. A hero is reached only through its owner, and its document changes only through `log`.

use rusqlite::{OptionalExtension, Row, params};
use serde_json::Value;
use taverna_api::ids::{AccountId, HeroId};

use crate::{
    Error, Result, Transaction,
    column::{self, Json, Text},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub format: u32,
    pub json: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredHero {
    pub id: HeroId,
    pub document: Document,
    pub revision: u32,
    /// The time of the hero's last action, in milliseconds since 1970.
    pub played_at: i64,
    /// The position of the last step that is not undone, or 0.
    pub(crate) cursor: u32,
}

impl Document {
    /// Reads a row that starts with `format, document`.
    pub(crate) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { format: row.get(0)?, json: row.get::<_, Json<_>>(1)?.0 })
    }
}

impl Transaction<'_> {
    /// Lists the heroes that are not in the bin, the most recently played first.
    pub fn heroes(&self, owner: AccountId) -> Result<Vec<HeroId>> {
        let query = "SELECT id FROM hero WHERE owner = ?1 AND deleted_at IS NULL ORDER BY played_at DESC, rowid DESC";
        self.list(query, [Text(owner)], column::id)
    }

    /// Lists the heroes in the bin, the most recently deleted first.
    pub fn bin(&self, owner: AccountId) -> Result<Vec<HeroId>> {
        let query = "SELECT id FROM hero WHERE owner = ?1 AND deleted_at IS NOT NULL ORDER BY deleted_at DESC";
        self.list(query, [Text(owner)], column::id)
    }

    pub fn hero(&self, owner: AccountId, id: HeroId) -> Result<StoredHero> {
        self.find_hero(owner, id, false)
    }

    pub fn binned_hero(&self, owner: AccountId, id: HeroId) -> Result<StoredHero> {
        self.find_hero(owner, id, true)
    }

    /// Returns the hero, and whether it is in the bin.
    pub fn any_hero(&self, owner: AccountId, id: HeroId) -> Result<(StoredHero, bool)> {
        match self.hero(owner, id) {
            Err(Error::NoHero) => Ok((self.binned_hero(owner, id)?, true)),
            found => Ok((found?, false)),
        }
    }

    /// Moves the hero to the bin, or out of it if `at` is `None`. Returns the new revision.
    pub fn set_deleted(&self, owner: AccountId, id: HeroId, at: Option<i64>) -> Result<u32> {
        let update =
            "UPDATE hero SET deleted_at = ?3, revision = revision + 1 WHERE id = ?1 AND owner = ?2 RETURNING revision";
        let revision = self.sql.query_row(update, params![Text(id), Text(owner), at], |row| row.get(0));
        revision.optional()?.ok_or(Error::NoHero)
    }

    fn find_hero(&self, owner: AccountId, id: HeroId, binned: bool) -> Result<StoredHero> {
        let query = "SELECT format, document, revision, cursor, played_at FROM hero
                     WHERE id = ?1 AND owner = ?2 AND (deleted_at IS NOT NULL) = ?3";
        let read = |row: &Row| {
            let document = Document::from_row(row)?;
            Ok(StoredHero { id, document, revision: row.get(2)?, cursor: row.get(3)?, played_at: row.get(4)? })
        };
        self.find(query, params![Text(id), Text(owner), binned], read)?.ok_or(Error::NoHero)
    }
}
