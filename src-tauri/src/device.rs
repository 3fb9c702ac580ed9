//! The backend's platform, made of Tauri's plugins.

use std::{path::Path, sync::Arc};

use serde_json::Value;
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_store::{Store, StoreExt};
use taverna_api::{Error, Event, Result};
use taverna_backend::{PREFERENCES_FILE, Platform};

use crate::ipc::Listeners;

pub struct Device {
    app: AppHandle,
    preferences: Arc<Store<Wry>>,
}

impl Device {
    pub fn new(app: &AppHandle, data_folder: &Path) -> tauri_plugin_store::Result<Self> {
        let preferences = app.store_builder(data_folder.join(PREFERENCES_FILE)).disable_auto_save().build()?;
        Ok(Self { app: app.clone(), preferences })
    }
}

impl Platform for Device {
    fn preference(&self, key: &str) -> Option<Value> {
        self.preferences.get(key)
    }

    fn set_preference(&self, key: &str, value: Value) -> Result<()> {
        let before = self.preferences.get(key).unwrap_or_default();
        self.preferences.set(key, value);
        self.preferences.save().map_err(|error| {
            self.preferences.set(key, before);
            Error::Storage { detail: error.to_string() }
        })
    }

    fn publish(&self, event: Event) {
        self.app.state::<Listeners>().publish(&event);
    }
}
