//! Tracks which changes each unit has been through. Writes are not counted as they happen. Instead a scan finds what
//! has changed, by any write path, and counts that as a change by this replica.

use std::{collections::BTreeMap, fs};

use serde::{Deserialize, Serialize};
use taverna_api::{Error, Result, ids::HeroId};
use taverna_core::AccountTx;
use uuid::Uuid;

use super::SyncUnit;
use crate::records::{Record, Records};

/// For each replica, the clock value of its latest change to a unit.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct VersionVector(BTreeMap<Uuid, u64>);

impl VersionVector {
    /// Whether this vector includes every change that `other` includes.
    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(replica, count)| self.0.get(replica).is_some_and(|own| own >= count))
    }

    pub fn merged_with(mut self, other: &Self) -> Self {
        for (replica, count) in &other.0 {
            self.0.entry(*replica).and_modify(|own| *own = *count.max(own)).or_insert(*count);
        }
        self
    }
}

/// What the last scan found for one unit.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SyncRecord {
    pub unit: SyncUnit,
    /// The unit's revision when it was last scanned.
    pub stamp: Option<u32>,
    /// The fingerprint of the unit's content. If this is `None`, the next scan counts a change.
    pub print: Option<Uuid>,
    pub versions: VersionVector,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Replica {
    id: Uuid,
    clock: u64,
}

impl Record for SyncRecord {
    const KIND: &'static str = "synced";

    fn key(&self) -> String {
        self.unit.key()
    }
}

impl Record for Replica {
    const KIND: &'static str = "replica";

    fn key(&self) -> String {
        String::new()
    }
}

/// Counts any local changes, and returns the current record of every unit. Unreadable units are left out.
pub(super) fn scan(account: &AccountTx) -> Result<BTreeMap<SyncUnit, SyncRecord>> {
    let mut known: BTreeMap<_, _> = account.all::<SyncRecord>()?.into_iter().map(|it| (it.unit.clone(), it)).collect();
    let (mut current, mut tick) = (BTreeMap::new(), None);
    for (unit, revision) in SyncUnit::list_with_revisions(account)? {
        let blank = || SyncRecord { unit: unit.clone(), stamp: None, print: None, versions: VersionVector::default() };
        let mut record = known.remove(&unit).unwrap_or_else(blank);
        if record.stamp.replace(revision) != Some(revision) {
            let fingerprint = match unit.fingerprint(account) {
                Err(Error::DataDamaged { .. } | Error::DataTooNew { .. }) => continue,
                fingerprint => fingerprint?,
            };
            if record.print.replace(fingerprint) != Some(fingerprint) {
                // An immutable unit has the same version on every device.
                let change = if unit.is_immutable() {
                    (Uuid::nil(), 1)
                } else {
                    *tick.insert(tick.map_or_else(|| advance_clock(account), Ok)?)
                };
                record.versions.0.extend([change]);
            }
            account.put(&record)?;
        }
        current.insert(unit, record);
    }
    Ok(current)
}

/// Reapplies a change to a hero that the paired devices have already seen, without counting it as a new change.
pub(crate) fn replay(account: &AccountTx, hero: HeroId, change: impl FnOnce() -> Result<()>) -> Result<()> {
    let unit = SyncUnit::Hero(hero);
    let scanned = account.find::<SyncRecord>(unit.key())?.filter(|it| it.print == unit.fingerprint(account).ok());
    change()?;
    scanned.map_or(Ok(()), |it| account.put(&SyncRecord { print: unit.fingerprint(account).ok(), ..it }))
}

/// Advances this replica's clock, which is also kept in a file beside the device's key. A database that disagrees with
/// that file was restored or copied, so it becomes a new replica. Otherwise it would give a new change a number that
/// other devices have already seen.
fn advance_clock(account: &AccountTx) -> Result<(Uuid, u64)> {
    let path = account.core.key_folder().join(format!("replica-{}.json", account.owner));
    let in_file = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let mut replica = account
        .find::<Replica>("")?
        .filter(|it| Some(it) == in_file.as_ref())
        .unwrap_or(Replica { id: Uuid::new_v4(), clock: 0 });
    replica.clock += 1;
    let written = serde_json::to_vec(&replica).map_err(Into::into).and_then(|bytes| fs::write(path, bytes));
    written.map_err(|error| Error::Storage { detail: error.to_string() })?;
    account.put(&replica).map(|()| (replica.id, replica.clock))
}
