//! Makes a scene of a file that arrives in parts.

use std::{path::Path, sync::Mutex};

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Error, Refusal, Result,
    caller::Caller,
    creator::MAX_NAME,
    files::{FileError, SendFilePart},
    ids::ActionId,
    map::ImportScene,
};
use taverna_core::{lock, pictures};
use taverna_rules::creator::required_name;

use super::editing;
use crate::{Live, change_state, host::Campaign, records::Records};

/// The file that is arriving, and the size that it will have.
#[derive(Default)]
pub(crate) struct PendingSceneFile(Mutex<Option<(ActionId, Vec<u8>, usize)>>);

pub fn receive_part(
    live: &Live,
    caller: Caller,
    SendFilePart { import, size, offset, base64 }: SendFilePart,
) -> Result<()> {
    live.core.owner(caller)?;
    let part = STANDARD.decode(base64).map_err(|_| Error::BadRequest { detail: "not base 64".to_owned() })?;
    let mut slot = lock(&live.scene_file.0);
    if offset == 0 {
        *slot = None;
        taverna_tiles::check_size(size.into())?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize).map_err(|_| Refusal::MapFileTooLarge)?;
        *slot = Some((import, bytes, size as usize));
    }
    let (_, bytes, size) = slot.as_mut().filter(|(id, ..)| *id == import).ok_or(FileError::Stale)?;
    // A part that is sent again replaces itself.
    bytes.truncate(offset as usize);
    if bytes.len() != offset as usize || bytes.len() + part.len() > *size {
        return Err(FileError::Stale.into());
    }
    bytes.extend(part);
    Ok(())
}

/// Reading a large picture takes seconds, so nothing is locked meanwhile and the table plays on.
pub fn import(live: &Live, caller: Caller, request: &ImportScene) -> Result<bool> {
    live.core.with_account(caller, |account| {
        account.get::<Campaign>(request.campaign).and(editing::check_room(account, request.campaign))
    })?;
    let is_whole = |(id, bytes, size): &mut (ActionId, Vec<u8>, usize)| *id == request.import && bytes.len() == *size;
    let (_, file, _) = lock(&live.scene_file.0).take_if(is_whole).ok_or(FileError::Stale)?;
    let mut written = pictures::WrittenPictures::new(&live.core);
    let read = taverna_tiles::read(request.scene, scene_name(&request.file_name), file, &mut |jpeg| written.add(jpeg))?;
    change_state(live, caller, |_, account| {
        written.give_to(account)?;
        editing::add(account, &mut account.get(request.campaign)?, read.scene)
    })?;
    written.keep();
    Ok(read.walls_and_doors.is_some())
}

fn scene_name(file_name: &str) -> String {
    let stem = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
    required_name(&String::from_iter(stem.chars().take(MAX_NAME as usize))).unwrap_or_else(|_| "?".to_owned())
}
