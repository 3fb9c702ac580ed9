//! The pages of a hero's journal, and their search. Pages are reached through a hero whose owner was already checked.

use rusqlite::{Row, params};
use taverna_api::{
    ids::{HeroId, PageId},
    journal::{ExcerptSpan, FORMAT, Page},
};
use taverna_journal::check_page;
use taverna_text::is_word_char;

use crate::{
    Result, StoredHero, Transaction,
    column::{self, Json, Text},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPage {
    pub id: PageId,
    pub page: Page,
    pub revision: u32,
    pub binned: bool,
}

/// All of a hero's pages, sorted from the oldest.
#[derive(Default)]
pub struct StoredJournal {
    pub pages: Vec<StoredPage>,
    /// The title of each page that cannot be read. It comes from the search index, and is empty if the index lacks it.
    pub unreadable: Vec<String>,
}

/// This character surrounds each match in a snippet. No indexed text holds a control character.
const MATCH_DELIMITER: char = '\u{1}';

impl Transaction<'_> {
    /// Reads a hero's journal. The caller must have checked who owns the hero. The hero's document need not be
    /// readable.
    pub fn journal(&self, hero: HeroId) -> Result<StoredJournal> {
        let query = "SELECT id, document, revision, binned, seq FROM page WHERE hero = ?1 ORDER BY seq";
        let mut journal = StoredJournal::default();
        for (page, seq) in self.list(query, [Text(hero)], |row| Ok((page_from_row(row), row.get::<_, i64>(4)?)))? {
            match page.ok().filter(|it| check_page(&it.page).is_ok()) {
                Some(page) => journal.pages.push(page),
                None => {
                    let mut title =
                        self.list("SELECT title FROM page_text WHERE rowid = ?1", [seq], |row| row.get(0))?;
                    journal.unreadable.push(title.pop().unwrap_or_default());
                }
            }
        }
        Ok(journal)
    }

    /// Gives a hero with no journal a copy of another's.
    pub fn copy_journal(&self, from: HeroId, to: HeroId) -> Result<()> {
        self.journal(from)?.pages.iter().try_for_each(|page| self.put_page(to, page))
    }

    /// Returns when the page last changed, in milliseconds since 1970, if that is known.
    pub fn page_changed_at(&self, hero: HeroId, id: PageId) -> Result<Option<i64>> {
        let query = "SELECT changed_at FROM page WHERE hero = ?1 AND id = ?2";
        Ok(self.list(query, params![Text(hero), Text(id)], |row| row.get(0))?.pop())
    }

    pub fn page(&self, hero: &StoredHero, id: PageId) -> Result<Option<StoredPage>> {
        let query = "SELECT id, document, revision, binned FROM page WHERE hero = ?1 AND id = ?2";
        self.find(query, params![Text(hero.id), Text(id)], page_from_row)
    }

    pub fn page_count(&self, hero: &StoredHero) -> Result<u32> {
        Ok(self.sql.query_row("SELECT count(*) FROM page WHERE hero = ?1", [Text(hero.id)], |row| row.get(0))?)
    }

    pub fn set_page(&self, hero: &StoredHero, page: &StoredPage) -> Result<()> {
        self.put_page(hero.id, page)
    }

    /// Returns the matching pages, the best first, each with the passage that matches. Every word of the query is
    /// quoted, so none acts as a search operator.
    pub fn search_pages(
        &self,
        hero: &StoredHero,
        query: &str,
        limit: u32,
    ) -> Result<Vec<(StoredPage, Vec<ExcerptSpan>)>> {
        let words = query.split(|c| !is_word_char(c)).filter(|word| word.contains(char::is_alphanumeric));
        let query: String = words.map(|word| format!("\"{word}\"* ")).collect();
        if query.is_empty() {
            return Ok(Vec::new());
        }
        // The query ranks first, so that only the pages within the limit are read and cut into snippets. The `+` keeps
        // SQLite from searching the index again for each of them.
        let search = "WITH best AS MATERIALIZED (
                 SELECT seq FROM page_text JOIN page ON seq = page_text.rowid
                 WHERE page_text MATCH ?2 AND hero = ?1 ORDER BY bm25(page_text, 10, 1) LIMIT ?3)
             SELECT id, document, revision, binned,
                    snippet(page_text, 1, ?4, ?4, '…', 16), highlight(page_text, 0, ?4, ?4)
             FROM page_text CROSS JOIN page ON seq = page_text.rowid
             WHERE page_text MATCH ?2 AND +page_text.rowid IN best ORDER BY bm25(page_text, 10, 1)";
        self.list(search, params![Text(hero.id), query, limit, MATCH_DELIMITER.to_string()], |row| {
            let (body, title): (String, String) = (row.get(4)?, row.get(5)?);
            let parts = if body.contains(MATCH_DELIMITER) { &body } else { &title }.split(MATCH_DELIMITER).enumerate();
            let spans = parts.map(|(index, text)| ExcerptSpan { text: text.to_owned(), marked: index % 2 == 1 });
            Ok((page_from_row(row)?, spans.filter(|span| !span.text.is_empty()).collect()))
        })
    }

    pub(crate) fn put_page(&self, hero: HeroId, StoredPage { id, page, revision, binned }: &StoredPage) -> Result<()> {
        let mut save = self.sql.prepare_cached(
            "INSERT INTO page (hero, id, format, document, revision, binned, changed_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT (hero, id) DO UPDATE
             SET format = ?3, document = ?4, revision = ?5, binned = ?6, changed_at = ?7
             RETURNING seq",
        )?;
        let seq: i64 = save
            .query_row(params![Text(hero), Text(id), FORMAT, Json(page), revision, binned, self.now], |row| {
                row.get(0)
            })?;
        self.set_page_keys(hero, seq, Some(page).filter(|_| !binned))?;
        self.sql.prepare_cached("DELETE FROM page_text WHERE rowid = ?1")?.execute([seq])?;
        if !binned {
            let line = |text: &String| text.replace(char::is_control, " ");
            let texts = page.sections.values().chain(page.relations.iter().map(|it| &it.how)).chain(&page.aliases);
            let body = texts.filter(|it| !it.is_empty()).map(line).collect::<Vec<_>>().join(" · ");
            let mut index =
                self.sql.prepare_cached("INSERT INTO page_text (rowid, title, body) VALUES (?1, ?2, ?3)")?;
            index.execute(params![seq, line(&page.title), body])?;
        }
        Ok(())
    }
}

/// Reads a row that starts with `id, document, revision, binned`.
pub(crate) fn page_from_row(row: &Row) -> rusqlite::Result<StoredPage> {
    Ok(StoredPage {
        id: column::id(row)?,
        page: row.get::<_, Json<_>>(1)?.0,
        revision: row.get(2)?,
        binned: row.get(3)?,
    })
}
