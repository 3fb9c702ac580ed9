//! The routes on which the caller is the device's owner. Only the bridge serves them.

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Path, rejection::JsonRejection},
    http::{HeaderMap, Uri, header},
    routing::{get, post},
};
use serde_json::Value;
use taverna_api::{Error, caller::Caller};

use crate::{
    ServedBackend, commands,
    events::{self, Listener},
    files::{INDEX, content_type},
};

/// The limit leaves room for the largest picture in base 64, so that it is the backend that refuses a larger one.
const MAX_REQUEST_BYTES: usize = 40 << 20;

struct Owner;

impl Listener for Owner {
    async fn caller(&self) -> Option<Caller> {
        Some(Caller::Owner)
    }

    fn is_awake(&self) -> bool {
        true
    }
}

pub(crate) fn routes(served: &ServedBackend) -> Router {
    let (backend, events, files) = (served.backend.clone(), served.events.clone(), served.files.clone());
    let call = async move |Path(name): Path<String>, headers: HeaderMap, body: Result<Json<Value>, JsonRejection>| {
        let run = move || {
            let Json(request) = body.map_err(|rejection| commands::bad_request(rejection.body_text()))?;
            commands::run(&backend, Caller::Owner, &name, &headers, request)
        };
        Json(
            tokio::task::spawn_blocking(run).await.unwrap_or_else(|it| Err(Error::Internal { detail: it.to_string() })),
        )
    };
    // As in Tauri, any path that is not a file's gets the page.
    let file = async move |uri: Uri| {
        let name = files.names().into_iter().find(|it| uri.path().strip_prefix('/') == Some(it));
        let name = name.unwrap_or_else(|| INDEX.to_owned());
        let headers = [(header::CONTENT_TYPE, content_type(&name)), (header::CACHE_CONTROL, "no-cache".to_owned())];
        (headers, files.read(&name).unwrap_or_default())
    };
    Router::new()
        .route("/api/{command}", post(call).layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES)))
        .route("/events", get(async move || events::stream(Owner, events.subscribe())))
        .fallback(get(file))
}
