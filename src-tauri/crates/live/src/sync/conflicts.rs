//! Applies another device's copy of a unit, and records a conflict if both devices have changed the unit.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Result,
    files::FileError,
    ids::{ActionId, HeroId},
    live::sync::ConflictResolution,
};
use taverna_core::AccountTx;
use taverna_p2p::DeviceKey;
use uuid::Uuid;

use super::{
    DeviceRecord, SyncUnit, UnitCopy, VersionVector, heroes,
    units::{DuplicatePlacement, UnitContent, UnitDetails},
    versions::{SyncRecord, scan},
};
use crate::records::{Record, Records, derive_id};

/// The other device's version of a unit that is in conflict. The local version stays in use until it is resolved.
#[derive(Serialize, Deserialize)]
pub(super) struct ConflictRecord {
    pub id: ActionId,
    /// The name of the other device.
    pub device: String,
    pub unit: SyncUnit,
    versions: VersionVector,
    pub content: UnitContent,
    #[serde(default)]
    pub details: UnitDetails,
}

impl Record for ConflictRecord {
    const KIND: &'static str = "rival";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl ConflictRecord {
    pub fn is_from(&self, device: DeviceKey) -> bool {
        self.id == conflict_id(device, &self.unit)
    }
}

/// Applies a copy, or stores it as a conflict. `local` must be a fresh scan, and this function keeps it up to date.
pub(super) fn apply_copy(
    account: &AccountTx,
    local: &mut BTreeMap<SyncUnit, SyncRecord>,
    from: DeviceKey,
    copy: UnitCopy,
) -> Result<()> {
    let UnitCopy { unit, versions, content } = copy;
    let (content, details) = content.ok_or(FileError::TooLarge)?;
    // A scan does not reread an unchanged unit, so it would not have noticed damage to it.
    let stored_fingerprint = unit.fingerprint(account);
    let record = local.get(&unit).filter(|_| !matches!(stored_fingerprint, Err(Error::DataDamaged { .. })));
    unit.check(&content)?;
    let seen = record.map(|it| it.versions.clone()).unwrap_or_default();
    // A hero whose steps no longer continue the local history is skipped, and requested again with new marks.
    if (record.is_some() && seen.covers(&versions)) || !continues_local_history(account, &unit, &details)? {
        return Ok(());
    }
    // A local change since the scan is not in the version vector yet. An item transfer can make such a change.
    let (mut fingerprint, local_fingerprint) =
        (content.fingerprint(), record.map(|_| stored_fingerprint.clone()).transpose()?);
    let is_unchanged_since_scan = record.is_none_or(|it| it.print == local_fingerprint);
    if matches!(unit, SyncUnit::Rolls(_)) {
        unit.store(account, content, &details)?;
        fingerprint = unit.fingerprint(account)?;
    } else if local_fingerprint != Some(fingerprint) {
        // This copy repairs a unit that is damaged here, but a unit that a newer app wrote is left alone.
        if let (None, Err(error @ Error::DataTooNew { .. })) = (record, stored_fingerprint) {
            return Err(error);
        }
        if !(versions.covers(&seen) && is_unchanged_since_scan) {
            let (id, device) = (conflict_id(from, &unit), account.get::<DeviceRecord>(from)?.name);
            return account.put(&ConflictRecord { id, device, unit, versions, content, details });
        }
        unit.store(account, content, &details)?;
    }
    let updated =
        SyncRecord { unit: unit.clone(), stamp: None, print: Some(fingerprint), versions: seen.merged_with(&versions) };
    account.put(&updated)?;
    remove_resolved(account, &updated)?;
    local.insert(unit, updated);
    Ok(())
}

/// Returns the versions that are already stored as conflicts.
pub(super) fn conflicting_versions(account: &AccountTx) -> Result<BTreeMap<SyncUnit, Vec<VersionVector>>> {
    let mut by_unit = BTreeMap::<_, Vec<_>>::new();
    for ConflictRecord { unit, versions, details, .. } in account.all()? {
        if continues_local_history(account, &unit, &details)? {
            by_unit.entry(unit).or_default().push(versions);
        }
    }
    Ok(by_unit)
}

/// Whether the hero, or a page of its journal, is in conflict.
pub(crate) fn has_conflict(account: &AccountTx, hero: HeroId) -> Result<bool> {
    Ok(account
        .all::<ConflictRecord>()?
        .iter()
        .any(|it| matches!(it.unit, SyncUnit::Hero(id) | SyncUnit::Page(id, _) if id == hero)))
}

/// Resolves a conflict. The result counts as a change made after both versions, so every other device accepts it.
pub(super) fn resolve(account: &AccountTx, id: ActionId, keep: ConflictResolution) -> Result<()> {
    let ConflictRecord { unit, versions, content: remote, details, device, .. } = account.get(id)?;
    let seen = scan(account)?.remove(&unit).map(|it| it.versions).unwrap_or_default();
    match (unit.read(account, &[]), keep) {
        (Ok(_), ConflictResolution::Ours) => {
            unit.store_duplicate(account, remote, &details, DuplicatePlacement::InTheBin)?
        }
        (Ok((local, local_details)), ConflictResolution::Theirs) => {
            unit.store_duplicate(account, local, &local_details, DuplicatePlacement::InTheBin)?;
            unit.store(account, remote, &details)?;
        }
        // If the local version is missing or unreadable, it is not overwritten, whatever the player chose.
        (Ok(_), ConflictResolution::Both) | (Err(_), _) => {
            unit.store_duplicate(account, remote, &details, DuplicatePlacement::NamedAfterDevice(&device))?
        }
    }
    let updated = SyncRecord { unit, stamp: None, print: None, versions: seen.merged_with(&versions) };
    account.put(&updated).and_then(|()| remove_resolved(account, &updated))
}

fn continues_local_history(account: &AccountTx, unit: &SyncUnit, details: &UnitDetails) -> Result<bool> {
    let SyncUnit::Hero(id) = *unit else { return Ok(true) };
    Ok(heroes::shared_step_count(account, id, details)?.is_some())
}

fn remove_resolved(account: &AccountTx, updated: &SyncRecord) -> Result<()> {
    let resolved = account
        .all::<ConflictRecord>()?
        .into_iter()
        .filter(|it| it.unit == updated.unit && updated.versions.covers(&it.versions));
    resolved.map(|it| it.id).try_for_each(|id| account.remove::<ConflictRecord>(id))
}

fn conflict_id(device: DeviceKey, unit: &SyncUnit) -> ActionId {
    derive_id(Uuid::nil(), format!("{device} {}", unit.key()))
}
