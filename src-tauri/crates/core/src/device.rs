//! The services that features need from the device. The shell implements them with Tauri's plugins, the bridge with
//! plain files, and tests with fakes. Where a method has a default, it is for a device without that service.

use std::{
    io,
    net::SocketAddr,
    time::{SystemTime, UNIX_EPOCH},
};

use serde_json::Value;
use taverna_api::{Error, Event, Result, caller::Caller, files::SaveOutcome, ids::CampaignId};

pub trait PreferenceStore: Send + Sync {
    fn preference(&self, key: &str) -> Option<Value>;

    /// Returns only once the value is written, since the process may be killed at any time.
    fn set_preference(&self, key: &str, value: Value) -> Result<()>;
}

pub trait EventSink: Send + Sync {
    /// Sends the event to every open UI.
    fn publish(&self, event: Event);
}

pub trait FilePicker: Send + Sync {
    /// Asks the player where the file goes, and writes it there. Returns `None` if the device has no picker.
    fn save_file(&self, _name: &str, _bytes: &[u8]) -> Result<Option<SaveOutcome>> {
        Ok(None)
    }
}

pub trait Updater: Send + Sync {
    /// Returns the URL at which this build looks for a newer one.
    fn release_feed(&self) -> Option<String> {
        None
    }

    fn installs_updates(&self) -> bool {
        false
    }

    /// Downloads that version, checks its signature, installs it and restarts.
    fn install_update(&self, _version: &str) -> Result<()> {
        Err(Error::NotOffered)
    }

    /// Opens a release's page in the system's browser. Returns whether it could.
    fn open_page(&self, _url: &str) -> bool {
        false
    }
}

pub trait Haptics: Send + Sync {
    /// Vibrates strongly enough to be noticed on a table.
    fn buzz(&self) {}

    /// Gives a light tick. Returns whether it could.
    fn tick(&self) -> bool {
        false
    }
}

pub trait WakeLock: Send + Sync {
    /// Keeps the screen from sleeping. Returns whether it could. If not, the UI uses the webview's own wake lock.
    fn keep_awake(&self, _on: bool) -> bool {
        false
    }
}

pub trait BrowserServer: Send + Sync {
    /// Starts serving this campaign's table over HTTP, and returns the port.
    fn start(&self, _campaign: CampaignId, _address: SocketAddr) -> io::Result<u16> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Closes the port and every connection.
    fn stop(&self) {}
}

pub trait ScreenWindow: Send + Sync {
    fn can_open(&self) -> bool {
        false
    }

    /// Opens a second window, in place of any earlier one, whose commands are those of this screen.
    fn open(&self, _screen: Caller) -> Result<()> {
        Err(Error::NotOffered)
    }
}

/// Stands in for any service that the device does not have.
pub struct Unsupported;

impl FilePicker for Unsupported {}
impl Updater for Unsupported {}
impl Haptics for Unsupported {}
impl WakeLock for Unsupported {}
impl BrowserServer for Unsupported {}
impl ScreenWindow for Unsupported {}

pub trait DiceSource: Send + Sync {
    /// Returns a face from 1 to `sides`.
    fn roll(&self, sides: u16) -> u16;
}

pub struct FairDice;

impl DiceSource for FairDice {
    fn roll(&self, sides: u16) -> u16 {
        rand::random_range(1..=sides.max(1))
    }
}

pub trait Clock: Send + Sync {
    /// Returns the time, in milliseconds since 1970.
    fn now(&self) -> i64;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis().try_into().unwrap_or(i64::MAX))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{DiceSource, FairDice};

    #[test]
    fn a_die_shows_every_face_and_no_other() {
        // The odds that a fair d20 misses a face in 2,000 rolls are below 1 in 10^43.
        let faces: BTreeSet<_> = (0..2000).map(|_| FairDice.roll(20)).collect();
        assert_eq!(faces, (1..=20).collect());
    }
}
