//! The traits through which the backend reaches the device, the dice and the clock.

use std::{
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use serde_json::Value;
use taverna_api::{Event, Result, files::SaveOutcome};
pub use taverna_http::WebServices;

use crate::Reach;

/// The operations that depend on the device. The shell implements them with Tauri's plugins, and the bridge with plain
/// files.
pub trait Platform: Send + Sync {
    fn preference(&self, key: &str) -> Option<Value>;

    /// Returns once the value is written, since the process may be killed at any time.
    fn set_preference(&self, key: &str, value: Value) -> Result<()>;

    /// Sends the event to every open UI.
    fn publish(&self, event: Event);

    /// Keeps the screen from sleeping, and returns whether the device can. If not, the webview uses its own wake lock.
    fn keep_awake(&self, _on: bool) -> bool {
        false
    }

    /// Asks the player where the file goes, and writes it there. Returns `None` if the device has no file picker.
    fn save_file(&self, _name: &str, _bytes: &[u8]) -> Result<Option<SaveOutcome>> {
        Ok(None)
    }

    /// Returns the URL of the feed in which this build looks for a newer release.
    fn release_feed(&self) -> Option<String> {
        None
    }

    fn installs_updates(&self) -> bool {
        false
    }

    /// Downloads that version, checks its signature, installs it and restarts.
    fn install_update(&self, _version: &str) -> Result<()> {
        Err(taverna_api::Error::NotOffered)
    }

    /// Opens the URL in the system's browser, and returns whether it could.
    fn open_page(&self, _url: &str) -> bool {
        false
    }

    /// Returns the addresses of the web services.
    fn services(&self) -> WebServices {
        WebServices::from_environment()
    }

    fn reach(&self) -> Reach {
        crate::reach_from_env()
    }

    /// Returns a separate folder for the device's key, if the system's own backups would copy it from the data folder.
    fn key_folder(&self) -> Option<PathBuf> {
        None
    }

    /// Vibrates strongly enough to be noticed while the device lies on a table.
    fn buzz(&self) {}

    /// Gives a haptic tick, and returns whether the device can.
    fn tick(&self) -> bool {
        false
    }
}

/// The dice and the clock, which tests replace.
pub trait Fate: Send + Sync {
    /// Returns a face from 1 to `sides`.
    fn roll(&self, sides: u16) -> u16;

    /// Returns the time in milliseconds since 1970.
    fn now(&self) -> i64;
}

pub struct RealFate;

impl Fate for RealFate {
    fn roll(&self, sides: u16) -> u16 {
        rand::random_range(1..=sides.max(1))
    }

    fn now(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis().try_into().unwrap_or(i64::MAX))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Fate, RealFate};

    #[test]
    fn a_die_shows_every_face_and_no_other() {
        // The odds that a fair d20 misses a face in 2,000 rolls are below 1 in 10^43.
        let faces: BTreeSet<_> = (0..2000).map(|_| RealFate.roll(20)).collect();
        assert_eq!(faces, (1..=20).collect());
    }
}
