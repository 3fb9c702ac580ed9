//! The undo stack. A step is the difference between two documents, so no action needs an inverse of its own.

use json_patch::{Patch, PatchOperation};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use taverna_api::{
    history::{History, Label},
    ids::HeroId,
};
use uuid::Uuid;

use crate::{
    Document, Error, Result, StoredHero, Transaction,
    column::{self, Json, Text},
    sync_markers,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub label: Label,
    forward: Patch,
    backward: Patch,
}

/// A step with its id. The id is a hash of the step and of the previous id, so two histories that share an id are equal
/// up to that step.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredStep {
    pub id: Uuid,
    pub step: Step,
}

impl Step {
    /// Returns whether the patches only add, remove and replace, as those that the store makes do. An imported patch
    /// that copies could double a document's size with every operation.
    pub fn has_safe_patches(&self) -> bool {
        use PatchOperation::{Add, Remove, Replace};
        self.forward.iter().chain(self.backward.iter()).all(|it| matches!(it, Add(_) | Remove(_) | Replace(_)))
    }

    /// Returns a placeholder for a step that cannot be read. Undo and redo stop at it, and the steps around it are
    /// kept.
    fn gap() -> Self {
        Self { label: Label::UNREADABLE, forward: Patch::default(), backward: Patch::default() }
    }

    /// Reads a row that starts with `label, forward, backward`.
    fn from_row(row: &Row) -> Self {
        let read = || {
            let (Json(label), Json(forward), Json(backward)) = (row.get(0).ok()?, row.get(1).ok()?, row.get(2).ok()?);
            Some(Self { label, forward, backward })
        };
        read().filter(Self::has_safe_patches).unwrap_or_else(Self::gap)
    }
}

impl StoredStep {
    /// Gives ids to the steps of a whole history.
    pub fn chain(steps: impl IntoIterator<Item = Step>) -> Vec<Self> {
        let mut previous_id = Uuid::nil();
        let link = |step| {
            let stored = Self::after(previous_id, step);
            previous_id = stored.id;
            stored
        };
        steps.into_iter().map(link).collect()
    }

    fn after(previous_id: Uuid, step: Step) -> Self {
        Self { id: Uuid::new_v5(&previous_id, &serde_json::to_vec(&step).unwrap_or_default()), step }
    }
}

impl StoredHero {
    /// Returns how many of the hero's steps are done, and not undone.
    pub fn position(&self) -> u32 {
        self.cursor
    }
}

