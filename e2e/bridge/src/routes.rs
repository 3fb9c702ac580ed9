use std::{path::Path, sync::Arc};

use anyhow::Context;
use axum::{
    Json, Router,
    extract::{self, DefaultBodyLimit, Request, State, rejection::JsonRejection},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response, Sse, sse},
    routing::{get, post},
};
use serde_json::Value;
use taverna_api::{Error, Event, caller::Caller};
use taverna_backend::{Backend, is_in_audience};
use tokio::sync::broadcast;
use tokio_stream::{StreamExt, wrappers::BroadcastStream};
use tower_http::services::{ServeDir, ServeFile};

use crate::scripted::ScriptedDiceAndClock;

/// The limit leaves room for the largest picture in base 64, so that it is the backend that refuses a larger one.
const MAX_REQUEST_BYTES: usize = 40 << 20;

/// The bridge answers only on loopback, so whoever calls it is at this device.
const CALLER: Caller = Caller::Owner;

pub struct Bridge {
    pub backend: Backend,
    pub events: broadcast::Sender<Event>,
    pub port: u16,
}

pub fn routes(bridge: Arc<Bridge>, ui: &Path, scripted: Option<ScriptedDiceAndClock>) -> anyhow::Result<Router> {
    let host_script = ([(header::CONTENT_TYPE, "text/javascript")], include_str!("../host.js"));
    let mut routes = Router::new()
        .route("/api/{command}", post(call).layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES)))
        .route("/events", get(events))
        .route("/host.js", get(async move || host_script))
        .fallback_service(ServeDir::new(ui).fallback(ServeFile::new(ui.join("index.html"))));
    if let Some(scripted) = scripted {
        let clock = scripted.clone();
        routes = routes
            .route("/test/dice", post(async move |Json(faces)| scripted.load_dice(faces)))
            .route("/test/clock", post(async move |Json(now)| clock.set_clock(now)));
    }
    let guard = middleware::from_fn_with_state((bridge.port, policy()?), guard);
    Ok(routes.layer(guard).with_state(bridge))
}

/// The app's own content security policy, so that a page which breaks it fails here too.
fn policy() -> anyhow::Result<HeaderValue> {
    let config: Value = serde_json::from_str(include_str!("../../../src-tauri/tauri.conf.json"))?;
    let policy = config["app"]["security"]["csp"].as_str().context("tauri.conf.json has no CSP")?;
    Ok(format!("{policy}; frame-ancestors 'none'").parse()?)
}

/// Any web page can send requests to loopback, directly or by rebinding its own name, so both headers are checked.
async fn guard(State((port, policy)): State<(u16, HeaderValue)>, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        ["127.0.0.1", "localhost"].iter().any(|host| *value == format!("{scheme}{host}:{port}"))
    };
    let headers = request.headers();
    if !headers.get(header::HOST).is_some_and(|host| is_ours(host, ""))
        || !headers.get(header::ORIGIN).is_none_or(|origin| is_ours(origin, "http://"))
    {
        return (StatusCode::FORBIDDEN, "This bridge answers only its own pages.").into_response();
    }
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

/// Responds with `{"Ok": …}` or `{"Err": …}`, both with status 200, since a refused command is not an HTTP failure.
async fn call(
    State(bridge): State<Arc<Bridge>>,
    extract::Path(command): extract::Path<String>,
    headers: HeaderMap,
    request: Result<Json<Value>, JsonRejection>,
) -> Json<Result<Value, Error>> {
    let run = move |request| {
        let key = headers.get("idempotency-key").and_then(|key| key.to_str().ok());
        bridge.backend.call_once(CALLER, &command, request, key)
    };
    Json(match request {
        Err(rejection) => Err(Error::BadRequest { detail: rejection.body_text() }),
        Ok(Json(request)) => tokio::task::spawn_blocking(move || run(request))
            .await
            .unwrap_or_else(|error| Err(Error::Internal { detail: error.to_string() })),
    })
}

/// Every stream opens with `resumed`, since the page may have missed events while it was not connected.
async fn events(State(bridge): State<Arc<Bridge>>) -> impl IntoResponse {
    let live = BroadcastStream::new(bridge.events.subscribe()).map(|event| event.unwrap_or(Event::Resumed));
    let live = live.filter(|event| is_in_audience(CALLER, event.audience()));
    let stream = tokio_stream::once(Event::Resumed).chain(live).map(|event| sse::Event::default().json_data(event));
    Sse::new(stream).keep_alive(sse::KeepAlive::default())
}
