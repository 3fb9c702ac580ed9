//! The files of the 2024 pack, which say how each entry differs from that of 2014, so that nothing is written twice.

use serde::{Deserialize, de::Error};
use serde_json::{Map, Value};
use taverna_content::{Entry, EntryRef};

use super::{FORMAT, Pack, PackError};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RevisionFile {
    format: u32,
    /// The entries that are as in the earlier pack.
    #[serde(default)]
    same: Vec<EntryRef>,
    /// The entries that differ. Each has its `kind` and `id`, and the keys that are replaced, or removed by `null`.
    #[serde(default)]
    changed: Vec<Map<String, Value>>,
    /// The entries that are written whole.
    #[serde(default)]
    entries: Vec<Entry>,
}

/// Reads one file, and returns the entries that it shares with `earlier`, and its own.
pub(super) fn read(earlier: &Pack, name: &str, json: &str) -> Result<(Vec<EntryRef>, Vec<Entry>), PackError> {
    let unreadable = |source| PackError::Unreadable { file: name.to_owned(), source };
    let RevisionFile { format, same, changed, entries } = serde_json::from_str(json).map_err(unreadable)?;
    if format != FORMAT {
        return Err(PackError::Format { file: name.to_owned(), found: format });
    } else if let Some(unknown) = same.iter().find(|it| earlier.own(it).is_none()) {
        return Err(unreadable(Error::custom(format!("{unknown} is not in the earlier pack"))));
    }
    let changed: serde_json::Result<Vec<_>> = changed.into_iter().map(|it| with_changes(earlier, it)).collect();
    Ok((same, changed.map_err(unreadable)?.into_iter().chain(entries).collect()))
}

fn with_changes(earlier: &Pack, changes: Map<String, Value>) -> serde_json::Result<Entry> {
    let text = |key| changes.get(key).and_then(Value::as_str).unwrap_or_default();
    let id: EntryRef = format!("{}:{}", text("kind"), text("id")).parse().map_err(Error::custom)?;
    let old = earlier.own(&id).ok_or_else(|| Error::custom(format!("{id} is not in the earlier pack")))?;
    let mut keys: Map<String, Value> = serde_json::from_value(serde_json::to_value(old)?)?;
    keys.extend(changes);
    keys.retain(|_, value| !value.is_null());
    serde_json::from_value(Value::Object(keys)).map_err(|error| Error::custom(format!("{id}: {error}")))
}
