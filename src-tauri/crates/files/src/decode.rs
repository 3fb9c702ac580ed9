//! From bytes to JSON, within the limits.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde_json::{Value, error::Category};
use taverna_api::files::{DEEPEST_JSON, FileFault, MAX_EXPORT_MEGABYTES, MAX_FILE_MEGABYTES};

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// How far into a file its `bytes` is looked for.
const HEAD: usize = 1024;

/// Saved again as UTF-16 with wider indents, an export is about this much larger.
const MOST_GROWTH: u64 = 4;

/// Judges a file by its size and its first bytes. Only an export that states its own size may pass the usual limit.
pub fn check_size(size: u64, start: &[u8]) -> Result<(), FileFault> {
    let stated = || {
        let head: String = text(start.get(..HEAD).unwrap_or(start)).split_whitespace().collect();
        let digits = head.split_once(r#""bytes":"#).filter(|_| head.contains(r#""app":"taverna""#))?.1;
        digits.trim_start_matches('"').split(|c: char| !c.is_ascii_digit()).next()?.parse::<u64>().ok()
    };
    let own = stated().unwrap_or(0).saturating_mul(MOST_GROWTH).min(u64::from(MAX_EXPORT_MEGABYTES) * MEGABYTE);
    if size > own.max(u64::from(MAX_FILE_MEGABYTES) * MEGABYTE) { Err(FileFault::TooLarge) } else { Ok(()) }
}

pub(crate) fn json(bytes: &[u8]) -> Result<Value, FileFault> {
    check_size(bytes.len() as u64, bytes)?;
    let text = text(bytes);
    let start = text.trim_start();
    if start.is_empty() {
        return Err(FileFault::Empty);
    } else if is_too_deep(&text) {
        return Err(FileFault::TooDeep);
    }
    // The parser's message may quote the file, which may hold a password. So only its place is kept.
    let mut json = serde_json::from_str(&text).map_err(|error| match error.classify() {
        _ if !start.starts_with(['{', '[']) => FileFault::NotJson,
        Category::Eof => FileFault::Truncated,
        _ => FileFault::Malformed { line: error.line() as u32, column: error.column() as u32 },
    })?;
    drop_points(&mut json);
    Ok(json)
}

/// A program that knows only one kind of number writes 2 as 2.0.
fn drop_points(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(fields) => fields.values_mut().for_each(drop_points),
        _ => {
            if let Some(whole) = json.as_f64().filter(|it| json.is_f64() && it.fract() == 0.0) {
                *json = (whole as i64).into();
            }
        }
    }
}

/// A byte-order mark decides. Without one, JSON starts with ASCII, so a zero byte there is half of a UTF-16 unit.
fn text(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [0, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ if str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => (WINDOWS_1252, 0),
        _ => (UTF_8, 0),
    });
    match encoding.decode_without_bom_handling(&bytes[mark..]).0 {
        // A file that is cut in the middle of a character must still read as cut.
        Cow::Owned(text) if text.ends_with('\u{fffd}') => text.trim_end_matches('\u{fffd}').to_owned().into(),
        text => text,
    }
}

fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_u32, false, false);
    text.bytes().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST_JSON
    })
}
