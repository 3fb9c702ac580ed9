//! Lenient reading of JSON: what is absent is null, and a number or a boolean may be in quotes.

use serde_json::Value;

/// No number is read as larger, so that sums and small products of them cannot overflow.
const LARGEST: f64 = 100_000_000.0;
/// In characters: far more than any name or formula takes.
const LONGEST_LINE: usize = 1000;

#[derive(Clone, Copy)]
pub struct Node<'a>(&'a Value);

impl<'a> Node<'a> {
    pub fn new(value: &'a Value) -> Self {
        Self(value)
    }

    /// By keys or positions, with dots between them.
    pub fn at(self, path: &str) -> Self {
        let step = |value: &'a Value, key: &str| match value {
            Value::Array(all) => all.get(key.parse::<usize>().ok()?),
            _ => value.get(key),
        };
        Self(path.split('.').try_fold(self.0, step).unwrap_or(&Value::Null))
    }

    /// The first of several paths that has something.
    pub fn first(self, paths: &[&str]) -> Self {
        paths.iter().map(|path| self.at(path)).find(|it| !it.is_blank()).unwrap_or(Self(&Value::Null))
    }

    /// What later layouts wrap as `{"value": …}`.
    pub fn bare(self) -> Self {
        if self.is_object() { self.at("value") } else { self }
    }

    pub fn is_blank(self) -> bool {
        self.0.is_null() || self.0.as_str().is_some_and(|text| text.trim().is_empty())
    }

    pub fn is_object(self) -> bool {
        self.0.is_object()
    }

    /// All of a string.
    pub fn text(self) -> &'a str {
        self.0.as_str().unwrap_or_default().trim()
    }

    /// A string or a number, on one line.
    pub fn line(self) -> String {
        if let Value::Number(number) = self.0 {
            return number.to_string();
        }
        let start: String = self.text().chars().take(LONGEST_LINE).collect();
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
        number.is_finite().then(|| number.clamp(-LARGEST, LARGEST))
    }

    pub fn int(self) -> Option<i32> {
        self.number().map(|number| number.floor() as i32)
    }

    /// 0 where there is none.
    pub fn within(self, lowest: i32, highest: i32) -> i32 {
        self.int().unwrap_or(0).clamp(lowest, highest)
    }

    pub fn flag(self) -> bool {
        self.text().eq_ignore_ascii_case("true") || self.number().is_some_and(|number| number > 0.0)
    }

    /// By key, so that the order in the file does not matter.
    pub fn entries(self) -> Vec<(&'a str, Self)> {
        let mut all: Vec<_> = self.0.as_object().into_iter().flatten().map(|(key, it)| (&key[..], Self(it))).collect();
        all.sort_by_key(|(key, _)| *key);
        all
    }

    /// The members of a list, or the values of an object.
    pub fn list(self) -> Vec<Self> {
        match self.0 {
            Value::Array(all) => all.iter().map(Self).collect(),
            _ => self.entries().into_iter().map(|(_, value)| value).collect(),
        }
    }

    /// A set of short names, written as a list or as an object of booleans.
    pub fn set(self) -> Vec<&'a str> {
        let all: Vec<_> = match self.0 {
            Value::Array(all) => all.iter().map(|it| Self(it).text()).collect(),
            Value::String(_) => vec![self.text()],
            _ => self.entries().into_iter().filter(|(_, on)| on.flag()).map(|(key, _)| key).collect(),
        };
        all.into_iter().filter(|name| (1..=LONGEST_LINE).contains(&name.len())).take(200).collect()
    }
}
