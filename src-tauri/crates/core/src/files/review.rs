//! Compares an archive with what an account already has.

use std::{borrow::Cow, collections::BTreeMap};

use taverna_api::{
    Error, Result,
    files::{ImportReview, ImportStatus, IncomingHero, IncomingHomebrew},
    forge::{HomebrewPack, Recipe},
    ids::AccountId,
    report::ImportReport,
    roster::HeroCard,
};
use taverna_archive::{Archive, ArchiveKind, HeroFile, HomebrewFile, references};
use taverna_content::NamedEntry;
use taverna_rules::derive;
use taverna_store::Transaction;
use uuid::Uuid;

use super::{games, gather, repairs};
use crate::{AccountTx, documents};

pub(super) fn build(account: &AccountTx, archive: &Archive, report: Option<ImportReport>) -> Result<ImportReview> {
    let (tx, owner, account_pack) = (account.tx, account.owner, &*account.pack()?);
    let archive = remap_conflicting_ids(tx, owner, archive)?;
    let (pack, invalid) = archive.pack_with_homebrew(account_pack);
    let hero = |file: &HeroFile| {
        let (status, existing) = compare_hero(account, file)?;
        let picture = file.hero.persona.portrait.and_then(|id| archive.portraits.get(&id));
        Ok(IncomingHero {
            card: HeroCard::new(file.id, derive(&pack, &file.hero)),
            picture: picture.map(|base64| format!("data:image/jpeg;base64,{base64}")),
            pages: file.journal.iter().filter(|page| !page.binned).count() as u32,
            binned: file.binned,
            standing: status,
            ours: existing
                .filter(|_| status == ImportStatus::Changed)
                .map(|it| HeroCard::new(it.id, derive(account_pack, &it.hero))),
        })
    };
    let homebrew = |file: &HomebrewFile| {
        let draft_name = || {
            let Recipe { name, icon, .. } = serde_json::from_str(file.draft.as_ref()?).ok()?;
            Some(NamedEntry::new(file.id.clone(), name, icon))
        };
        Ok(IncomingHomebrew {
            entry: file.entries.first().map(|it| it.named()).or_else(draft_name).ok_or(Error::EntryNotFound)?,
            standing: compare_homebrew(tx, owner, file, archive.holds)?,
            faulty: file.entries.iter().any(|entry| invalid.contains(&entry.reference())),
            is_in_a_pack: file.entries.first().is_some_and(|it| it.pack.is_some()),
        })
    };
    let live = account.core.hooks.review_import(account, &archive)?;
    Ok(ImportReview {
        heroes: archive.heroes.iter().map(hero).collect::<Result<_>>()?,
        homebrew: archive.homebrew.iter().map(homebrew).collect::<Result<_>>()?,
        campaigns: live.campaigns,
        keepsakes: games::compare_saves(tx, &archive)?,
        new_rankings: games::count_new_rankings(tx, &archive)?,
        mends: (repairs::find(account, &archive)?.len() + live.repairs) as u32,
        unreadable: archive.unreadable.clone(),
        lost_pictures: 0,
        report,
        packs: HomebrewPack::group(
            archive.homebrew.iter().filter_map(|it| Some((it.entries.first()?.pack.as_ref()?, it.id.kind))),
        ),
        paper: None,
        replaces_paper: false,
    })
}

/// Returns the archive with new ids in place of any that another account on this device owns. The new ids are
/// deterministic, so importing the same file again finds the first import.
pub(super) fn remap_conflicting_ids<'a>(
    tx: &Transaction,
    owner: AccountId,
    archive: &'a Archive,
) -> Result<Cow<'a, Archive>> {
    let heroes = archive.heroes.iter().map(|it| (it.id.0, tx.owner_of(it.id)));
    let mut new_ids = BTreeMap::new();
    for (id, current_owner) in heroes.chain(archive.portraits.keys().map(|id| (id.0, tx.portrait_owner(*id)))) {
        if current_owner?.is_some_and(|current_owner| current_owner != owner) {
            new_ids.insert(id.to_string(), Uuid::new_v5(&owner.0, id.as_bytes()).to_string());
        }
    }
    Ok(if new_ids.is_empty() {
        Cow::Borrowed(archive)
    } else {
        Cow::Owned(references::replace_ids(archive, &new_ids)?)
    })
}

/// Compares an imported hero with the existing one, which it also returns if that can be read.
pub(super) fn compare_hero(account: &AccountTx, file: &HeroFile) -> Result<(ImportStatus, Option<HeroFile>)> {
    if account.tx.owner_of(file.id)? != Some(account.owner) {
        return Ok((ImportStatus::New, None));
    }
    let mut unreadable = Vec::new();
    let existing = documents::if_readable(gather::hero_file(account, file.id, &mut unreadable))?;
    // Histories are compared only if the existing hero has damaged parts, so that a restore can repair them.
    let is_same = |other: &HeroFile| {
        (&other.hero, &other.journal, other.binned) == (&file.hero, &file.journal, file.binned)
            && (unreadable.is_empty() || (&other.steps, &other.rolls) == (&file.steps, &file.rolls))
    };
    Ok((if existing.as_ref().is_some_and(is_same) { ImportStatus::Same } else { ImportStatus::Changed }, existing))
}

pub(super) fn compare_homebrew(
    tx: &Transaction,
    owner: AccountId,
    file: &HomebrewFile,
    holds: ArchiveKind,
) -> Result<ImportStatus> {
    Ok(match tx.homebrew_entry(owner, &file.id)?.map(gather::homebrew_file) {
        // A deleted entry counts as new, and so is restored, unless it only comes as part of a hero's export.
        Some(existing)
            if existing.entries == file.entries && existing.deleted && !file.deleted && holds != ArchiveKind::Hero =>
        {
            ImportStatus::New
        }
        Some(existing) if existing.entries == file.entries || file.entries.is_empty() => ImportStatus::Same,
        Some(existing) if !existing.entries.is_empty() => ImportStatus::Changed,
        _ => ImportStatus::New,
    })
}
