//! The app's version, and newer ones.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetVersion {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct About {
    pub version: String,
    /// Whether this build has anywhere to look for a newer one.
    pub has_feed: bool,
}

/// Answers a release only if it is newer. Without a feed, nothing is asked of the network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CheckUpdate {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Release {
    pub version: String,
    pub notes: String,
    /// The app can install it by itself. Otherwise it has a page.
    pub installs: bool,
}

/// The player's yes, to this very version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AcceptUpdate {
    pub version: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Taken {
    /// It is installed, or its page is open.
    Done,
    /// Where the device can open no page, its address.
    Link(String),
}
