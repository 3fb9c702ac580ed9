//! Units that were deleted from the bin here, and that a paired device still has.
//!
//! A deleted unit's sync record is kept, so the unit is fetched again only if the other device changes it.

use std::collections::{BTreeMap, BTreeSet};

use taverna_api::{Result, ids::HeroId};
use taverna_core::AccountTx;

use super::{SyncUnit, VersionVector, conflicts::ConflictRecord, versions::SyncRecord};
use crate::records::{Record, Records};

/// Removes a deleted hero's conflicts, and the sync records of its rolls and its journal. If the hero comes back, those
/// must be fetched again.
pub(crate) fn forget_hero(account: &AccountTx, hero: HeroId) -> Result<()> {
    for record in account.all::<SyncRecord>()?.iter().filter(|it| is_part_of(&it.unit, hero)) {
        account.remove::<SyncRecord>(record.key())?;
    }
    let conflicts = account.all::<ConflictRecord>()?;
    let mut of_hero = conflicts.iter().filter(|it| it.unit == SyncUnit::Hero(hero) || is_part_of(&it.unit, hero));
    of_hero.try_for_each(|conflict| account.remove::<ConflictRecord>(conflict.id))
}

/// Returns the units in a device's list that were deleted here, and that the device has not changed since.
pub(super) fn find_in_holdings(
    account: &AccountTx,
    remote: &BTreeMap<SyncUnit, VersionVector>,
    local: &BTreeMap<SyncUnit, SyncRecord>,
) -> Result<BTreeSet<SyncUnit>> {
    let mut removed = BTreeSet::new();
    // The order of `SyncUnit`'s variants puts a hero before its rolls and its pages, which this loop relies on.
    for (unit, versions) in remote.iter().filter(|(unit, _)| !local.contains_key(unit)) {
        let was_seen =
            || Result::<_>::Ok(account.find::<SyncRecord>(unit.key())?.is_some_and(|it| it.versions.covers(versions)));
        let is_removed = match *unit {
            SyncUnit::Rolls(hero) | SyncUnit::Page(hero, _) if removed.contains(&SyncUnit::Hero(hero)) => true,
            SyncUnit::Hero(hero) => was_seen()? && account.tx.owner_of(hero)?.is_none(),
            SyncUnit::Page(hero, page) => was_seen()? && !account.tx.has_page(hero, page)?,
            SyncUnit::Homebrew(ref id) => was_seen()? && account.tx.homebrew_entry(account.owner, id)?.is_none(),
            _ => false,
        };
        removed.extend(is_removed.then(|| unit.clone()));
    }
    Ok(removed)
}

fn is_part_of(unit: &SyncUnit, hero: HeroId) -> bool {
    matches!(*unit, SyncUnit::Rolls(id) | SyncUnit::Page(id, _) if id == hero)
}
