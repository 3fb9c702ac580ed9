//! Describes the two versions of a conflict, and their differences, for the player.

use std::collections::BTreeMap;

use taverna_api::{
    Result,
    live::sync::{Conflict, ConflictVersion},
    roster::HeroCard,
    sheet::Sheet,
};
use taverna_archive::HeroFile;
use taverna_content::language::Localized;
use taverna_core::AccountTx;
use taverna_rules::{Pack, derive, differences};
use taverna_store::StoredStep;

use super::{
    conflicts::ConflictRecord,
    heroes,
    units::{UnitContent, UnitDetails},
};

/// How many of a version's latest steps are shown, to help the player tell two versions of a hero apart.
const STEPS_SHOWN: usize = 4;

pub(super) fn describe(
    account: &AccountTx,
    ConflictRecord { id, device, unit, content: remote, details, .. }: ConflictRecord,
) -> Result<Option<Conflict>> {
    // The local steps are read from the point where the received steps begin.
    let read = unit.read(account, details.after.as_slice());
    let (local, local_details) =
        read.unwrap_or_else(|_| (remote.clone(), UnitDetails { changed_at: None, ..details.clone() }));
    let seconds = |details: &UnitDetails| (details.changed_at? / 1000).try_into().ok();
    let (pack, local_at, remote_at) = (account.pack()?, seconds(&local_details), seconds(&details));
    let (sides, differences) = match (local, remote) {
        (UnitContent::Hero(local), UnitContent::Hero(remote)) => {
            let (local_sheet, remote_sheet) = (derive(&pack, &local.hero), derive(&pack, &remote.hero));
            let (local_steps, remote_steps) =
                (done_steps(account, &local, &local_details)?, done_steps(account, &remote, &details)?);
            let shared = local_steps.iter().zip(&remote_steps).take_while(|(a, b)| a.id == b.id).count();
            let sides = (
                describe_hero(&local, &local_steps[shared..], &local_sheet, &remote_sheet),
                describe_hero(&remote, &remote_steps[shared..], &remote_sheet, &local_sheet),
            );
            (Some(sides), differences(&local_sheet, &remote_sheet))
        }
        (local, remote) => (describe_content(&pack, local).zip(describe_content(&pack, remote)), Vec::new()),
    };
    Ok(sides.map(|(local, remote)| Conflict {
        id,
        device,
        ours: local,
        theirs: remote,
        ours_at: local_at,
        theirs_at: remote_at,
        differences,
    }))
}

fn done_steps(account: &AccountTx, file: &HeroFile, details: &UnitDetails) -> Result<Vec<StoredStep>> {
    let mut version = heroes::received_version(account, file, details)?;
    version.steps.truncate(version.steps.len().saturating_sub(version.undone as usize));
    Ok(version.steps)
}

fn describe_hero(file: &HeroFile, own_steps: &[StoredStep], sheet: &Sheet, other: &Sheet) -> ConflictVersion {
    let (own_items, other_items) = (item_counts(sheet), item_counts(other));
    let surplus = |(name, count): (&(&str, &str), &u32)| {
        let surplus = count.saturating_sub(other_items.get(name).copied().unwrap_or(0));
        (surplus > 0).then(|| (Localized { pt: name.0.into(), en: name.1.into() }, surplus))
    };
    ConflictVersion::Hero {
        card: Box::new(HeroCard::new(file.id, sheet.clone())),
        steps: own_steps.iter().rev().take(STEPS_SHOWN).map(|it| it.step.label.clone()).collect(),
        more_steps: own_steps.len().saturating_sub(STEPS_SHOWN) as u32,
        xp: file.hero.xp,
        items: own_items.iter().filter_map(surplus).collect(),
        binned: file.binned,
    }
}

/// Returns how many the hero has of each item, by the item's Portuguese and English names.
fn item_counts(sheet: &Sheet) -> BTreeMap<(&str, &str), u32> {
    let mut counts = BTreeMap::<_, u32>::new();
    for item in sheet.inventory.containers.iter().flat_map(|it| &it.items) {
        let count = counts.entry((&*item.entry.name.pt, &*item.entry.name.en)).or_default();
        *count = count.saturating_add(item.quantity);
    }
    counts
}

fn describe_content(pack: &Pack, content: UnitContent) -> Option<ConflictVersion> {
    Some(match content {
        UnitContent::Page { page, binned } => ConflictVersion::Page {
            title: page.title,
            text: page.sections.into_values().collect::<Vec<_>>().join("\n"),
            binned,
        },
        UnitContent::Note(note) => ConflictVersion::Page { title: note.title, text: note.text, binned: note.binned },
        UnitContent::Scene(scene) => {
            ConflictVersion::Page { title: scene.name, text: String::new(), binned: scene.binned }
        }
        UnitContent::Homebrew(file) => {
            let entry = file.entries.into_iter().next()?;
            ConflictVersion::Homebrew { name: entry.name, text: entry.text, binned: file.deleted }
        }
        UnitContent::Campaign(file) => {
            let fighters =
                file.board.fighters.iter().filter_map(|it| Some((it.display_name(pack), it.vitals(pack)?.hit_points)));
            let (fighters, round) = (fighters.collect(), file.board.round);
            ConflictVersion::Campaign { name: file.name, round, fighters, rules: file.rules, binned: file.binned }
        }
        UnitContent::Hero(_)
        | UnitContent::Portrait(_)
        | UnitContent::Picture(_)
        | UnitContent::Rolls(_)
        | UnitContent::Pass(_) => return None,
    })
}
