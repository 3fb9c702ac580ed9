//! The races, backgrounds and subclasses of 2014, as a 2024 hero can take them. Both packs use the same ids, so these
//! copies get a suffix, and so do the features and states that belong to them alone.

use std::collections::BTreeSet;

use serde_json::Value;
use smol_str::format_smolstr;
use taverna_content::{Entry, EntryKind, EntryRef, OLDER_SUFFIX, language::Localized};

use super::Pack;

const OFFERED: [EntryKind; 3] = [EntryKind::Race, EntryKind::Background, EntryKind::Subclass];

pub(super) fn copies(earlier: &Pack) -> Vec<Entry> {
    let of_classes = with_parts(earlier, &[EntryKind::Class], &BTreeSet::new());
    let renamed = with_parts(earlier, &OFFERED, &of_classes);
    let copy = |entry: &Entry| {
        let mut json = serde_json::to_value(entry).ok()?;
        for_each_reference(&mut json, &mut |reference, text| {
            if renamed.contains(&reference) {
                text.push_str(OLDER_SUFFIX);
            }
        });
        let mut copy: Entry = serde_json::from_value(json).ok()?;
        copy.id = format_smolstr!("{}{OLDER_SUFFIX}", copy.id);
        if OFFERED.contains(&copy.kind()) {
            let year = |name: &str| format_smolstr!("{name} ({})", earlier.ruleset());
            for name in copy.titles.values_mut().chain([&mut copy.name]) {
                *name = Localized { pt: year(&name.pt), en: year(&name.en) };
            }
        }
        Some(copy)
    };
    earlier.entries().filter(|it| renamed.contains(&it.reference())).filter_map(copy).collect()
}

/// Returns the entries of these kinds, with the features and states that they lead to, apart from those in `except`.
fn with_parts(pack: &Pack, kinds: &[EntryKind], except: &BTreeSet<EntryRef>) -> BTreeSet<EntryRef> {
    let mut pending: Vec<_> = kinds.iter().flat_map(|kind| pack.of_kind(*kind)).map(Entry::reference).collect();
    let mut found = BTreeSet::new();
    while let Some(next) = pending.pop() {
        let effects = pack.own(&next).filter(|_| !except.contains(&next)).map(|it| &it.effects);
        if let Some(mut effects) = effects.filter(|_| found.insert(next)).and_then(|it| serde_json::to_value(it).ok()) {
            without_conditions(&mut effects);
            for_each_reference(&mut effects, &mut |reference, _| {
                pending.extend(matches!(reference.kind, EntryKind::Feature | EntryKind::State).then_some(reference));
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
