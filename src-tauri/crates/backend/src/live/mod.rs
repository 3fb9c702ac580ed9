//! Play between devices. What must outlive the process is in the store, and the rest in one [`State`]. Commands change
//! either and wake the keeper, a thread that opens the lines that are wanted and tells each peer how things now stand.
//!
//! The state is always locked before the store.

mod farewells;
pub(crate) mod following;
pub(crate) mod guest;
mod homebrew;
pub(crate) mod host;
mod keeper;
mod key;
pub(crate) mod lasting;
pub(crate) mod links;
pub(crate) mod lobby;
mod messages;
pub(crate) mod passes;
mod records;
pub(crate) mod sharing;
mod state;
pub(crate) mod sync;

use std::{path::PathBuf, sync::Mutex};

use state::State;
use taverna_api::{Event, Result, command::Caller, ids::HeroId};
use taverna_table::KEY_FILE;

use crate::{Backend, desk::Desk, lock};

#[derive(Default)]
pub(crate) struct Live {
    state: Mutex<State>,
    keeper: Mutex<Option<keeper::Handle>>,
}

impl Live {
    pub fn wake(&self) {
        lock(&self.keeper).iter().for_each(keeper::Handle::wake);
    }

    pub fn stop(&self) {
        let keeper = lock(&self.keeper).take();
        keeper.into_iter().for_each(keeper::Handle::stop);
    }
}

/// A device that has never had a key has nothing to take up.
pub(crate) fn resume(backend: &Backend) {
    if key_folder(backend).join(KEY_FILE).exists() {
        lock(&backend.live.state).call_again();
        keeper::start(backend);
        backend.live.wake();
    }
}

fn key_folder(backend: &Backend) -> PathBuf {
    backend.platform.key_folder().unwrap_or_else(|| backend.folder.clone())
}

fn with<T>(backend: &Backend, caller: Caller, work: impl FnOnce(&mut State, &Desk) -> Result<T>) -> Result<T> {
    let mut state = lock(&backend.live.state);
    backend.at_desk(caller, |desk| {
        state.serve(Some(desk.owner));
        work(&mut state, desk)
    })
}

/// For a command that reads. It also starts the keeper, for a database that has come without its device's key.
fn look<T>(backend: &Backend, caller: Caller, work: impl FnOnce(&State, &Desk) -> Result<T>) -> Result<T> {
    with(backend, caller, |state, desk| work(state, desk)).inspect(|_| keeper::start(backend))
}

/// Removes what play between devices keeps of a hero that is about to be removed for good.
pub(crate) fn forget_hero(desk: &Desk, hero: HeroId) -> Result<()> {
    sharing::forget_hero(desk, hero)?;
    guest::forget_hero(desk, hero)?;
    sync::forget_hero(desk, hero)
}

/// For a command that changes something.
fn change<T>(backend: &Backend, caller: Caller, work: impl FnOnce(&mut State, &Desk) -> Result<T>) -> Result<T> {
    keeper::start(backend);
    with(backend, caller, |state, desk| work(state, desk).inspect(|_| desk.tell(Event::LiveChanged)))
}
