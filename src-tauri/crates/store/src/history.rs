//! The undo stack. A step is the difference between two documents, so no action needs an inverse of its own.

use json_patch::Patch;
use rusqlite::{Row, params};
use taverna_api::history::{History, Label};

use crate::{
    Document, Error, Result, StoredHero, Transaction,
    column::{self, Json, Text},
};

impl Transaction<'_> {
    /// Up to `most` steps on each side of the present.
    pub fn history(&self, hero: &StoredHero, most: u32) -> Result<History> {
        let labels = |query: &str| self.list(query, params![Text(hero.id), hero.cursor, most], column::json::<Label>);
        Ok(History {
            undo: labels("SELECT label FROM step WHERE hero = ?1 AND position <= ?2 ORDER BY position DESC LIMIT ?3")?,
            redo: labels("SELECT label FROM step WHERE hero = ?1 AND position > ?2 ORDER BY position LIMIT ?3")?,
        })
    }

    /// A new step takes the place of whatever could be redone.
    pub(crate) fn push_step(&self, hero: &mut StoredHero, document: Document, label: Label) -> Result<Label> {
        let (old, new) = (&hero.document.json, &document.json);
        let (forward, backward) = (json_patch::diff(old, new), json_patch::diff(new, old));
        let mut drop_undone = self.sql.prepare_cached("DELETE FROM step WHERE hero = ?1 AND position > ?2")?;
        drop_undone.execute(params![Text(hero.id), hero.cursor])?;
        hero.cursor = hero.cursor.saturating_add(1);
        hero.document = document;
        let mut add = self.sql.prepare_cached("INSERT INTO step VALUES (?1, ?2, ?3, ?4, ?5)")?;
        add.execute(params![Text(hero.id), hero.cursor, Json(&label), Json(forward), Json(backward)])?;
        Ok(label)
    }

    pub(crate) fn undo(&self, hero: &mut StoredHero) -> Result<Label> {
        let step = "SELECT label, backward FROM step WHERE hero = ?1 AND position = ?2";
        let label = self.replay(hero, step)?.ok_or(Error::NothingToUndo)?;
        hero.cursor = hero.cursor.saturating_sub(1);
        Ok(label)
    }

    pub(crate) fn redo(&self, hero: &mut StoredHero) -> Result<Label> {
        let step = "SELECT label, forward FROM step WHERE hero = ?1 AND position = ?2 + 1";
        let label = self.replay(hero, step)?.ok_or(Error::NothingToRedo)?;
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
