//! Keeping one player's devices alike. Each says what it holds, asks for what the other has that it has not seen, and
//! takes it only where that loses nothing. Anything else is a conflict, for the player to settle.

mod comparison;
mod conflicts;
mod exchange;
mod heroes;
mod pairing;
mod removed;
mod units;
mod versions;

pub(super) use conflicts::has_conflict;
pub(super) use exchange::{Copy, Talk, Want, hear, post};
pub(super) use pairing::{Pairing, confirmed, keep_time, meet, pairing_ended};
pub(super) use removed::forget_hero;
use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    command::Caller,
    live::{
        Contact, Parting,
        sync::{PairedDevice, SyncAct, SyncView},
    },
};
use taverna_table::{Address, DeviceKey, Line, Node};
pub(super) use units::Unit;
use uuid::Uuid;
pub(super) use versions::{Versions, replay};

use super::{
    change, farewells, keeper, key,
    messages::{FROM_A_DEVICE, Heard, Message},
    records::Record,
    state::{Callee, Peer, Role, State},
    with,
};
use crate::{Backend, desk::Desk, lock};

#[derive(Serialize, Deserialize)]
struct Device {
    address: Address,
    name: String,
    /// The pairing's secret, which binds one account here to one there.
    bond: Uuid,
    /// From the other side.
    unpaired: bool,
    #[serde(default)]
    knows_an_old_key: bool,
}

impl Device {
    /// Why the pairing is over, where it is.
    fn parting(&self) -> Option<Parting> {
        self.unpaired.then_some(Parting::Unpaired).or(self.knows_an_old_key.then_some(Parting::NewKey))
    }
}

impl Record for Device {
    const KIND: &'static str = "device";

    fn key(&self) -> String {
        self.address.key.to_string()
    }
}

pub(crate) fn view(backend: &Backend, caller: Caller) -> Result<SyncView> {
    let view = with(backend, caller, |state, desk| {
        let rivals: Vec<conflicts::Rival> = desk.all()?;
        let card = |it: Device| {
            let lines = state.peers.values().filter(|peer| peer.line.peer() == it.address.key);
            let talk =
                lines.filter_map(|peer| if let Role::Device(talk) = &peer.role { Some(talk) } else { None }).next();
            let contact = state.contact(Callee::Device(it.address.key));
            PairedDevice {
                id: it.key(),
                contact: it.parting().map_or(contact, Contact::Parted),
                behind: talk.map_or(0, |it| it.behind()),
                left_out: talk.map_or(0, |it| it.left_out()),
                conflicts: rivals.iter().filter(|rival| rival.is_from(it.address.key)).count() as u32,
                name: it.name,
            }
        };
        let devices = desk.all()?.into_iter().map(card).collect();
        let conflicts =
            rivals.into_iter().filter_map(|it| comparison::of(desk, it).transpose()).collect::<Result<_>>()?;
        Ok(SyncView { devices, pairing: pairing::view(state), conflicts, has_a_new_key: key::is_new(desk)? })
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
            let device: Device = desk.get(&device)?;
            let lines = state.peers.values_mut().filter(|it| it.callee() == Some(Callee::Device(device.address.key)));
            lines.for_each(|peer| farewells::tell(peer, device.bond, Parting::Unpaired));
            unpair(desk, &device)
        }
        SyncAct::Resolve { conflict, keep } => conflicts::resolve(desk, conflict, keep),
        SyncAct::AcknowledgeKey => key::acknowledge(desk),
    })
}

pub(super) fn paired(desk: &Desk) -> Result<Vec<DeviceKey>> {
    Ok(desk.all::<Device>()?.into_iter().filter(|it| it.parting().is_none()).map(|it| it.address.key).collect())
}

/// Both sides call, so that either may have moved.
pub(super) fn call(node: &Node, desk: &Desk, key: DeviceKey) -> Result<Peer> {
    let Device { address, bond, .. } = desk.get(key)?;
    let line = node.call(&address);
    Message::Resume { bond, address: node.address() }.send(&line);
    Ok(talk(line))
}

pub(super) fn resume(state: &mut State, desk: &Desk, line: &Line, bond: Uuid, address: Address) -> Heard {
    let known = desk.find::<Device>(line.peer())?.filter(|it| it.bond == bond && it.parting().is_none());
    let Some(device) = known.filter(|_| address.key == line.peer()) else {
        return farewells::turn_away(state, desk, line, bond, Parting::Unpaired);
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

/// The other devices know this one by its old key, so each must be paired again.
pub(super) fn note_new_key(desk: &Desk) -> Result<()> {
    desk.all()?.into_iter().try_for_each(|device| desk.put(&Device { knows_an_old_key: true, ..device }))
}

/// Unpairs each device whose bond no longer counts.
pub(super) fn unpair_if(desk: &Desk, is_void: impl Fn(Uuid) -> Result<bool>) -> Result<()> {
    desk.all::<Device>()?
        .iter()
        .try_for_each(|device| if is_void(device.bond)? { unpair(desk, device) } else { Ok(()) })
}

pub(crate) fn traffic(backend: &Backend) -> u64 {
    let state = lock(&backend.live.state);
    state.peers.values().filter(|it| matches!(it.role, Role::Device(_))).map(|it| it.line.traffic()).sum()
}

fn unpair(desk: &Desk, device: &Device) -> Result<()> {
    let to_tell = Vec::from_iter(device.parting().is_none().then_some(device.address.key));
    farewells::revoke(desk, device.bond, Some(to_tell)).and(desk.remove::<Device>(device.key()))
}

fn talk(line: Line) -> Peer {
    line.allow(FROM_A_DEVICE);
    Peer { line, role: Role::Device(Box::default()) }
}
