//! Looking for a newer release. The feed is the JSON of Tauri's updater, with a `page` for what cannot install itself.

use semver::Version;
use serde::Deserialize;
use taverna_api::{
    Error, Result,
    releases::{About, Release, Taken},
};

use crate::Backend;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// In characters.
const LONGEST_NOTES: usize = 2000;

#[derive(Deserialize)]
struct Feed {
    version: String,
    notes: Option<String>,
    page: Option<String>,
}

pub(crate) fn about(backend: &Backend) -> About {
    About { version: VERSION.to_owned(), has_feed: backend.platform.release_feed().is_some() }
}

pub(crate) fn check(backend: &Backend) -> Result<Option<Release>> {
    Ok(newer(backend)?.map(|feed| Release {
        version: feed.version,
        notes: feed.notes.unwrap_or_default().trim().chars().take(LONGEST_NOTES).collect(),
        installs: backend.platform.installs_updates(),
    }))
}

pub(crate) fn accept(backend: &Backend, version: &str) -> Result<Taken> {
    let refused = |detail: &str| Error::NotUpdated { detail: detail.to_owned() };
    let feed = newer(backend)?.filter(|feed| feed.version == version);
    let feed = feed.ok_or_else(|| refused("the feed no longer offers that version"))?;
    if backend.platform.installs_updates() {
        return backend.platform.install_update(version).map(|()| Taken::Done);
    }
    // Any other scheme could start another app.
    let page = feed.page.filter(|page| page.starts_with("https://")).ok_or_else(|| refused("it has no https page"))?;
    Ok(if backend.platform.open_page(&page) { Taken::Done } else { Taken::Link(page) })
}

fn newer(backend: &Backend) -> Result<Option<Feed>> {
    let Some(url) = backend.platform.release_feed() else { return Ok(None) };
    let json = taverna_trivia::document(&url, backend.platform.services().timeout).map_err(|_| Error::NoFeed)?;
    let feed: Feed = serde_json::from_slice(&json).map_err(|_| Error::NoFeed)?;
    let read = |version: &str| Version::parse(version.trim_start_matches('v')).map_err(|_| Error::NoFeed);
    let theirs = read(&feed.version)?;
    Ok(theirs.cmp_precedence(&read(VERSION)?).is_gt().then(|| Feed { version: theirs.to_string(), ..feed }))
}
