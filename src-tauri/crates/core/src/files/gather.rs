//! Builds an archive of one account's data, from the store or from a backup. The archive holds everything that can be
//! read, and lists what cannot.

use std::collections::BTreeSet;

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Error, Result,
    backups::BackupId,
    caller::Caller,
    creator::DraftKind,
    files::UnreadablePart,
    forge::Recipe,
    history::Label,
    ids::{AccountId, BrowserId, CampaignId, HeroId},
};
use taverna_archive::{Archive, ArchiveKind, HeroFile, HomebrewFile, PageFile, references};
use taverna_rules::{
    Hero,
    creator::{Draft, hero_name},
    pack,
};
use taverna_store::{Backup, StoredHomebrew, StoredJournal, StoredPage};
use uuid::Uuid;

use super::{games, history};
use crate::{
    AccountTx, Core, ExportScope, backups::CallerIdentity, browsers::BrowserData, documents, pictures, portraits,
};

/// Archives one hero, with the homebrew and the portraits that it uses or that an undo would bring back.
pub(super) fn hero(account: &AccountTx, id: HeroId, browser: Option<BrowserId>) -> Result<Archive> {
    let mut archive = Archive::default();
    archive.heroes.push(hero_file(account, id, &mut archive.unreadable)?);
    account.core.hooks.export(account, ExportScope::Hero(id), &mut archive)?;
    let mut used = references::ids_in_text(archive.heroes.iter().flat_map(|file| &file.steps));
    used.extend(archive.heroes.iter().flat_map(|file| references::entry_ids_in(&file.hero)));
    // The file is for the hero's player, so no page stays hidden in it. A browser gets none of another browser's.
    for file in &mut archive.heroes {
        file.journal
            .retain_mut(|it| it.page.browser.take().zip(browser).is_none_or(|(writer, reader)| writer == reader));
    }
    archive.homebrew = needed_homebrew(account, |_| used)?;
    if account.tx.browser().is_some() {
        // A step's text can name any id, so a browser's file holds only what its own pack does.
        let pack = account.pack()?;
        archive.homebrew.retain(|file| pack.own(&file.id).is_some());
    }
    with_pictures(account, with_portraits(account, archive)?)
}

/// Archives the homebrew that is saved and not deleted, of one pack or of all, with the entries that it depends on.
pub(super) fn homebrew(account: &AccountTx, pack: Option<&str>) -> Result<Archive> {
    let is_wanted = |file: &&HomebrewFile| {
        !file.deleted && (pack.is_none() || file.entries.first().is_some_and(|it| it.pack.as_deref() == pack))
    };
    let undeleted_ids =
        |all: &[HomebrewFile]| all.iter().filter(is_wanted).map(|file| file.id.id.to_string()).collect();
    let mut archive = Archive {
        holds: ArchiveKind::Homebrew,
        homebrew: needed_homebrew(account, undeleted_ids)?,
        ..Archive::default()
    };
    all_homebrew_files(account, &mut archive.unreadable)?;
    Ok(archive)
}

/// Archives one campaign, with the homebrew that it offers its players and that its board and its notes use.
pub(super) fn campaign(account: &AccountTx, id: CampaignId) -> Result<Archive> {
    let mut archive = Archive { holds: ArchiveKind::Campaign, ..Archive::default() };
    account.core.hooks.export(account, ExportScope::Campaign(id), &mut archive)?;
    archive.homebrew = needed_homebrew(account, |_| references::entry_ids_in(&archive.campaigns))?;
    with_pictures(account, archive)
}

pub(crate) fn everything(account: &AccountTx) -> Result<Archive> {
    let mut archive = Archive { holds: ArchiveKind::Everything, ..Archive::default() };
    let (ids, unreadable) =
        ([account.tx.heroes(account.owner)?, account.tx.bin(account.owner)?].concat(), &mut archive.unreadable);
    for &id in &ids {
        archive.heroes.extend(match documents::if_readable(hero_file(account, id, unreadable))? {
            Some(file) => Some(HeroFile {
                edit_draft: draft(account, DraftKind::Revision(id), unreadable)?,
                level_draft: draft(account, DraftKind::NextLevel(id), unreadable)?,
                ..file
            }),
            None => orphaned_journal(account, id, unreadable)?,
        });
    }
    archive.homebrew = all_homebrew_files(account, unreadable)?;
    archive.draft = draft(account, DraftKind::NewHero, unreadable)?;
    account.core.hooks.export(account, ExportScope::Everything(&ids), &mut archive)?;
    games::gather(account.tx, &mut archive)?;
    with_pictures(account, with_portraits(account, archive)?)
}

