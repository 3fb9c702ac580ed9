//! What two paired devices say to each other. Each tells what it holds, asks for what it has not seen, and sends what
//! it is asked for.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use taverna_api::{Error, Event, Result, live::Parting};
use taverna_table::Line;
use uuid::Uuid;

use super::{
    Unit, Versions, conflicts, pairing, removed,
    units::{Content, Details},
    versions::{self, Synced},
};
use crate::{
    desk::Desk,
    documents,
    live::{
        messages::{FROM_A_DEVICE, Heard, Message},
        state::{Role, State},
    },
};

/// Changes that come together go together.
const GATHERING: Duration = Duration::from_millis(250);

/// How many things are asked for at once, and the size in bytes past which no more are added to the answer.
const BATCH: usize = 100;
const FULL_ANSWER: usize = 4 << 20;

/// No honest device sends more marks for one thing, or holds more things.
const MOST_MARKS: usize = 64;
const MOST_HELD: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
pub(in crate::live) struct Want {
    unit: Unit,
    versions: Versions,
    /// They say how much of its history the asker has.
    marks: Vec<Uuid>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::live) struct Copy {
    pub(super) unit: Unit,
    pub(super) versions: Versions,
    /// Absent where it could not be read, or is too large to send.
    pub(super) content: Option<(Content, Details)>,
}

/// Where a line to a device stands.
#[derive(Default)]
pub(in crate::live) struct Talk {
    theirs: Option<BTreeMap<Unit, Versions>>,
    /// What it has been told that we hold, and the part of that which was in the last message.
    told: Option<BTreeMap<Unit, Versions>>,
    last_told: BTreeSet<Unit>,
    /// What it asked for, and has not been sent yet.
    asked: Vec<Want>,
    /// What could not be had at this version, and is not asked for again.
    left_out: BTreeMap<Unit, Versions>,
    behind: u32,
}

impl Talk {
    pub fn has_spoken(&self) -> bool {
        self.theirs.is_some()
    }

    pub(super) fn behind(&self) -> u32 {
        self.behind
    }

    pub(super) fn left_out(&self) -> u32 {
        self.left_out.len() as u32
    }

    /// Tells what has changed. A message that is still unsent is replaced, so the new one repeats what was in it.
    fn tell_holdings(&mut self, line: &Line, ours: &BTreeMap<Unit, Synced>) {
        let (is_first, told) = (self.told.is_none(), self.told.get_or_insert_default());
        let changed = Vec::from_iter(ours.iter().filter(|(unit, it)| told.get(unit) != Some(&it.versions)));
        if changed.is_empty() && !is_first {
            return;
        }
        if !line.has_unsent(Message::Holdings(Vec::new()).into()) {
            self.last_told.clear();
        }
        for (unit, synced) in changed {
            told.insert(unit.clone(), synced.versions.clone());
            self.last_told.insert(unit.clone());
        }
        let holdings = self.last_told.iter().filter_map(|unit| Some((unit.clone(), told.get(unit)?.clone())));
        Message::Holdings(holdings.collect()).send(line);
    }
}

pub(in crate::live) fn hear(state: &mut State, desk: &Desk, line: &Line, message: Message) -> Heard {
    let Some(Role::Device(talk)) = state.peers.get_mut(&line.id()).map(|it| &mut it.role) else { return Ok(()) };
    match message {
        Message::Holdings(changed) => {
            if !talk.has_spoken() {
                desk.tell(Event::LiveChanged);
            }
            let theirs = talk.theirs.get_or_insert_default();
            theirs.extend(changed);
            if theirs.len() > MOST_HELD {
                return Err(Parting::TooLarge.into());
            }
        }
        Message::Wants(wants) if wants.iter().any(|it| it.marks.len() > MOST_MARKS) => {
            return Err(Parting::TooLarge.into());
        }
        Message::Wants(wants) => talk.asked = wants.into_iter().take(BATCH).collect(),
        Message::Copies(copies) => {
            let mut ours = versions::scan(desk)?;
            for copy in copies.into_iter().take(BATCH) {
                let (unit, versions) = (copy.unit.clone(), copy.versions.clone());
                match conflicts::take(desk, &mut ours, line.peer(), copy) {
                    Ok(()) => drop(talk.left_out.remove(&unit)),
                    Err(error) if is_about_one_thing(&error) => drop(talk.left_out.insert(unit, versions)),
                    Err(error) => return Err(error.into()),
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
pub(in crate::live) fn post(state: &mut State, desk: &Desk) -> Result<Option<Instant>> {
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
    for peer in state.peers.values_mut() {
        let Role::Device(talk) = &mut peer.role else { continue };
        talk.tell_holdings(&peer.line, &ours);
        if !talk.asked.is_empty() {
            Message::Copies(copies(desk, &ours, std::mem::take(&mut talk.asked))).send(&peer.line);
        }
        let removed = talk.theirs.as_ref().map(|theirs| removed::among(desk, theirs, &ours)).transpose()?;
        let is_new = |&(unit, theirs): &(&Unit, &Versions)| {
            let seen =
                ours.get(unit).map(|it| &it.versions).into_iter().chain(disputed.get(unit).into_iter().flatten());
            !seen.chain(talk.left_out.get(unit)).any(|seen| seen.covers(theirs))
                && removed.as_ref().is_none_or(|removed| !removed.contains(unit))
        };
        let wanted: Vec<_> = talk.theirs.iter().flatten().filter(is_new).collect();
        let want = |&(unit, versions): &(&Unit, &Versions)| {
            Ok(Want { unit: unit.clone(), versions: versions.clone(), marks: unit.marks(desk)? })
        };
        Message::Wants(wanted.iter().take(BATCH).map(want).collect::<Result<_>>()?).send(&peer.line);
        if std::mem::replace(&mut talk.behind, wanted.len() as u32) != talk.behind {
            desk.tell(Event::LiveChanged);
        }
    }
    Ok(pairing_ends)
}

fn copies(desk: &Desk, ours: &BTreeMap<Unit, Synced>, asked: Vec<Want>) -> Vec<Copy> {
    let (mut copies, mut size) = (Vec::new(), 0);
    for Want { unit, versions, marks } in asked {
        let synced = ours.get(&unit);
        let read = |_| unit.read(desk, &marks).inspect_err(|error| log::warn!("{unit:?} is not synced: {error}")).ok();
        let content = synced.and_then(read);
        let bytes = serde_json::to_vec(&content).map_or(usize::MAX, |it| it.len());
        let fits = bytes < FROM_A_DEVICE as usize - 2 * FULL_ANSWER;
        let versions = synced.map_or(versions, |it| it.versions.clone());
        copies.push(Copy { unit, versions, content: content.filter(|_| fits) });
        size += if fits { bytes } else { 0 };
        if size >= FULL_ANSWER {
            break;
        }
    }
    copies
}

/// Whether the other copies can still be taken after this error.
fn is_about_one_thing(error: &Error) -> bool {
    matches!(error, Error::BadFile { .. } | Error::Refused { .. } | Error::HeroNotFound | Error::TableNotFound)
        || documents::is_unreadable(error)
}
