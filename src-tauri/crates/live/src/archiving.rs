//! The part of exports and imports that is about campaigns and item transfers.

use taverna_api::{
    Error, Result,
    creator::MAX_NAME,
    files::{ImportDecision, ImportStatus, IncomingCampaign, UnreadablePart},
    ids::CampaignId,
    live::backstage::BackstageNote,
    map::Scene,
};
use taverna_archive::{Archive, CampaignFile};
use taverna_core::{AccountTx, CampaignReview, ExportScope, ImportedHeroId, documents, files::repairs::Repair};
use uuid::Uuid;

use crate::{
    host::{Campaign, import_export, stash_holder},
    records::Records,
    transfers::{self, TransferRecord},
};

pub(crate) fn export(account: &AccountTx, scope: ExportScope, archive: &mut Archive) -> Result<()> {
    let unreadable = &mut archive.unreadable;
    match scope {
        ExportScope::Hero(id) => archive.passes = transfers::export(account, &[id])?,
        ExportScope::Campaign(id) => {
            archive.campaigns.push(import_export::read(account, id, unreadable)?.ok_or(Error::TableNotFound)?);
        }
        ExportScope::Everything(heroes) => {
            archive.passes = transfers::export(account, heroes)?;
            unreadable.extend(transfers::any_is_damaged(account)?.then_some(UnreadablePart::Pass));
            for id in import_export::ids(account)? {
                archive.campaigns.extend(import_export::read(account, id, unreadable)?);
            }
        }
    }
    let stashes = Vec::from_iter(archive.campaigns.iter().map(|it| stash_holder(it.id)));
    archive.passes.extend(transfers::export(account, &stashes)?);
    Ok(())
}

pub(crate) fn review(account: &AccountTx, archive: &Archive) -> Result<CampaignReview> {
    let describe = |file: &CampaignFile| {
        Ok(IncomingCampaign {
            name: file.name.clone(),
            notes: file.notes.iter().filter(|it| !it.note.binned).count() as u32,
            fighters: file.board.fighters.len() as u32,
            binned: file.binned,
            standing: compare_campaign(account, file)?.0,
        })
    };
    let campaigns = archive.campaigns.iter().map(describe).collect::<Result<_>>()?;
    Ok(CampaignReview { campaigns, repairs: find_repairs(account, archive)?.len() })
}

pub(crate) fn import(
    account: &AccountTx,
    archive: &Archive,
    decisions: &[ImportDecision],
    heroes: &[ImportedHeroId],
) -> Result<()> {
    find_repairs(account, archive)?.into_iter().try_for_each(|repair| repair())?;
    for (index, file) in archive.campaigns.iter().enumerate() {
        let Some(id) = store_campaign(account, file, decisions.get(index).copied())? else { continue };
        for transfer in
            transfers::parse_exported(&archive.passes)?.into_iter().filter(|it| it.hero == stash_holder(file.id))
        {
            transfers::store_if_new(
                account,
                &if id == file.id { transfer } else { transfer.for_copy(stash_holder(id)) },
            )?;
        }
    }
    // Item transfers are imported only for heroes stored under their own id. An existing hero is left as it is if the
    // file's version was skipped or added as a copy.
    for transfer in transfers::parse_exported(&archive.passes)? {
        if heroes.iter().any(|hero| (hero.stored, hero.in_file) == (transfer.hero, transfer.hero)) {
            transfers::store_if_new(account, &transfer)?;
        }
    }
    heroes.iter().try_for_each(|hero| transfers::apply_to_hero(account, hero.stored, hero.in_file))
}

/// Returns a repair for each item transfer, and each part of a campaign's history, that is damaged in the store and
/// intact in the archive. A transfer that an existing campaign's stash lacks counts too.
fn find_repairs<'a>(account: &'a AccountTx, archive: &'a Archive) -> Result<Vec<Repair<'a>>> {
    let mut repairs = Vec::<Repair>::new();
    for transfer in transfers::parse_exported(&archive.passes)? {
        let is_missing_from_stash =
            account.has::<Campaign>(transfer.hero)? && !account.has::<TransferRecord>(transfer.id)?;
        if is_missing_from_stash || transfers::is_damaged(account, &transfer)? {
            repairs.push(Box::new(move || transfers::store_if_new(account, &transfer)));
        }
    }
    for file in &archive.campaigns {
        repairs.extend(import_export::repairs(account, file)?);
    }
    Ok(repairs)
}

/// Compares an imported campaign with the existing one, which it also returns. Histories are not compared, and nor are
/// notes and scenes that are only in the existing campaign's bin.
fn compare_campaign(account: &AccountTx, file: &CampaignFile) -> Result<(ImportStatus, Option<CampaignFile>)> {
    let Some(existing) = import_export::read(account, file.id, &mut Vec::new())? else {
        return Ok((ImportStatus::New, None));
    };
    let has_note = |it: &CampaignFile, note: &BackstageNote| it.notes.iter().any(|candidate| candidate.note == *note);
    let has_scene = |it: &CampaignFile, scene: &Scene| it.scenes.iter().any(|candidate| candidate.scene == *scene);
    let is_same = import_export::settings_and_board(&existing) == import_export::settings_and_board(file)
        && file.notes.iter().all(|it| has_note(&existing, &it.note))
        && existing.notes.iter().all(|it| it.note.binned || has_note(file, &it.note))
        && file.scenes.iter().all(|it| has_scene(&existing, &it.scene))
        && existing.scenes.iter().all(|it| it.scene.binned || has_scene(file, &it.scene));
    Ok((if is_same { ImportStatus::Same } else { ImportStatus::Changed }, Some(existing)))
}

/// Returns the id under which the campaign was stored, unless it was skipped.
fn store_campaign(
    account: &AccountTx,
    file: &CampaignFile,
    decision: Option<ImportDecision>,
) -> Result<Option<CampaignId>> {
    let ((status, existing), id) = (compare_campaign(account, file)?, CampaignId(Uuid::new_v4()));
    match (decision.unwrap_or(status.default_decision()), existing) {
        (ImportDecision::Skip, _) => Ok(None),
        (_, None) => import_export::store(account, file).map(|()| Some(file.id)),
        (ImportDecision::Add, Some(existing)) => {
            let name = if existing.name == file.name {
                documents::name_with_suffix(&file.name, "2", MAX_NAME)
            } else {
                file.name.clone()
            };
            import_export::store(account, &CampaignFile { id, name, ..file.clone() }).map(|()| Some(id))
        }
        (ImportDecision::Replace, Some(existing)) => {
            import_export::store(account, &CampaignFile { id, binned: true, ..existing })?;
            import_export::store(account, file).map(|()| Some(file.id))
        }
    }
}
