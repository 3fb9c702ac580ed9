//! An overview of an account's campaigns, seats and followed sheets, and of the tables found nearby.

use taverna_api::{
    Result,
    caller::Caller,
    ids::HeroId,
    live::{Lobby, Notices},
};

use crate::{Live, change_state, following, guest, host, links, read_state, sync};

pub fn get(live: &Live, caller: Caller) -> Result<Lobby> {
    read_state(live, caller, |state, account| {
        let found = state.node.iter().flat_map(|node| node.nearby_tables()).map(|link| links::view(account, &link));
        let (campaigns, unreadable) = host::cards(account)?;
        Ok(Lobby {
            campaigns,
            unreadable,
            seats: guest::cards(state, account)?,
            followed: following::list(account)?,
            found: state.browsing.then(|| found.collect()).transpose()?,
            claim: state.claim.as_ref().map(|claim| claim.view(state)),
        })
    })
}

/// Returns the notices for a hero's sheet. Every open sheet requests them, so this does not start the network loop.
pub fn notices(live: &Live, caller: Caller, hero: HeroId) -> Result<Notices> {
    live.core.with_account(caller, |account| {
        account.tx.hero(account.owner, hero)?;
        Ok(Notices {
            conflict: caller == Caller::Owner && sync::has_conflict(account, hero)?,
            in_transit: guest::held_at_other_tables(account, hero)?,
        })
    })
}

pub fn set_browsing(live: &Live, caller: Caller, on: bool) -> Result<()> {
    change_state(live, caller, |state, _| {
        state.browsing = on;
        Ok(())
    })
}
