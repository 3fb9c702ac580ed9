//! A hero's rolls. Each has an id, so the rolls of two devices merge.

use std::collections::HashMap;

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use taverna_api::{
    history::Label,
    ids::{ActionId, HeroId},
    roll::Roll,
};
use uuid::Uuid;

use crate::{
    LogEntry, Result, StoredHero, Transaction,
    column::{self, Json, Text},
    sync_markers,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredRoll {
    pub id: Uuid,
    /// The key that rolls are sorted by: the time in milliseconds since 1970, or a position if the time is unknown.
    pub at: i64,
    /// This is `None` if the row cannot be read.
    pub roll: Option<Roll>,
}

impl StoredRoll {
    /// Gives ids to rolls that have none. The ids derive from the rolls' contents, so every device assigns the same
    /// ones.
    pub fn assign_ids(rolls: impl IntoIterator<Item = Option<Roll>>) -> Vec<Self> {
        let mut times_seen = HashMap::<Uuid, u32>::new();
        let with_id = |(at, roll): (i64, Option<Roll>)| {
            let contents = Uuid::new_v5(&Uuid::nil(), &serde_json::to_vec(&roll).unwrap_or_default());
            let nth = times_seen.entry(contents).and_modify(|count| *count += 1).or_default();
            Self { id: Uuid::new_v5(&contents, &nth.to_be_bytes()), at, roll }
        };
        (0..).zip(rolls).map(with_id).collect()
    }
}

impl Transaction<'_> {
    /// Returns up to `limit` of the hero's rolls, the latest first.
    pub fn rolls(&self, hero: &StoredHero, limit: u32) -> Result<Vec<Roll>> {
        let query = "SELECT roll FROM roll WHERE hero = ?1 ORDER BY at DESC, uuid DESC LIMIT ?2";
        self.list(query, params![Text(hero.id), limit], column::json)
    }

    /// Returns the rolls of the action that made the hero's latest roll, in order, or the last `limit` of them.
    pub fn last_action_rolls(&self, hero: &StoredHero, limit: u32) -> Result<Vec<Roll>> {
        let query = "SELECT roll FROM roll INDEXED BY roll_by_action
                     WHERE action = (SELECT action FROM roll WHERE hero = ?1 ORDER BY at DESC, uuid DESC LIMIT 1)
                     ORDER BY at DESC, uuid DESC LIMIT ?2";
        let mut rolls = self.list(query, params![Text(hero.id), limit], column::json)?;
        rolls.reverse();
        Ok(rolls)
    }

    /// Returns the step that the hero's latest roll made, if it made one.
    pub fn last_roll_step(&self, hero: &StoredHero) -> Result<Option<Label>> {
        let query = "SELECT label FROM action WHERE label IS NOT NULL
                     AND id = (SELECT action FROM roll WHERE hero = ?1 ORDER BY at DESC, uuid DESC LIMIT 1)";
        Ok(self.list(query, [Text(hero.id)], column::json)?.pop())
    }

    /// Returns the digests of a few prefixes of the list of rolls, from which another device can tell which of its
    /// rolls this one has. The first digest covers the whole list.
    pub fn roll_markers(&self, hero: HeroId) -> Result<Vec<Uuid>> {
        let digests = self.roll_digests(hero)?;
        Ok(sync_markers::positions(digests.len()).map(|position| digests[position - 1]).collect())
    }

    /// Returns the rolls that a device with these markers may lack, the oldest first.
    pub fn rolls_after_markers(&self, hero: HeroId, markers: &[Uuid]) -> Result<Vec<StoredRoll>> {
        let shared = self.roll_digests(hero)?.iter().rposition(|it| markers.contains(it)).map_or(0, |last| last + 1);
        let query = "SELECT uuid, at, roll FROM roll WHERE hero = ?1 ORDER BY at, uuid LIMIT -1 OFFSET ?2";
        let read = |row: &Row| {
            let roll = row.get(2).ok().map(|Json(roll)| roll);
            Ok(StoredRoll { id: column::id(row).unwrap_or_default(), at: row.get(1)?, roll })
        };
        self.list(query, params![Text(hero), shared as i64], read)
    }

    /// Adds the rolls that the hero lacks, as one logged action. Returns the hero's new revision if any were added.
    pub fn merge_rolls(&self, hero: HeroId, mut rolls: Vec<StoredRoll>, log_entry: LogEntry) -> Result<Option<u32>> {
        let mut find = self.sql.prepare_cached("SELECT 1 FROM roll WHERE hero = ?1 AND uuid = ?2")?;
        rolls.retain(|it| !find.exists([Text(hero.0), Text(it.id)]).unwrap_or(false));
        if rolls.is_empty() {
            return Ok(None);
        }
        let action = log_entry.id;
        self.log(hero, log_entry, None)?;
        self.add_rolls(hero, action, rolls)?;
        let update = "UPDATE hero SET revision = revision + 1 WHERE id = ?1 RETURNING revision";
        self.find(update, [Text(hero)], |row| row.get(0))
    }

    /// Stores an action's new rolls after all the others, even if another device's clock is ahead of this one's.
    pub(crate) fn append_rolls(&self, hero: HeroId, action: ActionId, at: i64, rolls: &[Roll]) -> Result<()> {
        if rolls.is_empty() {
            return Ok(());
        }
        let last = self.find("SELECT max(at) FROM roll WHERE hero = ?1", [Text(hero)], |row| row.get(0))?.flatten();
        let first = last.map_or(at, |last: i64| at.max(last.saturating_add(1)));
        let stored = |(nth, roll): (i64, &Roll)| StoredRoll {
            id: Uuid::new_v4(),
            at: first.saturating_add(nth),
            roll: Some(roll.clone()),
        };
        self.add_rolls(hero, action, (0..).zip(rolls).map(stored).collect())
    }

    pub(crate) fn add_rolls(&self, hero: HeroId, action: ActionId, rolls: Vec<StoredRoll>) -> Result<()> {
        let mut add = self
            .sql
            .prepare_cached("INSERT OR IGNORE INTO roll (hero, action, roll, uuid, at) VALUES (?1, ?2, ?3, ?4, ?5)")?;
        for StoredRoll { id, at, roll } in rolls {
            add.execute(params![Text(hero), Text(action), Json(roll), Text(id), at])?;
        }
        Ok(())
    }

    /// Gives ids to the rolls that were stored without any.
    pub(crate) fn assign_missing_roll_ids(&self) -> Result<()> {
        let heroes = "SELECT DISTINCT hero FROM roll INDEXED BY roll_without_uuid WHERE uuid IS NULL";
        for hero in self.list::<HeroId>(heroes, [], column::id)? {
            let query = "SELECT roll, id FROM roll WHERE hero = ?1 AND uuid IS NULL ORDER BY id";
            let rows = self.list(query, [Text(hero)], |row| Ok((column::json(row).ok(), row.get::<_, i64>(1)?)))?;
            let (rolls, row_ids): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
            let mut update = self.sql.prepare_cached("UPDATE OR IGNORE roll SET uuid = ?2, at = ?3 WHERE id = ?1")?;
            for (row_id, roll) in row_ids.into_iter().zip(StoredRoll::assign_ids(rolls)) {
                update.execute(params![row_id, Text(roll.id), roll.at])?;
            }
        }
        Ok(())
    }

    /// Returns, for each roll in order, a digest of its id and of all the ids before it.
    fn roll_digests(&self, hero: HeroId) -> Result<Vec<Uuid>> {
        let mut digest = 0;
        let read = |row: &Row| {
            digest ^= column::id::<Uuid>(row).unwrap_or_default().as_u128();
            Ok(Uuid::from_u128(digest))
        };
        self.list("SELECT uuid FROM roll WHERE hero = ?1 ORDER BY at, uuid", [Text(hero)], read)
    }
}
