//! Play between devices. Whatever must outlive the process is in the store, and the rest is in one [`LiveState`].
//! Commands change either of them and wake the network loop, a thread that opens the connections that are needed and
//! sends each peer the current state.
//!
//! To avoid deadlocks, the state is always locked before the store.

mod device_key;
pub(crate) mod following;
pub(crate) mod guest;
mod homebrew;
pub(crate) mod host;
pub(crate) mod ledger;
pub(crate) mod links;
pub(crate) mod lobby;
mod messages;
mod network_loop;
mod records;
mod revocations;
pub(crate) mod sharing;
mod state;
pub(crate) mod sync;
pub(crate) mod transfers;

use std::{path::PathBuf, sync::Mutex};

use state::LiveState;
use taverna_api::{Event, Result, command::Caller, ids::HeroId};
use taverna_p2p::KEY_FILE;

use crate::{Backend, account_tx::AccountTx, lock};

#[derive(Default)]
pub(crate) struct Live {
    state: Mutex<LiveState>,
    network_loop: Mutex<Option<network_loop::NetworkLoopHandle>>,
}

impl Live {
    pub fn wake(&self) {
        lock(&self.network_loop).iter().for_each(network_loop::NetworkLoopHandle::wake);
    }

    pub fn stop(&self) {
        let handle = lock(&self.network_loop).take();
        handle.into_iter().for_each(network_loop::NetworkLoopHandle::stop);
    }
}

/// Resumes networking and retries any failed dials. A device that has never had a key has nothing to resume.
pub(crate) fn resume(backend: &Backend) {
    if key_folder(backend).join(KEY_FILE).exists() {
        lock(&backend.live.state).retry_now();
        network_loop::start(backend);
        backend.live.wake();
    }
}

fn key_folder(backend: &Backend) -> PathBuf {
    backend.platform.key_folder().unwrap_or_else(|| backend.folder.clone())
}

fn with_state<T>(
    backend: &Backend,
    caller: Caller,
    work: impl FnOnce(&mut LiveState, &AccountTx) -> Result<T>,
) -> Result<T> {
    let mut state = lock(&backend.live.state);
    backend.with_account(caller, |account| {
        state.switch_account(Some(account.owner));
        work(&mut state, account)
    })
}

/// Runs a command that only reads. It also starts the network loop, which `resume` does not do for a database that was
/// copied here without its device's key.
fn read_state<T>(
    backend: &Backend,
    caller: Caller,
    work: impl FnOnce(&LiveState, &AccountTx) -> Result<T>,
) -> Result<T> {
    with_state(backend, caller, |state, account| work(state, account)).inspect(|_| network_loop::start(backend))
}

/// Removes the shares, seats and sync records of a hero that is about to be deleted permanently.
pub(crate) fn forget_hero(account: &AccountTx, hero: HeroId) -> Result<()> {
    sharing::forget_hero(account, hero)?;
    guest::forget_hero(account, hero)?;
    sync::forget_hero(account, hero)
}

/// Runs a command that changes something, and notifies the UI if it succeeds.
fn change_state<T>(
    backend: &Backend,
    caller: Caller,
    work: impl FnOnce(&mut LiveState, &AccountTx) -> Result<T>,
) -> Result<T> {
    network_loop::start(backend);
    with_state(backend, caller, |state, account| work(state, account).inspect(|_| account.notify(Event::LiveChanged)))
}
