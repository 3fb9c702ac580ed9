//! Reading and writing a hero together with its history and its journal, for exports and imports.

use rusqlite::{OptionalExtension, params};
use taverna_api::ids::{AccountId, HeroId};

use crate::{
    Document, Error, LogEntry, Result, StoredPage, StoredRoll, StoredStep, Transaction,
    column::{self, Json, Text},
};

#[derive(Clone, Debug, PartialEq)]
pub struct WholeHero {
    pub version: HeroVersion,
    /// The rolls and the pages are both sorted from the oldest.
    pub rolls: Vec<StoredRoll>,
    pub pages: Vec<StoredPage>,
}

/// A hero's document, with the history that led to it.
#[derive(Clone, Debug, PartialEq)]
pub struct HeroVersion {
    pub document: Document,
    pub binned: bool,
    /// The number of stored steps that come before `steps`.
    pub kept: u32,
    /// The steps are sorted from the oldest.
    pub steps: Vec<StoredStep>,
    /// How many of the last steps are undone.
    pub undone: u32,
}

impl Transaction<'_> {
    /// Reads a hero, in the bin or not, with every step, roll and page that can be read.
    pub fn whole_hero(&self, owner: AccountId, id: HeroId) -> Result<WholeHero> {
        let version = self.hero_version(owner, id, 0)?;
        Ok(WholeHero { version, rolls: self.rolls_after_markers(id, &[])?, pages: self.journal(id)?.pages })
    }

    /// Reads a hero's version, in the bin or not, leaving out the first `kept` steps.
    pub fn hero_version(&self, owner: AccountId, id: HeroId, kept: u32) -> Result<HeroVersion> {
        let (hero, binned) = self.any_hero(owner, id)?;
        let (steps, undone) = (self.steps_after(id, kept)?, self.undone_count(&hero)?);
        Ok(HeroVersion { document: hero.document, binned, kept, steps, undone })
    }

    pub fn owner_of(&self, hero: HeroId) -> Result<Option<AccountId>> {
        Ok(self.sql.query_row("SELECT owner FROM hero WHERE id = ?1", [Text(hero)], column::id).optional()?)
    }

    /// Stores the hero in place of everything that the owner had under this id. Returns the hero's revision.
    pub fn set_whole_hero(&self, owner: AccountId, id: HeroId, whole: WholeHero, log_entry: LogEntry) -> Result<u32> {
        let (WholeHero { version, rolls, pages }, action) = (whole, log_entry.id);
        let revision = self.set_hero_version(owner, id, version, log_entry)?;
        self.sql.execute("DELETE FROM roll WHERE hero = ?1", [Text(id)])?;
        self.add_rolls(id, action, rolls)?;
        // A window that has one of its pages open must see that the page has changed.
        let latest = "SELECT coalesce(max(revision), 0) + 1 FROM page WHERE hero = ?1";
        let page_revision = self.sql.query_row(latest, [Text(id)], |row| row.get(0))?;
        self.sql.execute("DELETE FROM page_text WHERE rowid IN (SELECT seq FROM page WHERE hero = ?1)", [Text(id)])?;
        self.sql.execute("DELETE FROM page WHERE hero = ?1", [Text(id)])?;
        pages.into_iter().try_for_each(|page| self.put_page(id, &StoredPage { revision: page_revision, ..page }))?;
        Ok(revision)
    }

    /// Stores the hero's document and steps, and leaves its rolls and journal as they are. Returns its revision.
    pub fn set_hero_version(
        &self,
        owner: AccountId,
        id: HeroId,
        version: HeroVersion,
        log_entry: LogEntry,
    ) -> Result<u32> {
        let cursor = version.kept.saturating_add(version.steps.len() as u32).saturating_sub(version.undone);
        let Document { format, json } = &version.document;
        let binned_at = version.binned.then_some(log_entry.at);
        let revision: Option<u32> = self
            .sql
            .query_row(
                "INSERT INTO hero VALUES (?1, ?2, ?3, ?4, 1, ?5, ?6, ?7)
                 ON CONFLICT (id) DO UPDATE SET format = ?3, document = ?4, revision = revision + 1, cursor = ?5,
                   played_at = ?6, deleted_at = ?7 WHERE owner = ?2
                 RETURNING revision",
                params![Text(id), Text(owner), format, Json(json), cursor, log_entry.at, binned_at],
                |row| row.get(0),
            )
            .optional()?;
        let revision = revision.ok_or(Error::NoHero)?;
        self.replace_steps(id, version.kept, version.steps)?;
        self.log(id, log_entry, None)?;
        Ok(revision)
    }
}
