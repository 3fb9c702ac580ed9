//! The features that need only one device: accounts, heroes, the creator, the Forja, the journal, files and games. Each
//! has one module, which joins the rules and the store.
//!
//! Nothing here knows about other devices. The `live` crate takes part in a write only through [`Hooks`].

pub mod accounts;
pub mod backups;
pub mod browsers;
pub mod compendium;
pub mod creator;
pub mod device;
pub mod dice;
pub mod documents;
pub mod files;
pub mod forge;
pub mod games;
pub mod heroes;
pub mod journal;
pub mod loot;
pub mod named_packs;
pub mod packs;
pub mod paper;
pub mod pictures;
pub mod portraits;
pub mod preferences;
pub mod releases;
pub mod roster;
pub mod trivia;

mod account_tx;
mod hooks;
mod reactions;
mod upkeep;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

pub use account_tx::AccountTx;
use device::{Clock, DiceSource, EventSink};
pub use hooks::{CampaignReview, ExportScope, Hooks, ImportedHeroId, Write, WriteKind};
use taverna_api::{
    Error, Event, Result,
    caller::Caller,
    ids::{AccountId, ActionId},
};
use taverna_rules::Pack;
use taverna_store::{ActionOrigin, LogEntry, Store, Transaction};
use uuid::Uuid;

/// What a [`Core`] is made from.
pub struct CoreSetup {
    pub folder: PathBuf,
    /// The folder for what identifies this device, and so must not be copied to another by the system's backups.
    pub key_folder: PathBuf,
    pub dice: Arc<dyn DiceSource>,
    pub clock: Arc<dyn Clock>,
    pub events: Arc<dyn EventSink>,
    pub hooks: Box<dyn Hooks>,
}

/// The database, and what every transaction on it needs: the packs, the clock, the dice and a place to send events. A
/// feature's own state, and any other service of the device, is passed to that feature alone.
pub struct Core {
    /// This lets the upkeep thread hold the core.
    this: Weak<Self>,
    folder: PathBuf,
    key_folder: PathBuf,
    /// The first command that needs the store opens it. If that fails, each later command tries again.
    store: Mutex<Option<Store>>,
    upkeep: upkeep::Upkeep,
    daily_backup: Mutex<backups::DailyBackupState>,
    pub packs: packs::PackCache,
    dice: Arc<dyn DiceSource>,
    clock: Arc<dyn Clock>,
    events: Arc<dyn EventSink>,
    hooks: Box<dyn Hooks>,
}

impl Core {
    pub fn new(CoreSetup { folder, key_folder, dice, clock, events, hooks }: CoreSetup) -> Arc<Self> {
        let (store, upkeep, daily_backup, packs) = Default::default();
        Arc::new_cyclic(|this| Self {
            this: this.clone(),
            folder,
            key_folder,
            store,
            upkeep,
            daily_backup,
            packs,
            dice,
            clock,
            events,
            hooks,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn key_folder(&self) -> &Path {
        &self.key_folder
    }

    /// Returns the time, in milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.clock.now()
    }

    pub fn dice(&self) -> &dyn DiceSource {
        &*self.dice
    }

    /// Sends an event to the UIs, and wakes the live features, which may have something to send as a result.
    pub fn publish(&self, event: Event) {
        self.publish_without_waking(event);
        self.hooks.wake();
    }

    pub fn publish_without_waking(&self, event: Event) {
        self.events.publish(event);
    }

    /// Moves the write-ahead log into the database file, without waiting for a backup.
    pub fn checkpoint(&self) {
        upkeep::checkpoint(self);
    }

    /// Stops the upkeep thread, once the backups that are queued are made.
    pub fn stop_upkeep(&self) {
        self.upkeep.stop();
    }

    /// Locks the data folder and opens the store now, instead of at the first command that needs it.
    pub fn open(&self) -> Result<()> {
        self.with_store(|_| Ok(()))
    }

    /// Runs `work` in one transaction, on behalf of the caller's account.
    pub fn transact<T>(&self, caller: Caller, work: impl FnOnce(&Transaction, AccountId) -> Result<T>) -> Result<T> {
        self.transact_as_device(|tx| {
            let signed_in = tx.signed_in()?.ok_or(Error::SignedOut)?.id;
            match caller {
                Caller::Owner => work(tx, signed_in),
                Caller::Stranger(_) => Err(Error::Forbidden),
                // A player or a screen has access only while its account is the one that is signed in.
                Caller::Player { account, .. } | Caller::Screen { account, .. } if account != signed_in => {
                    Err(Error::SignedOut)
                }
                Caller::Player { browser, .. } | Caller::Screen { browser, .. } => {
                    browsers::within_limits(tx, signed_in, (browser, self.now()), |tx| work(tx, signed_in))
                }
            }
        })
    }

    pub fn owner(&self, caller: Caller) -> Result<AccountId> {
        self.transact(caller, |_, owner| Ok(owner))
    }

    pub fn pack(&self, caller: Caller) -> Result<Arc<Pack>> {
        self.transact(caller, |tx, owner| self.packs.pack_for(tx, owner))
    }

    pub fn transact_as_device<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.transact(self.now(), work))
    }

    /// Returns a log entry with the current time, no intent and no dice.
    pub fn new_log_entry(&self, caller: Caller, id: ActionId) -> LogEntry {
        let origin = if caller == Caller::Owner { ActionOrigin::Local } else { ActionOrigin::Peer };
        LogEntry { id, origin, at: self.now(), intent: None, faces: Vec::new(), rolls: Vec::new() }
    }

    /// Returns such an entry, with a new id, for a change that another device caused.
    pub fn new_peer_log_entry(&self) -> LogEntry {
        LogEntry { origin: ActionOrigin::Peer, ..self.new_log_entry(Caller::Owner, ActionId(Uuid::new_v4())) }
    }

    fn open_store<'a>(&self, slot: &'a mut Option<Store>) -> Result<&'a mut Store> {
        Ok(match slot {
            Some(store) => store,
            None => {
                let mut store = Store::open(&self.folder, self.now())?;
                self.hooks.after_open(self, &mut store)?;
                upkeep::schedule_checkpoint(self);
                slot.insert(store)
            }
        })
    }

    /// Runs `work` on the store, and then starts the daily backup if it is due. If `work` reports damaged data, the
    /// whole database is checked, and is set aside if it fails the check.
    pub(crate) fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let mut slot = lock(&self.store);
        let store = self.open_store(&mut slot)?;
        let (commits_before, result) = (store.commit_count(), work(store));
        if store.commit_count() != commits_before {
            upkeep::schedule_checkpoint(self);
        }
        backups::begin_daily(self, store);
        let may_be_damaged = matches!(result, Err(Error::DataDamaged { .. }));
        let Some(damaged) = slot.take_if(|store| may_be_damaged && store.is_damaged()) else { return result };
        damaged.set_aside(self.now())?;
        self.publish(Event::SessionChanged);
        Err(Error::DataSetAside)
    }
}

/// Locks the mutex even if it is poisoned, since the app keeps running after a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
