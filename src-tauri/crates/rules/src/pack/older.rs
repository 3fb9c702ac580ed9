//! The races, backgrounds and subclasses of 2014, as a 2024 hero can take them. Both packs use the same ids, so these
//! copies get a suffix, and so do the features and states that belong to them alone. An import copies any other entry
//! in the same way, as homebrew.

use std::collections::BTreeSet;

use serde_json::Value;
use smol_str::{SmolStr, format_smolstr};
use taverna_content::{Entry, EntryKind, EntryRef, Facts, HOMEBREW_PREFIX, OLDER_SUFFIX, Origin, language::Localized};

use super::Pack;

const OFFERED: [EntryKind; 3] = [EntryKind::Race, EntryKind::Background, EntryKind::Subclass];

pub(super) fn copies(earlier: &Pack) -> Vec<Entry> {
    let offered = OFFERED.iter().flat_map(|kind| earlier.of_kind(*kind));
    let renamed = with_parts(earlier, offered, &parts_of_classes(earlier));
    let copy = |entry| copy_with_ids(earlier, entry, &renamed, &|it| format_smolstr!("{}{OLDER_SUFFIX}", it.id));
    earlier.entries().filter(|it| renamed.contains(&it.reference())).filter_map(copy).collect()
}

impl Pack {
    /// Copies one of this pack's entries as homebrew, followed by its features, for a hero of the other ruleset. That
    /// hero's own pack has another entry under the same id.
    pub fn homebrew_copy(&self, entry: &Entry) -> Vec<Entry> {
        let mut whole = entry.clone();
        if let Facts::Race(race) = &mut whole.facts {
            let inherited = race.parent.take().and_then(|it| self.get(&it));
            whole.effects.extend(inherited.into_iter().flat_map(|it| it.effects.clone()));
        }
        let renamed = with_parts(self, [&whole].into_iter(), &parts_of_classes(self));
        let id = format_smolstr!("{HOMEBREW_PREFIX}{}-{}", self.ruleset(), entry.id);
        let new_id = |it: &EntryRef| if entry.is(it) { id.clone() } else { format_smolstr!("{id}-{}", it.id) };
        let parts = renamed.iter().filter(|it| !entry.is(it)).filter_map(|it| self.get(it));
        let copies = [&whole].into_iter().chain(parts).filter_map(|it| copy_with_ids(self, it, &renamed, &new_id));
        copies.map(|it| Entry { origin: Origin::Homebrew, ..it }).collect()
    }
}

/// Copies an entry, with a new id for itself and for each reference in `renamed`. Its name gets the pack's year.
fn copy_with_ids(
    pack: &Pack,
    entry: &Entry,
    renamed: &BTreeSet<EntryRef>,
    new_id: &dyn Fn(&EntryRef) -> SmolStr,
) -> Option<Entry> {
    let mut json = serde_json::to_value(entry).ok()?;
    for_each_reference(&mut json, &mut |reference, text| {
        if renamed.contains(&reference) {
            *text = EntryRef::new(reference.kind, new_id(&reference)).to_string();
        }
    });
    let mut copy = Entry { id: new_id(&entry.reference()), ..serde_json::from_value(json).ok()? };
    if !is_a_part(copy.kind()) {
        let year = |name: &str| format_smolstr!("{name} ({})", pack.ruleset());
        for name in copy.titles.values_mut().chain([&mut copy.name]) {
            *name = Localized { pt: year(&name.pt), en: year(&name.en) };
        }
    }
    Some(copy)
}

fn is_a_part(kind: EntryKind) -> bool {
    matches!(kind, EntryKind::Feature | EntryKind::State)
}

fn parts_of_classes(pack: &Pack) -> BTreeSet<EntryRef> {
    with_parts(pack, pack.of_kind(EntryKind::Class), &BTreeSet::new())
}

/// Returns these entries, with the features and states that they lead to, apart from those in `except`.
fn with_parts<'a>(
    pack: &'a Pack,
    entries: impl Iterator<Item = &'a Entry>,
    except: &BTreeSet<EntryRef>,
) -> BTreeSet<EntryRef> {
    let (mut pending, mut found): (Vec<_>, _) = (entries.collect(), BTreeSet::new());
    while let Some(next) = pending.pop() {
        let is_new = !except.contains(&next.reference()) && found.insert(next.reference());
        if let Some(mut effects) = is_new.then(|| serde_json::to_value(&next.effects).ok()).flatten() {
            without_conditions(&mut effects);
            for_each_reference(&mut effects, &mut |reference, _| {
                pending.extend(pack.own(&reference).filter(|it| is_a_part(it.kind())));
            });
        }
    }
    found
}

/// Removes the references to entries that are only asked about, resisted or ended, since those are not parts.
fn without_conditions(json: &mut Value) {
    match json {
        Value::Array(list) => list.iter_mut().for_each(without_conditions),
        Value::Object(keys) => {
            keys.retain(|key, _| !["when", "immune-to", "ends"].contains(&key.as_str()));
            keys.values_mut().for_each(without_conditions);
        }
        _ => {}
    }
}

fn for_each_reference(json: &mut Value, visit: &mut impl FnMut(EntryRef, &mut String)) {
    match json {
        Value::String(text) => text.parse().into_iter().for_each(|reference| visit(reference, text)),
        Value::Array(list) => list.iter_mut().for_each(|it| for_each_reference(it, visit)),
        Value::Object(keys) => keys.values_mut().for_each(|it| for_each_reference(it, visit)),
        _ => {}
    }
}
