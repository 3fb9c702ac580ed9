//! Collects, checks and stores the homebrew that devices send each other.

use serde::Serialize;
use taverna_api::{Refusal, Result, live::DisconnectReason};
use taverna_archive::{Archive, HomebrewFile, references};
use taverna_content::HOMEBREW_PREFIX;
use taverna_core::{AccountTx, files::gather, forge};

use crate::messages::ReceiveResult;

/// Returns the homebrew entries that `value` refers to, and the entries that those depend on.
pub(super) fn needed_by(account: &AccountTx, value: &impl Serialize) -> Result<Vec<HomebrewFile>> {
    let mut ids = references::entry_ids_in(value);
    ids.retain(|id| id.starts_with(HOMEBREW_PREFIX));
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let all = account.tx.homebrew(account.owner)?.into_iter().map(gather::homebrew_file);
    Ok(references::referenced_homebrew(ids, all.map(HomebrewFile::without_draft).collect()))
}

pub(super) fn check(files: &[HomebrewFile]) -> ReceiveResult {
    let have_entries = files.iter().all(|it| !it.entries.is_empty());
    let are_valid = Archive { homebrew: files.to_vec(), ..Archive::default() }.check().is_ok();
    if have_entries && are_valid { Ok(()) } else { Err(DisconnectReason::Malformed.into()) }
}

/// Stores the entries that this account lacks. It never changes an existing entry, and stops at the Forja's limit.
pub(super) fn store_missing(account: &AccountTx, files: &[HomebrewFile]) -> Result<()> {
    for file in files {
        if account.tx.homebrew_entry(account.owner, &file.id)?.is_none() && forge::has_room(account.tx, account.owner)?
        {
            store(account, file)?;
        }
    }
    Ok(())
}

/// Stores an entry. The entry that it replaces is kept as the previous version.
pub(super) fn store(account: &AccountTx, file: &HomebrewFile) -> Result<()> {
    let existing = account.tx.homebrew_entry(account.owner, &file.id)?;
    if existing.is_none() && !forge::has_room(account.tx, account.owner)? {
        return Err(Refusal::ForgeFull.into());
    }
    forge::set_entries(account.tx, account.owner, &file.id, file.entries.clone())?;
    if existing.is_some_and(|it| it.deleted) != file.deleted {
        account.tx.set_homebrew_deleted(account.owner, &file.id, file.deleted.then(|| account.core.now()))?;
    }
    account.homebrew_changed()
}
