//! The command handlers: one module a feature, each joining the rules and the store. Tauri is not known here, so the
//! shell and the test bridge run the very same code.

mod accounts;
mod backups;
mod compendium;
mod creator;
mod desk;
mod dice;
mod documents;
mod files;
mod forge;
mod games;
mod handlers;
mod heroes;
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
mod repeats;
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
pub use platform::{Fate, Platform, RealFate, Services};
use serde_json::Value;
use taverna_api::{
    Error, Event, Result,
    command::{self, Caller},
    ids::{AccountId, ActionId},
};
use taverna_rules::Pack;
use taverna_store::{Deed, Store, Transaction};

pub use taverna_table::{KEY_FILE, Reach};
pub use taverna_trivia::install_tls;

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
    /// It is false for those that the background threads hold. Dropping the owner stops those threads.
    is_owner: bool,
}

/// What a [`Backend`] shares with its background threads.
pub struct Parts {
    live: live::Live,
    folder: PathBuf,
    /// Opened by the first command that needs it, and tried again by each until it opens.
    store: Mutex<Option<Store>>,
    upkeep: upkeep::Upkeep,
    daily_backup: Mutex<backups::Daily>,
    importing: files::importing::Importing,
    packs: packs::Packs,
    indexed: compendium::Indexed,
    /// Held while the game of trivia is read and written back. It counts the games that were begun or left.
    trivia_turn: Mutex<u64>,
    answered: repeats::Answered,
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

/// The folder that [`DATA_DIR_VARIABLE`] names, if it is set.
pub fn chosen_data_folder() -> Option<PathBuf> {
    std::path::absolute(std::env::var_os(DATA_DIR_VARIABLE)?).ok()
}

/// As [`NETWORK_VARIABLE`] has it.
pub fn chosen_reach() -> Reach {
    if std::env::var_os(NETWORK_VARIABLE).is_some_and(|it| it == "loopback") { Reach::Loopback } else { Reach::Network }
}

/// Returns once the built-in content is loaded, which the first command that needs it would otherwise wait for.
pub fn load_content() -> Result<()> {
    packs::built_in().map(drop)
}

impl Backend {
    pub fn new(folder: PathBuf, platform: impl Platform + 'static, fate: impl Fate + 'static) -> Self {
        // While the window opens. If no thread can be had, the first command that needs the pack loads it.
        drop(std::thread::Builder::new().spawn(load_content));
        let parts = Parts {
            live: live::Live::default(),
            folder,
            store: Mutex::new(None),
            upkeep: upkeep::Upkeep::default(),
            daily_backup: Mutex::default(),
            importing: files::importing::Importing::default(),
            packs: packs::Packs::default(),
            indexed: compendium::Indexed::default(),
            trivia_turn: Mutex::new(0),
            answered: repeats::Answered::default(),
            platform: Box::new(platform),
            fate: Box::new(fate),
        };
        Self { parts: Arc::new(parts), is_owner: true }
    }

    /// Does at launch what the day's first command would otherwise wait for. It blocks for some seconds.
    pub fn warm_up(&self) {
        backups::at_launch(self);
    }

    /// Makes the database's file whole by itself, without waiting for a backup. Call it when the app is hidden.
    pub fn checkpoint(&self) {
        upkeep::checkpoint(self);
    }

    /// Finishes the backups that are under way, and then makes the database's file whole. Call it before exiting.
    pub fn flush(&self) {
        self.upkeep.stop();
        self.checkpoint();
    }

    /// The bytes that have gone either way on the lines that are open to paired devices.
    pub fn sync_traffic(&self) -> u64 {
        live::sync::traffic(self)
    }

    /// Takes up again the tables, shares and sync that were left on, in the background. Call it at the start, and when
    /// the app comes back to the front.
    pub fn resume(&self) {
        live::resume(self);
    }

    /// For a `taverna://` link from the system. The UI only ever asks the player about it.
    pub fn open_link(&self, link: &str) {
        live::links::keep_opened(self, link);
    }

    fn for_a_thread(&self) -> Self {
        Self { parts: self.parts.clone(), is_owner: false }
    }

    fn publish(&self, event: Event) {
        self.platform.publish(event);
        self.live.wake();
    }

    /// Runs a command of the table. It blocks, so call it off the main thread.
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

    /// Takes the data folder now, where waiting for the first command will not do.
    pub fn open(&self) -> Result<()> {
        self.with_store(|_| Ok(()))
    }

    /// One transaction, on behalf of the caller's account.
    fn transact<T>(&self, caller: Caller, work: impl FnOnce(&Transaction, AccountId) -> Result<T>) -> Result<T> {
        self.transact_as_device(|tx| match caller {
            Caller::Local | Caller::Peer => work(tx, tx.signed_in()?.ok_or(Error::SignedOut)?.id),
        })
    }

    fn owner(&self, caller: Caller) -> Result<AccountId> {
        self.transact(caller, |_, owner| Ok(owner))
    }

    fn pack(&self, caller: Caller) -> Result<Arc<Pack>> {
        self.transact(caller, |tx, owner| self.packs.of(tx, owner))
    }

    fn transact_as_device<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.transact(self.fate.now(), work))
    }

    /// A deed done now, with no intent and no dice.
    fn deed(&self, origin: Caller, id: ActionId) -> Deed {
        Deed { id, origin, at: self.fate.now(), intent: None, faces: Vec::new(), rolls: Vec::new() }
    }

    fn opened<'a>(&self, slot: &'a mut Option<Store>) -> Result<&'a mut Store> {
        Ok(match slot {
            Some(store) => store,
            None => {
                let mut store = Store::open(&self.folder, self.fate.now())?;
                live::lasting::recall(self, &mut store)?;
                upkeep::changed(self);
                slot.insert(store)
            }
        })
    }

    /// The day's backup begins after the work, and a sign of damage has the whole database checked.
    fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let mut slot = lock(&self.store);
        let store = self.opened(&mut slot)?;
        let (commits, result) = (store.commits(), work(store));
        if store.commits() != commits {
            upkeep::changed(self);
        }
        backups::begin_daily(self, store);
        let is_suspect = matches!(result, Err(Error::DataDamaged { .. }));
        let Some(damaged) = slot.take_if(|store| is_suspect && store.is_damaged()) else { return result };
        damaged.set_aside(self.fate.now())?;
        self.publish(Event::SessionChanged);
        Err(Error::DataSetAside)
    }
}

/// The app goes on after a panic, so a lock that one has poisoned is taken all the same.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
