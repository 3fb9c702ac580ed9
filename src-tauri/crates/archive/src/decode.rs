//! Decodes a file's bytes to JSON, and enforces the limits on its size and depth.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, error::Category};
use taverna_api::files::{
    FileError, MAX_EXPORT_MEGABYTES, MAX_FILE_MEGABYTES, MAX_JSON_DEPTH, MAX_JSON_OBJECTS, MAX_JSON_VALUES,
};

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// An export's `bytes` key is looked for in this many bytes at the start of the file.
const HEADER_LEN: usize = 1024;

/// An export grows by about this factor if another program saves it as UTF-16 with wider indents.
const MAX_GROWTH: u64 = 4;

/// Checks a file's size, given its first bytes. Only an export that states its own size may exceed the usual limit.
pub fn check_size(size: u64, start: &[u8]) -> Result<(), FileError> {
    let stated_size = || {
        let head: String = decode_text(start.get(..HEADER_LEN).unwrap_or(start)).split_whitespace().collect();
        let digits = head.split_once(r#""bytes":"#).filter(|_| head.contains(r#""app":"taverna""#))?.1;
        digits.trim_start_matches('"').split(|c: char| !c.is_ascii_digit()).next()?.parse::<u64>().ok()
    };
    let export_limit =
        stated_size().unwrap_or(0).saturating_mul(MAX_GROWTH).min(u64::from(MAX_EXPORT_MEGABYTES) * MEGABYTE);
    if size > export_limit.max(u64::from(MAX_FILE_MEGABYTES) * MEGABYTE) { Err(FileError::TooLarge) } else { Ok(()) }
}

/// A file's text, with the number of JSON values and objects in it.
pub(crate) struct JsonText {
    pub text: String,
    values: u32,
    objects: u32,
}

impl JsonText {
    /// Takes ownership of the bytes, so that they do not stay in memory alongside the decoded text.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, FileError> {
        check_size(bytes.len() as u64, &bytes)?;
        let text = match decode_text(&bytes) {
            Cow::Owned(text) => text,
            Cow::Borrowed(text) => {
                let bom_len = bytes.len() - text.len();
                bytes.drain(..bom_len);
                String::from_utf8(bytes).map_err(|_| FileError::NotJson)?
            }
        };
        let mut source = Self { text, values: 0, objects: 0 };
        if source.text.trim_start().is_empty() {
            return Err(FileError::Empty);
        }
        // Text in another encoding may triple in size when it is converted to UTF-8.
        check_size(source.text.len() as u64, source.text.as_bytes())?;
        source.measure().map(|()| source)
    }

    pub fn into_json(self) -> Result<Value, FileError> {
        if self.values > MAX_JSON_VALUES || self.objects > MAX_JSON_OBJECTS {
            return self.parse::<IgnoredAny>().and(Err(FileError::TooManyValues));
        }
        let mut json = self.parse()?;
        whole_floats_to_integers(&mut json);
        Ok(json)
    }

    /// The parser's message may quote the file, which may hold a password. So the error keeps only the line and the
    /// column.
    fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        serde_json::from_str(&self.text).map_err(|error| match error.classify() {
            _ if !self.text.trim_start().starts_with(['{', '[']) => FileError::NotJson,
            Category::Eof => FileError::Truncated,
            _ => FileError::Malformed { line: error.line() as u32, column: error.column() as u32 },
        })
    }

    /// Counts the values and the objects, and refuses nesting that is too deep.
    fn measure(&mut self) -> Result<(), FileError> {
        let (mut depth, mut in_string, mut escaped) = (0_u32, false, false);
        for byte in self.text.bytes() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' if in_string => escaped = true,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b'{' | b'[' if depth == MAX_JSON_DEPTH => return Err(FileError::TooDeep),
                b'{' | b'[' => {
                    depth += 1;
                    self.values += 1;
                    self.objects += u32::from(byte == b'{');
                }
                b'}' | b']' => depth = depth.saturating_sub(1),
                b',' => self.values += 1,
                _ => {}
            }
        }
        Ok(())
    }
}

/// Turns whole floats into integers, because a program with only one number type may write 2 as 2.0.
fn whole_floats_to_integers(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(whole_floats_to_integers),
        Value::Object(fields) => fields.values_mut().for_each(whole_floats_to_integers),
        _ => {
            if let Some(whole) = json.as_f64().filter(|it| json.is_f64() && it.fract() == 0.0) {
                *json = (whole as i64).into();
            }
        }
    }
}

/// Decodes bytes in the encoding that their byte-order mark names. JSON starts with an ASCII character, so without a
/// mark, a zero in the first two bytes means UTF-16.
fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom_len) = Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [0, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ if str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => (WINDOWS_1252, 0),
        _ => (UTF_8, 0),
    });
    if encoding == WINDOWS_1252 {
        // Decoding the file in one piece would allocate three times its size.
        return bytes
            .chunks(MEGABYTE as usize)
            .map(|part| encoding.decode_without_bom_handling(part).0)
            .collect::<String>()
            .into();
    }
    match encoding.decode_without_bom_handling(&bytes[bom_len..]).0 {
        // A file that ends in the middle of a character must still be reported as truncated.
        Cow::Owned(text) if text.ends_with('\u{fffd}') => text.trim_end_matches('\u{fffd}').to_owned().into(),
        text => text,
    }
}
