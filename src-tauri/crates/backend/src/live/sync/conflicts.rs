//! Taking another device's copy, and what happens when both have changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    files::FileFault,
    ids::ActionId,
    live::sync::{Conflict, Keep, Variant},
    roster::HeroCard,
};
use taverna_rules::derive;
use taverna_table::DeviceKey;
use uuid::Uuid;

use super::{
    Copy, Device, Unit, Versions,
    units::Content,
    versions::{Synced, scan},
};
use crate::{
    desk::Desk,
    documents,
    files::merge,
    live::records::{Record, derived},
};

/// How many of a hero's last steps help to tell two versions apart.
const STEPS_SHOWN: usize = 4;

/// The other side of a conflict. This side stays in use meanwhile.
#[derive(Serialize, Deserialize)]
struct Rival {
    id: ActionId,
    device: String,
    unit: Unit,
    versions: Versions,
    content: Content,
}

impl Record for Rival {
    const KIND: &'static str = "rival";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

/// `ours` is a fresh scan, and is kept up to date.
pub(super) fn take(desk: &Desk, ours: &mut BTreeMap<Unit, Synced>, from: DeviceKey, copy: Copy) -> Result<()> {
    let Copy { unit, versions, content } = copy;
    let (content, here) = (content.ok_or(FileFault::TooLarge)?, ours.get(&unit));
    unit.check(&content)?;
    let seen = here.map(|it| it.versions.clone()).unwrap_or_default();
    // What has changed here since the scan, as a hero does when an item of its is passed, is not yet in its versions.
    let print_here = here.map(|_| unit.print(desk)).transpose()?;
    let is_scanned = here.is_none_or(|it| it.print == print_here);
    if here.is_some() && seen.covers(&versions) {
        return Ok(());
    } else if print_here != Some(content.print()) {
        if !(versions.covers(&seen) && is_scanned)
            || (here.is_none() && unit.print(desk).is_err_and(|it| documents::is_unreadable(&it)))
        {
            let (id, device) = (derived(Uuid::nil(), format!("{from} {}", unit.key())), desk.get::<Device>(from)?.name);
            return desk.put(&Rival { id, device, unit, versions, content });
        }
        unit.store(desk, &content)?;
    }
    let now = Synced { unit: unit.clone(), stamp: None, print: Some(content.print()), versions: seen.with(&versions) };
    desk.put(&now)?;
    drop_settled(desk, &now)?;
    ours.insert(unit, now);
    Ok(())
}

/// The versions that are already kept as rivals.
pub(super) fn disputed(desk: &Desk) -> Result<BTreeMap<Unit, Vec<Versions>>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    desk.all()?.into_iter().for_each(|Rival { unit, versions, .. }| all.entry(unit).or_default().push(versions));
    Ok(all)
}

/// The outcome counts as a change that has seen both, so every other device takes it as it is.
pub(super) fn resolve(desk: &Desk, id: ActionId, keep: Keep) -> Result<()> {
    let Rival { unit, versions, content: theirs, .. } = desk.get(id)?;
    let seen = scan(desk)?.remove(&unit).map(|it| it.versions).unwrap_or_default();
    match unit.read(desk) {
        Ok(_) if keep != Keep::Theirs => unit.store_beside(desk, theirs, keep == Keep::Ours)?,
        Ok(ours) => unit.store_beside(desk, ours, true).and_then(|()| unit.store(desk, &theirs))?,
        // This side's has gone, or cannot be read and so is not overwritten.
        Err(_) => unit.store_beside(desk, theirs, false)?,
    }
    let now = Synced { unit, stamp: None, print: None, versions: seen.with(&versions) };
    desk.put(&now).and_then(|()| drop_settled(desk, &now))
}

pub(super) fn views(desk: &Desk) -> Result<Vec<Conflict>> {
    let mut all = Vec::new();
    for Rival { id, device, unit, content, .. } in desk.all()? {
        let ours = unit.read(desk).unwrap_or_else(|_| content.clone());
        let sides = variant(desk, ours)?.zip(variant(desk, content)?);
        all.extend(sides.map(|(ours, theirs)| Conflict { id, device, ours, theirs }));
    }
    Ok(all)
}

fn drop_settled(desk: &Desk, now: &Synced) -> Result<()> {
    let settled =
        desk.all::<Rival>()?.into_iter().filter(|it| it.unit == now.unit && now.versions.covers(&it.versions));
    settled.map(|it| it.id).try_for_each(|id| desk.remove::<Rival>(id))
}

fn variant(desk: &Desk, content: Content) -> Result<Option<Variant>> {
    Ok(match content {
        Content::Hero(file) => {
            let steps = merge::whole(&file)?.steps.into_iter().rev().skip(file.undone as usize).take(STEPS_SHOWN);
            let card = Box::new(HeroCard::new(file.id, derive(&*desk.pack()?, &file.hero)));
            Some(Variant::Hero { card, steps: steps.map(|it| it.label).collect(), binned: file.binned })
        }
        Content::Page { page, binned } => Some(Variant::Page {
            title: page.title,
            text: page.sections.into_values().collect::<Vec<_>>().join("\n"),
            binned,
        }),
        Content::Homebrew(file) => file.entries.into_iter().next().map(|it| Variant::Homebrew {
            name: it.name,
            text: it.text,
            binned: file.deleted,
        }),
        Content::Portrait(_) | Content::Pass(_) => None,
    })
}
