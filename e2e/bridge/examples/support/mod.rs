//! A backend on loopback with no window, for the benchmarks.

use std::{
    path::Path,
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
};

use anyhow::Result;
use serde_json::{Value, json};
use taverna_api::{Event, caller::Caller};
use taverna_backend::{
    Backend, Platform, Reach,
    device::{EventSink, PreferenceStore},
};
use taverna_server::{ServedBackend, UiFolder};
use uuid::Uuid;

struct BenchPlatform(Sender<()>);

impl PreferenceStore for BenchPlatform {
    fn preference(&self, _: &str) -> Option<Value> {
        None
    }

    fn set_preference(&self, _: &str, _: Value) -> taverna_api::Result<()> {
        Ok(())
    }
}

impl EventSink for BenchPlatform {
    fn publish(&self, event: Event) {
        if event == Event::LiveChanged {
            _ = self.0.send(());
        }
    }
}

#[derive(Clone)]
pub struct BenchDevice(pub Arc<Backend>);

impl BenchDevice {
    /// Also returns a channel that receives a message whenever the live table or sync changes.
    pub fn new(folder: &Path) -> Result<(Self, Receiver<()>)> {
        let (sender, changes) = channel();
        let platform = Platform { reach: Reach::Loopback, ..Platform::new(Arc::new(BenchPlatform(sender))) };
        let no_pages = Arc::new(UiFolder(folder.join("no-pages")));
        let device = Self(ServedBackend::new(folder.join(Uuid::new_v4().to_string()), platform, no_pages).backend);
        device.call("session_guest", json!({})).map(|_| (device, changes))
    }

    pub fn call(&self, name: &str, request: Value) -> Result<Value> {
        Ok(self.0.call(Caller::Owner, name, request)?)
    }
}
