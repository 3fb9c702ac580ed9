//! Checking for a newer release. The feed is the JSON of Tauri's updater, plus a download `page` for builds that cannot
//! update themselves.

use semver::Version;
use serde::Deserialize;
use taverna_api::{
    Error, Result,
    releases::{Release, UpdateOutcome, VersionInfo},
};
use taverna_http::WebServices;

use crate::device::Updater;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Longer release notes are truncated.
const MAX_NOTES_CHARS: usize = 2000;

#[derive(Deserialize)]
struct ReleaseFeed {
    version: String,
    notes: Option<String>,
    page: Option<String>,
}

pub fn about(updater: &dyn Updater) -> VersionInfo {
    VersionInfo { version: VERSION.to_owned(), has_feed: updater.release_feed().is_some() }
}

pub fn check(updater: &dyn Updater, web: &WebServices) -> Result<Option<Release>> {
    Ok(fetch_newer_release(updater, web)?.map(|feed| Release {
        version: feed.version,
        notes: feed.notes.unwrap_or_default().trim().chars().take(MAX_NOTES_CHARS).collect(),
        installs: updater.installs_updates(),
    }))
}

pub fn accept(updater: &dyn Updater, web: &WebServices, version: &str) -> Result<UpdateOutcome> {
    let refused = |detail: &str| Error::NotUpdated { detail: detail.to_owned() };
    let feed = fetch_newer_release(updater, web)?.filter(|feed| feed.version == version);
    let feed = feed.ok_or_else(|| refused("the feed no longer offers that version"))?;
    if updater.installs_updates() {
        return updater.install_update(version).map(|()| UpdateOutcome::Done);
    }
    // Any other scheme could start another app.
    let page = feed.page.filter(|page| page.starts_with("https://")).ok_or_else(|| refused("it has no https page"))?;
    Ok(if updater.open_page(&page) { UpdateOutcome::Done } else { UpdateOutcome::Link(page) })
}

fn fetch_newer_release(updater: &dyn Updater, web: &WebServices) -> Result<Option<ReleaseFeed>> {
    let Some(url) = updater.release_feed() else { return Ok(None) };
    let json = taverna_http::fetch_document(&url, web.timeout).map_err(|_| Error::NoFeed)?;
    let feed: ReleaseFeed = serde_json::from_slice(&json).map_err(|_| Error::NoFeed)?;
    let parse_version = |version: &str| Version::parse(version.trim_start_matches('v')).map_err(|_| Error::NoFeed);
    let latest = parse_version(&feed.version)?;
    Ok(latest
        .cmp_precedence(&parse_version(VERSION)?)
        .is_gt()
        .then(|| ReleaseFeed { version: latest.to_string(), ..feed }))
}
