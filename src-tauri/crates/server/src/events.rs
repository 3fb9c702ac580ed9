//! Sends a page the events that its caller may hear, as server-sent events.

use std::{convert::Infallible, time::Duration};

use axum::response::{IntoResponse, Response, Sse, sse};
use taverna_api::{Event, caller::Caller};
use tokio::sync::{broadcast, mpsc};
use tokio_stream::wrappers::ReceiverStream;

/// A page takes a stream that misses two pings to be dead.
const PING_INTERVAL: Duration = Duration::from_secs(5);
const MAX_UNSENT_EVENTS: usize = 64;

/// Whoever is at the other end of a stream.
pub(crate) trait Listener: Send + Sync + 'static {
    /// Returns who the listener is now, which may no longer be anyone who can listen.
    fn caller(&self) -> impl Future<Output = Option<Caller>> + Send;

    /// Returns whether the page has shown lately that it is still there. Writing to a sleeping phone does not fail.
    fn is_awake(&self) -> bool;
}

pub(crate) fn stream(listener: impl Listener, events: broadcast::Receiver<Event>) -> Response {
    let (sender, receiver) = mpsc::channel(MAX_UNSENT_EVENTS);
    tokio::spawn(async move {
        tokio::select! {
            _ = forward(&listener, events, &sender) => {}
            () = sender.closed() => {}
        }
        // Dropping a listener may wait for the backend.
        tokio::task::spawn_blocking(move || drop(listener));
    });
    Sse::new(ReceiverStream::new(receiver)).into_response()
}

/// Every stream opens with `resumed`, since the page may have missed events while it was not connected.
async fn forward(
    listener: &impl Listener,
    mut events: broadcast::Receiver<Event>,
    sender: &mpsc::Sender<Result<sse::Event, Infallible>>,
) -> Option<()> {
    let send = async |event: &Event| sender.send(Ok(sse::Event::default().json_data(event).ok()?)).await.ok();
    let (mut caller, mut pings) = (listener.caller().await?, tokio::time::interval(PING_INTERVAL));
    send(&Event::Resumed).await?;
    while listener.is_awake() {
        let mut event = tokio::select! {
            event = events.recv() => event.unwrap_or(Event::Resumed),
            _ = pings.tick() => {
                sender.send(Ok(sse::Event::default().event("ping").data("1"))).await.ok()?;
                continue;
            }
        };
        if !caller.is_in(event.audience()) {
            continue;
        }
        if matches!(event, Event::BrowserChanged { .. } | Event::Resumed) {
            let Some(current) = listener.caller().await else { return send(&Event::Resumed).await };
            // A browser that has taken another hero may have missed that hero's first events.
            if std::mem::replace(&mut caller, current) != current {
                event = Event::Resumed;
            }
        }
        send(&event).await?;
    }
    None
}
