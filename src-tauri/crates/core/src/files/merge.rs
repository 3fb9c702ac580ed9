//! Merges an archive into an account. Existing data is replaced only if the player chose that, and even then the old
//! version is kept.

use std::{borrow::Cow, collections::BTreeMap};

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Error, Refusal, Result,
    creator::DraftKind,
    files::{FileError, ImportDecision, ImportStatus, SaveImport},
    forge::{MAX_HOMEBREW_ENTRIES, Recipe},
    ids::{AccountId, HeroId},
};
use taverna_archive::{Archive, HeroFile, HomebrewFile, references};
use taverna_rules::creator::Draft;
use taverna_store::{LogEntry, StoredPage, Transaction, WholeHero};
use uuid::Uuid;

use super::{
    games, history, repairs,
    review::{compare_hero, compare_homebrew, remap_conflicting_ids},
};
use crate::{
    AccountTx, ImportedHeroId,
    browsers::BrowserData,
    creator,
    documents::{self, parse},
    forge, pictures,
};

/// Parses the parts that the archive holds as JSON text, so that a bad one is refused at the review, before saving.
pub(super) fn check(archive: &Archive) -> Result<()> {
    archive
        .heroes
        .iter()
        .try_for_each(|file| history::parse_version(file).and(history::parse_rolls(file)).map(drop))?;
    let drafts = archive.heroes.iter().flat_map(|file| [&file.edit_draft, &file.level_draft]).chain([&archive.draft]);
    drafts.flatten().try_for_each(|draft| parse::<Draft>(draft).map(drop))?;
    archive.homebrew.iter().try_for_each(|file| draft_recipe(file).map(drop))
}

/// Returns the heroes that it stored, in the archive's order.
pub(super) fn merge(
    account: &AccountTx,
    archive: &Archive,
    decisions: &SaveImport,
    new_log_entry: &impl Fn() -> LogEntry,
) -> Result<Vec<HeroId>> {
    let (tx, owner) = (account.tx, account.owner);
    let archive =
        rename_conflicting_homebrew(tx, owner, remap_conflicting_ids(tx, owner, archive)?, &decisions.homebrew)?;
    repairs::find(account, &archive)?.into_iter().try_for_each(|repair| repair())?;
    for (id, base64) in &archive.portraits {
        if tx.portrait_owner(*id)?.is_none() {
            tx.add_portrait(owner, *id, &STANDARD.decode(base64).map_err(damaged)?)?;
        }
    }
    for base64 in archive.pictures.values() {
        pictures::store(account, &STANDARD.decode(base64).map_err(damaged)?)?;
    }
    for (index, file) in archive.homebrew.iter().enumerate() {
        let (existing, status) =
            (tx.homebrew_entry(owner, &file.id)?, compare_homebrew(tx, owner, file, archive.holds)?);
        // A new entry is always stored, since an imported hero may need it.
        let should_store =
            status == ImportStatus::New || decisions.homebrew.get(index) == Some(&ImportDecision::Replace);
        if should_store && !file.entries.is_empty() {
            if existing.is_none() && !file.previous.is_empty() {
                forge::set_entries(tx, owner, &file.id, file.previous.clone())?;
            }
            forge::set_entries(tx, owner, &file.id, file.entries.clone())?;
        }
        if let Some(draft) =
            draft_recipe(file)?.filter(|_| should_store && existing.as_ref().is_none_or(|it| it.draft.is_none()))
        {
            tx.set_homebrew_draft(owner, &file.id, Some(&documents::write(&draft)?))?;
        }
        if should_store && existing.is_some_and(|it| it.deleted) != file.deleted {
            tx.set_homebrew_deleted(owner, &file.id, file.deleted.then(|| new_log_entry().at))?;
        }
    }
    if tx.homebrew_count(owner)? > MAX_HOMEBREW_ENTRIES {
        return Err(Refusal::ForgeFull.into());
    }
    if let Some(draft) = &archive.draft
        && creator::stored_draft(tx, owner, DraftKind::NewHero)?.is_none()
    {
        tx.save_draft(owner, DraftKind::NewHero, &documents::write(&parse::<Draft>(draft)?)?)?;
    }
    games::merge(tx, &archive, &decisions.keepsakes)?;
    BrowserData::edit_for_caller(tx, owner, |data| {
        data.portraits.extend(archive.portraits.keys());
        archive.homebrew.iter().try_for_each(|file| data.add_entry(&file.id.id))?;
        archive.heroes.iter().try_for_each(|file| data.add_hero(file.id))
    })?;
    let mut stored = Vec::new();
    // The hero list shows the last one stored first, so the heroes are stored in reverse.
    for (index, file) in archive.heroes.iter().enumerate().rev() {
        let id = store_hero(account, file, decisions.heroes.get(index).copied(), new_log_entry)?;
        stored.extend(id.map(|id| ImportedHeroId { stored: id, in_file: file.id }));
    }
    account.core.hooks.after_import(account, &archive, &decisions.campaigns, &stored)?;
    Ok(stored.into_iter().rev().map(|hero| hero.stored).collect())
}

