//! What was emptied from a bin here, while a paired device still has it.
//!
//! The record of its versions stays behind, so it is fetched again only if the other device changes it.

use std::collections::{BTreeMap, BTreeSet};

use taverna_api::{Result, ids::HeroId};

use super::{Unit, Versions, conflicts::Rival, versions::Synced};
use crate::{desk::Desk, live::records::Record};

/// A hero that comes back needs its rolls and its journal again, so their versions are forgotten.
pub(in crate::live) fn forget_hero(desk: &Desk, hero: HeroId) -> Result<()> {
    for synced in desk.all::<Synced>()?.iter().filter(|it| is_part_of(&it.unit, hero)) {
        desk.remove::<Synced>(synced.key())?;
    }
    let rivals = desk.all::<Rival>()?;
    let mut its = rivals.iter().filter(|it| it.unit == Unit::Hero(hero) || is_part_of(&it.unit, hero));
    its.try_for_each(|rival| desk.remove::<Rival>(rival.id))
}

/// Those of a device's holdings that were removed here, and that it has not changed since.
pub(super) fn among(
    desk: &Desk,
    theirs: &BTreeMap<Unit, Versions>,
    ours: &BTreeMap<Unit, Synced>,
) -> Result<BTreeSet<Unit>> {
    let mut removed = BTreeSet::new();
    // A hero is listed before its rolls and its pages.
    for (unit, versions) in theirs.iter().filter(|(unit, _)| !ours.contains_key(unit)) {
        let was_seen =
            || Result::<_>::Ok(desk.find::<Synced>(unit.key())?.is_some_and(|it| it.versions.covers(versions)));
        let is_removed = match *unit {
            Unit::Rolls(hero) | Unit::Page(hero, _) if removed.contains(&Unit::Hero(hero)) => true,
            Unit::Hero(hero) => was_seen()? && desk.tx.owner_of(hero)?.is_none(),
            Unit::Page(hero, page) => was_seen()? && !desk.tx.has_page(hero, page)?,
            _ => false,
        };
        removed.extend(is_removed.then(|| unit.clone()));
    }
    Ok(removed)
}

fn is_part_of(unit: &Unit, hero: HeroId) -> bool {
    matches!(*unit, Unit::Rolls(id) | Unit::Page(id, _) if id == hero)
}
