//! Compares the pack with the SRD's data: the 5e-bits database for 2014, and Open5e's for 2024. The pack must have the
//! same numbers, and must copy none of its sentences.

mod classes;
mod creatures;
mod errata;
mod items;
mod open5e;
mod spells;
mod wording;

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::Value;
use taverna_content::{Entry, EntryKind, EntryRef, Ruleset};
use taverna_rules::Pack;

pub fn compare(pack: &Pack, folder: &Path) -> Result<()> {
    let mut audit = Audit { pack, folder, compared: 0, differences: Vec::new() };
    match pack.ruleset() {
        Ruleset::Of2014 => {
            spells::compare(&mut audit)?;
            items::compare(&mut audit)?;
            classes::compare(&mut audit)?;
            creatures::compare(&mut audit)?;
        }
        Ruleset::Of2024 => open5e::compare(&mut audit)?,
    }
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
    fn read_records(&self, name: &str) -> Result<Vec<Value>> {
        let path = self.folder.join(name).with_extension("json");
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        serde_json::from_slice(&bytes).with_context(|| format!("{} is no list of records", path.display()))
    }

    /// Returns each record of a file with its pack entry. A record without an entry is reported as a difference.
    fn records_with_entries(&mut self, name: &str, kind: EntryKind) -> Result<Vec<(Value, &'a Entry)>> {
        let mut pairs = Vec::new();
        for record in self.read_records(name)? {
            let id = EntryRef::new(kind, text(&record["index"]));
            match self.pack.get(&id) {
                Some(entry) => pairs.push((record, entry)),
                None => self.differences.push(format!("{id} is missing")),
            }
        }
        Ok(pairs)
    }

    fn compare(&mut self, id: &str, field: &str, pack_value: impl Serialize, srd_value: impl Serialize) {
        let expected = errata::corrected_value(id, field, serde_json::json!(srd_value));
        self.expect(id, field, serde_json::json!(pack_value), expected);
    }

    fn expect(&mut self, id: &str, field: &str, pack_value: Value, expected: Value) {
        self.compared += 1;
        if pack_value != expected {
            self.differences.push(format!("{id}: {field} is {pack_value}, and should be {expected}"));
        }
    }
}

/// Turns an English name into an id: "Thieves' Tools" becomes `thieves-tools`.
pub fn slug(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("-")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Returns the `index` of each record in a list, sorted.
fn indexes(value: &Value) -> Vec<&str> {
    sorted(list(value).iter().map(|record| text(&record["index"])))
}

fn sorted<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort();
    values
}
