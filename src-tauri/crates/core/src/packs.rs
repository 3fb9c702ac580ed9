//! The content that an account plays with: the built-in pack, and its own homebrew.

use std::sync::{Arc, Mutex};
use taverna_content::Ruleset;

use taverna_api::{Error, Result, ids::AccountId};
use taverna_rules::{Pack, pack};
use taverna_store::Transaction;

use crate::lock;

/// The last pack that was built, with its account and the homebrew revision that it was built from.
#[derive(Default)]
pub struct PackCache(Mutex<Option<(AccountId, i64, Arc<Pack>)>>);

impl PackCache {
    /// Returns the account's pack. If this transaction has changed homebrew, call it only within an `AccountTx` that
    /// has queued `Event::HomebrewChanged`, which invalidates the cached pack if the change is rolled back.
    pub fn pack_for(&self, tx: &Transaction, owner: AccountId) -> Result<Arc<Pack>> {
        let (_, revision) = tx.homebrew_count_and_revision(owner)?;
        let mut cached = lock(&self.0);
        match &*cached {
            _ if revision == 0 => built_in().cloned(),
            Some((cached_owner, cached_revision, pack)) if (*cached_owner, *cached_revision) == (owner, revision) => {
                Ok(pack.clone())
            }
            _ => Ok(cached.insert((owner, revision, Arc::new(build(tx, owner)?))).2.clone()),
        }
    }

    /// Drops the cached pack. Call it after a rollback or a change of database, when a homebrew revision may repeat.
    pub fn invalidate(&self) {
        lock(&self.0).take();
    }
}

/// Returns the built-in pack of 2014, which leads to the other. Only a command that needs a pack waits for it to load,
/// so the first screen is not delayed.
pub fn built_in() -> Result<&'static Arc<Pack>> {
    Pack::shared(Ruleset::default()).map_err(|error| Error::Internal { detail: error.to_string() })
}

/// Builds the account's pack. An entry that cannot be loaded stays stored, and shows as missing content on the heroes
/// that use it.
fn build(tx: &Transaction, owner: AccountId) -> Result<Pack> {
    let mut homebrew = Vec::new();
    for stored in tx.homebrew(owner)? {
        let read =
            |json: &String| pack::read(&stored.id.to_string(), json).inspect_err(|error| log::error!("{error}")).ok();
        let entries = stored.document.as_ref().and_then(read).unwrap_or_default();
        homebrew.extend(entries.into_iter().map(|entry| (entry, stored.deleted)));
    }
    let (pack, errors) = built_in()?.with_homebrew(homebrew);
    errors.iter().for_each(|(entry, error)| log::error!("{entry} is left out: {error}"));
    Ok(pack)
}
