//! Checking for a newer release. The feed is the JSON of Tauri's updater, plus a download `page` for builds that cannot
//! update themselves.

use semver::Version;
use serde::Deserialize;
use taverna_api::{
    Error, Result,
    releases::{Release, UpdateOutcome, VersionInfo},
};

use crate::Backend;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Longer release notes are truncated.
const MAX_NOTES_CHARS: usize = 2000;

#[derive(Deserialize)]
struct ReleaseFeed {
    version: String,
    notes: Option<String>,
    page: Option<String>,
}

pub(crate) fn about(backend: &Backend) -> VersionInfo {
    VersionInfo { version: VERSION.to_owned(), has_feed: backend.platform.release_feed().is_some() }
}

pub(crate) fn check(backend: &Backend) -> Result<Option<Release>> {
    Ok(fetch_newer_release(backend)?.map(|feed| Release {
        version: feed.version,
        notes: feed.notes.unwrap_or_default().trim().chars().take(MAX_NOTES_CHARS).collect(),
        installs: backend.platform.installs_updates(),
    }))
}

pub(crate) fn accept(backend: &Backend, version: &str) -> Result<UpdateOutcome> {
    let refused = |detail: &str| Error::NotUpdated { detail: detail.to_owned() };
    let feed = fetch_newer_release(backend)?.filter(|feed| feed.version == version);
    let feed = feed.ok_or_else(|| refused("the feed no longer offers that version"))?;
    if backend.platform.installs_updates() {
        return backend.platform.install_update(version).map(|()| UpdateOutcome::Done);
    }
    // Any other scheme could start another app.
    let page = feed.page.filter(|page| page.starts_with("https://")).ok_or_else(|| refused("it has no https page"))?;
    Ok(if backend.platform.open_page(&page) { UpdateOutcome::Done } else { UpdateOutcome::Link(page) })
}

fn fetch_newer_release(backend: &Backend) -> Result<Option<ReleaseFeed>> {
    let Some(url) = backend.platform.release_feed() else { return Ok(None) };
    let json = taverna_http::fetch_document(&url, backend.platform.services().timeout).map_err(|_| Error::NoFeed)?;
    let feed: ReleaseFeed = serde_json::from_slice(&json).map_err(|_| Error::NoFeed)?;
    let parse_version = |version: &str| Version::parse(version.trim_start_matches('v')).map_err(|_| Error::NoFeed);
    let latest = parse_version(&feed.version)?;
    Ok(latest
        .cmp_precedence(&parse_version(VERSION)?)
        .is_gt()
        .then(|| ReleaseFeed { version: latest.to_string(), ..feed }))
}
