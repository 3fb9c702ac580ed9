//! Shares a read-only sheet with anyone who has its link.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Result,
    action::MAX_SMALL_COUNT,
    caller::Caller,
    ids::{HeroId, ShareId},
    live::{
        DisconnectReason, LinkKind,
        sharing::{SetShare, ShareView},
    },
};
use taverna_core::AccountTx;
use taverna_p2p::{Connection, DeviceKey};
use uuid::Uuid;

use crate::{
    Live, change_state,
    messages::{HeroSnapshot, ReceiveResult, WireMessage},
    read_state,
    records::{Record, Records},
    revocations,
    state::{LiveState, Peer, PeerRole},
};

/// The most watchers at once, counted over all of this device's shared sheets.
const MAX_WATCHERS: usize = 12;

#[derive(Serialize, Deserialize)]
struct Share {
    id: ShareId,
    hero: HeroId,
    secret: Uuid,
    /// The devices that may have a copy of the sheet. This is `None` if they are not all known.
    watchers: Option<Vec<DeviceKey>>,
}

impl Record for Share {
    const KIND: &'static str = "share";

    fn key(&self) -> String {
        self.hero.to_string()
    }
}

pub fn get(live: &Live, caller: Caller, hero: HeroId) -> Result<ShareView> {
    read_state(live, caller, |state, account| {
        let (name, share) = (account.hero(hero)?.name, shares(account)?.into_iter().find(|it| it.hero == hero));
        let share = share.as_ref();
        Ok(ShareView {
            on: share.is_some(),
            invitation: share.and_then(|it| state.invitation(LinkKind::Sheet, it.id.0, it.secret, &name)),
            fault: share.and(state.unreachable_reason()),
            watchers: state
                .peers
                .values()
                .filter(|it| share.is_some_and(|share| watched_share(it) == Some(share.id)))
                .count() as u32,
        })
    })
}

pub fn set(live: &Live, caller: Caller, &SetShare { hero, on }: &SetShare) -> Result<()> {
    change_state(live, caller, |state, account| {
        account.tx.hero(account.owner, hero)?;
        match (shares(account)?.into_iter().find(|it| it.hero == hero), on) {
            (None, true) => account.put(&Share {
                id: ShareId(Uuid::new_v4()),
                hero,
                secret: Uuid::new_v4(),
                watchers: Some(Vec::new()),
            }),
            (Some(share), false) => {
                let watching = state.peers.values_mut().filter(|it| watched_share(it) == Some(share.id));
                watching.for_each(|peer| revocations::notify(peer, share.secret, DisconnectReason::Revoked));
                revoke(account, share)
            }
            _ => Ok(()),
        }
    })
}

/// Revokes each link whose secret is no longer valid.
pub(super) fn revoke_if(account: &AccountTx, is_revoked: impl Fn(Uuid) -> Result<bool>) -> Result<()> {
    account
        .all::<Share>()?
        .into_iter()
        .try_for_each(|share| if is_revoked(share.secret)? { revoke(account, share) } else { Ok(()) })
}

pub(super) fn forget_hero(account: &AccountTx, hero: HeroId) -> Result<()> {
    account.find::<Share>(hero)?.map_or(Ok(()), |share| revoke(account, share))
}

fn revoke(account: &AccountTx, Share { hero, secret, watchers, .. }: Share) -> Result<()> {
    revocations::revoke(account, secret, watchers).and(account.remove::<Share>(hero))
}

pub(super) fn has_any_share(account: &AccountTx) -> Result<bool> {
    Ok(!shares(account)?.is_empty())
}

pub(super) fn accept_watcher(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    share: ShareId,
    secret: Uuid,
) -> ReceiveResult {
    let Some(mut record) = shares(account)?.into_iter().find(|it| (it.id, it.secret) == (share, secret)) else {
        return revocations::reject(state, account, connection, secret, DisconnectReason::Revoked);
    };
    if state.peers.values().filter_map(watched_share).count() >= MAX_WATCHERS {
        return Err(DisconnectReason::Full.into());
    }
    if let Some(watchers) = record.watchers.as_mut().filter(|it| !it.contains(&connection.peer_key())) {
        watchers.push(connection.peer_key());
        record.watchers.take_if(|all| all.len() > MAX_SMALL_COUNT.into());
        account.put(&record)?;
    }
    state.peers.insert(
        connection.id(),
        Peer { connection: connection.clone(), role: PeerRole::Watcher { share, revision: None } },
    );
    account.notify(Event::LiveChanged);
    Ok(())
}

pub(super) fn send_updates(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    for peer in state.peers.values_mut() {
        let PeerRole::Watcher { share, revision } = &mut peer.role else { continue };
        let Some(Share { hero, .. }) = shares(account)?.into_iter().find(|it| it.id == *share) else {
            peer.disconnect(DisconnectReason::Closed);
            continue;
        };
        let current = account.tx.hero(account.owner, hero)?.revision;
        if revision.replace(current) != Some(current) {
            WireMessage::Shown(Box::new(HeroSnapshot::capture(account, hero)?)).send(&peer.connection);
        }
    }
    Ok(())
}

/// Returns the shares of the heroes that are not in the bin.
fn shares(account: &AccountTx) -> Result<Vec<Share>> {
    Ok(account.all::<Share>()?.into_iter().filter(|share| account.hero(share.hero).is_ok()).collect())
}

fn watched_share(peer: &Peer) -> Option<ShareId> {
    if let PeerRole::Watcher { share, .. } = peer.role { Some(share) } else { None }
}
