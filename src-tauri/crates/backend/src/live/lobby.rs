//! Everything that an account has going between devices, at a glance.

use taverna_api::{Result, command::Caller, live::Lobby};

use super::{change, following, guest, host, links, look};
use crate::Backend;

pub(crate) fn get(backend: &Backend, caller: Caller) -> Result<Lobby> {
    look(backend, caller, |state, desk| {
        let found = state.node.iter().flat_map(|node| node.found()).map(|link| links::view(desk, &link));
        Ok(Lobby {
            campaigns: host::cards(desk)?,
            seats: guest::cards(state, desk)?,
            followed: following::cards(desk)?,
            found: state.browsing.then(|| found.collect()).transpose()?,
        })
    })
}

pub(crate) fn browse(backend: &Backend, caller: Caller, on: bool) -> Result<()> {
    change(backend, caller, |state, _| {
        state.browsing = on;
        Ok(())
    })
}
