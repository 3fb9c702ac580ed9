//! Finds and replaces the references between the parts of an archive.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_content::{Data, Serializer, Value};
use taverna_api::files::FileError;
use taverna_content::{Activity, EffectKind, Entry, EntryRef, HOMEBREW_PREFIX};

use taverna_rules::hero::InstanceId;

use crate::{Archive, HomebrewFile};

/// Returns the id of every [`EntryRef`] in the value, however deeply nested. Text that only looks like one is ignored.
pub fn entry_ids_in(value: &impl Serialize) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let mut pending = Vec::from_iter(Serializer::new().human_readable().serialize(value));
    while let Some(value) = pending.pop() {
        match value {
            Value::Struct(it) if it.name == EntryRef::SERIALIZED_NAME => {
                let Data::NewType { value: Value::String(text) } = it.data else { continue };
                ids.extend(text.parse().ok().map(|it: InstanceId| it.entry.id.to_string()));
            }
            Value::Struct(it) => pending.extend(fields_of(it.data)),
            Value::Enum(it) => pending.extend(fields_of(it.data)),
            Value::Seq(values) | Value::Tuple(values) => pending.extend(values),
            Value::Map(pairs) => pending.extend(pairs.into_iter().flat_map(<[_; 2]>::from)),
            Value::Option(value) => pending.extend(value.map(|it| *it)),
            Value::Unit | Value::Bool(_) | Value::Number(_) | Value::Char(_) | Value::String(_) | Value::Bytes(_) => {}
        }
    }
    ids
}

fn fields_of(data: Data) -> Vec<Value> {
    match data {
        Data::Unit => Vec::new(),
        Data::NewType { value } => vec![value],
        Data::Tuple { values } => values,
        Data::Struct { fields } => fields.into_iter().map(|(_, value)| value).collect(),
    }
}

/// Returns every word that could be a UUID or the id of an entry. This is for the steps of a history, which are JSON
/// patches and so have no type.
pub fn ids_in_text<'a>(texts: impl IntoIterator<Item = &'a String>) -> BTreeSet<String> {
    let words = texts.into_iter().flat_map(|text| text.split(|c| !is_id_char(c)));
    words.filter(|word| word.contains('-')).map(String::from).collect()
}

/// Returns the homebrew in `available` that `ids` refer to, directly or through other homebrew, in its original order.
pub fn referenced_homebrew(mut ids: BTreeSet<String>, available: Vec<HomebrewFile>) -> Vec<HomebrewFile> {
    let (mut used, mut pools) = (vec![false; available.len()], BTreeSet::new());
    loop {
        let is_needed =
            |entry: &Entry| ids.contains(entry.id.as_str()) || pools_given(entry).any(|pool| pools.contains(pool));
        let found: Vec<_> = (0..available.len())
            .filter(|index| !used[*index] && available[*index].entries.iter().any(is_needed))
            .collect();
        if found.is_empty() {
            return available.into_iter().zip(used).filter_map(|(homebrew, used)| used.then_some(homebrew)).collect();
        }
        for index in found {
            let entries = &available[index].entries;
            used[index] = true;
            ids.extend(entry_ids_in(entries));
            // An entry that was invented for a choice has that choice's path as a tag, as in `class:hb-…/style`.
            let choice_owners = entries.iter().flat_map(|entry| &entry.tags).filter_map(|tag| tag.split_once('/'));
            ids.extend(choice_owners.filter_map(|(owner, _)| Some(owner.parse::<EntryRef>().ok()?.id.to_string())));
            let is_own = |pool: &&str| entries.iter().flat_map(pools_given).any(|own| own == *pool);
            let borrowed = entries.iter().flat_map(pools_used).filter(|pool| !is_own(pool));
            pools.extend(borrowed.filter(|pool| pool.starts_with(HOMEBREW_PREFIX)).map(String::from));
        }
    }
}

fn pools_given(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.effects.iter().filter_map(|effect| match &effect.kind {
        EffectKind::Resource { id, .. } => Some(id.as_str()),
        _ => None,
    })
}

/// Returns the pools that the entry spends or restores. Another entry may be the one that gives them.
fn pools_used(entry: &Entry) -> Vec<&str> {
    let (activities, spent): (Vec<_>, Vec<_>) = entry.effects.iter().filter_map(|it| it.kind.activity()).unzip();
    let activities = activities.into_iter().chain(entry.spell().map(|it| &it.does)).flat_map(Activity::with_outcomes);
    let restored = activities.filter_map(|activity| Some(&activity.restores.as_ref()?.resource));
    spent.into_iter().flatten().chain(restored).map(|id| id.as_str()).collect()
}

/// Returns a copy of the archive with each key of `new_ids` replaced by its value. A homebrew feature's id starts with
/// its entry's id, so it changes too. This works on the JSON text, because ids are also in what has no
/// type: the steps of a history, the mentions in a journal's text, and the paths of choices and resources.
pub fn replace_ids(archive: &Archive, new_ids: &BTreeMap<String, String>) -> Result<Archive, FileError> {
    let json = serde_json::to_string(archive).map_err(FileError::damaged)?;
    let mut changed = String::with_capacity(json.len());
    for piece in json.split_inclusive(|c| !is_id_char(c)) {
        let word = piece.trim_end_matches(|c| !is_id_char(c));
        let prefix_ends = word.match_indices('-').map(|(index, _)| index).filter(|_| word.starts_with(HOMEBREW_PREFIX));
        match prefix_ends.chain([word.len()]).find_map(|end| Some((new_ids.get(&word[..end])?, end))) {
            Some((new_id, end)) => changed.extend([new_id, &piece[end..]]),
            None => changed.push_str(piece),
        }
    }
    serde_json::from_str(&changed).map_err(FileError::damaged)
}

fn is_id_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reference_is_found_by_its_type_and_not_in_text() {
        let entry = |id: &str| id.parse::<EntryRef>().unwrap();
        let by_key = BTreeMap::from([(entry("item:hb-key"), vec![Some(entry("spell:hb-nested"))])]);
        assert_eq!(entry_ids_in(&(by_key, "item:hb-text")), ["hb-key", "hb-nested"].map(String::from).into());
    }
}
