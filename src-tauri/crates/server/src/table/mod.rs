//! The server of one open table.

mod api;
mod pages;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use axum::{
    Extension, Router,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use taverna_api::{Event, caller::BrowserRole, ids::CampaignId};
use taverna_backend::{Backend, device::BrowserServer};
use taverna_core::lock;
use tokio::{runtime::Runtime, sync::broadcast};

use crate::{
    UiFiles, connections,
    files::HashedFiles,
    guard::{OwnHosts, guarded},
    limits::Shares,
};

/// How long stopping waits for the commands that are running.
const STOP_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) struct TableServer {
    backend: Weak<Backend>,
    events: broadcast::Sender<Event>,
    files: Arc<dyn UiFiles>,
    /// The server's threads and its compressed files exist only while it runs.
    runtime: Mutex<Option<Runtime>>,
}

struct Table {
    backend: Weak<Backend>,
    campaign: CampaignId,
    events: broadcast::Sender<Event>,
    files: HashedFiles,
    shares: Shares,
}

impl TableServer {
    pub fn new(backend: Weak<Backend>, events: broadcast::Sender<Event>, files: Arc<dyn UiFiles>) -> Self {
        Self { backend, events, files, runtime: Mutex::default() }
    }
}

impl BrowserServer for TableServer {
    fn start(&self, campaign: CampaignId, address: SocketAddr) -> io::Result<u16> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let table = Table {
            backend: self.backend.clone(),
            campaign,
            events: self.events.clone(),
            files: HashedFiles::new(self.files.clone()),
            shares: Shares::default(),
        };
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        runtime.spawn(connections::accept(listener, guarded(routes(table), OwnHosts::LocalNetwork(port))));
        *lock(&self.runtime) = Some(runtime);
        Ok(port)
    }

    fn stop(&self) {
        let runtime = lock(&self.runtime).take();
        runtime.into_iter().for_each(|runtime| runtime.shutdown_timeout(STOP_TIMEOUT));
    }
}

fn routes(table: Table) -> Router {
    let of_role = |role: BrowserRole| {
        Router::new()
            .route("/api/{command}", post(api::call))
            .route("/events", get(api::events))
            .route("/status", get(api::status))
            .layer(Extension(role))
    };
    Router::new()
        .nest("/seat", of_role(BrowserRole::Seat))
        .nest("/screen", of_role(BrowserRole::Screen))
        .route("/files/{version}/{name}", get(pages::file))
        .route("/files/{version}/icons/{id}", get(pages::icon))
        .fallback(get(pages::index))
        .with_state(Arc::new(table))
}

/// Why a request was not handled. The page sends it again later.
enum NotNow {
    TooFast,
    /// The table is closing, or the master's device cannot read its data.
    Unavailable,
}

impl IntoResponse for NotNow {
    fn into_response(self) -> Response {
        let status = match self {
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, [(header::RETRY_AFTER, "1")]).into_response()
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Option<T> + Send + 'static) -> Result<T, NotNow> {
    tokio::task::spawn_blocking(work).await.ok().flatten().ok_or(NotNow::Unavailable)
}
