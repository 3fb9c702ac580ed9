//! Reads an export that another program has modified, by putting its numbers in quotes or adding keys to it.
//!
//! The pack's types refuse unknown keys, so that a typo in content is an error. Serde also buffers many of those types,
//! so a lenient deserializer could not reach inside them. The JSON is repaired instead, and only if it fails to
//! deserialize as it is.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Under these keys a string of digits is text, and must not be turned into a number.
const TEXT_KEYS: &[&str] = &[
    "aliases",
    "dice",
    "en",
    "family",
    "feminine",
    "gear",
    "group",
    "how",
    "id",
    "masculine",
    "name",
    "note",
    "personality",
    "pt",
    "sections",
    "spends",
    "tags",
    "text",
    "title",
];

const MAX_DROPPED_FIELDS: usize = 16;

/// Deserializes `json`, repairing it if necessary. `unknown_keys` are keys that the caller has already found in a place
/// where they mean nothing.
pub(crate) fn read<T: DeserializeOwned>(mut json: Value, mut unknown_keys: Vec<String>) -> serde_json::Result<T> {
    if let Ok(value) = T::deserialize(&json) {
        return Ok(value);
    }
    unquote_numbers(&mut json, false);
    let mut dropped = Vec::new();
    let mut result = loop {
        let error = match T::deserialize(&without_fields(&json, &dropped)) {
            Ok(value) => break value,
            Err(error) => error,
        };
        let rejected_key =
            error.to_string().strip_prefix("unknown field `").and_then(|it| Some(it.split_once('`')?.0.into()));
        let dropped_before = dropped.len();
        for key in rejected_key.into_iter().chain(unknown_keys.drain(..)) {
            collect_fields(&json, &key, &mut dropped);
        }
        if dropped.len() == dropped_before || dropped.len() > MAX_DROPPED_FIELDS {
            return Err(error);
        }
    };
    // A key with the same name may be valid elsewhere in the file, so each dropped field is restored if the JSON still
    // deserializes with it.
    for index in (0..dropped.len()).rev() {
        let pair = dropped.remove(index);
        match T::deserialize(&without_fields(&json, &dropped)) {
            Ok(value) => result = value,
            Err(_) => dropped.insert(index, pair),
        }
    }
    Ok(result)
}

fn unquote_numbers(json: &mut Value, is_text: bool) {
    match json {
        Value::String(text) if !is_text => {
            if let Ok(number) = text.trim().parse::<i64>() {
                *json = number.into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|it| unquote_numbers(it, is_text && it.is_string())),
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(key, it)| unquote_numbers(it, is_text || TEXT_KEYS.contains(&key.as_str())));
        }
        _ => {}
    }
}

/// Adds to `pairs` each distinct value that `key` has anywhere in `json`.
fn collect_fields<'a>(json: &'a Value, key: &str, pairs: &mut Vec<(&'a String, &'a Value)>) {
    let pair = json.as_object().and_then(|fields| fields.get_key_value(key));
    pairs.extend(pair.filter(|pair| pairs.len() <= MAX_DROPPED_FIELDS && !pairs.contains(pair)));
    let children = json.as_array().into_iter().flatten().chain(json.as_object().into_iter().flat_map(|it| it.values()));
    children.for_each(|it| collect_fields(it, key, pairs));
}

fn without_fields(json: &Value, pairs: &[(&String, &Value)]) -> Value {
    match json {
        Value::Array(items) => items.iter().map(|it| without_fields(it, pairs)).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|pair| !pairs.contains(pair));
            kept.map(|(key, it)| (key.clone(), without_fields(it, pairs))).collect()
        }
        other => other.clone(),
    }
}
