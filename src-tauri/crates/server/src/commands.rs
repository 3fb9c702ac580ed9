//! Runs a command that came over HTTP.

use axum::{
    Json,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use flate2::Compression;
use serde_json::Value;
use taverna_api::{Error, Result, caller::Caller};
use taverna_backend::Backend;

use crate::files::{accepts_gzip, gzip};

/// A smaller response fits in one packet anyway.
const MIN_COMPRESSED_BYTES: usize = 1400;
const MAX_KEY_BYTES: usize = 200;

/// This blocks. A request that repeats an `Idempotency-Key` gets the first one's result.
pub(crate) fn run(backend: &Backend, caller: Caller, name: &str, headers: &HeaderMap, request: Value) -> Result<Value> {
    let key = headers.get("idempotency-key").and_then(|key| key.to_str().ok());
    if key.is_some_and(|key| key.len() > MAX_KEY_BYTES) {
        return Err(bad_request("the idempotency key is too long"));
    }
    backend.call_once(caller, name, request, key)
}

/// Responds with `{"Ok": …}` or `{"Err": …}`, both with status 200, since a refused command is not an HTTP failure.
pub(crate) fn respond_compressed(result: Result<Value>, request: &HeaderMap) -> Response {
    let json = serde_json::to_vec(&result).ok().filter(|it| it.len() >= MIN_COMPRESSED_BYTES && accepts_gzip(request));
    match json.and_then(|it| gzip(&it, Compression::fast())) {
        Some(bytes) => {
            ([(header::CONTENT_TYPE, "application/json"), (header::CONTENT_ENCODING, "gzip")], bytes).into_response()
        }
        None => Json(result).into_response(),
    }
}

pub(crate) fn bad_request(detail: impl ToString) -> Error {
    Error::BadRequest { detail: detail.to_string() }
}
