//! The command handlers: one module a feature, each joining the rules and the store. Tauri is not known here, so the
//! shell and the test bridge run the very same code.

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
mod journal;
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

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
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

pub use taverna_trivia::install_tls;

/// The environment variable that names the release feed.
pub const RELEASE_FEED_VARIABLE: &str = "TAVERNA_RELEASE_FEED";

/// The environment variable that moves all stored data.
pub const DATA_DIR_VARIABLE: &str = "TAVERNA_DATA_DIR";

/// The file, in the data folder, in which a [`Platform`] keeps preferences.
pub const PREFERENCES_FILE: &str = "preferences.json";

pub struct Backend {
    folder: PathBuf,
    /// Opened by the first command that needs it, and tried again by each until it opens.
    store: Mutex<Option<Store>>,
    backup_failure: Mutex<backups::Failure>,
    importing: files::importing::Importing,
    packs: packs::Packs,
    indexed: compendium::Indexed,
    /// Held while the game of trivia is read and written back.
    trivia_turn: Mutex<()>,
    platform: Box<dyn Platform>,
    fate: Box<dyn Fate>,
}

/// The folder that [`DATA_DIR_VARIABLE`] names, if it is set.
pub fn chosen_data_folder() -> Option<PathBuf> {
    std::path::absolute(std::env::var_os(DATA_DIR_VARIABLE)?).ok()
}

/// Returns once the built-in content is loaded, which the first command that needs it would otherwise wait for.
pub fn load_content() -> Result<()> {
    packs::built_in().map(drop)
}

impl Backend {
    pub fn new(folder: PathBuf, platform: impl Platform + 'static, fate: impl Fate + 'static) -> Self {
        // While the window opens. If no thread can be had, the first command that needs the pack loads it.
        drop(std::thread::Builder::new().spawn(load_content));
        Self {
            folder,
            store: Mutex::new(None),
            backup_failure: Mutex::new(None),
            importing: files::importing::Importing::default(),
            packs: packs::Packs::default(),
            indexed: compendium::Indexed::default(),
            trivia_turn: Mutex::new(()),
            platform: Box::new(platform),
            fate: Box::new(fate),
        }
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
            Caller::Local => work(tx, tx.signed_in()?.ok_or(Error::SignedOut)?.id),
        })
    }

    fn owner(&self, caller: Caller) -> Result<AccountId> {
        self.transact(caller, |_, owner| Ok(owner))
    }

    fn pack(&self, caller: Caller) -> Result<Arc<Pack>> {
        self.transact(caller, |tx, owner| self.packs.of(tx, owner))
    }

    fn transact_as_device<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.transact(work))
    }

    /// A deed done now, with no intent and no dice.
    fn deed(&self, origin: Caller, id: ActionId) -> Deed {
        Deed { id, origin, at: self.fate.now(), intent: None, faces: Vec::new(), rolls: Vec::new() }
    }

    /// The day's backup follows the work, and a sign of damage in either has the whole database checked.
    fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let mut slot = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let store = match &mut *slot {
            Some(store) => store,
            None => slot.insert(Store::open(&self.folder, self.fate.now())?),
        };
        let (result, backed_up) = (work(store), backups::daily(self, store));
        let mut errors = result.as_ref().err().into_iter().chain(backed_up.as_ref().err());
        let is_suspect = errors.any(|error| matches!(error, Error::DataDamaged { .. }));
        let Some(damaged) = slot.take_if(|store| is_suspect && store.is_damaged()) else { return result };
        damaged.set_aside(self.fate.now())?;
        self.platform.publish(Event::SessionChanged);
        Err(Error::DataSetAside)
    }
}
