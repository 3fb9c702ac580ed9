//! The commands and the events of a table's browsers. The backend checks the credential of every request.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension, Json,
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use serde_json::{Value, json};
use taverna_api::{
    Error, Refusal,
    caller::{BrowserRole, Caller, Stranger},
    command::Command,
    files::SendFilePart,
    live::browsers::AskToJoin,
    persona::AddPortrait,
    pictures::AddPicture,
};
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use super::{NotNow, Table, blocking};
use crate::{
    commands::{self, bad_request},
    credentials,
    events::{self, Listener},
    limits::{Client, Share},
};

/// Each pair is a body's size limit, and how many seconds it may take to arrive.
const SMALL_BODY: (usize, u64) = (1 << 10, 5);
const PLAYER_BODY: (usize, u64) = (1 << 20, 15);
const FILE_PART_BODY: (usize, u64) = (3 << 20, 60);
const PICTURE_BODY: (usize, u64) = (16 << 20, 60);

/// A credential is checked again if the request's body has taken longer than this.
const FRESH_FOR: Duration = Duration::from_millis(20);

/// A page asks for its status every five seconds, so one that is silent for this long is asleep or gone.
const MAX_SILENCE: Duration = Duration::from_secs(20);

/// A request's sender, who is within its rate, with its turn to use the backend.
struct Visitor {
    presented: Stranger,
    caller: Caller,
    share: Arc<Share>,
    _turn: Option<OwnedSemaphorePermit>,
}

impl Table {
    async fn identify(&self, presented: Stranger) -> Result<Caller, NotNow> {
        let (backend, campaign) = (self.backend.clone(), self.campaign);
        blocking(move || backend.upgrade()?.identify(campaign, presented).ok()).await
    }

    /// With `takes_turn`, this waits while the client's other commands run, and checks the credential only after that.
    async fn visitor(
        &self,
        (address, role): (IpAddr, BrowserRole),
        headers: &HeaderMap,
        takes_turn: bool,
    ) -> Result<Visitor, NotNow> {
        let credential = credentials::read(headers, self.campaign);
        let (presented, mut share) =
            (Stranger { credential, role, address }, self.shares.presumed(credential, address));
        if !share.allows_a_request() {
            return Err(NotNow::TooFast);
        }
        let turn = if takes_turn { share.running.clone().acquire_owned().await.ok() } else { None };
        if takes_turn && !share.allows_a_command(Instant::now()) {
            return Err(NotNow::TooFast);
        }
        let caller = self.identify(presented).await?;
        match caller {
            Caller::Stranger(_) => self.shares.forget(credential),
            _ => share = self.shares.of(Client::Admitted(credential)),
        }
        Ok(Visitor { presented, caller, share, _turn: turn })
    }
}

pub(super) async fn call(
    State(table): State<Arc<Table>>,
    (Extension(address), Extension(role)): (Extension<IpAddr>, Extension<BrowserRole>),
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, NotNow> {
    let visitor = table.visitor((address, role), &headers, true).await?;
    let (max_bytes, seconds) = match (visitor.caller, &*name) {
        (Caller::Player { .. }, AddPortrait::NAME | AddPicture::NAME) => PICTURE_BODY,
        (Caller::Player { .. }, SendFilePart::NAME) => FILE_PART_BODY,
        (Caller::Player { .. }, _) => PLAYER_BODY,
        _ => SMALL_BODY,
    };
    let too_large = || (StatusCode::PAYLOAD_TOO_LARGE, Json(Err::<(), Error>(Refusal::TooLargeToSend.into())));
    if body.size_hint().lower() > max_bytes as u64 {
        return Ok(too_large().into_response());
    }
    let reading_since = Instant::now();
    let body = match timeout(Duration::from_secs(seconds), to_bytes(body, max_bytes)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return Ok(too_large().into_response()),
        Err(_) => return Ok(StatusCode::REQUEST_TIMEOUT.into_response()),
    };
    let was_slow = reading_since.elapsed() > FRESH_FOR;
    let caller = if was_slow { table.identify(visitor.presented).await? } else { visitor.caller };
    blocking(move || {
        let (mut caller, mut cookie, visitor) = (caller, None, visitor);
        // A credential is always the server's own, and new for each request to join.
        if let (Caller::Stranger(stranger), AskToJoin::NAME) = (&mut caller, &*name) {
            let (credential, header) = credentials::issue(table.campaign, role);
            (stranger.credential, cookie) = (credential, Some((header::SET_COOKIE, header)));
        }
        let (backend, started_at) = (table.backend.upgrade()?, Instant::now());
        let result = parse(&name, &body).and_then(|request| commands::run(&backend, caller, &name, &headers, request));
        visitor.share.count_work(started_at, Instant::now());
        Some(
            (AppendHeaders(cookie.filter(|_| result.is_ok())), commands::respond_compressed(result, &headers))
                .into_response(),
        )
    })
    .await
}

/// A body that may be large is read by its type, since arbitrary JSON can take many times its size in memory.
fn parse(name: &str, body: &Bytes) -> Result<Value, Error> {
    match name {
        AddPortrait::NAME => serde_json::from_slice::<AddPortrait>(body).map(|it| json!(it)),
        AddPicture::NAME => serde_json::from_slice::<AddPicture>(body).map(|it| json!(it)),
        SendFilePart::NAME => serde_json::from_slice::<SendFilePart>(body).map(|it| json!(it)),
        _ => serde_json::from_slice(body),
    }
    .map_err(bad_request)
}

/// Tells the page that the table is there, whether it may listen for events, and which UI the table serves.
pub(super) async fn status(
    State(table): State<Arc<Table>>,
    (Extension(address), Extension(role)): (Extension<IpAddr>, Extension<BrowserRole>),
    headers: HeaderMap,
) -> Result<Response, NotNow> {
    let is_admitted = table.visitor((address, role), &headers, false).await?.caller.browser().is_some();
    Ok(Json(json!({ "admitted": is_admitted, "version": table.files.version })).into_response())
}

pub(super) async fn events(
    State(table): State<Arc<Table>>,
    (Extension(address), Extension(role)): (Extension<IpAddr>, Extension<BrowserRole>),
    headers: HeaderMap,
) -> Result<Response, NotNow> {
    let (visitor, events) = (table.visitor((address, role), &headers, false).await?, table.events.subscribe());
    if visitor.caller.browser().is_none() {
        return Ok(StatusCode::FORBIDDEN.into_response());
    }
    let stream = visitor.share.streams.clone().try_acquire_owned().map_err(|_| NotNow::TooFast)?;
    let open = move || {
        table.backend.upgrade()?.set_page_open(visitor.caller, true);
        Some(OpenPage { table, visitor, _stream: stream })
    };
    Ok(events::stream(blocking(open).await?, events))
}

struct OpenPage {
    table: Arc<Table>,
    visitor: Visitor,
    _stream: OwnedSemaphorePermit,
}

impl Listener for OpenPage {
    async fn caller(&self) -> Option<Caller> {
        self.table.identify(self.visitor.presented).await.ok().filter(|it| it.browser().is_some())
    }

    fn is_awake(&self) -> bool {
        self.visitor.share.last_request_at().elapsed() < MAX_SILENCE
    }
}

impl Drop for OpenPage {
    fn drop(&mut self) {
        self.table.backend.upgrade().iter().for_each(|backend| backend.set_page_open(self.visitor.caller, false));
    }
}
