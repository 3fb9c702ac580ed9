//! What the backend needs from the world around it.

use std::{
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use serde_json::Value;
use taverna_api::{Event, Result, files::Saved};
pub use taverna_trivia::Services;

use crate::Reach;

/// What only a device can do. The shell does it with Tauri's plugins, and the bridge with plain files.
pub trait Platform: Send + Sync {
    fn preference(&self, key: &str) -> Option<Value>;

    /// Returns once the value is written, since the process may be killed at any time.
    fn set_preference(&self, key: &str, value: Value) -> Result<()>;

    /// Tells every open UI.
    fn publish(&self, event: Event);

    /// Keeps the screen from sleeping, and says whether it can. Where it cannot, the webview's own wake lock serves.
    fn keep_awake(&self, _on: bool) -> bool {
        false
    }

    /// Asks the player where the file goes, and writes it there. Absent where the device has no picker.
    fn save_file(&self, _name: &str, _bytes: &[u8]) -> Result<Option<Saved>> {
        Ok(None)
    }

    /// Where this build looks for a newer one.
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

    /// In the system's browser. Says whether it can.
    fn open_page(&self, _url: &str) -> bool {
        false
    }

    /// Where the web services are.
    fn services(&self) -> Services {
        Services::from_environment()
    }

    fn reach(&self) -> Reach {
        crate::chosen_reach()
    }

    /// Where the device's key goes, if the system's own backups would take it from the data folder.
    fn key_folder(&self) -> Option<PathBuf> {
        None
    }

    /// Enough to be felt on a table.
    fn buzz(&self) {}

    /// Gives a haptic tick, and says whether it can.
    fn tick(&self) -> bool {
        false
    }
}

/// The dice and the clock, which tests replace.
pub trait Fate: Send + Sync {
    /// A face from 1 to `sides`.
    fn roll(&self, sides: u16) -> u16;

    /// Milliseconds since 1970.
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
        // The odds that a fair d20 misses a face in 2,000 throws are below 1 in 10^43.
        let faces: BTreeSet<_> = (0..2000).map(|_| RealFate.roll(20)).collect();
        assert_eq!(faces, (1..=20).collect());
    }
}
