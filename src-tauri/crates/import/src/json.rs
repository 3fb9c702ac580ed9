//! Lenient reading of JSON. A missing value reads as null, and a number or a boolean may be in quotes.

use serde_json::Value;
use taverna_text::is_keyword;

/// Numbers are clamped to this magnitude, so that their sums and small products cannot overflow.
const MAX_MAGNITUDE: f64 = 100_000_000.0;
/// The longest one-line text that is read, in characters. No real name or formula comes close to it.
const MAX_LINE_LEN: usize = 1000;

#[derive(Clone, Copy)]
pub struct JsonNode<'a>(&'a Value);

impl<'a> JsonNode<'a> {
    pub fn new(value: &'a Value) -> Self {
        Self(value)
    }

    /// Returns the value at a path of keys or array indices that are separated by dots.
    pub fn at(self, path: &str) -> Self {
        let child = |value: &'a Value, key: &str| match value {
            Value::Array(elements) => elements.get(key.parse::<usize>().ok()?),
            _ => value.get(key),
        };
        Self(path.split('.').try_fold(self.0, child).unwrap_or(&Value::Null))
    }

    /// Returns the value at the first of `paths` that is not blank.
    pub fn first_of(self, paths: &[&str]) -> Self {
        paths.iter().map(|path| self.at(path)).find(|it| !it.is_blank()).unwrap_or(Self(&Value::Null))
    }

    /// Unwraps a value that some file versions store as `{"value": …}`. A value that is not an object is returned as it
    /// is.
    pub fn inner_value(self) -> Self {
        if self.is_object() { self.at("value") } else { self }
    }

    pub fn is_blank(self) -> bool {
        self.0.is_null() || self.0.as_str().is_some_and(|text| text.trim().is_empty())
    }

    pub fn is_object(self) -> bool {
        self.0.is_object()
    }

    /// Returns the whole of a string value, trimmed. Any other value reads as empty.
    pub fn text(self) -> &'a str {
        self.0.as_str().unwrap_or_default().trim()
    }

    /// Returns the one of `known` that a string spells, or else the string as it is.
    pub fn keyword(self, known: &[&'static str]) -> &'a str {
        known.iter().copied().find(|it| is_keyword(self.text(), it)).unwrap_or(self.text())
    }

    /// Returns a string or a number as one line of text, with its whitespace collapsed and its length limited.
    pub fn one_line(self) -> String {
        if let Value::Number(number) = self.0 {
            // A program with only one number type may write 2 as 2.0, which a float displays as 2.
            return number.as_f64().filter(|_| number.is_f64()).map_or_else(|| number.to_string(), |it| it.to_string());
        }
        let start: String = self.text().chars().take(MAX_LINE_LEN).collect();
        let words = start.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ")
    }

    pub fn number(self) -> Option<f64> {
        let number = match self.0 {
            Value::Number(number) => number.as_f64()?,
            Value::Bool(flag) => f64::from(u8::from(*flag)),
            Value::String(text) if text.len() <= 40 => text.replace(' ', "").replace(',', ".").parse().ok()?,
            _ => return None,
        };
        number.is_finite().then(|| number.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE))
    }

    pub fn int(self) -> Option<i32> {
        self.number().map(|number| number.floor() as i32)
    }

    /// Returns the integer clamped to the given range. A value that is not a number counts as 0.
    pub fn clamped_int(self, min: i32, max: i32) -> i32 {
        self.int().unwrap_or(0).clamp(min, max)
    }

    pub fn is_true(self) -> bool {
        self.text().eq_ignore_ascii_case("true") || self.number().is_some_and(|number| number > 0.0)
    }

    /// Returns an object's entries sorted by key, so that their order in the file does not matter.
    pub fn entries(self) -> Vec<(&'a str, Self)> {
        let mut entries: Vec<_> =
            self.0.as_object().into_iter().flatten().map(|(key, it)| (&key[..], Self(it))).collect();
        entries.sort_by_key(|(key, _)| *key);
        entries
    }

    /// Returns the elements of an array, or the values of an object.
    pub fn list(self) -> Vec<Self> {
        match self.0 {
            Value::Array(elements) => elements.iter().map(Self).collect(),
            _ => self.entries().into_iter().map(|(_, value)| value).collect(),
        }
    }

    /// Returns a set of short names, which the file may write as an array, one string or an object of booleans.
    pub fn string_set(self) -> Vec<&'a str> {
        let names: Vec<_> = match self.0 {
            Value::Array(elements) => elements.iter().map(|it| Self(it).text()).collect(),
            Value::String(_) => vec![self.text()],
            _ => self.entries().into_iter().filter(|(_, on)| on.is_true()).map(|(key, _)| key).collect(),
        };
        names.into_iter().filter(|name| (1..=MAX_LINE_LEN).contains(&name.len())).take(200).collect()
    }
}
