//! Joins the `core` and `live` crates behind the command table. No feature belongs here. This crate does not depend on
//! Tauri, so the shell and the test bridge run the same code.

mod handlers;
mod idempotency;
mod imports;
mod logging;
mod platform;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::Arc,
};

pub use logging::start_logging;
pub use platform::{NETWORK_VARIABLE, Platform};
use serde_json::Value;
use taverna_api::{
    Error, Refusal, Result,
    caller::{Caller, Stranger},
    command,
    ids::CampaignId,
};
pub use taverna_core::device;
use taverna_core::{
    Core, CoreSetup, backups, compendium::CompendiumIndexCache, heroes, packs, preferences, trivia::Trivia,
};
pub use taverna_http::{WebServices, install_tls};
use taverna_live::{Live, LiveHooks, LiveSetup, host::browsers};
pub use taverna_p2p::{KEY_FILE, Reach};

/// The environment variable that names the release feed.
pub const RELEASE_FEED_VARIABLE: &str = "TAVERNA_RELEASE_FEED";

/// The environment variable that moves all stored data.
pub const DATA_DIR_VARIABLE: &str = "TAVERNA_DATA_DIR";

/// The file, in the data folder, in which a [`Platform`] keeps preferences.
pub const PREFERENCES_FILE: &str = "preferences.json";

pub struct Backend {
    core: Arc<Core>,
    live: Arc<Live>,
    trivia: Trivia,
    pending_imports: imports::PendingImports,
    compendium_index: CompendiumIndexCache,
    recent_responses: idempotency::RecentResponses,
    platform: Platform,
}

impl Drop for Backend {
    fn drop(&mut self) {
        self.live.stop();
        self.core.stop_upkeep();
    }
}

/// Returns the folder that [`DATA_DIR_VARIABLE`] names, if it is set.
pub fn data_folder_from_env() -> Option<PathBuf> {
    std::path::absolute(std::env::var_os(DATA_DIR_VARIABLE)?).ok()
}

/// Returns once the built-in content is loaded, which the first command that needs it would otherwise wait for.
pub fn load_content() -> Result<()> {
    packs::built_in().map(drop)
}

impl Backend {
    pub fn new(folder: PathBuf, platform: Platform) -> Self {
        // The content loads while the window opens. If the thread cannot start, the first command that needs the
        // built-in pack loads it.
        drop(std::thread::Builder::new().spawn(load_content));
        let hooks = LiveHooks::default();
        let core = Core::new(CoreSetup {
            key_folder: platform.key_folder.clone().unwrap_or_else(|| folder.clone()),
            folder,
            dice: platform.dice.clone(),
            clock: platform.clock.clone(),
            events: platform.events.clone(),
            hooks: Box::new(hooks.clone()),
        });
        let live = Live::new(LiveSetup {
            core: core.clone(),
            hooks,
            preferences: platform.preferences.clone(),
            haptics: platform.haptics.clone(),
            browser_server: platform.browser_server.clone(),
            reach: platform.reach,
        });
        let trivia = Trivia::new(core.clone(), platform.preferences.clone(), platform.web.clone());
        let (pending_imports, compendium_index, recent_responses) = Default::default();
        Self { core, live, trivia, pending_imports, compendium_index, recent_responses, platform }
    }

    /// Locks the data folder and opens the store now, instead of at the first command that needs it.
    pub fn open(&self) -> Result<()> {
        self.core.open()
    }

    /// Opens the store, loads what the last sheet needs and starts the daily backup, all while the webview starts. It
    /// blocks for some seconds.
    pub fn warm_up(&self) {
        backups::at_launch(&self.core, || {
            let route = preferences::get(&*self.platform.preferences).last_route.unwrap_or_default();
            if let Some(hero) =
                route.split('/').nth(2).filter(|_| route.starts_with("/heroes/")).and_then(|id| id.parse().ok())
            {
                drop(heroes::get(&self.core, Caller::Owner, hero));
            }
        });
    }

    /// Moves the write-ahead log into the database file, without waiting for a backup. Call it when the app is hidden.
    pub fn checkpoint(&self) {
        self.core.checkpoint();
    }

    /// Finishes the backups that are under way, and then checkpoints the database. Call it before exiting.
    pub fn flush(&self) {
        self.core.stop_upkeep();
        self.checkpoint();
    }

    /// Returns the number of bytes sent and received on the open connections to paired devices.
    pub fn sync_traffic(&self) -> u64 {
        taverna_live::sync::traffic(&self.live)
    }

    /// Resumes, in the background, the tables, shares and sync that were left on. Call it at launch, and when the app
    /// returns to the foreground.
    pub fn resume(&self) {
        self.live.resume();
    }

    /// Receives a `taverna://` link from the system. The UI asks the player about it, and never follows it unasked.
    pub fn open_link(&self, link: &str) {
        taverna_live::links::remember_opened(&self.live, link);
    }

    /// Returns who a browser is at this campaign's table. It fails if that table is not being served.
    pub fn identify(&self, campaign: CampaignId, stranger: Stranger) -> Result<Caller> {
        browsers::identify(&self.live, campaign, stranger)
    }

    /// Notes that a player's or a screen's page has started, or stopped, listening for events.
    pub fn set_page_open(&self, caller: Caller, is_open: bool) {
        browsers::set_page_open(&self.live, caller, is_open);
    }

    /// Runs a command from the command table. It blocks, so call it off the main thread.
    pub fn call(&self, caller: Caller, name: &str, request: Value) -> Result<Value> {
        // A panic has been logged and its transaction rolled back, so the app can go on.
        catch_unwind(AssertUnwindSafe(|| command::dispatch(self, caller, name, request)))
            .unwrap_or_else(|_| Err(Error::Internal { detail: format!("{name} panicked") }))
            .map_err(|error| {
                // Only this device's own faults are logged for a browser, so that none can fill the log or write in it.
                // Their details may name the device's files, so the browser gets none.
                let is_own_fault =
                    matches!(error, Error::Storage { .. } | Error::Internal { .. } | Error::DataDamaged { .. });
                if is_own_fault || caller == Caller::Owner && !matches!(error, Error::FacesNeeded { .. }) {
                    log::warn!("{name:.40} failed: {error}");
                }
                if is_own_fault && caller != Caller::Owner { Refusal::MasterFailed.into() } else { error }
            })
    }
}
