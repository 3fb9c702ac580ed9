//! Homebrew on its way between devices.

use serde::Serialize;
use taverna_api::{Refusal, Result, content::HOMEBREW_PREFIX, live::Parting};
use taverna_files::{Archive, BrewFile, references};

use super::messages::Heard;
use crate::{desk::Desk, files::gather, forge};

/// The entries that it names, with whatever they need in turn.
pub(super) fn needed_by(desk: &Desk, value: &impl Serialize) -> Result<Vec<BrewFile>> {
    let mut ids = references::ids_in(value);
    ids.retain(|id| id.starts_with(HOMEBREW_PREFIX));
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let all = desk.tx.homebrew(desk.owner)?.into_iter().map(gather::brew_file);
    Ok(references::homebrew_for(ids, all.map(BrewFile::without_draft).collect()))
}

pub(super) fn check(files: &[BrewFile]) -> Heard {
    let are_forged = files.iter().all(|it| !it.entries.is_empty());
    let are_sound = Archive { homebrew: files.to_vec(), ..Archive::default() }.check().is_ok();
    if are_forged && are_sound { Ok(()) } else { Err(Parting::Malformed.into()) }
}

/// Stores those that are not here. It never changes one that is, and stops at the Forja's limit.
pub(super) fn adopt(desk: &Desk, files: &[BrewFile]) -> Result<()> {
    for file in files {
        if desk.tx.brew(desk.owner, &file.id)?.is_none() && forge::has_room(desk.tx, desk.owner)? {
            store(desk, file)?;
        }
    }
    Ok(())
}

/// The entry that it replaces stays as the previous version.
pub(super) fn store(desk: &Desk, file: &BrewFile) -> Result<()> {
    let ours = desk.tx.brew(desk.owner, &file.id)?;
    if ours.is_none() && !forge::has_room(desk.tx, desk.owner)? {
        return Err(Refusal::ForgeFull.into());
    }
    forge::set_entries(desk.tx, desk.owner, &file.id, file.entries.clone())?;
    if ours.is_some_and(|it| it.deleted) != file.deleted {
        desk.tx.set_brew_deleted(desk.owner, &file.id, file.deleted.then(|| desk.backend.fate.now()))?;
    }
    desk.homebrew_changed()
}