/// Archives everything that the caller had in that backup.
pub(super) fn backup(core: &Core, caller: Caller, id: BackupId) -> Result<Archive> {
    let (identity, backup) = (CallerIdentity::load(core, caller)?, Backup::find(&core.folder, id)?);
    // No account has the nil id, so a caller who is not in the backup gets only the data that belongs to the device.
    let owner = identity.id_in(&backup).unwrap_or(AccountId(Uuid::nil()));
    backup.read(|tx| everything(&AccountTx::new(core, tx, owner)))
}

/// Reads one hero for an archive. Damaged steps, rolls and pages are added to `unreadable`, and only damage to the
/// hero's own document is an error.
pub(super) fn hero_file(account: &AccountTx, id: HeroId, unreadable: &mut Vec<UnreadablePart>) -> Result<HeroFile> {
    let version = account.tx.hero_version(account.owner, id, 0)?;
    let hero: Hero = documents::read(&version.document)?;
    HeroFile::check_hero(&hero).map_err(|error| Error::DataDamaged { detail: format!("{error:?}") })?;
    let (rolls, journal) = (account.tx.rolls_after_markers(id, &[])?, account.tx.journal(id)?);

    let (name, gaps) =
        (|| hero.name.clone(), version.steps.iter().filter(|it| it.step.label == Label::UNREADABLE).count());
    let lost_rolls = rolls.iter().filter(|it| it.roll.is_none()).count();
    // A hero that a restore moved to the bin keeps its unreadable steps forever, so every later export would report
    // them.
    unreadable
        .extend((gaps > 0 && !version.binned).then(|| UnreadablePart::Steps { hero: name(), count: gaps as u32 }));
    unreadable.extend((lost_rolls > 0).then(|| UnreadablePart::Rolls { hero: name(), count: lost_rolls as u32 }));
    Ok(HeroFile {
        binned: version.binned,
        journal: page_files(journal, &hero.name, unreadable),
        steps: history::steps_as_text(&version.steps)?,
        undone: version.undone,
        rolls: history::rolls_as_text(rolls)?,
        ..HeroFile::new(id, hero)
    })
}

/// Converts stored homebrew for an archive. It omits the previous version, which only an export of everything holds.
pub fn homebrew_file(StoredHomebrew { id, document, draft, deleted, .. }: StoredHomebrew) -> HomebrewFile {
    let entries = document.and_then(|json| pack::read("", &json).ok()).unwrap_or_default();
    HomebrewFile { id, deleted, entries, previous: Vec::new(), draft: draft.map(|draft| draft.json.to_string()) }
}

/// Saves the journal of a hero that cannot be read, by attaching its pages to a blank hero in the bin.
fn orphaned_journal(account: &AccountTx, id: HeroId, unreadable: &mut Vec<UnreadablePart>) -> Result<Option<HeroFile>> {
    let document = account.tx.any_hero(account.owner, id).ok().map(|(stored, _)| stored.document.json);
    let name = document.and_then(|json| hero_name(json["name"].as_str()?).ok()).unwrap_or_default();
    let journal = page_files(account.tx.journal(id)?, &name, unreadable);
    unreadable.push(UnreadablePart::Hero { name: name.clone(), pages: journal.len() as u32 });
    let blank = HeroFile::new(HeroId(Uuid::new_v5(&id.0, b"journal")), Hero { name, ..Hero::default() });
    Ok((!journal.is_empty()).then_some(HeroFile { binned: true, journal, ..blank }))
}

fn page_files(journal: StoredJournal, hero: &str, unreadable: &mut Vec<UnreadablePart>) -> Vec<PageFile> {
    unreadable
        .extend(journal.unreadable.into_iter().map(|title| UnreadablePart::Page { hero: hero.to_owned(), title }));
    journal.pages.into_iter().map(|StoredPage { id, binned, page, .. }| PageFile { id, binned, page }).collect()
}

