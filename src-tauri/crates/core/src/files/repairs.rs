//! Repairs the pictures and drafts that are damaged in the store and intact in an archive. Replacing them loses
//! nothing, so the player is not asked.

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{Result, creator::DraftKind, files::FileError};
use taverna_archive::Archive;
use taverna_rules::creator::Draft;

use crate::{AccountTx, creator, documents, pictures, portraits};

/// A function that replaces one damaged part with the archive's copy.
pub type Repair<'a> = Box<dyn FnOnce() -> Result<()> + 'a>;

pub(super) fn find<'a>(account: &'a AccountTx, archive: &'a Archive) -> Result<Vec<Repair<'a>>> {
    let (tx, owner, mut repairs) = (account.tx, account.owner, Vec::<Repair>::new());
    for (&id, base64) in &archive.portraits {
        if tx.portrait_owner(id)? == Some(owner) && !portraits::is_decodable(&tx.portrait(owner, id)?) {
            let jpeg = STANDARD.decode(base64).map_err(FileError::damaged)?;
            repairs.push(Box::new(move || Ok(tx.repair_portrait(owner, id, &jpeg)?)));
        }
    }
    for (&id, base64) in &archive.pictures {
        if pictures::is_damaged(account, id)? {
            let jpeg = STANDARD.decode(base64).map_err(FileError::damaged)?;
            repairs.push(Box::new(move || pictures::store(account, &jpeg).map(drop)));
        }
    }
    let hero_drafts = archive
        .heroes
        .iter()
        .flat_map(|it| [(DraftKind::Revision(it.id), &it.edit_draft), (DraftKind::NextLevel(it.id), &it.level_draft)]);
    for (of, text) in hero_drafts.chain([(DraftKind::NewHero, &archive.draft)]) {
        if let (Some(text), None) = (text, documents::if_readable(creator::stored_draft(tx, owner, of))?) {
            let draft = documents::write(&documents::parse::<Draft>(text)?)?;
            repairs.push(Box::new(move || Ok(tx.save_draft(owner, of, &draft)?)));
        }
    }
    Ok(repairs)
}
