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
use taverna_api::{Event, command::Caller};
use taverna_backend::{Backend, Platform, Reach, RealFate};
use uuid::Uuid;

struct BenchPlatform(Sender<()>);

impl Platform for BenchPlatform {
    fn preference(&self, _: &str) -> Option<Value> {
        None
    }

    fn set_preference(&self, _: &str, _: Value) -> taverna_api::Result<()> {
        Ok(())
    }

    fn publish(&self, event: Event) {
        if event == Event::LiveChanged {
            _ = self.0.send(());
        }
    }

    fn reach(&self) -> Reach {
        Reach::Loopback
    }
}

#[derive(Clone)]
pub struct BenchDevice(pub Arc<Backend>);

impl BenchDevice {
    /// Also returns a channel that receives a message whenever the live table or sync changes.
    pub fn new(folder: &Path) -> Result<(Self, Receiver<()>)> {
        let (sender, changes) = channel();
        let device =
            Self(Arc::new(Backend::new(folder.join(Uuid::new_v4().to_string()), BenchPlatform(sender), RealFate)));
        device.call("session_guest", json!({})).map(|_| (device, changes))
    }

    pub fn call(&self, name: &str, request: Value) -> Result<Value> {
        Ok(self.0.call(Caller::Local, name, request)?)
    }
}
