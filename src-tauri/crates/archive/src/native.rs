//! Taverna's own file format: an archive in an envelope that gives the app, the format version and the file's size.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;
use taverna_api::files::{FileError, MAX_EXPORT_MEGABYTES};

use crate::{Archive, decode::MEGABYTE, lenient};

/// The version that is written, and the latest that is read. Format 2 only adds keys to format 1.
pub const FORMAT_VERSION: u32 = 2;

const APP: &str = "taverna";
const TOP_LEVEL_KEYS: &[&str] = &[
    "app",
    "bytes",
    "format",
    "holds",
    "heroes",
    "homebrew",
    "draft",
    "portraits",
    "passes",
    "campaigns",
    "ranking",
    "keepsakes",
    "unreadable",
];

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

/// Reads an export that has not been modified since Taverna wrote it. This builds no JSON tree, which would take
/// several times the file's size in memory.
pub(crate) fn read_unmodified(text: &str) -> Option<Archive> {
    #[derive(Deserialize)]
    struct Header {
        app: String,
        format: u32,
        #[serde(rename = "heroes")]
        _heroes: IgnoredAny,
    }
    let Header { app, format, .. } = serde_json::from_str(text).ok()?;
    (app == APP && (1..=FORMAT_VERSION).contains(&format)).then(|| serde_json::from_str(text).ok())?
}

pub(crate) fn is_taverna_export(json: &Value) -> bool {
    json["app"] == APP
}

pub(crate) fn read(json: Value) -> Result<Archive, FileError> {
    let format = json["format"].as_f64().or_else(|| json["format"].as_str()?.trim().parse().ok());
    match format.filter(|format| *format >= 1.0).ok_or_else(|| FileError::damaged("it has no format version"))?.ceil()
        as u32
    {
        ..=FORMAT_VERSION => {}
        found => return Err(FileError::TooNew { found, supported: FORMAT_VERSION }),
    }
    let keys = json.as_object().into_iter().flat_map(|it| it.keys());
    let unknown_keys = keys.filter(|key| !TOP_LEVEL_KEYS.contains(&key.as_str())).cloned().collect();
    if !json["heroes"].is_array() && !json["homebrew"].is_array() {
        return Err(FileError::damaged("it has neither heroes nor homebrew"));
    }
    let archive: Archive = lenient::read(json, unknown_keys).map_err(FileError::damaged)?;
    archive.check().map(|()| archive)
}
