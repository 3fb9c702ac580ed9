//! From the store, or from a backup of it, to an archive of one account's things.

use std::path::Path;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Serialize;
use taverna_api::{
    Error, Result,
    backups::BackupId,
    creator::DraftOf,
    ids::{AccountId, HeroId},
};
use taverna_files::{Archive, BrewFile, HeroFile, Holding, PageFile, references};
use taverna_rules::pack;
use taverna_store::{Backup, StoredBrew, Transaction};

use crate::documents;

/// With the homebrew and the portraits that it uses, or that an undo would bring back.
pub(crate) fn hero(tx: &Transaction, owner: AccountId, id: HeroId) -> Result<Archive> {
    let file = hero_file(tx, owner, id)?.ok_or(Error::HeroNotFound)?;
    let used = references::homebrew_for(references::ids_in(&(&file.hero, &file.steps)), brews(tx, owner)?);
    let homebrew = used.into_iter().map(BrewFile::without_draft).collect();
    with_portraits(tx, owner, Archive { heroes: vec![file], homebrew, ..Archive::default() })
}

/// What is forged and not deleted, with whatever it needs.
pub(crate) fn homebrew(tx: &Transaction, owner: AccountId) -> Result<Archive> {
    let all = brews(tx, owner)?;
    let kept = all.iter().filter(|brew| !brew.deleted).map(|brew| brew.id.id.to_string()).collect();
    let homebrew = references::homebrew_for(kept, all).into_iter().map(BrewFile::without_draft).collect();
    Ok(Archive { holds: Holding::Homebrew, homebrew, ..Archive::default() })
}

/// A hero that cannot be read stays in the database, where the list tells of it, and does not hold the others back.
pub(crate) fn everything(tx: &Transaction, owner: AccountId) -> Result<Archive> {
    let mut heroes = Vec::new();
    for id in [tx.heroes(owner)?, tx.bin(owner)?].concat() {
        match hero_file(tx, owner, id) {
            Err(error) if documents::is_unreadable(&error) => log::error!("hero {id} is left out: {error}"),
            file => heroes.extend(file?),
        }
    }
    let draft = tx.draft(owner, DraftOf::NewHero)?.map(|draft| draft.json.to_string());
    let archive =
        Archive { holds: Holding::Everything, heroes, homebrew: brews(tx, owner)?, draft, ..Archive::default() };
    with_portraits(tx, owner, archive)
}

/// Everything that the account had in that backup.
pub(crate) fn backup(data_folder: &Path, owner: AccountId, id: BackupId) -> Result<Archive> {
    Backup::find(data_folder, id)?.read(|tx| everything(tx, owner))
}

pub(crate) fn hero_file(tx: &Transaction, owner: AccountId, id: HeroId) -> Result<Option<HeroFile>> {
    let Some(whole) = tx.whole_hero(owner, id)? else { return Ok(None) };
    Ok(Some(HeroFile {
        id,
        binned: whole.binned,
        hero: documents::read(&whole.document)?,
        journal: whole.pages.into_iter().map(|it| PageFile { id: it.id, binned: it.binned, page: it.page }).collect(),
        steps: as_text(&whole.steps)?,
        undone: whole.undone,
        rolls: as_text(&whole.rolls)?,
    }))
}

pub(crate) fn brew_file(StoredBrew { id, document, draft, deleted, .. }: StoredBrew) -> BrewFile {
    let entries = document.and_then(|json| pack::read("", &json).ok()).unwrap_or_default();
    BrewFile { id, deleted, entries, draft: draft.map(|draft| draft.json.to_string()) }
}

fn brews(tx: &Transaction, owner: AccountId) -> Result<Vec<BrewFile>> {
    Ok(tx
        .homebrew(owner)?
        .into_iter()
        .map(brew_file)
        .filter(|it| !it.entries.is_empty() || it.draft.is_some())
        .collect())
}

fn with_portraits(tx: &Transaction, owner: AccountId, mut archive: Archive) -> Result<Archive> {
    let heroes: Vec<_> = archive.heroes.iter().map(|it| (&it.hero.persona, &it.steps)).collect();
    let named = references::ids_in(&(heroes, &archive.draft));
    for id in tx.portrait_ids(owner)?.into_iter().filter(|id| named.contains(&id.to_string())) {
        archive.portraits.insert(id, STANDARD.encode(tx.portrait(owner, id)?));
    }
    Ok(archive)
}

fn as_text(values: &[impl Serialize]) -> Result<Vec<String>> {
    let texts = values.iter().map(serde_json::to_string).collect::<Result<_, _>>();
    texts.map_err(|error| Error::Internal { detail: error.to_string() })
}
