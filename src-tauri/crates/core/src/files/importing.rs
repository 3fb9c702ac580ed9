//! The stages of an import, from its first bytes to saving. Each caller runs one at a time, and the file's bytes are
//! dropped as soon as they are parsed.

use std::{borrow::Cow, sync::Mutex};

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Error, Event, Refusal, Result,
    backups::BackupReason,
    caller::Caller,
    files::{FileError, ImportDecision, ImportReview, ImportStatus, ReviewImport, SaveImport, SendFilePart},
    ids::{AccountId, ActionId, HeroId},
    live::browsers::MAX_BROWSER_FILE_MEGABYTES,
    paper::PaperSheet,
};
use taverna_archive::{Archive, ParsedArchive};
use taverna_i18n::Words;
use taverna_import::decline_adjustments;
use uuid::Uuid;

use super::{gather, merge, one_hero, review};
use crate::{Core, backups, lock, packs, paper, pictures, portraits};

#[derive(Default)]
pub struct PendingImport(Mutex<Option<((AccountId, ActionId), ImportStage)>>);

enum ImportStage {
    Receiving {
        bytes: Vec<u8>,
        size: u32,
    },
    Reviewed {
        archive: Box<Archive>,
        is_restore: bool,
    },
    /// A filled PDF, which goes to the paper page.
    Paper(Box<PaperSheet>),
    /// The ids of the stored heroes are kept, so that a resent request gets the same response.
    Saved(Vec<HeroId>),
}

pub fn receive_part(
    core: &Core,
    pending: &PendingImport,
    caller: Caller,
    SendFilePart { import, size, offset, base64 }: SendFilePart,
) -> Result<()> {
    let key = (core.owner(caller)?, import);
    let part = STANDARD.decode(base64).map_err(|_| Error::BadRequest { detail: "not base 64".to_owned() })?;
    let mut slot = lock(&pending.0);
    if offset == 0 {
        if caller != Caller::Owner && size > MAX_BROWSER_FILE_MEGABYTES << 20 {
            return Err(Refusal::BrowserFileTooLarge.into());
        }
        taverna_archive::check_size(size.into(), &part)?;
        // The previous import is freed first and the buffer is allocated once, which keeps peak memory low.
        *slot = None;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize).map_err(|_| FileError::TooLarge)?;
        *slot = Some((key, ImportStage::Receiving { bytes, size }));
    }
    let end = (offset as usize).saturating_add(part.len());
    match &mut *slot {
        Some((pending_key, ImportStage::Receiving { bytes, size }))
            if *pending_key == key && offset as usize <= bytes.len() && end <= *size as usize =>
        {
            bytes.truncate(offset as usize);
            bytes.extend(part);
            Ok(())
        }
        _ => Err(FileError::Stale.into()),
    }
}

pub fn review(core: &Core, pending: &PendingImport, caller: Caller, request: &ReviewImport) -> Result<ImportReview> {
    let owner = core.owner(caller)?;
    let (key, mut slot) = ((owner, request.import), lock(&pending.0));
    let ParsedArchive { mut archive, report, paper: filled, .. } =
        match (request.backup, slot.take_if(|(pending_key, _)| *pending_key == key)) {
            (Some(id), _) => ParsedArchive { archive: gather::backup(core, caller, id)?, ..ParsedArchive::default() },
            (None, Some((_, ImportStage::Receiving { bytes, size }))) if bytes.len() == size as usize => {
                taverna_archive::read(packs::built_in()?, bytes, &Words::new(request.language), HeroId(Uuid::new_v4()))?
            }
            _ => return Err(FileError::Stale.into()),
        };
    if caller != Caller::Owner && filled.is_none() {
        archive = one_hero::extract(archive)?;
        archive.heroes.iter_mut().flat_map(|file| &mut file.journal).for_each(|it| it.page.browser = caller.browser());
    }
    let lost_pictures = prepare_pictures(&mut archive);
    merge::check(&archive)?;
    let mut review = core.with_account(caller, |account| review::build(account, &archive, report))?;
    if caller != Caller::Owner {
        // A browser has nothing to decide about the master's homebrew, and is not told what that is.
        review.homebrew.iter_mut().for_each(|it| (it.standing, it.is_in_a_pack) = (ImportStatus::New, false));
        (review.packs, review.mends) = (Vec::new(), 0);
    }
    if let Some(filled) = filled {
        let replaces_paper = !paper::is_blank(&paper::get(core, caller)?);
        *slot = Some((key, ImportStage::Paper(filled.clone())));
        return Ok(ImportReview { paper: Some(*filled), replaces_paper, ..review });
    }
    let review = ImportReview { lost_pictures, ..review };
    *slot = Some((key, ImportStage::Reviewed { archive: Box::new(archive), is_restore: request.backup.is_some() }));
    Ok(review)
}

