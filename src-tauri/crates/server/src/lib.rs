//! Serves the UI and the command table over HTTP: to the browsers at a table, and for the bridge to the device's owner.
//! The backend decides who a credential belongs to, and what each caller may do. `docs/browsers.md` lists the limits.

mod commands;
mod connections;
mod credentials;
mod events;
mod files;
mod guard;
mod limits;
mod owner;
mod table;

use std::{path::PathBuf, sync::Arc};

use axum::Router;
pub use files::{UiFiles, UiFolder};
use taverna_api::Event;
use taverna_backend::{Backend, Platform, device::EventSink};
use tokio::sync::broadcast;

/// How many events a slow page may fall behind by, before it is told to query everything again.
const EVENT_BACKLOG: usize = 256;

/// A backend that can serve its open table to browsers. Nothing listens until the master switches that on.
pub struct ServedBackend {
    pub backend: Arc<Backend>,
    events: broadcast::Sender<Event>,
    files: Arc<dyn UiFiles>,
}

/// Passes each event to the device's own windows, and to the pages that are served here.
struct SharedEvents(Arc<dyn EventSink>, broadcast::Sender<Event>);

impl EventSink for SharedEvents {
    fn publish(&self, event: Event) {
        // Sending fails only when no page is listening.
        drop(self.1.send(event.clone()));
        self.0.publish(event);
    }
}

impl ServedBackend {
    pub fn new(folder: PathBuf, platform: Platform, files: Arc<dyn UiFiles>) -> Self {
        let events = broadcast::Sender::new(EVENT_BACKLOG);
        let backend = Arc::new_cyclic(|backend| {
            let browser_server = Arc::new(table::TableServer::new(backend.clone(), events.clone(), files.clone()));
            let events = Arc::new(SharedEvents(platform.events.clone(), events.clone()));
            Backend::new(folder, Platform { browser_server, events, ..platform })
        });
        Self { backend, events, files }
    }

    /// Returns `extra` with routes on which every caller is the device's owner. Serve them only on loopback.
    pub fn owner_routes(&self, port: u16, extra: Router) -> Router {
        guard::guarded(owner::routes(self).merge(extra), guard::OwnHosts::Loopback(port))
    }
}
