//! Finds and replaces the references between the parts of an archive. Ids are searched for in the JSON text, because
//! they also appear inside the ids of choices and inside the steps of a history.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use taverna_api::{content::HOMEBREW_PREFIX, files::FileError};

use crate::{Archive, HomebrewFile};

/// Returns every word in the value's JSON that could be a UUID or the id of an entry.
pub fn ids_in(value: &impl Serialize) -> BTreeSet<String> {
    let json = serde_json::to_string(value).unwrap_or_default();
    json.split(|c| !is_id_char(c)).filter(|word| word.contains('-')).map(String::from).collect()
}

/// Returns the homebrew in `available` that `ids` refer to, directly or through other homebrew, in its original order.
pub fn referenced_homebrew(mut ids: BTreeSet<String>, available: Vec<HomebrewFile>) -> Vec<HomebrewFile> {
    let mut used = vec![false; available.len()];
    loop {
        let is_referenced =
            |homebrew: &HomebrewFile| homebrew.entries.iter().any(|entry| ids.contains(entry.id.as_str()));
        let found: Vec<_> =
            (0..available.len()).filter(|index| !used[*index] && is_referenced(&available[*index])).collect();
        if found.is_empty() {
            return available.into_iter().zip(used).filter_map(|(homebrew, used)| used.then_some(homebrew)).collect();
        }
        for index in found {
            used[index] = true;
            ids.extend(ids_in(&available[index].entries));
        }
    }
}

/// Returns a copy of the archive with each key of `new_ids` replaced by its value. A homebrew feature's id starts with
/// its entry's id, so it changes too.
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
