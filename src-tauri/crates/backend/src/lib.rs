//! The command handlers. Each feature has one module, which joins the rules and the store. This crate does not depend
//! on Tauri, so the shell and the test bridge run the same code.

mod account_tx;
mod accounts;
mod backups;
mod compendium;
mod creator;
mod dice;
mod documents;
mod files;
mod forge;
mod games;
mod handlers;
mod heroes;
mod idempotency;
mod journal;
mod live;
mod logging;
mod loot;
mod packs;
mod paper;
mod platform;
mod portraits;
mod preferences;
mod releases;
mod roster;
mod trivia;
mod upkeep;

use std::{
    ops::Deref,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use logging::start_logging;
pub use platform::{Fate, Platform, RealFate, WebServices};
use serde_json::Value;
use taverna_api::{
    Error, Event, Result,
    command::{self, Caller},
    ids::{AccountId, ActionId},
};
use taverna_rules::Pack;
use taverna_store::{LogEntry, Store, Transaction};

pub use taverna_http::install_tls;
pub use taverna_p2p::{KEY_FILE, Reach};

/// The environment variable that, set to `loopback`, keeps play between devices within this machine.
pub const NETWORK_VARIABLE: &str = "TAVERNA_NETWORK";

/// The environment variable that names the release feed.
pub const RELEASE_FEED_VARIABLE: &str = "TAVERNA_RELEASE_FEED";

/// The environment variable that moves all stored data.
pub const DATA_DIR_VARIABLE: &str = "TAVERNA_DATA_DIR";

/// The file, in the data folder, in which a [`Platform`] keeps preferences.
pub const PREFERENCES_FILE: &str = "preferences.json";

pub struct Backend {
    parts: Arc<Parts>,
    /// This is false for the clones that background threads hold. Dropping the owner stops those threads.
    is_owner: bool,
}

/// The state that a [`Backend`] shares with its background threads.
pub struct Parts {
    live: live::Live,
    folder: PathBuf,
    /// The first command that needs the store opens it. If that fails, each later command tries again.
    store: Mutex<Option<Store>>,
    upkeep: upkeep::Upkeep,
    daily_backup: Mutex<backups::DailyBackupState>,
    pending_import: files::importing::PendingImport,
    packs: packs::PackCache,
    compendium_index: compendium::CompendiumIndexCache,
    /// The number of trivia games that were started or left. Its lock is held while the current game is read and
    /// written back.
    trivia_generation: Mutex<u64>,
    recent_responses: idempotency::RecentResponses,
    platform: Box<dyn Platform>,
    fate: Box<dyn Fate>,
}

impl Deref for Backend {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.parts
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        if self.is_owner {
            self.live.stop();
            self.upkeep.stop();
        }
    }
}

/// Returns the folder that [`DATA_DIR_VARIABLE`] names, if it is set.
pub fn data_folder_from_env() -> Option<PathBuf> {
    std::path::absolute(std::env::var_os(DATA_DIR_VARIABLE)?).ok()
}

/// Returns how far connections between devices may reach, according to [`NETWORK_VARIABLE`].
pub fn reach_from_env() -> Reach {
    if std::env::var_os(NETWORK_VARIABLE).is_some_and(|it| it == "loopback") { Reach::Loopback } else { Reach::Network }
}

/// Returns once the built-in content is loaded, which the first command that needs it would otherwise wait for.
pub fn load_content() -> Result<()> {
    packs::built_in().map(drop)
}

impl Backend {
    pub fn new(folder: PathBuf, platform: impl Platform + 'static, fate: impl Fate + 'static) -> Self {
        // The content loads while the window opens. If the thread cannot start, the first command that needs the
        // built-in pack loads it.
        drop(std::thread::Builder::new().spawn(load_content));
        let parts = Parts {
            live: live::Live::default(),
            folder,
            store: Mutex::new(None),
            upkeep: upkeep::Upkeep::default(),
            daily_backup: Mutex::default(),
            pending_import: files::importing::PendingImport::default(),
            packs: packs::PackCache::default(),
            compendium_index: compendium::CompendiumIndexCache::default(),
            trivia_generation: Mutex::new(0),
            recent_responses: idempotency::RecentResponses::default(),
            platform: Box::new(platform),
            fate: Box::new(fate),
        };
        Self { parts: Arc::new(parts), is_owner: true }
    }

    /// Opens the store and starts the daily backup, so that the first command need not. It blocks for some seconds.
    pub fn warm_up(&self) {
        backups::at_launch(self);
    }