fn draft(account: &AccountTx, subject: DraftKind, unreadable: &mut Vec<UnreadablePart>) -> Result<Option<String>> {
    let read = || {
        let Some(document) = account.tx.draft(account.owner, subject)? else { return Ok(None) };
        documents::read::<Draft>(&document).map(|_| Some(document.json.to_string()))
    };
    let text = documents::if_readable(read())?;
    unreadable.extend(text.is_none().then_some(UnreadablePart::Draft));
    Ok(text.flatten())
}

/// Returns the entries whose ids `select_ids` returns, and those that they depend on, without drafts or previous
/// versions.
fn needed_homebrew(
    account: &AccountTx,
    select_ids: impl FnOnce(&[HomebrewFile]) -> BTreeSet<String>,
) -> Result<Vec<HomebrewFile>> {
    let all = all_homebrew_files(account, &mut Vec::new())?;
    let needed = references::referenced_homebrew(select_ids(&all), all).into_iter();
    Ok(needed.map(|file| HomebrewFile { previous: Vec::new(), draft: None, ..file }).collect())
}

fn all_homebrew_files(account: &AccountTx, unreadable: &mut Vec<UnreadablePart>) -> Result<Vec<HomebrewFile>> {
    let mut files = Vec::new();
    for stored in account.tx.homebrew(account.owner)? {
        let previous = stored.previous.as_ref().and_then(|json| pack::read("", json).ok()).unwrap_or_default();
        let (was_damaged, stored_parts) = (stored.is_damaged, (stored.document.is_some(), stored.draft.is_some()));
        let mut file = HomebrewFile { previous, ..homebrew_file(stored) };
        file.draft.take_if(|draft| documents::parse::<Recipe>(draft).is_err());
        let is_valid = file.check().is_ok();
        if was_damaged || !is_valid || stored_parts != (!file.entries.is_empty(), file.draft.is_some()) {
            let name = file.entries.first().or(file.previous.first()).map(|entry| entry.name.pt.to_string());
            unreadable.push(UnreadablePart::Homebrew { name: name.unwrap_or_default() });
        }
        files.extend(is_valid.then_some(file));
    }
    Ok(files)
}

fn with_portraits(account: &AccountTx, mut archive: Archive) -> Result<Archive> {
    let mut referenced_ids = references::ids_in_text(archive.heroes.iter().flat_map(|file| &file.steps));
    let drafts = archive.heroes.iter().flat_map(|file| &file.edit_draft).chain(&archive.draft);
    let in_drafts = drafts.filter_map(|text| documents::parse::<Draft>(text).ok()).flat_map(|it| it.portraits());
    let in_use = archive.heroes.iter().filter_map(|file| file.hero.persona.portrait);
    referenced_ids.extend(in_drafts.chain(in_use).map(|id| id.to_string()));
    if let Some(browser) = BrowserData::of_caller(account.tx, account.owner)? {
        referenced_ids.retain(|id| id.parse().is_ok_and(|id| browser.portraits.contains(&id)));
    }
    for id in account.tx.portrait_ids(account.owner)?.into_iter().filter(|id| referenced_ids.contains(&id.to_string()))
    {
        match account.tx.portrait(account.owner, id)? {
            jpeg if portraits::is_decodable(&jpeg) => drop(archive.portraits.insert(id, STANDARD.encode(jpeg))),
            _ => archive.unreadable.push(UnreadablePart::Portrait),
        }
    }
    Ok(archive)
}

fn with_pictures(account: &AccountTx, mut archive: Archive) -> Result<Archive> {
    let used = archive.used_pictures();
    pictures::allow_for_caller(account.tx, account.owner, used.iter().copied())?;
    for id in used {
        match pictures::read(account, id) {
            Ok(jpeg) => drop(archive.pictures.insert(id, STANDARD.encode(jpeg))),
            Err(Error::PictureNotFound) => archive.unreadable.push(UnreadablePart::Picture),
            Err(error) => return Err(error),
        }
    }
    Ok(archive)
}