/// Converts the archive's portraits and checks its pictures. Returns how many of them could not be read.
pub(super) fn prepare_pictures(archive: &mut Archive) -> u32 {
    let used = archive.used_pictures();
    archive.pictures.retain(|id, _| used.contains(id));
    let count = archive.portraits.len() + archive.pictures.len();
    archive.pictures.retain(|id, base64| pictures::from_base64(*id, base64).is_some());
    archive.portraits.retain(|_, picture| {
        portraits::prepare_imported(picture).map(|jpeg| *picture = STANDARD.encode(jpeg)).is_some()
    });
    // A hero whose portrait cannot be read is still imported, without the portrait.
    for file in &mut archive.heroes {
        file.hero.persona.portrait.take_if(|id| !archive.portraits.contains_key(id));
    }
    (count - archive.portraits.len() - archive.pictures.len()) as u32
}

pub fn save(core: &Core, pending: &PendingImport, caller: Caller, request: &SaveImport) -> Result<Vec<HeroId>> {
    let key = (core.owner(caller)?, request.import);
    // A browser cannot choose to replace anything of the master's.
    let by_default = SaveImport { declined: request.declined.clone(), ..SaveImport::with_defaults(request.import) };
    let request = if caller == Caller::Owner { request } else { &by_default };
    let mut slot = lock(&pending.0);
    let (archive, is_restore) = match slot.as_ref().filter(|(pending_key, _)| *pending_key == key) {
        Some((_, ImportStage::Reviewed { archive, is_restore })) => (&**archive, *is_restore),
        Some((_, ImportStage::Paper(filled))) => {
            return core.transact(caller, |tx, owner| paper::store(tx, owner, filled)).map(|()| Vec::new());
        }
        Some((_, ImportStage::Saved(heroes))) => return Ok(heroes.clone()),
        _ => return Err(FileError::Stale.into()),
    };
    let mut archive = Cow::Borrowed(archive);
    if !request.declined.is_empty() {
        archive.to_mut().heroes.iter_mut().for_each(|it| decline_adjustments(&mut it.hero, &request.declined));
    }
    // A game's saved state has no bin, so a backup is made before it is replaced, as it is before a restore.
    if is_restore || request.keepsakes.contains(&ImportDecision::Replace) {
        backups::make(core, caller, BackupReason::Restore)?;
    }
    let heroes = core.with_account(caller, |account| {
        if account.owner != key.0 {
            return Err(FileError::Stale.into());
        }
        // This event is queued first, so that a pack built during the merge is invalidated if the import fails.
        account.notify(Event::HomebrewChanged);
        let stored =
            merge::merge(account, &archive, request, &|| core.new_log_entry(caller, ActionId(Uuid::new_v4())))?;
        stored.iter().for_each(|&hero| account.notify(Event::JournalChanged { hero }));
        account.notify(Event::LiveChanged);
        account.homebrew_changed().map(|()| stored)
    })?;
    *slot = Some((key, ImportStage::Saved(heroes.clone())));
    Ok(heroes)
}
