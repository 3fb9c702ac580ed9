//! The app's `Platform`, which is implemented with Tauri's plugins.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::Value;
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_store::{Store, StoreExt};
use taverna_api::{Error, Event, Result, caller::Caller, files::SaveOutcome};
use taverna_backend::{
    PREFERENCES_FILE, Platform,
    device::{EventSink, FilePicker, Haptics, PreferenceStore, ScreenWindow, Updater, WakeLock},
};

use crate::ipc::Listeners;

const BUZZ_MILLIS: u32 = 400;

struct TauriDevice {
    app: AppHandle,
    data_folder: PathBuf,
    preferences: Arc<Store<Wry>>,
}

pub fn platform(app: &AppHandle, data_folder: &Path) -> tauri_plugin_store::Result<Platform> {
    let preferences = app.store_builder(data_folder.join(PREFERENCES_FILE)).disable_auto_save().build()?;
    let device = Arc::new(TauriDevice { app: app.clone(), data_folder: data_folder.to_owned(), preferences });
    Ok(Platform {
        file_picker: device.clone(),
        updater: device.clone(),
        haptics: device.clone(),
        wake_lock: device.clone(),
        screen_window: device.clone(),
        #[cfg(target_os = "ios")]
        key_folder: Some(crate::ios::key_folder(app, data_folder)),
        ..Platform::new(device)
    })
}

impl PreferenceStore for TauriDevice {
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
}

impl EventSink for TauriDevice {
    fn publish(&self, event: Event) {
        self.app.state::<Listeners>().publish(&event);
    }
}

impl FilePicker for TauriDevice {
    fn save_file(&self, name: &str, bytes: &[u8]) -> Result<Option<SaveOutcome>> {
        crate::saving::save(&self.app, name, bytes).map(Some)
    }
}

impl ScreenWindow for TauriDevice {
    fn can_open(&self) -> bool {
        cfg!(desktop)
    }

    fn open(&self, screen: Caller) -> Result<()> {
        if self.can_open() { crate::screen::open(&self.app, &self.data_folder, screen) } else { Err(Error::NotOffered) }
    }
}

impl Updater for TauriDevice {
    fn release_feed(&self) -> Option<String> {
        crate::updates::feed()
    }

    fn installs_updates(&self) -> bool {
        cfg!(desktop) && crate::updates::key().is_some()
    }

    #[cfg(desktop)]
    fn install_update(&self, version: &str) -> Result<()> {
        crate::updates::install(&self.app, version).map_err(|error| Error::NotUpdated { detail: error.to_string() })
    }

    fn open_page(&self, url: &str) -> bool {
        use tauri_plugin_opener::OpenerExt;
        self.app.opener().open_url(url, None::<&str>).is_ok()
    }
}

impl Haptics for TauriDevice {
    /// Vibrates from another thread, because the plugin waits for the main thread and the backend may be holding a
    /// lock.
    fn buzz(&self) {
        use tauri_plugin_haptics::HapticsExt;
        let app = self.app.clone();
        tauri::async_runtime::spawn_blocking(move || app.haptics().vibrate(BUZZ_MILLIS).is_ok());
    }

    /// A desktop has no haptics, so there the plugin does nothing.
    fn tick(&self) -> bool {
        use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};
        self.app.haptics().impact_feedback(ImpactFeedbackStyle::Light).is_ok()
    }
}

impl WakeLock for TauriDevice {
    /// WebKitGTK has no wake lock, so this asks the desktop session not to go idle.
    #[cfg(target_os = "linux")]
    fn keep_awake(&self, on: bool) -> bool {
        use gtk::prelude::{GtkApplicationExt, GtkWindowExt};
        thread_local!(static COOKIE: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
        let Some(window) = self.app.get_webview_window(crate::MAIN_WINDOW) else { return false };
        let (sender, receiver) = std::sync::mpsc::channel();
        let scheduled = self.app.run_on_main_thread(move || {
            let Some((app, window)) = window.gtk_window().ok().and_then(|it| Some((it.application()?, it))) else {
                return;
            };
            let idle = gtk::ApplicationInhibitFlags::IDLE;
            let cookie = if on { app.inhibit(Some(&window), idle, None) } else { 0 };
            if let previous_cookie @ 1.. = COOKIE.replace(cookie) {
                app.uninhibit(previous_cookie);
            }
            _ = sender.send(cookie != 0);
        });
        scheduled.is_ok() && receiver.recv().unwrap_or(false)
    }
}
