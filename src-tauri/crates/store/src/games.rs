//! The small games' data: the trivia ranking, the avatar cache, and documents that are stored under a key.

use rusqlite::{OptionalExtension, Row, params};
use taverna_api::{games::trivia::RankingRow, ids::GameId};

use crate::{
    Document, Result, Transaction,
    column::{Json, Text},
};

impl Transaction<'_> {
    /// Adds a trivia game to the ranking. A game that is already ranked stays as it is.
    pub fn add_to_ranking(&self, game: GameId, RankingRow { name, score, picture }: &RankingRow) -> Result<()> {
        self.sql.execute(
            "INSERT OR IGNORE INTO ranking VALUES (?1, ?2, ?3, ?4)",
            params![Text(game), name, score, picture],
        )?;
        Ok(())
    }

    /// Returns the ranking, the highest score first. Of equal scores, the earlier game comes first.
    pub fn ranking(&self, limit: u32) -> Result<Vec<RankingRow>> {
        self.list("SELECT name, score, picture FROM ranking ORDER BY score DESC, rowid LIMIT ?1", [limit], ranked)
    }

    /// Returns every ranked game, the oldest first. A game that cannot be read is `None`.
    pub fn ranked_games(&self) -> Result<Vec<Option<(GameId, RankingRow)>>> {
        let query = "SELECT name, score, picture, game FROM ranking ORDER BY rowid";
        self.list_all(query, [], |row| Ok((row.get::<_, Text<_>>(3)?.0, ranked(row)?)))
    }

    /// Returns a cached avatar and the time when it was fetched. The JPEG is `None` if Gravatar has no picture.
    pub fn avatar(&self, hash: &str) -> Result<Option<(Option<Vec<u8>>, i64)>> {
        let query = "SELECT jpeg, fetched_at FROM avatar WHERE hash = ?1";
        Ok(self.sql.query_row(query, [hash], |row| Ok((row.get(0)?, row.get(1)?))).optional()?)
    }

    pub fn set_avatar(&self, hash: &str, jpeg: Option<&[u8]>, at: i64) -> Result<()> {
        self.sql.execute("INSERT OR REPLACE INTO avatar VALUES (?1, ?2, ?3)", params![hash, jpeg, at])?;
        Ok(())
    }

    /// Returns the document under this key, such as a game's saved state or a paper sheet's form.
    pub fn keyed_document(&self, key: &str) -> Result<Option<Document>> {
        Ok(self
            .sql
            .query_row("SELECT format, document FROM keepsake WHERE key = ?1", [key], Document::from_row)
            .optional()?)
    }

    pub fn set_keyed_document(&self, key: &str, document: Option<&Document>) -> Result<()> {
        match document {
            Some(document) => self.sql.execute(
                "INSERT OR REPLACE INTO keepsake VALUES (?1, ?2, ?3)",
                params![key, document.format, Json(&document.json)],
            ),
            None => self.sql.execute("DELETE FROM keepsake WHERE key = ?1", [key]),
        }?;
        Ok(())
    }
}

fn ranked(row: &Row) -> rusqlite::Result<RankingRow> {
    Ok(RankingRow { name: row.get(0)?, score: row.get(1)?, picture: row.get(2)? })
}
