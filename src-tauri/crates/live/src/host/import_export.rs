//! Reads and stores campaigns for export, for import, and for sync with the master's other devices.

use taverna_api::{
    Event, Result,
    files::UnreadablePart,
    ids::{CampaignId, NoteId},
    live::backstage::BackstageNote,
    map::Scene,
};
use taverna_archive::{CampaignFile, SceneFile, check_note};
use taverna_core::{AccountTx, documents, files::repairs::Repair};

use super::{
    Campaign, CampaignFeed,
    backstage::{self, NoteRecord},
    history::{self, MoveHistory, RecordedMove},
    map,
    player_messages::{MAX_FEED_LINE_BYTES, json_size},
};
use crate::records::{Records, part_key, part_revisions};

/// The name of a campaign whose own record cannot be read.
const PLACEHOLDER_NAME: &str = "?";

/// Returns the id of every campaign, readable or not, the oldest first.
pub(crate) fn ids(account: &AccountTx) -> Result<Vec<CampaignId>> {
    Ok(revisions(account)?.into_iter().map(|(id, _)| id).collect())
}

/// Reads every readable part of the campaign. If its own record is damaged, a blank campaign carries its notes.
pub(crate) fn read(
    account: &AccountTx,
    id: CampaignId,
    unreadable: &mut Vec<UnreadablePart>,
) -> Result<Option<CampaignFile>> {
    if !account.has::<Campaign>(id)? {
        return Ok(None);
    }
    let readable = documents::if_readable(read_settings_and_board(account, id))?.filter(|file| file.check().is_ok());
    unreadable.extend(readable.is_none().then_some(UnreadablePart::Campaign));
    let file = readable.unwrap_or_else(|| to_file(Campaign::new(id, PLACEHOLDER_NAME.to_owned(), Default::default())));
    let (mut notes, mut count) = backstage::notes(account, id)?;
    count += notes.extract_if(.., |it| check_note(&it.note).is_err()).count() as u32;
    unreadable.extend((count > 0).then(|| UnreadablePart::Notes { campaign: file.name.clone(), count }));
    let mut lacks_history = account.is_damaged::<MoveHistory>(id)? || account.is_damaged::<CampaignFeed>(id)?;
    for NoteRecord { note, .. } in &notes {
        lacks_history |= backstage::has_a_damaged_history(account, id, note.id)?;
    }
    unreadable.extend(lacks_history.then(|| UnreadablePart::CampaignHistory { campaign: file.name.clone() }));
    let (scenes, count) = map::files(account, id)?;
    unreadable.extend((count > 0).then(|| UnreadablePart::Scenes { campaign: file.name.clone(), count }));
    let [moves, undone_moves] = MoveHistory::load(account, id)?.into_files();
    Ok(Some(CampaignFile {
        notes: notes.into_iter().map(|note| backstage::with_history(account, note)).collect::<Result<_>>()?,
        scenes,
        moves,
        undone_moves,
        feed: account.find::<CampaignFeed>(id)?.map(|it| it.lines).unwrap_or_default(),
        ..file
    }))
}

/// Stores the campaign, replacing any that has the same id. A stored note or scene that the file lacks goes to the bin.
pub(crate) fn store(account: &AccountTx, file: &CampaignFile) -> Result<()> {
    if !account.has::<Campaign>(file.id)? {
        account.put(&MoveHistory::from_file(file))?;
        account.put(&feed_from_file(file))?;
    }
    store_settings_and_board(account, file)?;
    for NoteRecord { note, .. } in backstage::notes(account, file.id)?.0 {
        if file.notes.iter().all(|it| it.note.id != note.id) {
            backstage::store_version(account, file.id, BackstageNote { binned: true, ..note })?;
        }
    }
    for SceneFile { scene, history } in map::files(account, file.id)?.0 {
        if file.scenes.iter().all(|it| it.scene.id != scene.id) {
            map::receive(account, file.id, SceneFile { scene: Scene { binned: true, ..scene }, history })?;
        }
    }
    file.scenes.iter().try_for_each(|scene| map::receive(account, file.id, scene.clone()))?;
    file.notes.iter().try_for_each(|note| backstage::import(account, file.id, note.clone()))
}

