//! The rows of a 5etools file. A collection may be tens of megabytes, so a row is loaded only while it is read.

use std::{
    cell::Cell,
    collections::{BTreeMap, HashMap},
};

use serde_json::{Value, value::RawValue};
use smol_str::SmolStr;
use taverna_api::{files::FileError, forge::MAX_HOMEBREW_ENTRIES, report::OmissionReason};
use taverna_content::Ruleset;

use super::KINDS;
use crate::{json::JsonNode, recipes, reporter::Reporter};

const MAX_ROWS: usize = 5 * MAX_HOMEBREW_ENTRIES;
const MAX_ROW_BYTES: usize = 500_000;
const MAX_COPY_DEPTH: usize = 5;
/// Other rows may load a row many times, so the bytes that are loaded are limited to this many times the file's size.
const MAX_LOADS: usize = 6;
/// The kinds whose rows are parts of other entries.
const PARTS: [&str; 3] = ["classFeature", "subclassFeature", "legendaryGroup"];

pub struct BrewFile<'a> {
    pub meta: Value,
    rows: BTreeMap<String, Vec<Row<'a>>>,
    /// The position of each row, by its kind and its [`Row::key`].
    positions: HashMap<(String, String), usize>,
    bytes_left: Cell<usize>,
}

pub struct Row<'a> {
    pub name: String,
    source: String,
    /// What tells this row from others of its kind and name: its class, its subclass, its level or its race.
    owner: String,
    json: &'a RawValue,
    is_loaded: Cell<bool>,
}

impl<'a> Row<'a> {
    fn new(kind: &str, json: &'a RawValue) -> Self {
        let value = parse(json).unwrap_or_default();
        let node = JsonNode::new(&value);
        let keys: &[_] = match kind {
            "classFeature" => &["className", "level"],
            "subclassFeature" => &["className", "subclassShortName", "level"],
            "subclass" => &["className"],
            "subrace" => &["raceName"],
            _ => &[],
        };
        let owner = keys.iter().map(|it| format!("|{}", node.at(it).one_line())).collect();
        let name = node.first_of(&["name", "raceName", "abbreviation"]).one_line();
        Self {
            name,
            source: node.first_of(&["source", "inherits.source"]).one_line(),
            owner,
            json,
            is_loaded: Cell::new(false),
        }
    }

    fn key(&self) -> String {
        format!("{}{}", self.name, self.owner).to_lowercase()
    }

    /// The id depends on the name and the source, so a newer version of the file updates the entry.
    pub fn id(&self, kind: &str) -> SmolStr {
        recipes::id_from(&format!("5etools {kind} {} {}", self.key(), self.source.to_lowercase()))
    }
}

impl<'a> BrewFile<'a> {
    pub fn parse(json: &'a str) -> Result<Self, FileError> {
        let top: BTreeMap<String, &RawValue> = serde_json::from_str(json).map_err(|_| FileError::OtherJson)?;
        let meta = top.get("_meta").and_then(|it| parse(it)).unwrap_or_default();
        let bytes_left = Cell::new((json.len() + MAX_ROW_BYTES) * MAX_LOADS);
        let (mut file, mut count) = (Self { meta, rows: BTreeMap::new(), positions: HashMap::new(), bytes_left }, 0);
        for (kind, list) in top.into_iter().filter(|(kind, _)| !kind.starts_with(['_', '$'])) {
            let list: Vec<&RawValue> = serde_json::from_str(list.get()).unwrap_or_default();
            count += list.len();
            if count > MAX_ROWS {
                return Err(FileError::TooManyValues);
            }
            let rows: Vec<_> = list.into_iter().map(|it| Row::new(&kind, it)).collect();
            file.positions.extend(rows.iter().enumerate().rev().map(|(at, row)| ((kind.clone(), row.key()), at)));
            file.rows.insert(kind, rows);
        }
        Ok(file)
    }

    pub fn name(&self) -> String {
        JsonNode::new(&self.meta).first_of(&["sources.0.full", "sources.0.json"]).one_line()
    }

    pub fn ruleset(&self) -> Ruleset {
        if self.meta["edition"] == "one" { Ruleset::Of2024 } else { Ruleset::Of2014 }
    }

    pub fn has_source(&self, source: &str) -> bool {
        let source = source.split('|').next().unwrap_or_default();
        JsonNode::new(&self.meta)
            .at("sources")
            .list()
            .iter()
            .take(100)
            .any(|it| it.at("json").text().eq_ignore_ascii_case(source))
    }

