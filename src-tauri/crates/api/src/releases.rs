//! The app's version, and updates.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetVersion {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct VersionInfo {
    pub version: String,
    /// Whether this build has a release feed in which to look for updates.
    pub has_feed: bool,
}

/// Returns the latest release if it is newer than this build. A build without a feed makes no network request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CheckUpdate {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Release {
    pub version: String,
    pub notes: String,
    /// Whether the app can install the release itself. Otherwise the player gets it from its web page.
    pub installs: bool,
}

/// Accepts the update. It names the version, so that the player's consent applies only to that one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AcceptUpdate {
    pub version: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum UpdateOutcome {
    /// The update is installed, or its web page has been opened.
    Done,
    /// The device cannot open a web page, so the UI shows this address.
    Link(String),
}
