//! Notifies watchers and paired devices that their access has been revoked. They find out only when they connect, so
//! this device keeps listening until each has been notified, or for [`COPY_LIFETIME_DAYS`].

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    live::{DisconnectReason, sharing::COPY_LIFETIME_DAYS},
};
use taverna_core::AccountTx;
use taverna_p2p::{Connection, DeviceKey};
use uuid::Uuid;

use crate::{
    ledger,
    messages::{ReceiveResult, WireMessage},
    records::{Record, Records},
    state::{LiveState, Peer, PeerRole},
};

pub(super) const COPY_LIFETIME_MILLIS: u64 = COPY_LIFETIME_DAYS as u64 * 24 * 60 * 60 * 1000;

#[derive(Serialize, Deserialize)]
struct PendingRevocation {
    secret: Uuid,
    /// When the secret was revoked, in milliseconds since 1970.
    since: i64,
    /// The devices that have not been notified yet. This is `None` if they are not all known.
    waiting: Option<Vec<DeviceKey>>,
}

impl Record for PendingRevocation {
    const KIND: &'static str = "farewell";

    fn key(&self) -> String {
        self.secret.to_string()
    }
}

/// Revokes a link or a pairing, and records that the `waiting` devices must be notified.
pub(super) fn revoke(account: &AccountTx, secret: Uuid, waiting: Option<Vec<DeviceKey>>) -> Result<()> {
    ledger::revoke(account, secret)?;
    store(account, &PendingRevocation { secret, since: account.core.now(), waiting })
}

/// Sends the revocation on an open connection. The peer acknowledges it by closing the connection.
pub(super) fn notify(peer: &mut Peer, secret: Uuid, reason: DisconnectReason) {
    WireMessage::Farewell(reason).send(&peer.connection);
    peer.role = PeerRole::RevocationSent { secret, reason };
}

/// Rejects a peer whose secret matches no share or pairing. The secret may belong to another account on this device, so
/// it is reported as revoked only if the ledger says so.
pub(super) fn reject(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    secret: Uuid,
    reason: DisconnectReason,
) -> ReceiveResult {
    let waiting = account.find::<PendingRevocation>(secret)?.and_then(|it| it.waiting).unwrap_or_default();
    if !waiting.contains(&connection.peer_key()) {
        return Err(if ledger::is_revoked(account, secret)? { reason } else { DisconnectReason::Closed }.into());
    }
    // Each device keeps at most one connection open for this notice.
    state.disconnect_where(reason, |peer| {
        peer.connection.peer_key() == connection.peer_key()
            && matches!(peer.role, PeerRole::RevocationSent { secret: sent, .. } if sent == secret)
    });
    state.peers.get_mut(&connection.id()).into_iter().for_each(|peer| notify(peer, secret, reason));
    Ok(())
}

pub(super) fn mark_notified(account: &AccountTx, secret: Uuid, device: DeviceKey) -> Result<()> {
    let Some(mut revocation) = account.find::<PendingRevocation>(secret)? else { return Ok(()) };
    revocation.waiting.iter_mut().for_each(|waiting| waiting.retain(|key| *key != device));
    store(account, &revocation)
}

/// Removes the pending revocations that have expired. Returns when the next one expires, if any is left.
pub(super) fn remove_expired(account: &AccountTx) -> Result<Option<Instant>> {
    let mut expiries = Vec::new();
    for PendingRevocation { secret, since, .. } in account.all()? {
        match COPY_LIFETIME_MILLIS.checked_sub(account.core.now().abs_diff(since)) {
            Some(remaining) => expiries.push(Instant::now() + Duration::from_millis(remaining + 1)),
            None => account.remove::<PendingRevocation>(secret)?,
        }
    }
    Ok(expiries.into_iter().min())
}

fn store(account: &AccountTx, revocation: &PendingRevocation) -> Result<()> {
    if revocation.waiting.as_ref().is_some_and(Vec::is_empty) {
        account.remove::<PendingRevocation>(revocation.secret)
    } else {
        account.put(revocation)
    }
}
