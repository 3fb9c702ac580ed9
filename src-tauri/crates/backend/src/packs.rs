//! The content that an account plays with: the built-in pack, and its own homebrew.

use std::sync::{Arc, LazyLock, Mutex};

use taverna_api::{Error, Result, ids::AccountId};
use taverna_rules::{Pack, pack};
use taverna_store::Transaction;

use crate::lock;

/// The last one built, with whose it is and the stamp of its homebrew.
#[derive(Default)]
pub(crate) struct Packs(Mutex<Option<(AccountId, i64, Arc<Pack>)>>);

impl Packs {
    /// After homebrew has changed in the same transaction, call it only at a desk that is told of the change. The desk
    /// forgets the pack if the change is rolled back.
    pub fn of(&self, tx: &Transaction, owner: AccountId) -> Result<Arc<Pack>> {
        let (_, stamp) = tx.homebrew_stamp(owner)?;
        let mut last = lock(&self.0);
        match &*last {
            _ if stamp == 0 => built_in().cloned(),
            Some((whose, when, pack)) if (*whose, *when) == (owner, stamp) => Ok(pack.clone()),
            _ => Ok(last.insert((owner, stamp, Arc::new(build(tx, owner)?))).2.clone()),
        }
    }

    /// For when the database is another, whose stamps may repeat this one's.
    pub fn forget(&self) {
        lock(&self.0).take();
    }
}

/// Only a command that needs it waits for it, so it does not delay the first screen.
pub(crate) fn built_in() -> Result<&'static Arc<Pack>> {
    static PACK: LazyLock<Result<Arc<Pack>>> =
        LazyLock::new(|| Pack::built_in().map(Arc::new).map_err(|error| Error::Internal { detail: error.to_string() }));
    PACK.as_ref().map_err(Clone::clone)
}

/// What cannot be loaded stays stored, and shows as missing content on the heroes that use it.
fn build(tx: &Transaction, owner: AccountId) -> Result<Pack> {
    let mut homebrew = Vec::new();
    for stored in tx.homebrew(owner)? {
        let read =
            |json: &String| pack::read(&stored.id.to_string(), json).inspect_err(|error| log::error!("{error}")).ok();
        let entries = stored.document.as_ref().and_then(read).unwrap_or_default();
        homebrew.extend(entries.into_iter().map(|entry| (entry, stored.deleted)));
    }
    let (pack, faults) = built_in()?.with_homebrew(homebrew);
    faults.iter().for_each(|(entry, fault)| log::error!("{entry} is left out: {fault}"));
    Ok(pack)
}
