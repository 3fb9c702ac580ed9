//! The exchange between two paired devices. Each lists the versions that it has, requests the units that it has not
//! seen, and sends the units that the other requests.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use taverna_api::{Error, Event, Result, live::DisconnectReason};
use taverna_core::{AccountTx, documents};
use taverna_p2p::Connection;
use uuid::Uuid;

use super::{
    SyncUnit, VersionVector, conflicts, pairing, removed,
    units::{UnitContent, UnitDetails},
    versions::{self, SyncRecord},
};
use crate::{
    messages::{MAX_BYTES_FROM_DEVICE, ReceiveResult, WireMessage},
    state::{LiveState, PeerRole},
};

/// A scan waits this long, so that changes made close together are sent together.
const SCAN_DELAY: Duration = Duration::from_millis(250);

/// How many units are requested at once, and the size in bytes after which no more are added to the answer.
const MAX_REQUESTS: usize = 100;
const FULL_ANSWER_BYTES: usize = 4 << 20;

/// A well-behaved device never sends more marks for one unit, or lists more units, than these limits.
const MAX_MARKS: usize = 64;
const MAX_UNITS: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct UnitRequest {
    unit: SyncUnit,
    versions: VersionVector,
    /// Ids that show how much of the unit's history the requester already has. See [`SyncUnit::marks`].
    marks: Vec<Uuid>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct UnitCopy {
    pub(super) unit: SyncUnit,
    pub(super) versions: VersionVector,
    /// This is `None` if the unit could not be read, or is too large to send.
    pub(super) content: Option<(UnitContent, UnitDetails)>,
}

/// The state of the exchange on one connection to a paired device.
#[derive(Default)]
pub(crate) struct SyncSession {
    /// The versions that the peer has listed. This is `None` until its first list arrives.
    remote: Option<BTreeMap<SyncUnit, VersionVector>>,
    /// The versions that have been listed to the peer, and the units that were in the last list.
    listed: Option<BTreeMap<SyncUnit, VersionVector>>,
    last_listed: BTreeSet<SyncUnit>,
    /// The peer's requests that have not been answered yet.
    requests: Vec<UnitRequest>,
    /// The units that could not be received or stored. They are not requested again at the same version.
    left_out: BTreeMap<SyncUnit, VersionVector>,
    /// How many units this device has yet to receive from the peer.
    behind: u32,
}

impl SyncSession {
    pub fn has_received_holdings(&self) -> bool {
        self.remote.is_some()
    }

    pub(super) fn behind(&self) -> u32 {
        self.behind
    }

    pub(super) fn left_out(&self) -> u32 {
        self.left_out.len() as u32
    }

    /// Lists the versions that have changed. A new list replaces one that is still unsent, so it repeats that one's
    /// units.
    fn send_holdings(&mut self, connection: &Connection, local: &BTreeMap<SyncUnit, SyncRecord>) {
        let (is_first, listed) = (self.listed.is_none(), self.listed.get_or_insert_default());
        let changed = Vec::from_iter(local.iter().filter(|(unit, it)| listed.get(unit) != Some(&it.versions)));
        if changed.is_empty() && !is_first {
            return;
        }
        if !connection.has_unsent(WireMessage::Holdings(Vec::new()).into()) {
            self.last_listed.clear();
        }
        for (unit, record) in changed {
            listed.insert(unit.clone(), record.versions.clone());
            self.last_listed.insert(unit.clone());
        }
        let holdings = self.last_listed.iter().filter_map(|unit| Some((unit.clone(), listed.get(unit)?.clone())));
        WireMessage::Holdings(holdings.collect()).send(connection);
    }
}

pub(crate) fn receive_message(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    message: WireMessage,
) -> ReceiveResult {
    let Some(PeerRole::Device(session)) = state.peers.get_mut(&connection.id()).map(|it| &mut it.role) else {
        return Ok(());
    };
    match message {
        WireMessage::Holdings(changed) => {
            if !session.has_received_holdings() {
                account.notify(Event::LiveChanged);
            }
            let remote = session.remote.get_or_insert_default();
            remote.extend(changed);
            if remote.len() > MAX_UNITS {
                return Err(DisconnectReason::TooLarge.into());
            }
        }
        WireMessage::Wants(requests) if requests.iter().any(|it| it.marks.len() > MAX_MARKS) => {
            return Err(DisconnectReason::TooLarge.into());
        }
        WireMessage::Wants(requests) => session.requests = requests.into_iter().take(MAX_REQUESTS).collect(),
        WireMessage::Copies(copies) => {
            let mut local = versions::scan(account)?;
            for copy in copies.into_iter().take(MAX_REQUESTS) {
                let (unit, versions) = (copy.unit.clone(), copy.versions.clone());
                match conflicts::apply_copy(account, &mut local, connection.peer_key(), copy) {
                    Ok(()) => drop(session.left_out.remove(&unit)),
                    Err(error) if affects_only_one_unit(&error) => drop(session.left_out.insert(unit, versions)),
                    Err(error) => return Err(error.into()),
                }
            }
            account.notify(Event::LiveChanged);
        }
        _ => return Err(DisconnectReason::NotAllowed.into()),
    }
    state.next_scan_at = Some(Instant::now());
    Ok(())
}

/// Scans for changes, and sends each paired device its lists, copies and requests. Returns when this is next due, if no
/// event comes first.
pub(crate) fn send_updates(state: &mut LiveState, account: &AccountTx) -> Result<Option<Instant>> {
    let pairing_due = pairing::dial_inviter(state);
    if !state.peers.values().any(|it| matches!(it.role, PeerRole::Device(_))) {
        state.next_scan_at = None;
        return Ok(pairing_due);
    }
    let due = *state.next_scan_at.get_or_insert_with(|| Instant::now() + SCAN_DELAY);
    if state.next_scan_at.take_if(|at| *at <= Instant::now()).is_none() {
        return Ok(Some(due));
    }
    let (local, conflicting) = (versions::scan(account)?, conflicts::conflicting_versions(account)?);
    for peer in state.peers.values_mut() {
        let PeerRole::Device(session) = &mut peer.role else { continue };
        session.send_holdings(&peer.connection, &local);
        if !session.requests.is_empty() {
            WireMessage::Copies(read_copies(account, &local, std::mem::take(&mut session.requests)))
                .send(&peer.connection);
        }
        let removed =
            session.remote.as_ref().map(|remote| removed::find_in_holdings(account, remote, &local)).transpose()?;
        let is_new = |&(unit, remote_versions): &(&SyncUnit, &VersionVector)| {
            let seen =
                local.get(unit).map(|it| &it.versions).into_iter().chain(conflicting.get(unit).into_iter().flatten());
            !seen.chain(session.left_out.get(unit)).any(|seen| seen.covers(remote_versions))
                && removed.as_ref().is_none_or(|removed| !removed.contains(unit))
        };
        let wanted: Vec<_> = session.remote.iter().flatten().filter(is_new).collect();
        let request = |&(unit, versions): &(&SyncUnit, &VersionVector)| {
            Ok(UnitRequest { unit: unit.clone(), versions: versions.clone(), marks: unit.marks(account)? })
        };
        WireMessage::Wants(wanted.iter().take(MAX_REQUESTS).map(request).collect::<Result<_>>()?)
            .send(&peer.connection);
        if std::mem::replace(&mut session.behind, wanted.len() as u32) != session.behind {
            account.notify(Event::LiveChanged);
        }
    }
    Ok(pairing_due)
}

fn read_copies(
    account: &AccountTx,
    local: &BTreeMap<SyncUnit, SyncRecord>,
    requests: Vec<UnitRequest>,
) -> Vec<UnitCopy> {
    let (mut copies, mut size) = (Vec::new(), 0);
    for UnitRequest { unit, versions, marks } in requests {
        let record = local.get(&unit);
        let read =
            |_| unit.read(account, &marks).inspect_err(|error| log::warn!("{unit:?} is not synced: {error}")).ok();
        let content = record.and_then(read);
        let bytes = serde_json::to_vec(&content).map_or(usize::MAX, |it| it.len());
        let fits = bytes < MAX_BYTES_FROM_DEVICE as usize - 2 * FULL_ANSWER_BYTES;
        let versions = record.map_or(versions, |it| it.versions.clone());
        copies.push(UnitCopy { unit, versions, content: content.filter(|_| fits) });
        size += if fits { bytes } else { 0 };
        if size >= FULL_ANSWER_BYTES {
            break;
        }
    }
    copies
}

/// Whether the error affects only one unit, so that the other copies can still be applied.
fn affects_only_one_unit(error: &Error) -> bool {
    matches!(error, Error::BadFile { .. } | Error::Refused { .. } | Error::HeroNotFound | Error::TableNotFound)
        || documents::is_unreadable(error)
}
