//! The master's notes, NPCs and encounters, and the undo of their edits.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Refusal, Result,
    caller::Caller,
    ids::{CampaignId, NoteId},
    live::backstage::{BackstageKind, BackstageNote, MAX_BACKSTAGE_NOTES, UndoNote},
};
use taverna_archive::{NoteFile, check_note};
use taverna_core::{AccountTx, pictures};
use taverna_rules::creator::hero_name;

use super::{Campaign, note_reading};
use crate::{
    Live, change_state,
    records::{Record, Records, part_key},
};

/// How many earlier versions of a note are kept.
const MAX_VERSIONS: usize = 50;

/// Text that is added within this many milliseconds of the start of an undo step is merged into that step.
const TYPING_MILLIS: u64 = 30_000;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct NoteRecord {
    pub campaign: CampaignId,
    pub note: BackstageNote,
    /// These two flags summarise the note's history, so that the console does not have to load it.
    #[serde(default)]
    pub can_undo: bool,
    #[serde(default)]
    pub can_redo: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct NoteHistory {
    key: String,
    /// The versions for undo and for redo. In each list, the last one is the nearest to the current version.
    earlier: Vec<BackstageNote>,
    later: Vec<BackstageNote>,
    /// When the last undo step began. This is `None` unless that step has only added text.
    typing_since: Option<i64>,
}

impl Record for NoteRecord {
    const KIND: &'static str = "note";

    fn key(&self) -> String {
        part_key(self.campaign, self.note.id)
    }
}

impl Record for NoteHistory {
    const KIND: &'static str = "note-history";

    fn key(&self) -> String {
        self.key.clone()
    }
}

/// Returns a campaign's readable notes, the oldest first, and the number of unreadable ones.
pub(super) fn notes(account: &AccountTx, campaign: CampaignId) -> Result<(Vec<NoteRecord>, u32)> {
    account.all_with_prefix(campaign)
}

/// Validates and stores a note that the master has created or changed.
pub(super) fn edit(account: &AccountTx, campaign: CampaignId, mut note: BackstageNote) -> Result<()> {
    (note.title, note.folder) = (hero_name(&note.title)?, hero_name(&note.folder)?);
    let all = notes(account, campaign)?.0;
    let old = all.iter().map(|it| &it.note).find(|it| it.id == note.id);
    note.aliases = old.map(|old| note_reading::aliases(&all, old, &note.title)).unwrap_or_default();
    note.chronicle = old.and_then(|it| it.chronicle.clone());
    note.foes.retain(|(_, count)| *count > 0);
    check_note(&note)?;
    let new_picture = note.picture.filter(|_| old.is_none_or(|it| it.picture != note.picture));
    new_picture.map_or(Ok(()), |id| pictures::check(account.tx, account.owner, id))?;
    let is_counted = |it: &BackstageNote| !it.binned && (it.kind != BackstageKind::Session || it.chronicle.is_none());
    let active = Vec::from_iter(all.into_iter().map(|it| it.note).filter(is_counted));
    if is_counted(&note) && active.len() >= MAX_BACKSTAGE_NOTES && active.iter().all(|it| it.id != note.id) {
        return Err(Refusal::BackstageFull.into());
    }
    store_version(account, campaign, note)
}

/// Puts notes in the order that the master has given them.
pub(super) fn sort(campaign: &Campaign, notes: &mut [NoteRecord]) {
    notes.sort_by_cached_key(|it| {
        campaign.extras.note_order.iter().position(|id| *id == it.note.id).unwrap_or(usize::MAX)
    });
}

/// Swaps a note with its neighbour in the same folder.
pub(super) fn reorder(account: &AccountTx, campaign: &mut Campaign, id: NoteId, later: bool) -> Result<()> {
    let mut all = notes(account, campaign.id)?.0;
    all.retain(|it| !it.note.binned && it.note.kind != BackstageKind::Session);
    sort(campaign, &mut all);
    let at = all.iter().position(|it| it.note.id == id).ok_or(Error::TableNotFound)?;
    let is_sibling = |other: &usize| all[*other].note.folder == all[at].note.folder;
    let neighbour = if later { (at + 1..all.len()).find(is_sibling) } else { (0..at).rev().find(is_sibling) };
    all.swap(at, neighbour.unwrap_or(at));
    campaign.extras.note_order = all.into_iter().map(|it| it.note.id).collect();
    Ok(())
}

/// Stores a version of a note. Undo can restore the version that it replaces.
pub(super) fn store_version(account: &AccountTx, campaign: CampaignId, note: BackstageNote) -> Result<()> {
    let (mut history, now) = (load_history(account, campaign, note.id)?, account.core.now());
    let old = account.find::<NoteRecord>(&history.key)?.map(|it| with_unversioned(it.note, &note));
    if let Some(old) = old.filter(|old| *old != note) {
        let texts = |it: &BackstageNote| {
            [it.title.clone(), it.text.clone(), it.folder.clone(), it.treasure.clone(), it.lair.clone()]
        };
        let only_adds = (&old.foes, old.picture) == (&note.foes, note.picture)
            && texts(&old).iter().zip(texts(&note)).all(|(old, new)| is_one_insertion(old, &new));
        if !(only_adds && history.typing_since.is_some_and(|since| now.abs_diff(since) < TYPING_MILLIS)) {
            history.earlier.push(BackstageNote { chronicle: None, ..old });
            history.typing_since = only_adds.then_some(now);
        }
        history.later.clear();
    }
    store(account, campaign, note, history)
}

pub fn undo_note(live: &Live, caller: Caller, request: &UndoNote) -> Result<BackstageNote> {
    let &UndoNote { campaign, note, redo } = request;
    change_state(live, caller, |_, account| {
        account.get::<Campaign>(campaign)?;
        let (mut history, current) =
            (load_history(account, campaign, note)?, account.get::<NoteRecord>(part_key(campaign, note))?.note);
        let NoteHistory { earlier, later, .. } = &mut history;
        let (from, to, error) =
            if redo { (later, earlier, Error::NothingToRedo) } else { (earlier, later, Error::NothingToUndo) };
        let restored = with_unversioned(from.pop().ok_or(error)?, &current);
        to.push(BackstageNote { chronicle: None, ..current });
        store(account, campaign, restored.clone(), NoteHistory { typing_since: None, ..history }).map(|()| restored)
    })
}

pub(super) fn with_history(account: &AccountTx, NoteRecord { campaign, note, .. }: NoteRecord) -> Result<NoteFile> {
    let NoteHistory { mut earlier, mut later, .. } = load_history(account, campaign, note.id)?;
    [&mut earlier, &mut later]
        .into_iter()
        .for_each(|versions| versions.retain(|it| it.id == note.id && check_note(it).is_ok()));
    Ok(NoteFile { note, earlier, later })
}

/// Imports a note. If it already exists it keeps its own history, and the file's version becomes one more edit.
pub(super) fn import(
    account: &AccountTx,
    campaign: CampaignId,
    NoteFile { note, earlier, later }: NoteFile,
) -> Result<()> {
    let key = part_key(campaign, note.id);
    if account.find::<NoteRecord>(&key)?.is_some() {
        return store_version(account, campaign, note);
    }
    store(account, campaign, note, NoteHistory { key, earlier, later, typing_since: None })
}

pub(super) fn has_a_damaged_history(account: &AccountTx, campaign: CampaignId, note: NoteId) -> Result<bool> {
    account.is_damaged::<NoteHistory>(part_key(campaign, note))
}

pub(super) fn repair_history(account: &AccountTx, campaign: CampaignId, file: &NoteFile) -> Result<()> {
    let NoteFile { note, earlier, later } = file.clone();
    account.put(&NoteHistory { key: part_key(campaign, note.id), earlier, later, typing_since: None })?;
    // Storing the note again recomputes its `can_undo` and `can_redo` flags.
    account
        .find::<NoteRecord>(part_key(campaign, note.id))?
        .map_or(Ok(()), |stored| store_version(account, campaign, stored.note))
}

/// Returns a version with the fields of `current` that undo leaves alone.
fn with_unversioned(version: BackstageNote, current: &BackstageNote) -> BackstageNote {
    BackstageNote {
        binned: current.binned,
        aliases: current.aliases.clone(),
        chronicle: current.chronicle.clone(),
        ..version
    }
}

fn load_history(account: &AccountTx, campaign: CampaignId, note: NoteId) -> Result<NoteHistory> {
    let key = part_key(campaign, note);
    Ok(account.find(&key)?.unwrap_or(NoteHistory { key, ..NoteHistory::default() }))
}

fn store(account: &AccountTx, campaign: CampaignId, note: BackstageNote, mut history: NoteHistory) -> Result<()> {
    // The oldest versions are dropped, except the longest one, so that a cleared text can still be restored after many
    // small edits.
    let longest = history.earlier.iter().enumerate().max_by_key(|(_, it)| it.text.len()).map(|(index, _)| index);
    let excess = history.earlier.len().saturating_sub(MAX_VERSIONS);
    let kept = history.earlier.into_iter().enumerate().filter(|(index, _)| *index >= excess || Some(*index) == longest);
    history.earlier = kept.map(|(_, version)| version).collect();

    let (can_undo, can_redo) = (!history.earlier.is_empty(), !history.later.is_empty());
    account.put(&NoteRecord { campaign, note, can_undo, can_redo })?;
    if can_undo || can_redo { account.put(&history) } else { Ok(()) }
}

/// Whether the new text is the old one with something typed in one place.
fn is_one_insertion(old: &str, new: &str) -> bool {
    let start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    new.len() >= old.len() && new.as_bytes().ends_with(&old.as_bytes()[start..])
}