/// Returns a repair for each damaged part of the campaign's history. A repair replaces that part with the file's.
pub(crate) fn repairs<'a>(account: &'a AccountTx, file: &'a CampaignFile) -> Result<Vec<Repair<'a>>> {
    let mut repairs = Vec::<Repair>::new();
    if account.is_damaged::<MoveHistory>(file.id)? {
        repairs.push(Box::new(|| account.put(&MoveHistory::from_file(file))));
    }
    if account.is_damaged::<CampaignFeed>(file.id)? {
        repairs.push(Box::new(|| account.put(&feed_from_file(file))));
    }
    for note in &file.notes {
        if backstage::has_a_damaged_history(account, file.id, note.note.id)? {
            repairs.push(Box::new(|| backstage::repair_history(account, file.id, note)));
        }
    }
    Ok(repairs)
}

/// Returns a copy of the file without its notes, scenes, moves and feed.
pub(crate) fn settings_and_board(file: &CampaignFile) -> CampaignFile {
    let (notes, scenes, moves, undone_moves, feed) = Default::default();
    CampaignFile { notes, scenes, moves, undone_moves, feed, ..file.clone() }
}

pub(crate) fn read_settings_and_board(account: &AccountTx, id: CampaignId) -> Result<CampaignFile> {
    account.get(id).map(to_file)
}

/// Stores the campaign's settings and board. The invitation and the seats are kept, and undo restores the old board.
pub(crate) fn store_settings_and_board(account: &AccountTx, file: &CampaignFile) -> Result<()> {
    let CampaignFile { id, name, binned, findable, secret_rolls, ruleset, rules, homebrew, board, extras, .. } =
        settings_and_board(file);
    let old = account
        .find(id)?
        .unwrap_or_else(|| Campaign { board: board.clone(), ..Campaign::new(id, name.clone(), ruleset) });
    let mut campaign = Campaign {
        name,
        binned,
        open: old.open && !binned,
        findable,
        secret_rolls,
        ruleset,
        rules,
        homebrew,
        extras,
        ..old
    };
    if campaign.board.without_seats() != board {
        let board = board.without_seats().with_seats_of(&campaign.board);
        history::record(account, &mut campaign, board, RecordedMove::default())?;
    }
    account.notify(Event::LiveChanged);
    campaign.save(account)
}

pub(crate) fn read_note(account: &AccountTx, campaign: CampaignId, id: NoteId) -> Result<BackstageNote> {
    Ok(account.get::<NoteRecord>(part_key(campaign, id))?.note)
}

pub(crate) fn store_note(account: &AccountTx, campaign: CampaignId, note: BackstageNote) -> Result<()> {
    account.get::<Campaign>(campaign)?;
    account.notify(Event::LiveChanged);
    backstage::store_version(account, campaign, note)
}

/// Returns when the note was last changed, or when the campaign was if `note` is `None`.
pub(crate) fn changed_at(account: &AccountTx, campaign: CampaignId, note: Option<NoteId>) -> Result<Option<i64>> {
    match note {
        Some(note) => account.changed_at::<NoteRecord>(part_key(campaign, note)),
        None => account.changed_at::<Campaign>(campaign),
    }
}

/// Returns each campaign's id, with a revision that changes whenever the campaign may have changed.
pub(crate) fn revisions(account: &AccountTx) -> Result<Vec<(CampaignId, u32)>> {
    Ok(account.revisions::<Campaign>()?.into_iter().filter_map(|(key, it)| Some((key.parse().ok()?, it))).collect())
}

/// Returns each note's ids, with a revision that changes whenever the note may have changed.
pub(crate) fn note_revisions(account: &AccountTx) -> Result<Vec<(CampaignId, NoteId, u32)>> {
    part_revisions::<NoteRecord, _>(account)
}

fn feed_from_file(file: &CampaignFile) -> CampaignFeed {
    let lines = file
        .feed
        .iter()
        .filter(|line| json_size(line) <= MAX_FEED_LINE_BYTES)
        .take(super::MAX_FEED_LINES)
        .cloned()
        .collect();
    CampaignFeed { campaign: file.id, lines }
}

fn to_file(
    Campaign { id, name, binned, findable, secret_rolls, ruleset, rules, homebrew, board, extras, .. }: Campaign,
) -> CampaignFile {
    let (board, (notes, scenes, moves, undone_moves, feed)) = (board.without_seats(), Default::default());
    CampaignFile {
        id,
        name,
        binned,
        findable,
        secret_rolls,
        ruleset,
        rules,
        homebrew,
        board,
        extras,
        notes,
        scenes,
        moves,
        undone_moves,
        feed,
    }
}