    pub fn rows(&self, kind: &str) -> &[Row<'a>] {
        self.rows.get(kind).map_or(&[], Vec::as_slice)
    }

    /// Loads the row with this key, such as "Rage|Barbarian|1" for a class's feature.
    pub fn find(&self, kind: &str, key: &str) -> Option<Value> {
        self.load(kind, self.row(kind, key)?).ok()
    }

    pub fn load(&self, kind: &str, row: &Row) -> Result<Value, OmissionReason> {
        self.load_copying(kind, row, MAX_COPY_DEPTH)
    }

    /// Counts the parts that other entries took in, and reports every row that nothing has read.
    pub fn account_for_the_rest(&self, reporter: &mut Reporter) -> Vec<(&'static str, u32)> {
        // These kinds only describe the others, or say how another app should show them.
        let is_auxiliary =
            |kind: &str| kind.ends_with("Fluff") || kind.starts_with("foundry") || kind.starts_with("roll20");
        let others = self.rows.iter().filter(|(kind, _)| !is_auxiliary(kind) && KINDS.iter().all(|it| it.0 != *kind));
        for (kind, rows) in others {
            let why = if PARTS.contains(&&**kind) { OmissionReason::NeedsAnother } else { OmissionReason::NoPlace };
            let unread = rows.iter().filter(|it| !it.is_loaded.get());
            unread.for_each(|it| reporter.left_out(if it.name.is_empty() { kind } else { &it.name }, why));
        }
        let loaded = |kind| (kind, self.rows(kind).iter().filter(|it| it.is_loaded.get()).count() as u32);
        PARTS.into_iter().map(loaded).filter(|(_, count)| *count > 0).collect()
    }

    fn row(&self, kind: &str, key: &str) -> Option<&Row<'a>> {
        self.rows(kind).get(*self.positions.get(&(kind.to_owned(), key.to_lowercase()))?)
    }

    /// A row with `_copy` has every key of another row, with changes to its lists.
    fn load_copying(&self, kind: &str, row: &Row, depth: usize) -> Result<Value, OmissionReason> {
        let bytes = Some(row.json.get().len()).filter(|it| *it <= MAX_ROW_BYTES);
        self.bytes_left
            .set(bytes.and_then(|it| self.bytes_left.get().checked_sub(it)).ok_or(OmissionReason::OverTheLimit)?);
        row.is_loaded.set(true);
        let Some(Value::Object(mut own)) = parse(row.json).filter(|_| !row.name.is_empty()) else {
            return Err(OmissionReason::Unreadable);
        };
        let Some(copy) = own.remove("_copy") else { return Ok(own.into()) };
        let original =
            serde_json::value::to_raw_value(&copy).ok().and_then(|it| self.row(kind, &Row::new(kind, &it).key()));
        let original =
            original.filter(|it| depth > 0 && !std::ptr::eq(it.json, row.json)).ok_or(OmissionReason::NeedsAnother)?;
        let Value::Object(mut merged) = self.load_copying(kind, original, depth - 1)? else {
            return Err(OmissionReason::Unreadable);
        };
        merged.extend(own);
        for (key, changes) in copy["_mod"].as_object().into_iter().flatten() {
            let list = merged.entry(key).or_insert(Value::Array(Vec::new())).as_array_mut();
            list.into_iter()
                .for_each(|list| one_or_many(changes).iter().take(100).for_each(|change| apply(change, list)));
        }
        Ok(merged.into())
    }
}

fn parse(json: &RawValue) -> Option<Value> {
    serde_json::from_str(Some(json.get()).filter(|it| it.len() <= MAX_ROW_BYTES)?).ok()
}

fn one_or_many(value: &Value) -> &[Value] {
    match value {
        Value::Array(values) => values,
        Value::Null => &[],
        _ => std::slice::from_ref(value),
    }
}

fn apply(change: &Value, list: &mut Vec<Value>) {
    let items = one_or_many(&change["items"]).iter().cloned();
    match change["mode"].as_str().unwrap_or_default() {
        "appendArr" | "appendIfNotExistsArr" | "insertArr" => list.extend(items),
        "prependArr" => drop(list.splice(..0, items)),
        "removeArr" => list.retain(|it| !one_or_many(&change["names"]).contains(&it["name"])),
        "replaceArr" | "replaceOrAppendArr" => {
            let replaced = list
                .iter()
                .position(|it| it["name"] == change["replace"])
                .map_or(list.len()..list.len(), |at| at..at + 1);
            drop(list.splice(replaced, items));
        }
        _ => {}
    }
}
