//! Compares the 2024 pack with Open5e's records of SRD 5.2.1. A record is matched by its English name.

mod classes;
mod creatures;
mod errata;
mod items;
mod spells;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use taverna_content::{Entry, EntryKind};

use super::{Audit, slug, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    spells::compare(audit)?;
    items::compare(audit)?;
    classes::compare(audit)?;
    creatures::compare(audit)
}

impl<'a> Audit<'a> {
    /// Returns the fields of each record in a file, with the record's key as `key`.
    fn open5e_records(&self, name: &str) -> Result<Vec<Value>> {
        let with_key = |mut record: Value| {
            record["fields"]["key"] = json!(key(&record["pk"]));
            record["fields"].take()
        };
        Ok(self.read_records(&format!("open5e/{name}"))?.into_iter().map(with_key).collect())
    }

    fn entry_named(&self, kind: EntryKind, record: &Value) -> Option<&'a Entry> {
        let wanted = slug(text(&record["name"]));
        let entries = || self.pack.of_kind(kind);
        entries().find(|it| slug(&it.name.en) == wanted).or_else(|| entries().find(|it| it.id == wanted))
    }

    /// Returns each record of a file with its entry. A record without an entry is reported as a difference.
    fn named_records(&mut self, name: &str, kind: EntryKind) -> Result<Vec<(Value, &'a Entry)>> {
        let mut pairs = Vec::new();
        for record in self.open5e_records(name)? {
            match self.entry_named(kind, &record) {
                Some(entry) => pairs.push((record, entry)),
                None => self.differences.push(format!("{kind} {} is missing", record["name"])),
            }
        }
        Ok(pairs)
    }

    fn compare_record(&mut self, id: &str, field: &str, pack_value: impl Serialize, record_value: impl Serialize) {
        let expected = errata::corrected_value(id, field).unwrap_or_else(|| json!(record_value));
        self.expect(id, field, json!(pack_value), expected);
    }
}

/// Returns a record's key without its document's prefix.
fn key(value: &Value) -> &str {
    text(value).trim_start_matches("srd-2024_")
}

/// Reads a number that a record may write as text, and multiplies it by `scale`.
fn scaled(value: &Value, scale: f64) -> i64 {
    (value.as_f64().or_else(|| text(value).parse().ok()).unwrap_or(0.0) * scale).round() as i64
}
