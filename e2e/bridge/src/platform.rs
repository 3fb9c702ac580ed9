//! The bridge's stand-in for a device. It keeps preferences in a plain file.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use serde_json::{Map, Value};
use taverna_api::{Error, Event, Result};
use taverna_backend::{
    PREFERENCES_FILE,
    device::{EventSink, PreferenceStore, Updater},
};

pub struct BridgeDevice {
    path: PathBuf,
    preferences: Mutex<Map<String, Value>>,
}

impl BridgeDevice {
    /// Treats a corrupt preferences file as an empty one, as Tauri's store plugin does, which uses the same file.
    pub fn new(data_folder: &Path) -> Self {
        let path = data_folder.join(PREFERENCES_FILE);
        let stored = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self { path, preferences: Mutex::new(stored.unwrap_or_default()) }
    }
}

impl PreferenceStore for BridgeDevice {
    fn preference(&self, key: &str) -> Option<Value> {
        self.preferences.lock().unwrap_or_else(PoisonError::into_inner).get(key).cloned()
    }

    fn set_preference(&self, key: &str, value: Value) -> Result<()> {
        let mut preferences = self.preferences.lock().unwrap_or_else(PoisonError::into_inner);
        let mut changed = preferences.clone();
        changed.insert(key.to_owned(), value);
        fs::write(&self.path, Value::from(changed.clone()).to_string())
            .map_err(|error| Error::Storage { detail: error.to_string() })?;
        *preferences = changed;
        Ok(())
    }
}

impl Updater for BridgeDevice {
    fn release_feed(&self) -> Option<String> {
        std::env::var(taverna_backend::RELEASE_FEED_VARIABLE).ok().filter(|url| !url.is_empty())
    }
}

impl EventSink for BridgeDevice {
    /// The bridge has no window. Its pages get their events from the server.
    fn publish(&self, _: Event) {}
}
