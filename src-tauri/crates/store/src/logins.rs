//! Each account's credentials are also kept in a file in `accounts/`. A database that goes back to a backup then still
//! has the account, with its latest password, and the guest does not get back the data that the account took over.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::Row;
use serde::{Deserialize, Serialize};
use taverna_api::ids::AccountId;
use uuid::Uuid;

use crate::{
    Hashes, Result, Transaction,
    column::{self, Text},
    write_atomically,
};

const FOLDER: &str = "accounts";

/// An account that has signed up.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Login {
    pub id: AccountId,
    pub email: String,
    pub hashes: Hashes,
}

impl Login {
    fn checksum(&self) -> Uuid {
        let Self { id, email, hashes: Hashes { password, recovery } } = self;
        Uuid::new_v5(&id.0, format!("{email} {password} {recovery}").as_bytes())
    }
}

#[derive(Serialize, Deserialize)]
struct LoginFile {
    #[serde(flatten)]
    login: Login,
    checksum: Uuid,
}

impl Transaction<'_> {
    pub fn logins(&self) -> Result<Vec<Login>> {
        let read = |row: &Row| {
            let hashes = Hashes { password: row.get(2)?, recovery: row.get(3)? };
            Ok(Login { id: column::id(row)?, email: row.get(1)?, hashes })
        };
        self.list("SELECT id, email, password, recovery FROM account WHERE password IS NOT NULL", [], read)
    }

    /// Repairs damaged account rows from the files. An e-mail never changes, and the two hashes only change together,
    /// so a row that differs from its file in any other way is damaged.
    pub(crate) fn repair_logins(&self, data_folder: &Path) -> Result<()> {
        for row in self.logins()? {
            let Some(from_file) = read(data_folder, row.id).filter(|from_file| *from_file != row) else { continue };
            if from_file.hashes.password == row.hashes.password || from_file.hashes.recovery == row.hashes.recovery {
                self.save_account(from_file.id, &from_file.email, &from_file.hashes)?;
            }
        }
        Ok(())
    }

    /// Updates the login files to match this database.
    pub fn copy_logins(&self, data_folder: &Path) -> Result<()> {
        for login in self.logins()? {
            if read(data_folder, login.id).as_ref() != Some(&login) {
                let (path, file) = (path(data_folder, login.id), LoginFile { checksum: login.checksum(), login });
                write_atomically(&path, &serde_json::to_vec(&file).map_err(std::io::Error::from)?)?;
            }
        }
        // A deleted account's file is emptied, not removed. It still shows that the id signed up, and is not the
        // guest's.
        for id in self.deleted_accounts()?.into_iter().filter(|id| read(data_folder, *id).is_some()) {
            write_atomically(&path(data_folder, id), b"")?;
        }
        // The guest has a file only if a sign-up was interrupted.
        self.existing_guest()?.into_iter().for_each(|guest| drop(fs::remove_file(path(data_folder, guest))));
        Ok(())
    }

    /// Gives a rescued database the accounts in the login files, and then those in `others`. The first login for an id
    /// wins. A guest that is known to have signed up stops being the guest, even if its credentials are lost.
    pub(crate) fn restore_logins(&self, data_folder: &Path, others: Vec<Login>) -> Result<()> {
        let files = fs::read_dir(data_folder.join(FOLDER)).into_iter().flatten().flatten();
        let mut signed_up: Vec<AccountId> =
            files.filter_map(|file| file.file_name().to_str()?.strip_suffix(".json")?.parse().ok()).collect();
        let (copies, mut restored) =
            (Vec::from_iter(signed_up.iter().filter_map(|id| read(data_folder, *id))), Vec::new());
        for Login { id, email, hashes } in copies.into_iter().chain(others) {
            signed_up.push(id);
            if !restored.contains(&id) && self.credentials(&email)?.is_none_or(|it| it.id == id) {
                self.save_account(id, &email, &hashes)?;
                restored.push(id);
            }
        }
        if let Some(guest) = self.existing_guest()?.filter(|guest| signed_up.contains(guest)) {
            // An id is not an e-mail address, so nobody can sign in with it.
            self.sql.execute("UPDATE account SET email = id WHERE id = ?1", [Text(guest)])?;
        }
        Ok(())
    }

    pub(crate) fn existing_guest(&self) -> Result<Option<AccountId>> {
        Ok(self.list("SELECT id FROM account WHERE email IS NULL", [], column::id)?.pop())
    }
}

fn read(data_folder: &Path, id: AccountId) -> Option<Login> {
    let LoginFile { login, checksum } = serde_json::from_slice(&fs::read(path(data_folder, id)).ok()?).ok()?;
    (login.id == id && login.checksum() == checksum).then_some(login)
}

fn path(data_folder: &Path, id: AccountId) -> PathBuf {
    data_folder.join(FOLDER).join(format!("{id}.json"))
}
