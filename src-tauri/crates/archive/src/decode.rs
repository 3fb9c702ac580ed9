//! Decodes a file's bytes to JSON, and enforces the limits on its size and depth.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use serde_json::{Value, error::Category};
use taverna_api::files::{
    FileError, MAX_EXPORT_MEGABYTES, MAX_FILE_MEGABYTES, MAX_JSON_OBJECTS, MAX_JSON_VALUES, MAX_PDF_MEGABYTES,
};

use crate::survey::Survey;

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// An export's `bytes` key is looked for in this many bytes at the start of the file.
const HEADER_LEN: usize = 1024;

/// An export grows by about this factor if another program saves it as UTF-16 with wider indents.
const MAX_GROWTH: u64 = 4;

/// Checks a file's size, given its first bytes. Only an export that states its own size may exceed the usual limit.
pub fn check_size(size: u64, start: &[u8]) -> Result<(), FileError> {
    if taverna_import::is_pdf(start) {
        return if size > u64::from(MAX_PDF_MEGABYTES) * MEGABYTE { Err(FileError::PdfTooLarge) } else { Ok(()) };
    }
    let mut survey = Survey::default();
    // The start of a file is not whole JSON, so an error is expected here.
    drop(survey.read(&UTF_8.decode(start.get(..HEADER_LEN).unwrap_or(start)).0));
    let stated_size = survey.bytes.filter(|_| survey.is_export).unwrap_or(0);
    let export_limit = stated_size.saturating_mul(MAX_GROWTH).min(u64::from(MAX_EXPORT_MEGABYTES) * MEGABYTE);
    if size > export_limit.max(u64::from(MAX_FILE_MEGABYTES) * MEGABYTE) { Err(FileError::TooLarge) } else { Ok(()) }
}

/// A file's text, which is valid JSON and is not nested too deeply.
pub(crate) struct JsonText<'a> {
    pub text: Cow<'a, str>,
    pub survey: Survey,
}

impl<'a> JsonText<'a> {
    /// Reads the bytes as UTF-8, unless a byte-order mark says that they are UTF-16. Valid UTF-8 is not copied.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, FileError> {
        check_size(bytes.len() as u64, bytes)?;
        let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
        if text.trim_start().is_empty() {
            return Err(FileError::Empty);
        } else if !text.trim_start().starts_with(['{', '[']) {
            return Err(FileError::NotJson);
        } else if let Some((before, after)) = text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| has_bad_bytes) {
            // A file that ends in the middle of a character was cut short.
            let line = before.matches('\n').count() as u32 + 1;
            return Err(if after.is_empty() { FileError::Truncated } else { FileError::BadEncoding { line } });
        }
        let mut survey = Survey::default();
        survey
            .read(&text)
            .map_err(|error| if survey.is_too_deep { FileError::TooDeep } else { syntax_error(&error) })?;
        Ok(Self { text, survey })
    }

    /// Loads the JSON as a tree, which takes several times its size in memory.
    pub fn into_json(self) -> Result<Value, FileError> {
        if self.survey.values > MAX_JSON_VALUES || self.survey.objects > MAX_JSON_OBJECTS {
            return Err(FileError::TooManyValues);
        }
        let mut json = serde_json::from_str(&self.text).map_err(|error| syntax_error(&error))?;
        whole_floats_to_integers(&mut json);
        Ok(json)
    }
}

/// The parser's message may quote the file, which may hold a password. So the error keeps only the line and the column.
fn syntax_error(error: &serde_json::Error) -> FileError {
    match error.classify() {
        Category::Eof => FileError::Truncated,
        _ => FileError::Malformed { line: error.line() as u32, column: error.column() as u32 },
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
