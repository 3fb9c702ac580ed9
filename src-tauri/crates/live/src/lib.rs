//! Play between devices. Whatever must outlive the process is in the store, and the rest is in one [`LiveState`].
//! Commands change either of them and wake the network loop, a thread that opens the connections that are needed and
//! sends each peer the current state.
//!
//! To avoid deadlocks, the state is always locked before the store.

mod archiving;
mod device_key;
pub mod following;
pub mod guest;
mod homebrew;
mod hooks;
pub mod host;
mod ledger;
pub mod links;
pub mod lobby;
mod map_images;
pub mod maps;
mod messages;
mod network_loop;
mod records;
mod revocations;
mod routing;
pub mod sharing;
mod state;
pub mod sync;
mod transfers;

pub use hooks::LiveHooks;
use std::sync::{Arc, Mutex, Weak};

use network_loop::LoopSlot;
use state::LiveState;
use taverna_api::{Event, Refusal, Result, caller::Caller};
use taverna_core::{
    AccountTx, Core,
    device::{BrowserServer, Haptics, PreferenceStore},
    lock,
};
use taverna_p2p::{KEY_FILE, Reach};

/// What a [`Live`] is made from.
pub struct LiveSetup {
    pub core: Arc<Core>,
    pub hooks: LiveHooks,
    pub preferences: Arc<dyn PreferenceStore>,
    pub haptics: Arc<dyn Haptics>,
    pub browser_server: Arc<dyn BrowserServer>,
    pub reach: Reach,
}

pub struct Live {
    /// This lets the network loop's thread hold the state.
    this: Weak<Self>,
    core: Arc<Core>,
    state: Mutex<LiveState>,
    network_loop: LoopSlot,
    preferences: Arc<dyn PreferenceStore>,
    haptics: Arc<dyn Haptics>,
    browser_server: Arc<dyn BrowserServer>,
    reach: Reach,
    scene_file: host::map::PendingSceneFile,
}

impl Live {
    pub fn new(
        LiveSetup { core, hooks: LiveHooks { network_loop }, preferences, haptics, browser_server, reach }: LiveSetup,
    ) -> Arc<Self> {
        let state = Mutex::default();
        Arc::new_cyclic(|this| Self {
            this: this.clone(),
            core,
            state,
            network_loop,
            preferences,
            haptics,
            browser_server,
            reach,
            scene_file: Default::default(),
        })
    }

    /// Resumes networking and retries any failed dials. A device that has never had a key has nothing to resume.
    pub fn resume(&self) {
        if self.core.key_folder().join(KEY_FILE).exists() {
            lock(&self.state).retry_now();
            network_loop::start(self);
            self.network_loop.wake();
        }
    }

    /// Closes every connection, and returns once the network loop has ended.
    pub fn stop(&self) {
        self.network_loop.stop();
    }
}

/// Validates a relay's URL. A bare host name is assumed to use HTTPS.
pub fn relay_url(typed: &str) -> Result<String> {
    let url = if typed.contains("://") { typed.trim().to_owned() } else { format!("https://{}", typed.trim()) };
    Ok(Some(url).filter(|it| taverna_p2p::is_relay_url(it)).ok_or(Refusal::BadRelay)?)
}

fn with_state<T>(live: &Live, caller: Caller, work: impl FnOnce(&mut LiveState, &AccountTx) -> Result<T>) -> Result<T> {
    let mut state = lock(&live.state);
    live.core.with_account(caller, |account| {
        state.switch_account(Some(account.owner));
        work(&mut state, account)
    })
}

/// Runs a command that only reads. It also starts the network loop, which `resume` does not do for a database that was
/// copied here without its device's key.
fn read_state<T>(live: &Live, caller: Caller, work: impl FnOnce(&LiveState, &AccountTx) -> Result<T>) -> Result<T> {
    with_state(live, caller, |state, account| work(state, account)).inspect(|_| network_loop::start(live))
}

/// Runs a command that changes something, and notifies the UI if it succeeds.
fn change_state<T>(
    live: &Live,
    caller: Caller,
    work: impl FnOnce(&mut LiveState, &AccountTx) -> Result<T>,
) -> Result<T> {
    network_loop::start(live);
    with_state(live, caller, |state, account| work(state, account).inspect(|_| account.notify(Event::LiveChanged)))
}
