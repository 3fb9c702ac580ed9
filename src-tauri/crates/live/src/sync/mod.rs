//! Keeps one player's devices in sync. Each device lists the versions that it has, requests the ones that it has not
//! seen, and applies them only if that loses nothing. Any other case is a conflict, which the player resolves.

mod comparison;
mod conflicts;
mod exchange;
mod heroes;
mod pairing;
mod removed;
mod units;
mod versions;

pub(super) use conflicts::has_conflict;
pub(super) use exchange::{SyncSession, UnitCopy, UnitRequest, receive_message, send_updates};
pub(super) use pairing::{Pairing, check_pairing_expiry, pairing_ended, receive_confirmation, receive_pair_message};
pub(super) use removed::forget_hero;
use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    caller::Caller,
    live::{
        ConnectionStatus, DisconnectReason,
        sync::{PairedDevice, SyncAction, SyncView},
    },
};
use taverna_core::{AccountTx, lock};
use taverna_p2p::{Address, Connection, DeviceKey, NetworkNode};
use uuid::Uuid;

use crate::{
    Live, change_state, device_key,
    messages::{MAX_BYTES_FROM_DEVICE, ReceiveResult, WireMessage},
    network_loop,
    records::{Record, Records},
    revocations,
    state::{DialTarget, LiveState, Peer, PeerRole},
    with_state,
};

pub(super) use units::SyncUnit;
pub(super) use versions::{VersionVector, replay};

/// A device that is paired with this account.
#[derive(Serialize, Deserialize)]
struct DeviceRecord {
    address: Address,
    name: String,
    /// The pairing's secret, which binds one account on this device to one account on the other.
    bond: Uuid,
    /// Whether the other device has ended the pairing.
    unpaired: bool,
    /// Whether this device's key has changed since the two were paired.
    #[serde(default)]
    knows_an_old_key: bool,
}

impl DeviceRecord {
    /// Returns why the pairing has ended, or `None` if it is still valid.
    fn end_reason(&self) -> Option<DisconnectReason> {
        self.unpaired
            .then_some(DisconnectReason::Unpaired)
            .or(self.knows_an_old_key.then_some(DisconnectReason::NewKey))
    }
}

impl Record for DeviceRecord {
    const KIND: &'static str = "device";

    fn key(&self) -> String {
        self.address.key.to_string()
    }
}

pub fn view(live: &Live, caller: Caller) -> Result<SyncView> {
    let view = with_state(live, caller, |state, account| {
        let conflict_records: Vec<conflicts::ConflictRecord> = account.all()?;
        let card = |device: DeviceRecord| {
            let peers = state.peers.values().filter(|peer| peer.connection.peer_key() == device.address.key);
            let session =
                peers.filter_map(|peer| if let PeerRole::Device(it) = &peer.role { Some(it) } else { None }).next();
            let contact = state.connection_status(DialTarget::Device(device.address.key));
            PairedDevice {
                id: device.key(),
                contact: device.end_reason().map_or(contact, ConnectionStatus::Parted),
                behind: session.map_or(0, |it| it.behind()),
                left_out: session.map_or(0, |it| it.left_out()),
                conflicts: conflict_records.iter().filter(|record| record.is_from(device.address.key)).count() as u32,
                name: device.name,
            }
        };
        let devices = account.all()?.into_iter().map(card).collect();
        let conflicts = conflict_records
            .into_iter()
            .filter_map(|it| comparison::describe(account, it).transpose())
            .collect::<Result<_>>()?;
        Ok(SyncView { devices, pairing: pairing::view(state), conflicts, has_a_new_key: device_key::is_new(account)? })
    })?;
    // The hero list requests this view, and most players have no paired device, so they need no network loop.
    if !view.devices.is_empty() {
        network_loop::start(live);
    }
    Ok(view)
}

