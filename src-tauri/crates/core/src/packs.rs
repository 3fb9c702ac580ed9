//! The content that an account plays with: the built-in pack, and its own homebrew.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::{Arc, Mutex},
};
use taverna_content::{Entry, EntryRef, Ruleset};

use taverna_api::{Error, Result, ids::AccountId};
use taverna_archive::{Archive, references};
use taverna_rules::{Pack, pack};
use taverna_store::{StoredHero, StoredHomebrew, Transaction};

use uuid::Uuid;

use crate::{browsers::BrowserData, documents, files::gather, lock};

/// How many browsers' packs are kept. Most browsers at a table share one.
const MAX_BROWSER_PACKS: usize = 16;

#[derive(Default)]
pub struct PackCache {
    /// The last pack that was built, with its account and the homebrew revision that it was built from.
    whole: Mutex<Option<(AccountId, i64, Arc<Pack>)>>,
    for_browsers: Mutex<VecDeque<BrowserPack>>,
}

/// A pack with only the homebrew that a browser may use.
#[derive(Clone)]
struct BrowserPack {
    /// The account, its homebrew revision, and the ids that are allowed.
    key: (AccountId, i64, BTreeSet<String>),
    pack: Arc<Pack>,
    fingerprint: Uuid,
}

impl PackCache {
    /// Returns the account's pack, or for a browser the part of it that the browser may use.
    ///
    /// If this transaction has changed homebrew, call it only within an `AccountTx` that
    /// has queued `Event::HomebrewChanged`, which invalidates the cached pack if the change is rolled back.
    pub fn pack_for(&self, tx: &Transaction, owner: AccountId) -> Result<Arc<Pack>> {
        if let Some(allowed) = BrowserData::of_caller(tx, owner)? {
            return Ok(self.browser_pack(tx, owner, allowed)?.pack);
        }
        let revision = tx.homebrew_revision(owner)?;
        let mut cached = lock(&self.whole);
        match &*cached {
            _ if revision == 0 => built_in().cloned(),
            Some((cached_owner, cached_revision, pack)) if (*cached_owner, *cached_revision) == (owner, revision) => {
                Ok(pack.clone())
            }
            _ => Ok(cached.insert((owner, revision, Arc::new(build(tx.homebrew(owner)?)?))).2.clone()),
        }
    }

    /// Returns a pack that is enough for this hero's sheet. Until something needs all of the account's named packs, which
    /// may hold thousands of entries, only what the hero uses of them is loaded.
    pub fn pack_for_sheet(&self, tx: &Transaction, owner: AccountId, hero: &StoredHero) -> Result<Arc<Pack>> {
        let key = (owner, tx.homebrew_revision(owner)?);
        let is_cached = lock(&self.whole).as_ref().is_some_and(|it| (it.0, it.1) == key);
        if is_cached || tx.browser().is_some() || !tx.has_homebrew_packs(owner)? {
            return self.pack_for(tx, owner);
        }
        let (mut pending, mut seen, mut used) =
            (homebrew_in_text(&hero.document.json.to_string()), BTreeSet::new(), Vec::new());
        while let Some(id) = pending.pop() {
            if let Some(stored) = seen.insert(id.clone()).then(|| tx.homebrew_entry(owner, &id)).transpose()?.flatten()
            {
                pending.extend(stored.document.iter().flat_map(|it| homebrew_in_text(it)));
                used.push(stored);
            }
        }
        let (pack, errors) = built_in()?.with_homebrew(entries_of(used));
        let is_whole = errors.is_empty() && seen.iter().all(|it| pack.get(it).is_some());
        if is_whole { Ok(Arc::new(pack)) } else { self.pack_for(tx, owner) }
    }

    /// Drops the cached pack. Call it after a rollback or a change of database, when a homebrew revision may repeat.
    pub fn invalidate(&self) {
        lock(&self.whole).take();
        lock(&self.for_browsers).clear();
    }

    /// Returns a value that changes with the homebrew that the transaction's browser may use, and with no other.
    pub fn fingerprint_for(&self, tx: &Transaction, owner: AccountId) -> Result<Uuid> {
        Ok(self.browser_pack(tx, owner, BrowserData::of_caller(tx, owner)?.unwrap_or_default())?.fingerprint)
    }

    fn browser_pack(&self, tx: &Transaction, owner: AccountId, allowed: BrowserData) -> Result<BrowserPack> {
        let key = (owner, tx.homebrew_revision(owner)?, allowed.homebrew);
        if key.2.is_empty() {
            return Ok(BrowserPack { key, pack: built_in()?.clone(), fingerprint: Uuid::nil() });
        }
        let mut cached = lock(&self.for_browsers);
        if let Some(found) = cached.iter().find(|it| it.key == key) {
            return Ok(found.clone());
        }
        let all = tx.homebrew(owner)?.into_iter().map(|it| gather::homebrew_file(it).without_draft());
        let homebrew = references::referenced_homebrew(key.2.clone(), all.collect());
        let fingerprint = Uuid::new_v5(&Uuid::nil(), documents::to_json_text(&homebrew)?.as_bytes());
        let (pack, _) = Archive { homebrew, ..Archive::default() }.pack_with_homebrew(built_in()?);
        let built = BrowserPack { key, pack: Arc::new(pack), fingerprint };
        cached.truncate(MAX_BROWSER_PACKS - 1);
        cached.push_front(built.clone());
        Ok(built)
    }
}

/// Returns the built-in pack of 2014, which leads to the other. Only a command that needs a pack waits for it to load,
/// so the first screen is not delayed.
pub fn built_in() -> Result<&'static Arc<Pack>> {
    Pack::shared(Ruleset::default()).map_err(|error| Error::Internal { detail: error.to_string() })
}

/// Builds the account's pack. An entry that cannot be loaded stays stored, and shows as missing content on the heroes
/// that use it.
fn build(homebrew: Vec<StoredHomebrew>) -> Result<Pack> {
    let (pack, errors) = built_in()?.with_homebrew(entries_of(homebrew));
    errors.iter().for_each(|(entry, error)| log::error!("{entry} is left out: {error}"));
    Ok(pack)
}

/// Returns each entry with whether it is deleted.
fn entries_of(homebrew: Vec<StoredHomebrew>) -> Vec<(Entry, bool)> {
    let entries = homebrew.into_iter().flat_map(|stored| {
        let read =
            |json: &String| pack::read(&stored.id.to_string(), json).inspect_err(|error| log::error!("{error}")).ok();
        stored
            .document
            .as_ref()
            .and_then(read)
            .unwrap_or_default()
            .into_iter()
            .map(move |entry| (entry, stored.deleted))
    });
    entries.collect()
}

fn homebrew_in_text(json: &str) -> Vec<EntryRef> {
    let words = json.split(|c: char| !c.is_ascii_alphanumeric() && !"-:".contains(c));
    words.filter(|it| it.contains(':')).filter_map(|it| it.parse().ok()).filter(EntryRef::is_homebrew).collect()
}
