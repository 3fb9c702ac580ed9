//! The accounts, and the database's own id (its replica id).

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use taverna_api::{
    account::Account,
    ids::{AccountId, ReplicaId},
};
use uuid::Uuid;

use crate::{
    Result, Transaction,
    column::{self, Text},
};

/// An account's hashes, with its count of failed sign-in attempts and the time of the last.
pub struct Credentials {
    pub id: AccountId,
    pub hashes: Hashes,
    pub failures: u32,
    pub failed_at: i64,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hashes {
    pub password: String,
    pub recovery: String,
}

impl Transaction<'_> {
    /// Returns the id of the account for playing without signing in, and creates that account if needed.
    pub fn guest(&self) -> Result<AccountId> {
        let (find, add) = ("SELECT id FROM account WHERE email IS NULL", "INSERT INTO account (id) VALUES (?1)");
        find_or_add(self.sql, find, add).map(AccountId)
    }

    pub fn signed_in(&self) -> Result<Option<Account>> {
        let query = "SELECT account.id, email FROM replica JOIN account ON account.id = signed_in";
        self.find(query, [], |row| Ok(Account { id: column::id(row)?, email: row.get(1)? }))
    }

    pub fn sign_in(&self, account: Option<AccountId>) -> Result<()> {
        self.sql.execute("UPDATE replica SET signed_in = ?1", [account.map(Text)])?;
        Ok(())
    }

    pub fn credentials(&self, email: &str) -> Result<Option<Credentials>> {
        let read = |row: &Row| {
            let hashes = Hashes { password: row.get(1)?, recovery: row.get(2)? };
            Ok(Credentials { id: column::id(row)?, hashes, failures: row.get(3)?, failed_at: row.get(4)? })
        };
        let find = "SELECT id, password, recovery, failures, failed_at FROM account WHERE email = ?1";
        Ok(self.sql.query_row(find, [email], read).optional()?)
    }

    /// Makes the account, or gives an existing one this e-mail and these hashes. That is how the guest signs up.
    pub fn save_account(&self, id: AccountId, email: &str, hashes: &Hashes) -> Result<()> {
        self.sql.execute(
            "INSERT INTO account (id, email, password, recovery) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (id) DO UPDATE SET email = ?2, password = ?3, recovery = ?4",
            params![Text(id), email, hashes.password, hashes.recovery],
        )?;
        Ok(())
    }

    /// Returns the id of every account, including the guest.
    pub fn account_ids(&self) -> Result<Vec<AccountId>> {
        self.list("SELECT id FROM account", [], column::id)
    }

    /// Records that `former`, an account that exists only in backups, belongs to the owner of `account`.
    pub fn add_former_account(&self, former: AccountId, account: AccountId) -> Result<()> {
        self.sql.execute("INSERT OR REPLACE INTO former_account VALUES (?1, ?2)", [Text(former), Text(account)])?;
        Ok(())
    }

    /// Returns the ids that this account has had in other databases.
    pub fn former_accounts(&self, account: AccountId) -> Result<Vec<AccountId>> {
        self.list("SELECT id FROM former_account WHERE account = ?1", [Text(account)], column::id)
    }

    pub fn set_failures(&self, id: AccountId, failures: u32, at: i64) -> Result<()> {
        let update = "UPDATE account SET failures = ?2, failed_at = ?3 WHERE id = ?1";
        self.sql.execute(update, params![Text(id), failures, at])?;
        Ok(())
    }
}

pub(crate) fn ensure_replica(sql: &Connection) -> Result<ReplicaId> {
    find_or_add(sql, "SELECT id FROM replica", "INSERT INTO replica (id) VALUES (?1)").map(ReplicaId)
}

fn find_or_add(sql: &Connection, find: &str, add: &str) -> Result<Uuid> {
    if let Some(id) = sql.prepare_cached(find)?.query_row([], column::id).optional()? {
        return Ok(id);
    }
    let id = Uuid::new_v4();
    sql.execute(add, [Text(id)])?;
    Ok(id)
}