pub fn act(live: &Live, caller: Caller, action: SyncAction) -> Result<()> {
    change_state(live, caller, |state, account| match action {
        SyncAction::Invite { name } => pairing::begin(state, account, &name, None),
        SyncAction::Accept { link, name } => pairing::begin(state, account, &name, Some(&link)),
        SyncAction::Confirm => pairing::confirm(state, account),
        SyncAction::Cancel => {
            pairing::cancel(state);
            Ok(())
        }
        SyncAction::Unpair { device } => {
            let device: DeviceRecord = account.get(&device)?;
            let peers =
                state.peers.values_mut().filter(|it| it.dial_target() == Some(DialTarget::Device(device.address.key)));
            peers.for_each(|peer| revocations::notify(peer, device.bond, DisconnectReason::Unpaired));
            unpair(account, &device)
        }
        SyncAction::Resolve { conflict, keep } => conflicts::resolve(account, conflict, keep),
        SyncAction::AcknowledgeKey => device_key::acknowledge(account),
    })
}

pub(super) fn paired_devices(account: &AccountTx) -> Result<Vec<DeviceKey>> {
    Ok(account
        .all::<DeviceRecord>()?
        .into_iter()
        .filter(|it| it.end_reason().is_none())
        .map(|it| it.address.key)
        .collect())
}

/// Dials a paired device. Both devices dial, so they reconnect even if one of them has a new address.
pub(super) fn dial(node: &NetworkNode, account: &AccountTx, key: DeviceKey) -> Result<Peer> {
    let DeviceRecord { address, bond: secret, .. } = account.get(key)?;
    let connection = node.dial(&address);
    WireMessage::Resume { bond: secret, address: node.address() }.send(&connection);
    Ok(syncing_peer(connection))
}

pub(super) fn accept_resume(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    secret: Uuid,
    address: Address,
) -> ReceiveResult {
    let known = account
        .find::<DeviceRecord>(connection.peer_key())?
        .filter(|it| it.bond == secret && it.end_reason().is_none());
    let Some(device) = known.filter(|_| address.key == connection.peer_key()) else {
        return revocations::reject(state, account, connection, secret, DisconnectReason::Unpaired);
    };
    account.put(&DeviceRecord { address, ..device })?;
    state.peers.insert(connection.id(), syncing_peer(connection.clone()));
    // An empty request tells the peer at once that it was accepted, however long the first scan takes.
    WireMessage::Wants(Vec::new()).send(connection);
    Ok(())
}

pub(super) fn on_unpaired(account: &AccountTx, key: DeviceKey) -> Result<()> {
    account.find::<DeviceRecord>(key)?.map_or(Ok(()), |it| account.put(&DeviceRecord { unpaired: true, ..it }))
}

/// The other devices know this one by its old key, so each must be paired again.
pub(super) fn on_new_key(account: &AccountTx) -> Result<()> {
    account.all()?.into_iter().try_for_each(|device| account.put(&DeviceRecord { knows_an_old_key: true, ..device }))
}

/// Unpairs each device whose pairing secret is no longer valid.
pub(super) fn unpair_if(account: &AccountTx, is_revoked: impl Fn(Uuid) -> Result<bool>) -> Result<()> {
    account
        .all::<DeviceRecord>()?
        .iter()
        .try_for_each(|device| if is_revoked(device.bond)? { unpair(account, device) } else { Ok(()) })
}

pub fn traffic(live: &Live) -> u64 {
    let state = lock(&live.state);
    state.peers.values().filter(|it| matches!(it.role, PeerRole::Device(_))).map(|it| it.connection.traffic()).sum()
}

fn unpair(account: &AccountTx, device: &DeviceRecord) -> Result<()> {
    let to_notify = Vec::from_iter(device.end_reason().is_none().then_some(device.address.key));
    revocations::revoke(account, device.bond, Some(to_notify)).and(account.remove::<DeviceRecord>(device.key()))
}

fn syncing_peer(connection: Connection) -> Peer {
    connection.set_size_limit(MAX_BYTES_FROM_DEVICE);
    Peer { connection, role: PeerRole::Device(Box::default()) }
}
