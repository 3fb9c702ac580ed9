//! An overview of an account's campaigns, seats and followed sheets, and of the tables found nearby.

use taverna_api::{
    Result,
    command::Caller,
    ids::HeroId,
    live::{Lobby, Notices},
};

use super::{change_state, following, guest, host, links, read_state, sync};
use crate::Backend;

pub(crate) fn get(backend: &Backend, caller: Caller) -> Result<Lobby> {
    read_state(backend, caller, |state, account| {
        let found = state.node.iter().flat_map(|node| node.nearby_tables()).map(|link| links::view(account, &link));
        let (campaigns, unreadable) = host::cards(account)?;
        Ok(Lobby {
            campaigns,
            unreadable,
            seats: guest::cards(state, account)?,
            followed: following::list(account)?,
            found: state.browsing.then(|| found.collect()).transpose()?,
        })
    })
}

/// Returns the notices for a hero's sheet. Every open sheet requests them, so this does not start the network loop.
pub(crate) fn notices(backend: &Backend, caller: Caller, hero: HeroId) -> Result<Notices> {
    backend.with_account(caller, |account| {
        account.tx.hero(account.owner, hero)?;
        Ok(Notices {
            conflict: sync::has_conflict(account, hero)?,
            in_transit: guest::held_at_other_tables(account, hero)?,
        })
    })
}

pub(crate) fn set_browsing(backend: &Backend, caller: Caller, on: bool) -> Result<()> {
    change_state(backend, caller, |state, _| {
        state.browsing = on;
        Ok(())
    })
}
