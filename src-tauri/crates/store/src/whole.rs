//! A hero with its history and its journal, as an export takes it out and an import puts it in.

use std::collections::BTreeMap;

use json_patch::{Patch, PatchOperation};
use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};
use taverna_api::{
    history::Label,
    ids::{AccountId, HeroId},
    roll::Roll,
};

use crate::{
    Deed, Document, Error, Result, StoredPage, Transaction,
    column::{self, Json, Text},
};

#[derive(Clone, Debug, PartialEq)]
pub struct WholeHero {
    pub document: Document,
    pub binned: bool,
    /// The oldest first, as are the rolls and the pages.
    pub steps: Vec<Step>,
    /// How many of the last steps are undone.
    pub undone: u32,
    pub rolls: Vec<Roll>,
    pub pages: Vec<StoredPage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub label: Label,
    forward: Patch,
    backward: Patch,
}

impl Step {
    /// Whether it is of the kind that the store makes. A patch that copies could double a document at every line.
    pub fn is_plain(&self) -> bool {
        use PatchOperation::{Add, Remove, Replace};
        self.forward.iter().chain(self.backward.iter()).all(|it| matches!(it, Add(_) | Remove(_) | Replace(_)))
    }
}

impl Transaction<'_> {
    /// In the bin or not.
    pub fn whole_hero(&self, owner: AccountId, id: HeroId) -> Result<Option<WholeHero>> {
        if self.owner_of(id)? != Some(owner) {
            return Ok(None);
        }
        let (hero, binned) = self.any_hero(owner, id)?;
        let mut steps =
            self.sql.prepare("SELECT label, forward, backward FROM step WHERE hero = ?1 ORDER BY position")?;
        let steps = steps.query_map([Text(id)], |row| {
            let (Json(label), Json(forward), Json(backward)) = row.try_into()?;
            Ok(Step { label, forward, backward })
        })?;
        let steps: Vec<_> = steps.collect::<rusqlite::Result<_>>()?;
        let (mut rolls, pages) = (self.rolls(&hero, u32::MAX)?, self.pages(&hero)?);
        rolls.reverse();
        let undone = (steps.len() as u32).saturating_sub(hero.cursor);
        Ok(Some(WholeHero { document: hero.document, binned, steps, undone, rolls, pages }))
    }

    pub fn owner_of(&self, hero: HeroId) -> Result<Option<AccountId>> {
        Ok(self.sql.query_row("SELECT owner FROM hero WHERE id = ?1", [Text(hero)], column::id).optional()?)
    }

    /// In place of all that the owner had under this id. Returns the hero's revision.
    pub fn set_whole_hero(&self, owner: AccountId, id: HeroId, mut whole: WholeHero, deed: Deed) -> Result<u32> {
        let pages = std::mem::take(&mut whole.pages);
        let revision = self.set_hero_but_its_journal(owner, id, whole, deed)?;
        // A window that has one of its pages open must see that the page has changed.
        let latest = "SELECT coalesce(max(revision), 0) + 1 FROM page WHERE hero = ?1";
        let page_revision = self.sql.query_row(latest, [Text(id)], |row| row.get(0))?;
        self.sql.execute("DELETE FROM page_text WHERE rowid IN (SELECT seq FROM page WHERE hero = ?1)", [Text(id)])?;
        self.sql.execute("DELETE FROM page WHERE hero = ?1", [Text(id)])?;
        pages.into_iter().try_for_each(|page| self.put_page(id, &StoredPage { revision: page_revision, ..page }))?;
        Ok(revision)
    }

    pub fn set_hero_but_its_journal(&self, owner: AccountId, id: HeroId, whole: WholeHero, deed: Deed) -> Result<u32> {
        let old = self.any_hero(owner, id).ok().map(|(hero, _)| hero);
        let mut versions = old.map_or_else(BTreeMap::new, |old| old.versions);
        let changes = versions.entry(self.replica).or_default();
        *changes = changes.saturating_add(1);
        let cursor = (whole.steps.len() as u32).saturating_sub(whole.undone);
        let Document { format, json } = &whole.document;
        let binned_at = whole.binned.then_some(deed.at);
        let revision: Option<u32> = self
            .sql
            .query_row(
                "INSERT INTO hero VALUES (?1, ?2, ?3, ?4, 1, ?5, ?6, ?7, ?8)
                 ON CONFLICT (id) DO UPDATE SET format = ?3, document = ?4, revision = revision + 1, versions = ?5,
                   cursor = ?6, played_at = ?7, deleted_at = ?8 WHERE owner = ?2
                 RETURNING revision",
                params![Text(id), Text(owner), format, Json(json), Json(versions), cursor, deed.at, binned_at],
                |row| row.get(0),
            )
            .optional()?;
        let revision = revision.ok_or(Error::NoHero)?;
        for table in ["step", "roll"] {
            self.sql.execute(&format!("DELETE FROM {table} WHERE hero = ?1"), [Text(id)])?;
        }
        let mut add = self.sql.prepare_cached("INSERT INTO step VALUES (?1, ?2, ?3, ?4, ?5)")?;
        for (position, Step { label, forward, backward }) in (1_u32..).zip(whole.steps) {
            add.execute(params![Text(id), position, Json(label), Json(forward), Json(backward)])?;
        }
        self.log(id, Deed { rolls: whole.rolls, ..deed }, None)?;
        Ok(revision)
    }
}
