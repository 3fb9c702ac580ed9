//! The one write path of a hero: the document, the undo stack, the action and its rolls change together or not at all.

use rusqlite::{Row, params};
use serde::Serialize;
use taverna_api::{
    hero::Intent,
    history::Label,
    ids::{AccountId, ActionId, HeroId},
    roll::Roll,
};

use crate::{
    Document, Result, StoredHero, Transaction,
    column::{self, Json, Text},
};

/// The log has no index by hero, so a search for a hero's recent actions reads only this many of its last rows.
const RECENT_ROWS: u32 = 1000;

/// Where a logged action came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ActionOrigin {
    /// The device's owner.
    Local,
    /// Another device.
    Peer,
}

/// An action as it is logged, with its dice already rolled.
pub struct LogEntry {
    pub id: ActionId,
    pub origin: ActionOrigin,
    /// The time of the action, in milliseconds since 1970.
    pub at: i64,
    /// What the player asked for. This is `None` for other changes, such as creating a hero or finishing a draft.
    pub intent: Option<Intent>,
    pub faces: Vec<u16>,
    pub rolls: Vec<Roll>,
}

/// What an action does to the hero's document.
pub enum DocumentChange {
    Nothing,
    Step { document: Document, label: Label },
    Undo,
    Redo,
}

/// The result of a logged action.
#[derive(Debug, PartialEq, Eq)]
pub struct ActionReceipt {
    pub hero: HeroId,
    pub label: Option<Label>,
    pub rolls: Vec<Roll>,
}

impl Transaction<'_> {
    /// Returns the earlier result of this action, if its id is already in the log.
    pub fn receipt(&self, owner: AccountId, id: ActionId) -> Result<Option<ActionReceipt>> {
        let query =
            "SELECT hero, label FROM action JOIN hero ON hero.id = action.hero WHERE action.id = ?1 AND owner = ?2";
        let read = |row: &Row| Ok((column::id(row)?, row.get::<_, Option<Json<_>>>(1)?));
        let Some((hero, label)) = self.find(query, params![Text(id), Text(owner)], read)? else {
            return Ok(None);
        };
        let rolls = self.list("SELECT roll FROM roll WHERE action = ?1 ORDER BY id", [Text(id)], column::json)?;
        Ok(Some(ActionReceipt { hero, label: label.map(|Json(label)| label), rolls }))
    }

    pub fn add_hero(
        &self,
        owner: AccountId,
        id: HeroId,
        document: &Document,
        log_entry: LogEntry,
    ) -> Result<ActionReceipt> {
        self.sql.execute(
            "INSERT INTO hero (id, owner, format, document, revision, cursor, played_at)
             VALUES (?1, ?2, ?3, ?4, 1, 0, ?5)",
            params![Text(id), Text(owner), document.format, Json(&document.json), log_entry.at],
        )?;
        self.log(id, log_entry, None)
    }

    /// Applies the change to `hero`, both in memory and in the database, and logs the action.
    pub fn record(&self, hero: &mut StoredHero, log_entry: LogEntry, change: DocumentChange) -> Result<ActionReceipt> {
        let label = match change {
            DocumentChange::Nothing => None,
            DocumentChange::Step { document, label } => Some(self.push_step(hero, document, label)?),
            DocumentChange::Undo => Some(self.undo(hero)?),
            DocumentChange::Redo => Some(self.redo(hero)?),
        };
        (hero.revision, hero.played_at) = (hero.revision.saturating_add(1), log_entry.at);
        let mut update = self.sql.prepare_cached(
            "UPDATE hero SET format = ?2, document = ?3, revision = ?4, cursor = ?5, played_at = ?6
             WHERE id = ?1",
        )?;
        let StoredHero { id, document, revision, cursor, played_at } = &*hero;
        update.execute(params![Text(id), document.format, Json(&document.json), revision, cursor, played_at])?;
        self.log(hero.id, log_entry, label)
    }

    /// Returns up to `limit` of the hero's intents, the latest first.
    pub fn recent_intents(&self, hero: HeroId, limit: u32) -> Result<Vec<Intent>> {
        let query = "SELECT intent FROM action
                     WHERE rowid > (SELECT max(rowid) FROM action) - ?3 AND hero = ?1 AND intent IS NOT NULL
                     ORDER BY rowid DESC LIMIT ?2";
        self.list(query, params![Text(hero), limit, RECENT_ROWS], column::json)
    }

    /// Returns the recent intent that made a step. The step must be from a table, since only then is its label unique.
    pub fn intent_of(&self, hero: HeroId, step: &Label) -> Result<Option<Intent>> {
        let query = "SELECT intent FROM action
                     WHERE rowid > (SELECT max(rowid) FROM action) - ?3 AND hero = ?1 AND label = ?2
                     AND intent IS NOT NULL ORDER BY rowid LIMIT 1";
        Ok(self.list(query, params![Text(hero), Json(step), RECENT_ROWS], column::json)?.pop())
    }

    pub(crate) fn log(&self, hero: HeroId, log_entry: LogEntry, label: Option<Label>) -> Result<ActionReceipt> {
        let LogEntry { id, origin, at, intent, faces, rolls } = log_entry;
        self.sql.prepare_cached("INSERT INTO action VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)")?.execute(params![
            Text(id),
            Text(hero),
            Json(origin),
            at,
            intent.map(Json),
            Json(faces),
            label.as_ref().map(Json),
        ])?;
        self.append_rolls(hero, id, at, &rolls)?;
        Ok(ActionReceipt { hero, label, rolls })
    }
}