    /// Moves the write-ahead log into the database file, without waiting for a backup. Call it when the app is hidden.
    pub fn checkpoint(&self) {
        upkeep::checkpoint(self);
    }

    /// Finishes the backups that are under way, and then checkpoints the database. Call it before exiting.
    pub fn flush(&self) {
        self.upkeep.stop();
        self.checkpoint();
    }

    /// Returns the number of bytes sent and received on the open connections to paired devices.
    pub fn sync_traffic(&self) -> u64 {
        live::sync::traffic(self)
    }

    /// Resumes, in the background, the tables, shares and sync that were left on. Call it at launch, and when the app
    /// returns to the foreground.
    pub fn resume(&self) {
        live::resume(self);
    }

    /// Receives a `taverna://` link from the system. The UI asks the player about it, and never follows it unasked.
    pub fn open_link(&self, link: &str) {
        live::links::remember_opened(self, link);
    }

    fn clone_for_thread(&self) -> Self {
        Self { parts: self.parts.clone(), is_owner: false }
    }

    fn publish(&self, event: Event) {
        self.platform.publish(event);
        self.live.wake();
    }

    /// Runs a command from the command table. It blocks, so call it off the main thread.
    pub fn call(&self, caller: Caller, name: &str, request: Value) -> Result<Value> {
        // A panic has been logged and its transaction rolled back, so the app can go on.
        catch_unwind(AssertUnwindSafe(|| command::dispatch(self, caller, name, request)))
            .unwrap_or_else(|_| Err(Error::Internal { detail: format!("{name} panicked") }))
            .inspect_err(|error| {
                if !matches!(error, Error::FacesNeeded { .. }) {
                    log::warn!("{name:.40} failed: {error}");
                }
            })
    }

    /// Locks the data folder and opens the store now, instead of at the first command that needs it.
    pub fn open(&self) -> Result<()> {
        self.with_store(|_| Ok(()))
    }

    /// Runs `work` in one transaction, on behalf of the caller's account.
    fn transact<T>(&self, caller: Caller, work: impl FnOnce(&Transaction, AccountId) -> Result<T>) -> Result<T> {
        self.transact_as_device(|tx| match caller {
            Caller::Local | Caller::Peer => work(tx, tx.signed_in()?.ok_or(Error::SignedOut)?.id),
        })
    }

    fn owner(&self, caller: Caller) -> Result<AccountId> {
        self.transact(caller, |_, owner| Ok(owner))
    }

    fn pack(&self, caller: Caller) -> Result<Arc<Pack>> {
        self.transact(caller, |tx, owner| self.packs.pack_for(tx, owner))
    }

    fn transact_as_device<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.transact(self.fate.now(), work))
    }

    /// Returns a log entry with the current time, no intent and no dice.
    fn new_log_entry(&self, origin: Caller, id: ActionId) -> LogEntry {
        let origin = if origin == Caller::Local {
            taverna_store::ActionOrigin::Local
        } else {
            taverna_store::ActionOrigin::Peer
        };
        LogEntry { id, origin, at: self.fate.now(), intent: None, faces: Vec::new(), rolls: Vec::new() }
    }

    fn open_store<'a>(&self, slot: &'a mut Option<Store>) -> Result<&'a mut Store> {
        Ok(match slot {
            Some(store) => store,
            None => {
                let mut store = Store::open(&self.folder, self.fate.now())?;
                live::ledger::reconcile(self, &mut store)?;
                upkeep::schedule_checkpoint(self);
                slot.insert(store)
            }
        })
    }

    /// Runs `work` on the store, and then starts the daily backup if it is due. If `work` reports damaged data, the
    /// whole database is checked, and is set aside if it fails the check.
    fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let mut slot = lock(&self.store);
        let store = self.open_store(&mut slot)?;
        let (commits_before, result) = (store.commit_count(), work(store));
        if store.commit_count() != commits_before {
            upkeep::schedule_checkpoint(self);
        }
        backups::begin_daily(self, store);
        let may_be_damaged = matches!(result, Err(Error::DataDamaged { .. }));
        let Some(damaged) = slot.take_if(|store| may_be_damaged && store.is_damaged()) else { return result };
        damaged.set_aside(self.fate.now())?;
        self.publish(Event::SessionChanged);
        Err(Error::DataSetAside)
    }
}

/// Locks the mutex even if it is poisoned, since the app keeps running after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
