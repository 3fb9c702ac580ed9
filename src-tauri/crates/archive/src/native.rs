//! Taverna's own file format: an archive in an envelope that gives the app, the format version and the file's size.

use serde::{Serialize, de::DeserializeOwned};
use taverna_api::files::{FileError, MAX_EXPORT_MEGABYTES};

use crate::{
    Archive,
    archive::require,
    decode::{JsonText, MEGABYTE},
    survey::APP,
};

/// The version that is written, and the latest that is read. Format 2 only adds keys to format 1.
pub const FORMAT_VERSION: u32 = 2;

/// An error quotes this much of an unknown key's path.
const MAX_KEY_CHARS: usize = 200;

/// The keys that [`Envelope`] adds to an archive's own.
const ENVELOPE_KEYS: [&str; 3] = ["app", "bytes", "format"];

#[derive(Serialize)]
struct Envelope<'a> {
    app: &'static str,
    /// The file's size, apart from this number's own digits. The key still comes second if a program sorts the keys.
    bytes: usize,
    format: u32,
    #[serde(flatten)]
    archive: &'a Archive,
}

pub fn write(archive: &Archive) -> Result<Vec<u8>, FileError> {
    let json = |bytes| serde_json::to_vec_pretty(&Envelope { app: APP, bytes, format: FORMAT_VERSION, archive });
    let file = json(0).and_then(|unsized_file| json(unsized_file.len())).map_err(FileError::damaged)?;
    if file.len() as u64 > u64::from(MAX_EXPORT_MEGABYTES) * MEGABYTE {
        Err(FileError::TooLargeToExport)
    } else {
        Ok(file)
    }
}

/// Reads an export straight from its text, without a JSON tree.
pub(crate) fn read(JsonText { text, survey }: &JsonText) -> Result<Archive, FileError> {
    let format = survey.format.filter(|format| *format >= 1);
    let found = u32::try_from(format.ok_or_else(|| FileError::damaged("its `format` is not a version number"))?);
    match found.unwrap_or(u32::MAX) {
        ..=FORMAT_VERSION => require(survey.has_contents, "it has neither heroes nor homebrew")?,
        found => return Err(FileError::TooNew { found, supported: FORMAT_VERSION }),
    }
    let archive: Archive = parse_strictly(text, &ENVELOPE_KEYS)?;
    archive.check().map(|()| archive)
}

/// Parses an export, or a JSON text inside one. A key that `T` does not have is refused unless it is one of
/// `other_keys`, since it may hold data that would otherwise be lost unseen. The keys of an internally tagged enum are
/// not visible here, so each such enum in an export denies unknown fields itself.
pub fn parse_strictly<T: DeserializeOwned>(text: &str, other_keys: &[&str]) -> Result<T, FileError> {
    let mut unknown_key = None;
    let mut on_unknown_key = |path: serde_ignored::Path| {
        if unknown_key.is_none() {
            unknown_key = Some(path.to_string()).filter(|key| !other_keys.contains(&key.as_str()));
        }
    };
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut parser, &mut on_unknown_key));
    if let Some(key) = unknown_key {
        return Err(FileError::UnknownKey { key: key.chars().take(MAX_KEY_CHARS).collect() });
    }
    let value = parsed.map_err(FileError::damaged)?;
    parser.end().map_err(FileError::damaged).map(|()| value)
}
