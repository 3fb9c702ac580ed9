//! The UI's static files. A table serves them compressed, under a path with their hash, so a browser fetches each once.

use std::{
    collections::HashMap,
    fs,
    io::Write,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use axum::{
    body::Bytes,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};

pub(crate) const INDEX: &str = "index.html";
const SPRITE: &str = "content-icons.svg";

/// The built UI, which is one flat folder.
pub trait UiFiles: Send + Sync {
    fn names(&self) -> Vec<String>;

    /// `name` is one of those that [`Self::names`] returns.
    fn read(&self, name: &str) -> Option<Vec<u8>>;
}

pub struct UiFolder(pub PathBuf);

impl UiFiles for UiFolder {
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|it| it.file_name().into_string().ok()).collect()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.join(name)).ok()
    }
}

pub(crate) struct HashedFiles {
    source: Arc<dyn UiFiles>,
    /// The hash of all the files.
    pub version: String,
    compressed: HashMap<String, OnceLock<Option<Bytes>>>,
    /// Each content icon's `<symbol>`, by its id. The whole sprite would be over a third of a first visit.
    icons: OnceLock<HashMap<String, String>>,
}

impl HashedFiles {
    pub fn new(source: Arc<dyn UiFiles>) -> Self {
        let (mut names, mut hasher) = (source.names(), blake3::Hasher::new());
        names.sort();
        names.iter().filter_map(|name| source.read(name)).for_each(|bytes| _ = hasher.update(&bytes));
        let version = hasher.finalize().to_string().chars().take(16).collect();
        let compressed = names.into_iter().map(|name| (name, OnceLock::new())).collect();
        Self { source, version, compressed, icons: OnceLock::new() }
    }

    /// This blocks the first time that a file is asked for.
    pub fn respond(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let (compressed, content_type) = (self.compressed.get(name)?, content_type(name));
        let body = if accepts_gzip(request) {
            let bytes = compressed.get_or_init(|| gzip(&self.read(name)?, Compression::default()).map(Bytes::from));
            ([(header::CONTENT_ENCODING, "gzip")], bytes.clone()?).into_response()
        } else {
            self.read(name)?.into_response()
        };
        Some(
            ([(header::CONTENT_TYPE, content_type), (header::VARY, "accept-encoding".to_owned())], body)
                .into_response(),
        )
    }

    /// An id that is not in the sprite has no markup.
    pub fn icon(&self, id: &str) -> String {
        let icons = self.icons.get_or_init(|| {
            let sprite = self.source.read(SPRITE).and_then(|it| String::from_utf8(it).ok()).unwrap_or_default();
            let id_of = |line: &str| Some(line.strip_prefix("<symbol id=\"")?.split_once('"')?.0.to_owned());
            sprite.lines().filter_map(|line| Some((id_of(line)?, line.to_owned()))).collect()
        });
        icons.get(id).cloned().unwrap_or_default()
    }

    /// The page gets the browser's transport in place of Tauri's, and the hashed path of each file.
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let bytes = self.source.read(name)?;
        if name != INDEX {
            return Some(bytes);
        }
        let page = String::from_utf8(bytes).ok()?.replace("=\"/host.js\"", "=\"/browser-host.js\"");
        Some(page.replace("=\"/", &format!("=\"/files/{}/", self.version)).into_bytes())
    }
}

pub(crate) fn content_type(name: &str) -> String {
    mime_guess::from_path(name).first_or_octet_stream().to_string()
}

/// Browsers offer Brotli only over HTTPS, so gzip is the one choice.
pub(crate) fn accepts_gzip(request: &HeaderMap) -> bool {
    let offered = request.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok()).unwrap_or_default();
    offered.split(',').any(|it| it.trim() == "gzip")
}

pub(crate) fn gzip(bytes: &[u8], level: Compression) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).ok()
}
