//! Permanent removal of binned heroes, binned pages and whole accounts.

use rusqlite::params;
use taverna_api::{
    creator::DraftKind,
    ids::{AccountId, HeroId, PageId},
};

use crate::{
    REVOKED_KIND, Result, StoredHero, Transaction,
    column::{self, Text},
};

/// A deleted account's e-mail becomes this prefix followed by its id. No real e-mail has a space.
const DELETED_PREFIX: &str = "deleted ";

impl Transaction<'_> {
    /// Removes a hero that is in the bin, with its history, its journal and its drafts.
    pub fn remove_hero(&self, owner: AccountId, id: HeroId) -> Result<()> {
        for statement in [
            "DELETE FROM page_text WHERE rowid IN (SELECT seq FROM page WHERE hero = ?1)",
            "DELETE FROM page WHERE hero = ?1",
            "DELETE FROM roll WHERE hero = ?1",
            "DELETE FROM action WHERE hero = ?1",
            "DELETE FROM step WHERE hero = ?1",
            "DELETE FROM letter WHERE box = ?1",
            "DELETE FROM hero WHERE id = ?1",
        ] {
            self.sql.execute(statement, [Text(id)])?;
        }
        [DraftKind::Revision(id), DraftKind::NextLevel(id)].into_iter().try_for_each(|of| self.discard_draft(owner, of))
    }

    /// Removes a page if it is in the bin. A binned page has no text in the search index, so none is removed there.
    pub fn remove_page(&self, hero: &StoredHero, id: PageId) -> Result<()> {
        self.sql.execute("DELETE FROM page WHERE hero = ?1 AND id = ?2 AND binned", [Text(hero.id.0), Text(id.0)])?;
        Ok(())
    }

    /// Returns whether the page exists, readable or not.
    pub fn has_page(&self, hero: HeroId, id: PageId) -> Result<bool> {
        let query = "SELECT id FROM page WHERE hero = ?1 AND id = ?2";
        Ok(self.find(query, [Text(hero.0), Text(id.0)], |_| Ok(()))?.is_some())
    }

    /// Removes all of the account's data, except its list of revoked secrets. Its row stays, without credentials,
    /// so that no guest is given what the backups hold under that id.
    pub fn remove_account(&self, id: AccountId) -> Result<()> {
        for hero in self.list("SELECT id FROM hero WHERE owner = ?1", [Text(id)], column::id)? {
            self.remove_hero(id, hero)?;
        }
        for statement in [
            "DELETE FROM letter WHERE box IN (SELECT id FROM live WHERE owner = ?1 AND kind = 'seated')",
            "DELETE FROM portrait WHERE owner = ?1",
            "DELETE FROM draft WHERE owner = ?1",
            "DELETE FROM homebrew WHERE owner = ?1",
        ] {
            self.sql.execute(statement, [Text(id)])?;
        }
        self.sql.execute("DELETE FROM live WHERE owner = ?1 AND kind != ?2", params![Text(id), REVOKED_KIND])?;
        let close = "UPDATE account SET email = ?2 || id, password = NULL, recovery = NULL WHERE id = ?1";
        self.sql.execute(close, params![Text(id), DELETED_PREFIX])?;
        Ok(())
    }

    /// Returns the ids of the deleted accounts, and the ids that they had in earlier databases.
    pub fn deleted_accounts(&self) -> Result<Vec<AccountId>> {
        let query = "SELECT id FROM account WHERE email = ?1 || id UNION
                     SELECT former_account.id FROM former_account JOIN account ON account.id = account
                     WHERE email = ?1 || account.id";
        self.list(query, [DELETED_PREFIX], column::id)
    }
}
