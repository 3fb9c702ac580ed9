//! Pairing. Two devices connect through a single-use code, and are paired once the user has confirmed on both.

use std::time::{Duration, Instant};

use taverna_api::{
    Error, Event, Refusal, Result,
    live::{
        ConnectionStatus, DisconnectReason, LinkKind,
        sync::{MAX_DEVICES, PAIRING_MINUTES, PairingView},
    },
};
use taverna_core::AccountTx;
use taverna_p2p::{Address, Connection};
use taverna_rules::creator::{hero_name, required_name};
use uuid::Uuid;

use super::{DeviceRecord, syncing_peer};
use crate::{
    links,
    messages::{ReceiveResult, WireMessage},
    records::Records,
    state::{DialTarget, LiveState, Peer, PeerRole},
};

pub(crate) struct Pairing {
    secret: Uuid,
    own_name: String,
    /// When the code expires, by the backend's clock, which keeps running while a phone sleeps.
    expires_at: i64,
    /// The inviting device's address. This is `None` on the inviting device itself.
    inviter: Option<Address>,
    connection: Option<Connection>,
    /// The other device's name and address, once it has sent them.
    peer: Option<(String, Address)>,
    confirmed_here: bool,
    confirmed_there: bool,
    end_reason: Option<DisconnectReason>,
}

/// Starts pairing. With a link it accepts an invitation, and without one it creates an invitation.
pub(super) fn begin(state: &mut LiveState, account: &AccountTx, name: &str, link: Option<&str>) -> Result<()> {
    let own_name = required_name(name)?;
    let link = link.map(|text| links::parse_of_kind(account.core, text, LinkKind::Device)).transpose()?;
    if account.all::<DeviceRecord>()?.len() >= MAX_DEVICES {
        return Err(Refusal::TooManyDevices.into());
    }
    cancel(state);
    let (secret, inviter) = link.map_or_else(|| (Uuid::new_v4(), None), |it| (it.secret, Some(it.host)));
    let expires_at = account.core.now() + i64::from(PAIRING_MINUTES) * 60_000;
    let (connection, peer, confirmed_here, confirmed_there, end_reason) = Default::default();
    state.pairing = Some(Pairing {
        secret,
        own_name,
        expires_at,
        inviter,
        connection,
        peer,
        confirmed_here,
        confirmed_there,
        end_reason,
    });
    Ok(())
}

pub(super) fn cancel(state: &mut LiveState) {
    state.disconnect_where(DisconnectReason::Declined, |it| matches!(it.role, PeerRole::Pairing));
    state.pairing = None;
}

pub(super) fn view(state: &LiveState) -> Option<PairingView> {
    let pairing = state.pairing.as_ref()?;
    let is_unused = pairing.inviter.is_none() && pairing.connection.is_none() && pairing.end_reason.is_none();
    let waiting = pairing
        .connection
        .as_ref()
        .filter(|_| pairing.peer.is_some())
        .map(|connection| ConnectionStatus::Waiting(connection.verification_code()));
    Some(PairingView {
        invitation: is_unused
            .then(|| state.invitation(LinkKind::Device, Uuid::nil(), pairing.secret, &pairing.own_name))
            .flatten(),
        contact: pairing
            .end_reason
            .or(state.unreachable_reason())
            .map(ConnectionStatus::Parted)
            .or(waiting)
            .unwrap_or(ConnectionStatus::Calling),
        name: pairing.peer.as_ref().map(|(name, _)| name.clone()).unwrap_or_default(),
        confirmed: pairing.confirmed_here,
    })
}

/// Ends the pairing if its code has expired. Returns whether a pairing is still in progress.
pub(crate) fn check_pairing_expiry(state: &mut LiveState, account: &AccountTx) -> bool {
    let Some(pairing) = state.pairing.as_mut().filter(|it| it.end_reason.is_none()) else { return false };
    if account.core.now() < pairing.expires_at {
        return true;
    }
    pairing.end_reason = Some(DisconnectReason::Expired);
    state.disconnect_where(DisconnectReason::Expired, |it| matches!(it.role, PeerRole::Pairing));
    account.notify(Event::LiveChanged);
    false
}

/// Dials the inviting device, if this device is the one that accepts. Returns when to check for expiry next.
pub(super) fn dial_inviter(state: &mut LiveState) -> Option<Instant> {
    let pairing = state.pairing.as_mut().filter(|it| it.end_reason.is_none())?;
    if let (Some(node), Some(address), None) = (&state.node, &pairing.inviter, &pairing.connection) {
        let connection = node.dial(address);
        WireMessage::Pair { secret: pairing.secret, name: pairing.own_name.clone(), address: node.address() }
            .send(&connection);
        pairing.connection = Some(connection.clone());
        state.peers.insert(connection.id(), Peer { connection, role: PeerRole::Pairing });
    }
    Some(Instant::now() + Duration::from_secs(1))
}

/// Handles the `Pair` message, which each device sends once. The first peer to send the secret uses up the code.
pub(crate) fn receive_pair_message(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    secret: Uuid,
    name: &str,
    address: Address,
) -> ReceiveResult {
    check_pairing_expiry(state, account);
    let is_expected_connection =
        |it: &Pairing| it.connection.as_ref().map_or(it.inviter.is_none(), |own| own.id() == connection.id());
    let accepts = |it: &&mut Pairing| {
        it.end_reason.is_none() && it.peer.is_none() && it.secret == secret && is_expected_connection(it)
    };
    let pairing = state.pairing.as_mut().filter(accepts).ok_or(DisconnectReason::Expired)?;
    let name =
        hero_name(name).ok().filter(|_| address.key == connection.peer_key()).ok_or(DisconnectReason::Malformed)?;
    if let Some(node) = state.node.as_ref().filter(|_| pairing.inviter.is_none()) {
        WireMessage::Pair { secret, name: pairing.own_name.clone(), address: node.address() }.send(connection);
    }
    (pairing.connection, pairing.peer) = (Some(connection.clone()), Some((name, address)));
    state.peers.insert(connection.id(), Peer { connection: connection.clone(), role: PeerRole::Pairing });
    account.notify(Event::LiveChanged);
    Ok(())
}

pub(super) fn confirm(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    check_pairing_expiry(state, account);
    let pairing =
        state.pairing.as_mut().filter(|it| it.end_reason.is_none() && it.peer.is_some()).ok_or(Error::TableNotFound)?;
    pairing.confirmed_here = true;
    let connection = pairing.connection.clone();
    finish(state, account)?;
    connection.iter().for_each(|connection| WireMessage::Confirmed.send(connection));
    Ok(())
}

pub(crate) fn receive_confirmation(state: &mut LiveState, account: &AccountTx) -> ReceiveResult {
    state.pairing.as_mut().filter(|it| it.peer.is_some()).ok_or(DisconnectReason::NotAllowed)?.confirmed_there = true;
    account.notify(Event::LiveChanged);
    Ok(finish(state, account)?)
}

pub(crate) fn pairing_ended(state: &mut LiveState, reason: DisconnectReason) {
    state.pairing.iter_mut().for_each(|it| it.end_reason = it.end_reason.or(Some(reason)));
}

fn finish(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    let done = state.pairing.take_if(|it| it.confirmed_here && it.confirmed_there);
    let Some(Pairing { secret, connection: Some(connection), peer: Some((name, address)), .. }) = done else {
        return Ok(());
    };
    state.reset_target(DialTarget::Device(address.key));
    state.peers.insert(connection.id(), syncing_peer(connection));
    account.put(&DeviceRecord { address, name, bond: secret, unpaired: false, knows_an_old_key: false })
}
