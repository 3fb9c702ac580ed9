//! Each session's chronicle, which a backstage note holds, and the recap that the master makes of it.

use taverna_api::{
    Error, Refusal, Result,
    creator::MAX_NAME,
    ids::{ActionId, CampaignId, NoteId},
    journal::Day,
    live::backstage::{BackstageKind, BackstageNote, Chronicle, ChronicleEntry, ChronicleEvent, MAX_CHRONICLE_ENTRIES},
};
use taverna_core::AccountTx;

use super::{
    Campaign,
    backstage::{self, NoteRecord},
    checked_text,
};
use crate::{
    messages::MasterMessage,
    records::{QueuePolicy, Records, derive_id, part_key},
};

/// An entry that comes this many seconds after the last one starts a new session.
const SESSION_GAP_SECONDS: u32 = 12 * 60 * 60;

/// Returns the session to which an entry would be added now.
pub(super) fn current<'a>(account: &AccountTx, notes: &'a [NoteRecord]) -> Option<&'a NoteRecord> {
    let is_open = |it: &Chronicle| {
        let is_recent = it.entries.is_empty() || now(account).saturating_sub(it.last_at) < SESSION_GAP_SECONDS;
        is_recent && it.entries.len() < MAX_CHRONICLE_ENTRIES
    };
    let sessions = notes.iter().filter(|it| !it.note.binned).filter_map(|it| Some((it, it.note.chronicle.as_ref()?)));
    sessions.max_by_key(|(_, it)| it.number).filter(|(_, it)| is_open(it)).map(|(record, _)| record)
}

/// Starts a session, unless the note already exists.
pub(super) fn start(account: &AccountTx, campaign: CampaignId, id: NoteId) -> Result<NoteRecord> {
    let mut notes = backstage::notes(account, campaign)?.0;
    if let Some(at) = notes.iter().position(|it| it.note.id == id) {
        return Ok(notes.swap_remove(at));
    }
    let last =
        notes.iter().filter(|it| !it.note.binned).filter_map(|it| it.note.chronicle.as_ref()).map(|it| it.number).max();
    let chronicle =
        Chronicle { number: last.unwrap_or(0).saturating_add(1), last_at: now(account), entries: Vec::new() };
    let note = BackstageNote { chronicle: Some(chronicle), ..BackstageNote::blank(id, BackstageKind::Session) };
    let record = NoteRecord { campaign, note, can_undo: false, can_redo: false };
    account.put(&record).map(|()| record)
}

/// An entry with a repeated id is added once.
pub(super) fn add(account: &AccountTx, campaign: CampaignId, id: ActionId, event: ChronicleEvent) -> Result<()> {
    let notes = backstage::notes(account, campaign)?.0;
    let mut session = match current(account, &notes) {
        Some(session) => session.clone(),
        None => start(account, campaign, NoteId(derive_id(id.0, "session").0))?,
    };
    let chronicle = session.note.chronicle.get_or_insert_default();
    if chronicle.entries.iter().all(|it| it.id != id) {
        chronicle.entries.push(ChronicleEntry { id, event, undone: false });
        chronicle.last_at = now(account);
    }
    account.put(&session)
}

pub(super) fn set_undone(account: &AccountTx, campaign: CampaignId, id: ActionId, undone: bool) -> Result<()> {
    for mut record in backstage::notes(account, campaign)?.0 {
        if let Some(entry) = record.note.chronicle.iter_mut().flat_map(|it| &mut it.entries).find(|it| it.id == id) {
            entry.undone = undone;
            account.put(&record)?;
        }
    }
    Ok(())
}

/// Only a session's text can be sent, and nothing else of its note is.
pub(super) fn send_recap(
    account: &AccountTx,
    campaign: &Campaign,
    id: NoteId,
    title: &str,
    day: Option<Day>,
) -> Result<()> {
    let (note, title) = (account.get::<NoteRecord>(part_key(campaign.id, id))?.note, checked_text(title, MAX_NAME)?);
    if note.kind != BackstageKind::Session {
        return Err(Error::NotOffered);
    } else if note.text.trim().is_empty() {
        return Err(Refusal::NothingWritten.into());
    } else if day.is_some_and(|it| Day::new(it.year, it.month, it.day).is_none()) {
        return Err(Refusal::NoSuchDay.into());
    }
    let recap = MasterMessage::Recap { note: id, title, day, text: note.text };
    campaign
        .seats()
        .try_for_each(|seat| account.enqueue(seat.id.0, QueuePolicy::RefuseWhenFull, &recap, Vec::new()).map(drop))
}

fn now(account: &AccountTx) -> u32 {
    (account.core.now() / 1000).try_into().unwrap_or(0)
}
