//! The page and its files, which anyone on the local network may read.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use super::{NotNow, Table, blocking};
use crate::{
    files::{HashedFiles, INDEX},
    limits::Client,
};

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// Any path that is nothing else's is one of the page's routes.
pub(super) async fn index(
    State(table): State<Arc<Table>>,
    Extension(address): Extension<IpAddr>,
    headers: HeaderMap,
) -> Result<Response, NotNow> {
    let tag = format!("W/\"{}\"", table.files.version);
    let is_cached = headers.get(header::IF_NONE_MATCH).is_some_and(|it| *it == tag);
    respond(table, address, "no-cache", move |files| {
        let page = if is_cached { StatusCode::NOT_MODIFIED.into_response() } else { files.respond(INDEX, &headers)? };
        Some(([(header::ETAG, tag)], page).into_response())
    })
    .await
}

pub(super) async fn file(
    State(table): State<Arc<Table>>,
    Extension(address): Extension<IpAddr>,
    Path((version, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, NotNow> {
    let read = move |files: &HashedFiles| (files.version == version).then(|| files.respond(&name, &headers))?;
    respond(table, address, FOR_EVER, read).await
}

pub(super) async fn icon(
    State(table): State<Arc<Table>>,
    Extension(address): Extension<IpAddr>,
    Path((version, id)): Path<(String, String)>,
) -> Result<Response, NotNow> {
    let read = move |files: &HashedFiles| (files.version == version).then(|| files.icon(&id).into_response());
    respond(table, address, FOR_EVER, read).await
}

async fn respond(
    table: Arc<Table>,
    address: IpAddr,
    caching: &'static str,
    read: impl FnOnce(&HashedFiles) -> Option<Response> + Send + 'static,
) -> Result<Response, NotNow> {
    if !table.shares.of(Client::FileReader(address)).allows_a_request() {
        return Err(NotNow::TooFast);
    }
    let found = blocking(move || Some(read(&table.files))).await?;
    Ok(found.map(|it| ([(header::CACHE_CONTROL, caching)], it)).ok_or(StatusCode::NOT_FOUND).into_response())
}