fn store_hero(
    account: &AccountTx,
    file: &HeroFile,
    decision: Option<ImportDecision>,
    new_log_entry: &impl Fn() -> LogEntry,
) -> Result<Option<HeroId>> {
    let (tx, owner, (status, existing)) = (account.tx, account.owner, compare_hero(account, file)?);
    let id = match (decision.unwrap_or(status.default_decision()), status) {
        (ImportDecision::Skip, _) => return Ok(None),
        (_, ImportStatus::New) => file.id,
        (ImportDecision::Add, _) => HeroId(Uuid::new_v4()),
        // An existing hero that cannot be read cannot be copied to the bin, so it stays and the import gets a new id.
        (ImportDecision::Replace, _) if existing.is_none() => HeroId(Uuid::new_v4()),
        (ImportDecision::Replace, _) => {
            let mut existing = tx.whole_hero(owner, file.id)?;
            existing.version.binned = true;
            existing.rolls.retain(|it| it.roll.is_some());
            tx.set_whole_hero(owner, HeroId(Uuid::new_v4()), existing, new_log_entry())?;
            file.id
        }
    };
    let pages =
        file.journal.iter().map(|it| StoredPage { id: it.id, page: it.page.clone(), revision: 1, binned: it.binned });
    let whole = WholeHero {
        version: history::parse_version(file)?,
        rolls: history::parse_rolls(file)?,
        pages: pages.collect(),
    };
    tx.set_whole_hero(owner, id, whole, new_log_entry())?;
    for (subject, draft) in [(DraftKind::Revision(id), &file.edit_draft), (DraftKind::NextLevel(id), &file.level_draft)]
    {
        match draft {
            Some(draft) => tx.save_draft(owner, subject, &documents::write(&parse::<Draft>(draft)?)?)?,
            None => tx.discard_draft(owner, subject)?,
        }
    }
    Ok(Some(id))
}

/// Gives a new id to each imported entry that is to be kept beside a different existing one. That changes the entries
/// which refer to it, so the loop repeats until no conflict is left.
fn rename_conflicting_homebrew<'a>(
    tx: &Transaction,
    owner: AccountId,
    mut archive: Cow<'a, Archive>,
    decisions: &[ImportDecision],
) -> Result<Cow<'a, Archive>> {
    let statuses = |archive: &Archive| -> Result<Vec<_>> {
        archive.homebrew.iter().map(|file| compare_homebrew(tx, owner, file, archive.holds)).collect()
    };
    let reviewed = statuses(&archive)?;
    let is_added = |index: usize| {
        reviewed[index] == ImportStatus::Same || decisions.get(index).is_none_or(|it| *it == ImportDecision::Add)
    };
    loop {
        let mut new_ids = BTreeMap::new();
        for (index, status) in statuses(&archive)?.into_iter().enumerate() {
            if status == ImportStatus::Changed && is_added(index) {
                new_ids.extend(archive.homebrew[index].entries.iter().map(|it| (it.id.to_string(), forge::new_id())));
            }
        }
        let renamed =
            if new_ids.is_empty() { return Ok(archive) } else { references::replace_ids(&archive, &new_ids)? };
        // Renaming finds only well-formed ids in the text, so an id that is still there is invalid.
        if renamed.homebrew.iter().any(|file| new_ids.contains_key(file.id.id.as_str())) {
            return Err(damaged("a homebrew id is not made of letters, digits and hyphens"));
        }
        archive = Cow::Owned(renamed);
    }
}

fn draft_recipe(file: &HomebrewFile) -> Result<Option<Recipe>> {
    let draft = file.draft.as_deref().map(parse::<Recipe>).transpose()?;
    Ok(draft.map(|recipe| Recipe { id: file.id.clone(), ..recipe }))
}

fn damaged(detail: impl ToString) -> Error {
    FileError::damaged(detail).into()
}
