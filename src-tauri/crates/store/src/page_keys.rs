//! The index of what links a journal's pages: their names, what they mention, and their relations.

use std::collections::BTreeSet;

use rusqlite::{Row, params};
use taverna_api::{ids::HeroId, journal::Page};
use taverna_journal::{mention_keys, name_key};
use taverna_text::is_word_char;

use crate::{
    Result, StoredHero, StoredPage, Transaction,
    column::{Json, Text},
    journal::page_from_row,
};

/// The number of characters after an `@` that are indexed.
const INDEXED_CHARS: usize = 48;

impl Transaction<'_> {
    /// Returns the pages that this page may mention, that may mention it, or that are related to it. It also returns
    /// those with a longer name that such a mention may refer to instead. Binned pages are left out, and the oldest is
    /// first.
    pub fn linked_pages(&self, hero: &StoredHero, stored: &StoredPage) -> Result<Vec<StoredPage>> {
        let names = stored.page.aliases.iter().chain([&stored.page.title]).map(|name| name_key(name));
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        let related = "SELECT seq FROM page_key WHERE hero = ?1 AND role = 'relation' AND key = ?2";
        let mut rows =
            BTreeSet::from_iter(self.list(related, params![Text(hero.id), Text(stored.id)], |row| row.get(0))?);
        for name in &names {
            rows.extend(self.pages_mentioning(hero.id, name)?);
        }
        let mut mentions = BTreeSet::from_iter(mention_keys(&stored.page));
        for other in self.pages_at(&rows)? {
            mentions.extend(mention_keys(&other.page).filter(|it| names.iter().any(|name| it.starts_with(name))));
        }
        for mention in &mentions {
            rows.extend(self.pages_named_by(hero.id, mention)?);
        }
        self.pages_at(&rows)
    }

    /// Replaces a page's keys. Pass `None` for a page in the bin, which has no keys.
    pub(crate) fn set_page_keys(&self, hero: HeroId, seq: i64, page: Option<&Page>) -> Result<()> {
        self.sql.prepare_cached("DELETE FROM page_key WHERE seq = ?1")?.execute([seq])?;
        self.sql.prepare_cached("UPDATE page SET has_keys = 1 WHERE seq = ?1 AND NOT has_keys")?.execute([seq])?;
        let Some(page) = page else { return Ok(()) };
        let aliases = page.aliases.iter().map(|alias| ("alias", name_key(alias)));
        let mentions = mention_keys(page).map(|key| ("mention", indexed_prefix(&key)));
        let relations = page.relations.iter().map(|relation| ("relation", relation.to.to_string()));
        let keys = [("title", name_key(&page.title))].into_iter().chain(aliases).chain(mentions).chain(relations);
        let mut add = self.sql.prepare_cached("INSERT OR IGNORE INTO page_key VALUES (?1, ?2, ?3, ?4)")?;
        for (role, key) in keys.filter(|(_, key)| !key.is_empty()) {
            add.execute(params![Text(hero), role, key, seq])?;
        }
        Ok(())
    }

    /// Indexes the pages that were stored without keys.
    pub(crate) fn index_pages(&self) -> Result<()> {
        let query = "SELECT id, document, revision, binned, hero, seq FROM page WHERE NOT has_keys";
        for (page, Text(hero), seq) in
            self.list(query, [], |row| Ok((page_from_row(row)?, row.get(4)?, row.get(5)?)))?
        {
            self.set_page_keys(hero, seq, Some(&page.page).filter(|_| !page.binned))?;
        }
        Ok(())
    }

    fn pages_mentioning(&self, hero: HeroId, name: &str) -> Result<Vec<i64>> {
        let query = "SELECT key, seq FROM page_key WHERE hero = ?1 AND role = 'mention' AND key BETWEEN ?2 AND ?3";
        let prefix = indexed_prefix(name);
        let range = params![Text(hero), prefix, format!("{prefix}{}", char::MAX)];
        let found: Vec<(String, i64)> = self.list(query, range, |row: &Row| row.try_into())?;
        let continues_word =
            |key: &str| prefix.ends_with(is_word_char) && key[prefix.len()..].starts_with(is_word_char);
        Ok(found
            .into_iter()
            .filter(|(key, _)| key.starts_with(&prefix) && !continues_word(key))
            .map(|(_, seq)| seq)
            .collect())
    }

    /// Returns, for each name that the mention starts with, the first page with that title and the last with that
    /// alias.
    fn pages_named_by(&self, hero: HeroId, mention: &str) -> Result<Vec<i64>> {
        let mut pages = Vec::new();
        for (role, aggregate) in [("title", "min"), ("alias", "max")] {
            let previous_key_query =
                "SELECT key FROM page_key WHERE hero = ?1 AND role = ?2 AND key <= ?3 ORDER BY key DESC LIMIT 1";
            let page_query =
                format!("SELECT {aggregate}(seq) FROM page_key WHERE hero = ?1 AND role = ?2 AND key = ?3");
            let mut prefix = mention.to_owned();
            while let Some(name) =
                self.list::<String>(previous_key_query, params![Text(hero), role, prefix], |row| row.get(0))?.pop()
            {
                prefix = name.chars().zip(prefix.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect();
                if prefix == name {
                    pages.extend(self.list::<i64>(&page_query, params![Text(hero), role, name], |row| row.get(0))?);
                    if prefix.pop().is_none() {
                        break;
                    }
                }
            }
        }
        Ok(pages)
    }

    fn pages_at(&self, rows: &BTreeSet<i64>) -> Result<Vec<StoredPage>> {
        let query = "SELECT id, document, revision, binned FROM page
                     WHERE seq IN (SELECT value FROM json_each(?1)) ORDER BY seq";
        self.list(query, [Json(rows)], page_from_row)
    }
}

fn indexed_prefix(key: &str) -> String {
    key.chars().take(INDEXED_CHARS).collect()
}
