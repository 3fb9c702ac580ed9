//! Holding the pack to the SRD's JSON (the 5e-bits database): the same numbers, and none of its sentences.

mod classes;
mod creatures;
mod errata;
mod items;
mod spells;
mod wording;

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::Value;
use taverna_api::content::{Entry, EntryKind, EntryRef};
use taverna_rules::Pack;

pub fn compare(pack: &Pack, folder: &Path) -> Result<()> {
    let mut audit = Audit { pack, folder, compared: 0, differences: Vec::new() };
    spells::compare(&mut audit)?;
    items::compare(&mut audit)?;
    classes::compare(&mut audit)?;
    creatures::compare(&mut audit)?;
    wording::compare(&mut audit)?;
    ensure!(audit.differences.is_empty(), "the pack differs from the SRD:\n{}", audit.differences.join("\n"));
    eprintln!("{} values match the SRD, and no text copies it", audit.compared);
    Ok(())
}

struct Audit<'a> {
    pack: &'a Pack,
    folder: &'a Path,
    compared: u32,
    differences: Vec<String>,
}

impl<'a> Audit<'a> {
    fn read(&self, name: &str) -> Result<Vec<Value>> {
        let path = self.folder.join(name).with_extension("json");
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        serde_json::from_slice(&bytes).with_context(|| format!("{} is no list of records", path.display()))
    }

    /// Each record of a file with its entry. One without an entry is a difference.
    fn paired(&mut self, name: &str, kind: EntryKind) -> Result<Vec<(Value, &'a Entry)>> {
        let mut pairs = Vec::new();
        for record in self.read(name)? {
            let id = EntryRef::new(kind, text(&record["index"]));
            match self.pack.get(&id) {
                Some(entry) => pairs.push((record, entry)),
                None => self.differences.push(format!("{id} is missing")),
            }
        }
        Ok(pairs)
    }

    fn same(&mut self, id: &str, what: &str, ours: impl Serialize, theirs: impl Serialize) {
        let ours = serde_json::json!(ours);
        let right = errata::corrected(id, what, serde_json::json!(theirs));
        self.compared += 1;
        if ours != right {
            self.differences.push(format!("{id}: {what} is {ours}, and should be {right}"));
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The `index` of each record in a list, sorted.
fn indexes(value: &Value) -> Vec<&str> {
    sorted(list(value).iter().map(|record| text(&record["index"])))
}

fn sorted<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort();
    values
}
