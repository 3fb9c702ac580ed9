//! What an archive's parts say of one another. Ids are found in its JSON text, since they also sit inside the ids of
//! choices and inside the steps of a history.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use taverna_api::{content::HOMEBREW_PREFIX, files::FileFault};

use crate::{Archive, BrewFile};

/// Every word that could be an id: a UUID, or the id of an entry.
pub fn ids_in(value: &impl Serialize) -> BTreeSet<String> {
    let json = serde_json::to_string(value).unwrap_or_default();
    json.split(|c| !is_of_an_id(c)).filter(|word| word.contains('-')).map(String::from).collect()
}

/// Those of `all` that these ids name, with whatever they need in turn, in their order.
pub fn homebrew_for(mut ids: BTreeSet<String>, all: Vec<BrewFile>) -> Vec<BrewFile> {
    let mut used = vec![false; all.len()];
    loop {
        let is_named = |brew: &BrewFile| brew.entries.iter().any(|entry| ids.contains(entry.id.as_str()));
        let found: Vec<_> = (0..all.len()).filter(|at| !used[*at] && is_named(&all[*at])).collect();
        if found.is_empty() {
            return all.into_iter().zip(used).filter_map(|(brew, used)| used.then_some(brew)).collect();
        }
        for at in found {
            used[at] = true;
            ids.extend(ids_in(&all[at].entries));
        }
    }
}

/// The archive with these ids replaced wherever they stand. A feature's id follows its entry's.
pub fn renamed(archive: &Archive, names: &BTreeMap<String, String>) -> Result<Archive, FileFault> {
    let json = serde_json::to_string(archive).map_err(FileFault::damaged)?;
    let mut changed = String::with_capacity(json.len());
    for piece in json.split_inclusive(|c| !is_of_an_id(c)) {
        let word = piece.trim_end_matches(|c| !is_of_an_id(c));
        let stems = word.match_indices('-').map(|(at, _)| at).filter(|_| word.starts_with(HOMEBREW_PREFIX));
        match stems.chain([word.len()]).find_map(|end| Some((names.get(&word[..end])?, end))) {
            Some((name, end)) => changed.extend([name, &piece[end..]]),
            None => changed.push_str(piece),
        }
    }
    serde_json::from_str(&changed).map_err(FileFault::damaged)
}

fn is_of_an_id(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-'
}