impl Transaction<'_> {
    /// Returns the labels of up to `limit` steps that can be undone, and of up to `limit` that can be redone.
    pub fn history(&self, hero: &StoredHero, limit: u32) -> Result<History> {
        let label = |row: &Row| Ok(column::json(row).unwrap_or(Label::UNREADABLE));
        let labels = |query: &str| self.list(query, params![Text(hero.id), hero.cursor, limit], label);
        Ok(History {
            undo: labels("SELECT label FROM step WHERE hero = ?1 AND position <= ?2 ORDER BY position DESC LIMIT ?3")?,
            redo: labels("SELECT label FROM step WHERE hero = ?1 AND position > ?2 ORDER BY position LIMIT ?3")?,
        })
    }

    /// Returns the steps after this position, the oldest first.
    pub fn steps_after(&self, hero: HeroId, position: u32) -> Result<Vec<StoredStep>> {
        let query = "SELECT label, forward, backward, id FROM step WHERE hero = ?1 AND position > ?2 ORDER BY position";
        let read = |row: &Row| {
            Ok(StoredStep { id: row.get(3).map_or_else(|_| Uuid::new_v4(), |Text(id)| id), step: Step::from_row(row) })
        };
        self.list(query, params![Text(hero), position], read)
    }

    /// Returns how many of the last steps are undone.
    pub fn undone_count(&self, hero: &StoredHero) -> Result<u32> {
        let mut count = self.sql.prepare_cached("SELECT count(*) FROM step WHERE hero = ?1 AND position > ?2")?;
        Ok(count.query_row(params![Text(hero.id), hero.cursor], |row| row.get(0))?)
    }

    /// Returns the ids of a few steps, from which another device can tell how much of its history this one has.
    pub fn step_markers(&self, hero: HeroId) -> Result<Vec<Uuid>> {
        let last = "SELECT position FROM step WHERE hero = ?1 ORDER BY position DESC LIMIT 1";
        let last: u32 = self.find(last, [Text(hero)], |row| row.get(0))?.unwrap_or(0);
        let ids = sync_markers::positions(last as usize).map(|position| self.step_id(hero, position as u32));
        ids.filter_map(Result::transpose).collect()
    }

    /// Returns the position and the id of the last step that has one of these ids.
    pub fn last_step_among(&self, hero: HeroId, ids: &[Uuid]) -> Result<Option<(u32, Uuid)>> {
        let query = "SELECT position, id FROM step WHERE hero = ?1 AND id IN (SELECT value FROM json_each(?2))
                     ORDER BY position DESC LIMIT 1";
        self.find(query, params![Text(hero), Json(ids)], |row| Ok((row.get(0)?, row.get::<_, Text<_>>(1)?.0)))
    }

    /// Adds a step, and discards the steps that could have been redone.
    pub(crate) fn push_step(&self, hero: &mut StoredHero, document: Document, label: Label) -> Result<Label> {
        let (old, new) = (&hero.document.json, &document.json);
        let step =
            Step { label: label.clone(), forward: json_patch::diff(old, new), backward: json_patch::diff(new, old) };
        let previous_id = self.step_id(hero.id, hero.cursor)?.unwrap_or_default();
        self.replace_steps(hero.id, hero.cursor, vec![StoredStep::after(previous_id, step)])?;
        hero.cursor = hero.cursor.saturating_add(1);
        hero.document = document;
        Ok(label)
    }

    /// Keeps the first `kept` steps, and replaces the rest with `steps`.
    pub(crate) fn replace_steps(&self, hero: HeroId, kept: u32, steps: Vec<StoredStep>) -> Result<()> {
        let mut remove = self.sql.prepare_cached("DELETE FROM step WHERE hero = ?1 AND position > ?2")?;
        remove.execute(params![Text(hero), kept])?;
        let mut add = self.sql.prepare_cached("INSERT INTO step VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?;
        for (position, StoredStep { id, step }) in (i64::from(kept) + 1..).zip(steps) {
            let Step { label, forward, backward } = step;
            add.execute(params![Text(hero), position, Json(label), Json(forward), Json(backward), Text(id)])?;
        }
        Ok(())
    }

    /// Gives ids to the steps that were stored without any.
    pub(crate) fn assign_missing_step_ids(&self) -> Result<()> {
        let heroes = self.list::<HeroId>(
            "SELECT DISTINCT hero FROM step INDEXED BY step_without_id WHERE id IS NULL",
            [],
            column::id,
        )?;
        for hero in heroes {
            let query = "SELECT label, forward, backward, position FROM step WHERE hero = ?1 ORDER BY position";
            let rows = self.list(query, [Text(hero)], |row| Ok((Step::from_row(row), row.get::<_, i64>(3)?)))?;
            let (steps, positions): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
            let mut update = self.sql.prepare_cached("UPDATE step SET id = ?3 WHERE hero = ?1 AND position = ?2")?;
            for (position, step) in positions.into_iter().zip(StoredStep::chain(steps)) {
                update.execute(params![Text(hero), position, Text(step.id)])?;
            }
        }
        Ok(())
    }

    fn step_id(&self, hero: HeroId, position: u32) -> Result<Option<Uuid>> {
        let query = "SELECT id FROM step WHERE hero = ?1 AND position = ?2";
        Ok(self.list(query, params![Text(hero), position], column::id)?.pop())
    }

    /// Returns the hero's document as it was before its last `count` steps. Nothing is changed.
    pub fn document_before_steps(&self, hero: &StoredHero, count: usize) -> Result<Document> {
        let mut earlier = hero.clone();
        (0..count).try_for_each(|_| self.undo(&mut earlier).map(drop)).map(|()| earlier.document)
    }

    pub(crate) fn undo(&self, hero: &mut StoredHero) -> Result<Label> {
        let query = "SELECT label, backward FROM step WHERE hero = ?1 AND position = ?2";
        let label = self.replay(hero, query)?.ok_or(Error::NothingToUndo)?;
        hero.cursor = hero.cursor.saturating_sub(1);
        Ok(label)
    }

    pub(crate) fn redo(&self, hero: &mut StoredHero) -> Result<Label> {
        let query = "SELECT label, forward FROM step WHERE hero = ?1 AND position = ?2 + 1";
        let label = self.replay(hero, query)?.ok_or(Error::NothingToRedo)?;
        hero.cursor = hero.cursor.saturating_add(1);
        Ok(label)
    }

    fn replay(&self, hero: &mut StoredHero, query: &str) -> Result<Option<Label>> {
        let read = |row: &Row| Ok((column::json(row)?, row.get::<_, Json<Patch>>(1)?));
        let step = self.find(query, params![Text(hero.id), hero.cursor], read)?;
        let Some((label, Json(patch))) = step else { return Ok(None) };
        json_patch::patch(&mut hero.document.json, &patch)?;
        Ok(Some(label))
    }
}
