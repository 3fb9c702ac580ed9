//! Keeping one player's devices alike. Each says what it holds, asks for what the other has that it has not seen, and
//! takes it only where that loses nothing. Anything else is a conflict, for the player to settle.

mod conflicts;
mod pairing;
mod units;
mod versions;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

pub(super) use pairing::{Pairing, confirmed, keep_time, meet, pairing_ended};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Event, Result,
    command::Caller,
    live::{
        Contact, Parting,
        sync::{PairedDevice, SyncAct, SyncView},
    },
};
use taverna_table::{Address, DeviceKey, Line, Node};
pub(super) use units::{Copy, Unit};
use uuid::Uuid;
pub(super) use versions::Versions;

use super::{
    change, keeper, lasting,
    messages::{FROM_A_DEVICE, Heard, Message},
    records::Record,
    state::{Callee, Peer, Role, State},
    with,
};
use crate::{Backend, desk::Desk};

/// Changes that come together go together.
const GATHERING: Duration = Duration::from_millis(250);

/// How many things are asked for at once, and the size in bytes past which no more are added to the answer.
const BATCH: usize = 100;
const FULL_ANSWER: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Device {
    address: Address,
    name: String,
    /// The pairing's secret, which binds one account here to one there.
    bond: Uuid,
    /// From the other side.
    unpaired: bool,
}

impl Record for Device {
    const KIND: &'static str = "device";

    fn key(&self) -> String {
        self.address.key.to_string()
    }
}

/// Where a line to a device stands.
#[derive(Default)]
pub(super) struct Talk {
    theirs: Option<Vec<(Unit, Versions)>>,
    /// What it asked for, and has not been sent yet.
    asked: Vec<Unit>,
    /// What could not be had at this version, and is not asked for again.
    left_out: BTreeSet<(Unit, Versions)>,
    behind: u32,
}

impl Talk {
    pub fn has_spoken(&self) -> bool {
        self.theirs.is_some()
    }
}

pub(crate) fn view(backend: &Backend, caller: Caller) -> Result<SyncView> {
    let view = with(backend, caller, |state, desk| {
        let card = |it: Device| {
            let lines = state.peers.values().filter(|peer| peer.line.peer() == it.address.key);
            let talk =
                lines.filter_map(|peer| if let Role::Device(talk) = &peer.role { Some(talk) } else { None }).next();
            let contact = state.contact(Callee::Device(it.address.key));
            PairedDevice {
                id: it.key(),
                name: it.name,
                contact: if it.unpaired { Contact::Parted(Parting::Unpaired) } else { contact },
                behind: talk.map_or(0, |it| it.behind),
                left_out: talk.map_or(0, |it| it.left_out.len() as u32),
            }
        };
        let devices = devices(desk)?.into_iter().map(card).collect();
        Ok(SyncView { devices, pairing: pairing::view(state), conflicts: conflicts::views(desk)? })
    })?;
    // The hero list asks, and most players have paired nothing.
    if !view.devices.is_empty() {
        keeper::start(backend);
    }
    Ok(view)
}

pub(crate) fn act(backend: &Backend, caller: Caller, act: SyncAct) -> Result<()> {
    change(backend, caller, |state, desk| match act {
        SyncAct::Invite { name } => pairing::begin(state, desk, &name, None),
        SyncAct::Accept { link, name } => pairing::begin(state, desk, &name, Some(&link)),
        SyncAct::Confirm => pairing::confirm(state, desk),
        SyncAct::Cancel => {
            pairing::cancel(state);
            Ok(())
        }
        SyncAct::Unpair { device } => {
            let Device { address, bond, .. } = desk.get(&device)?;
            state.hang_up(Parting::Unpaired, |it| it.callee() == Some(Callee::Device(address.key)));
            lasting::revoke(state, desk, bond).and(desk.remove::<Device>(device))
        }
        SyncAct::Resolve { conflict, keep } => conflicts::resolve(desk, conflict, keep),
    })
}

pub(super) fn paired(desk: &Desk) -> Result<Vec<DeviceKey>> {
    Ok(devices(desk)?.into_iter().filter(|it| !it.unpaired).map(|it| it.address.key).collect())
}

/// Both sides call, so that either may have moved.
pub(super) fn call(node: &Node, desk: &Desk, key: DeviceKey) -> Result<Peer> {
    let Device { address, bond, .. } = desk.get(key)?;
    let line = node.call(&address);
    Message::Resume { bond, address: node.address() }.send(&line);
    Ok(talk(line))
}

pub(super) fn resume(state: &mut State, desk: &Desk, line: &Line, bond: Uuid, address: Address) -> Heard {
    let known =
        devices(desk)?.into_iter().find(|it| (it.address.key, it.bond, it.unpaired) == (line.peer(), bond, false));
    let Some(device) = known.filter(|_| address.key == line.peer()) else {
        // It may be paired with an account that is not signed in.
        return Err(if lasting::is_revoked(desk, bond)? { Parting::Unpaired } else { Parting::Closed }.into());
    };
    desk.put(&Device { address, ..device })?;
    state.peers.insert(line.id(), talk(line.clone()));
    // So that it knows it is through, however long the first scan takes.
    Message::Wants(Vec::new()).send(line);
    Ok(())
}

