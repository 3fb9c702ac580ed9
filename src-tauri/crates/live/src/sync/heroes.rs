//! Syncs a hero. Its document is sent whole, with only the steps of its history that the other device lacks.

use taverna_api::{Error, Event, Result, ids::HeroId};
use taverna_archive::HeroFile;
use taverna_core::{AccountTx, documents, files::history};
use taverna_store::{HeroVersion, LogEntry, StoredRoll, WholeHero};
use uuid::Uuid;

use super::units::{UnitContent, UnitDetails};
use crate::transfers;

/// Reads the hero, with the steps that follow the latest step named in `marks`.
pub(super) fn read(account: &AccountTx, id: HeroId, marks: &[Uuid]) -> Result<(UnitContent, UnitDetails)> {
    let shared = account.tx.last_step_among(id, marks)?;
    let HeroVersion { document, binned, steps, undone, .. } =
        account.tx.hero_version(account.owner, id, shared.map_or(0, |(position, _)| position))?;
    let file = HeroFile {
        binned,
        steps: history::steps_as_text(&steps)?,
        undone,
        ..HeroFile::new(id, documents::read(&document)?)
    };
    let changed_at = Some(account.tx.any_hero(account.owner, id)?.0.played_at);
    let details =
        UnitDetails { changed_at, after: shared.map(|(_, id)| id), step_ids: steps.iter().map(|it| it.id).collect() };
    Ok((UnitContent::Hero(Box::new(file)), details))
}

pub(super) fn check(file: &HeroFile) -> Result<()> {
    HeroFile::check_hero(&file.hero)?;
    history::parse_version(file).and(history::parse_rolls(file)).map(drop)
}

/// Returns how many local steps come before the received ones. Returns `None` if the last shared step has since been
/// undone and replaced here.
pub(super) fn shared_step_count(account: &AccountTx, id: HeroId, details: &UnitDetails) -> Result<Option<u32>> {
    let Some(after) = details.after else { return Ok(Some(0)) };
    Ok(account.tx.last_step_among(id, &[after])?.map(|(position, _)| position))
}

/// Builds the received version of the hero, with its steps placed after the shared local steps.
pub(super) fn received_version(account: &AccountTx, file: &HeroFile, details: &UnitDetails) -> Result<HeroVersion> {
    let mut version = history::parse_version(file)?;
    if let Some(kept) = shared_step_count(account, file.id, details)? {
        version.kept = kept;
        version.steps.iter_mut().zip(&details.step_ids).for_each(|(step, id)| step.id = *id);
    }
    // A redo needs every undone step, or it would patch the wrong document.
    if version.undone as usize > version.kept as usize + version.steps.len() {
        (version.kept, version.undone) = (0, 0);
        version.steps.clear();
    }
    Ok(version)
}

/// Replaces the hero with the received version. If another account on this device owns the id, it fails as not found.
pub(super) fn store(account: &AccountTx, file: &HeroFile, details: &UnitDetails) -> Result<()> {
    let log_entry = new_log_entry(account, details.changed_at);
    let revision =
        account.tx.set_hero_version(account.owner, file.id, received_version(account, file, details)?, log_entry)?;
    account.notify(Event::HeroChanged { hero: file.id, revision });
    // The file has rolls only if it comes from a conflict that the first release stored.
    merge_rolls(account, file.id, history::parse_rolls(file)?)?;
    transfers::apply_to_hero(account, file.id, file.id)
}

/// Stores the version as a new hero with the same journal and rolls, dated so that it is listed after the original.
pub(super) fn store_duplicate(account: &AccountTx, file: &HeroFile, details: &UnitDetails) -> Result<()> {
    if account.tx.owner_of(file.id)? != Some(account.owner) {
        return Err(Error::HeroNotFound);
    }
    let (tx, id, mut version) = (account.tx, HeroId(Uuid::new_v4()), received_version(account, file, details)?);
    let shared = tx.steps_after(file.id, 0)?.into_iter().take(std::mem::take(&mut version.kept) as usize);
    version.steps.splice(..0, shared);
    let rolls = [tx.rolls_after_markers(file.id, &[])?, history::parse_rolls(file)?].concat();
    let whole = WholeHero { version, rolls, pages: tx.journal(file.id)?.pages };
    let original_at =
        tx.any_hero(account.owner, file.id).ok().map(|(original, _)| original.played_at.saturating_sub(1));
    let played_at = details.changed_at.into_iter().chain(original_at).min();
    let revision = tx.set_whole_hero(account.owner, id, whole, new_log_entry(account, played_at))?;
    account.notify(Event::HeroChanged { hero: id, revision });
    transfers::apply_to_hero(account, id, file.id)
}

pub(super) fn merge_rolls(account: &AccountTx, hero: HeroId, rolls: Vec<StoredRoll>) -> Result<()> {
    if account.tx.owner_of(hero)? != Some(account.owner) {
        return Err(Error::HeroNotFound);
    }
    if let Some(revision) = account.tx.merge_rolls(hero, rolls, new_log_entry(account, None))? {
        account.notify(Event::HeroChanged { hero, revision });
    }
    Ok(())
}

/// Returns a log entry dated when the other device played, or now if that device's clock is ahead of this one's.
fn new_log_entry(account: &AccountTx, at: Option<i64>) -> LogEntry {
    let log_entry = account.core.new_peer_log_entry();
    LogEntry { at: at.map_or(log_entry.at, |at| at.min(log_entry.at)), ..log_entry }
}
