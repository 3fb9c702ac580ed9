//! Compiles the parts of a recipe that are JSON in the pack's format: an effect without a short form, and `more`.

use serde_json::{Map, Value};
use taverna_api::forge::{FieldError, MAX_TEXT, THIS_CLASS, TYPED, TYPED_ONE, more_of};
use taverna_content::{Effect, Entry};

use super::HomebrewCompiler;

/// The most bytes of JSON in one part. The longest built-in effect is well under this.
const MAX_JSON_BYTES: usize = 20_000;

impl HomebrewCompiler<'_> {
    pub(super) fn raw_effect(&mut self, path: &str, json: &str) -> Option<Effect> {
        let effect = Effect::from_json(&self.resolved(path, json)?.to_string()).ok();
        self.require(effect.is_some(), path, FieldError::OutOfRange);
        effect
    }

    /// Replaces the entry's rarer keys with those of `more`, apart from the `kept` one.
    pub(super) fn apply_more(&mut self, path: &str, entry: &mut Entry, more: Option<&str>, kept: Option<&str>) {
        let path = format!("{path}more");
        let Some(Value::Object(mut more)) = more.and_then(|json| self.resolved(&path, json)) else { return };
        let Ok(Value::Object(mut whole)) = serde_json::to_value(&*entry) else { return };
        for key in more_of(entry.kind()).keys().iter().map(|it| it.name).filter(|it| Some(*it) != kept) {
            whole.remove(key);
            whole.extend(more.remove_entry(key));
        }
        match serde_json::from_value(Value::Object(whole)) {
            Ok(changed) => *entry = changed,
            Err(_) => self.report(&path, FieldError::OutOfRange),
        }
    }

    /// Returns the JSON with everything that was typed parsed, or `None` if any of it is wrong or missing.
    fn resolved(&mut self, path: &str, json: &str) -> Option<Value> {
        let earlier_errors = self.errors.len();
        let mut value = Some(json).filter(|it| it.len() <= MAX_JSON_BYTES).and_then(|it| serde_json::from_str(it).ok());
        self.require(value.is_some(), path, FieldError::TooLong(MAX_JSON_BYTES as u32));
        value.iter_mut().for_each(|value| self.resolve(path, value));
        value.filter(|_| self.errors.len() == earlier_errors)
    }

    fn resolve(&mut self, path: &str, value: &mut Value) {
        if let Some(typed) = value[TYPED_ONE].as_str() {
            let part = self.parse_single_part(path, typed);
            *value = serde_json::to_value(self.required(path, &part)).unwrap_or_default();
            return;
        }
        if self.class.is_none() && value["class-level"] == THIS_CLASS {
            *value = "level".into();
        }
        match value {
            Value::Null => self.report(path, FieldError::Missing),
            Value::String(text) if text == THIS_CLASS => {
                *text = self.class.as_ref().map_or(String::new(), ToString::to_string)
            }
            Value::Array(items) => self.resolve_list(path, items),
            Value::Object(object) => self.resolve_object(path, object),
            _ => {}
        }
    }

    fn resolve_list(&mut self, path: &str, items: &mut Vec<Value>) {
        let was_empty = items.is_empty();
        for (index, mut item) in std::mem::take(items).into_iter().enumerate() {
            if let Some(typed) = item[TYPED].as_str() {
                items.extend(self.parse_amount(path, typed).iter().filter_map(|it| serde_json::to_value(it).ok()));
            } else {
                self.resolve(&format!("{path}.{index}"), &mut item);
                items.push(item);
            }
        }
        self.require(was_empty || !items.is_empty(), path, FieldError::Missing);
    }

    fn resolve_object(&mut self, path: &str, object: &mut Map<String, Value>) {
        if object.contains_key("pt") {
            let text = serde_json::from_value(Value::Object(object.clone())).unwrap_or_default();
            let text = self.checked_text(path, &text, MAX_TEXT);
            self.required(path, &text);
            return;
        }
        object.retain(|key, value| !(self.class.is_none() && key == "class" && value == THIS_CLASS));
        object.iter_mut().for_each(|(key, value)| self.resolve(&format!("{path}.{key}"), value));
    }
}

/// Returns the entry's rarer keys, apart from the `left_out` one.
pub(super) fn more_json(entry: &Entry, left_out: Option<&str>) -> Option<String> {
    let Value::Object(mut whole) = serde_json::to_value(entry).ok()? else { return None };
    whole.retain(|key, _| more_of(entry.kind()).keys().iter().any(|it| it.name == key) && Some(&**key) != left_out);
    Some(Value::Object(whole).to_string())
}