pub(super) fn turned_away(desk: &Desk, key: DeviceKey) -> Result<()> {
    desk.find::<Device>(key)?.map_or(Ok(()), |it| desk.put(&Device { unpaired: true, ..it }))
}

pub(super) fn hear(state: &mut State, desk: &Desk, line: &Line, message: Message) -> Heard {
    state.misses.remove(&Callee::Device(line.peer()));
    let Some(Role::Device(talk)) = state.peers.get_mut(&line.id()).map(|it| &mut it.role) else { return Ok(()) };
    match message {
        Message::Holdings(theirs) => {
            if talk.theirs.replace(theirs).is_none() {
                desk.tell(Event::LiveChanged);
            }
        }
        Message::Wants(units) => talk.asked = units.into_iter().take(BATCH).map(|(unit, _)| unit).collect(),
        Message::Copies(copies) => {
            let mut ours = versions::scan(desk)?;
            for copy in copies.into_iter().take(BATCH) {
                let tried = (copy.unit.clone(), copy.versions.clone());
                state.has_lasting_news |= matches!(copy.unit, Unit::Pass(_));
                match conflicts::take(desk, &mut ours, line.peer(), copy) {
                    Err(Error::BadFile { .. } | Error::Refused { .. } | Error::HeroNotFound) => {
                        talk.left_out.insert(tried);
                    }
                    taken => taken?,
                }
            }
            desk.tell(Event::LiveChanged);
        }
        _ => return Err(Parting::NotAllowed.into()),
    }
    state.scan_at = Some(Instant::now());
    Ok(())
}

/// Returns when it is next to be called, if nothing happens before.
pub(super) fn post(state: &mut State, desk: &Desk) -> Result<Option<Instant>> {
    let pairing_ends = pairing::post(state);
    if !state.peers.values().any(|it| matches!(it.role, Role::Device(_))) {
        state.scan_at = None;
        return Ok(pairing_ends);
    }
    let due = *state.scan_at.get_or_insert_with(|| Instant::now() + GATHERING);
    if state.scan_at.take_if(|at| *at <= Instant::now()).is_none() {
        return Ok(Some(due));
    }
    let (ours, disputed) = (versions::scan(desk)?, conflicts::disputed(desk)?);
    let holdings = Message::Holdings(ours.iter().map(|(unit, it)| (unit.clone(), it.versions.clone())).collect());
    for peer in state.peers.values_mut() {
        let Role::Device(talk) = &mut peer.role else { continue };
        holdings.send(&peer.line);
        if !talk.asked.is_empty() {
            Message::Copies(copies(desk, &ours, std::mem::take(&mut talk.asked))).send(&peer.line);
        }
        let is_new = |it @ (unit, theirs): &&(Unit, Versions)| {
            let mut seen =
                ours.get(unit).map(|it| &it.versions).into_iter().chain(disputed.get(unit).into_iter().flatten());
            !seen.any(|seen| seen.covers(theirs)) && !talk.left_out.contains(*it)
        };
        let wanted: Vec<_> = talk.theirs.iter().flatten().filter(is_new).cloned().collect();
        if std::mem::replace(&mut talk.behind, wanted.len() as u32) != talk.behind {
            desk.tell(Event::LiveChanged);
        }
        Message::Wants(wanted.into_iter().take(BATCH).collect()).send(&peer.line);
    }
    Ok(pairing_ends)
}

fn copies(desk: &Desk, ours: &BTreeMap<Unit, versions::Synced>, asked: Vec<Unit>) -> Vec<Copy> {
    let (mut copies, mut size) = (Vec::new(), 0);
    for (unit, synced) in asked.into_iter().filter_map(|unit| ours.get_key_value(&unit)) {
        let content = unit.read(desk).inspect_err(|error| log::warn!("{unit:?} is not synced: {error}")).ok();
        let bytes = serde_json::to_vec(&content).map_or(usize::MAX, |it| it.len());
        let fits = bytes < FROM_A_DEVICE as usize - 2 * FULL_ANSWER;
        copies.push(Copy { unit: unit.clone(), versions: synced.versions.clone(), content: content.filter(|_| fits) });
        size += if fits { bytes } else { 0 };
        if size >= FULL_ANSWER {
            break;
        }
    }
    copies
}

fn talk(line: Line) -> Peer {
    line.allow(FROM_A_DEVICE);
    Peer { line, role: Role::Device(Box::default()) }
}

fn devices(desk: &Desk) -> Result<Vec<Device>> {
    let mut all = Vec::new();
    for device in desk.all::<Device>()? {
        if !lasting::is_revoked(desk, device.bond)? {
            all.push(device);
        }
    }
    Ok(all)
}
