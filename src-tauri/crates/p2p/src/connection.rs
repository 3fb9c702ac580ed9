//! One connection to a peer: a single stream in each direction, carrying length-prefixed messages. A bulk message,
//! such as a picture, has a stream of its own with a lower priority, so that no other message waits behind it.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicU32, AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use iroh::endpoint::{Connection as QuicConnection, ConnectionError, ReadToEndError, RecvStream, SendStream};
use taverna_api::live::DisconnectReason;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    sync::{Notify, Semaphore},
    time::{sleep, timeout},
};

use crate::{DeviceKey, MAX_BYTES_FROM_STRANGER, NodeEvent, VERSION, node::NodeEventCallback, rate_limit::RateLimiter};

/// The time allowed for exchanging versions, and then again for the first message on an incoming connection.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);

/// The time allowed for the last messages to arrive before a connection is closed.
pub(crate) const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub type ConnectionId = u64;

#[derive(Clone)]
pub struct Connection(Arc<ConnectionInner>);

struct ConnectionInner {
    id: ConnectionId,
    peer: DeviceKey,
    created_at: Instant,
    /// The total size, in bytes, of the messages sent and received.
    traffic: AtomicU64,
    code: OnceLock<String>,
    size_limit: AtomicU32,
    send_queue: Mutex<SendQueue>,
    wake_writer: Notify,
    closing: Notify,
    /// The size limit for the peer's bulk messages. It is 0 if the peer may send none.
    bulk_limit: AtomicU32,
    wake_bulk_writer: Notify,
}

#[derive(Default)]
struct SendQueue {
    /// The latest message on each subject.
    latest: HashMap<&'static str, Arc<[u8]>>,
    unsent: VecDeque<&'static str>,
    unsent_bulk: Option<Vec<u8>>,
    closed: Option<DisconnectReason>,
}

impl Connection {
    pub(crate) fn new(peer: DeviceKey) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (id, (traffic, code, send_queue, wake_writer, closing)) =
            (NEXT_ID.fetch_add(1, Ordering::Relaxed), Default::default());
        Self(Arc::new(ConnectionInner {
            id,
            peer,
            created_at: Instant::now(),
            traffic,
            code,
            size_limit: MAX_BYTES_FROM_STRANGER.into(),
            send_queue,
            wake_writer,
            closing,
            bulk_limit: AtomicU32::new(0),
            wake_bulk_writer: Notify::new(),
        }))
    }

    pub fn id(&self) -> ConnectionId {
        self.0.id
    }

    /// Returns the peer's key, which iroh has authenticated.
    pub fn peer_key(&self) -> DeviceKey {
        self.0.peer
    }

    /// Returns six digits that are the same at both ends, and would differ with a man in the middle. The result is
    /// empty until the connection is established.
    pub fn verification_code(&self) -> String {
        self.0.code.get().cloned().unwrap_or_default()
    }

    pub fn age(&self) -> Duration {
        self.0.created_at.elapsed()
    }

    /// Returns the total size, in bytes, of the messages sent and received, without QUIC's overhead.
    pub fn traffic(&self) -> u64 {
        self.0.traffic.load(Ordering::Relaxed)
    }

    /// Whether a message on this subject is still queued, in which case the next one would replace it.
    pub fn has_unsent(&self, subject: &str) -> bool {
        self.send_queue().unsent.contains(&subject)
    }

    /// Sets the size, in bytes, of the largest message that the peer may send from now on.
    pub fn set_size_limit(&self, bytes: u32) {
        self.0.size_limit.store(bytes, Ordering::SeqCst);
    }

    /// Queues a message that carries the current state of one subject. It replaces any unsent message on that subject,
    /// and is skipped if it equals the previous one, so a slow peer never makes the queue grow.
    pub fn send_latest(&self, subject: &'static str, message: &[u8]) {
        let mut send_queue = self.send_queue();
        if send_queue.closed.is_some() || send_queue.latest.get(subject).is_some_and(|last| **last == *message) {
            return;
        }
        send_queue.latest.insert(subject, message.into());
        if !send_queue.unsent.contains(&subject) {
            send_queue.unsent.push_back(subject);
        }
        self.0.wake_writer.notify_one();
    }

    /// Lets the peer send bulk messages of up to this many bytes.
    pub fn set_bulk_limit(&self, bytes: u32) {
        self.0.bulk_limit.store(bytes, Ordering::SeqCst);
    }

    /// Queues a bulk message, in place of any that has not started yet.
    pub fn send_bulk(&self, message: Vec<u8>) {
        self.send_queue().unsent_bulk = Some(message);
        self.0.wake_bulk_writer.notify_one();
    }

    /// Closes the connection once the queued messages have been sent. The peer receives the reason.
    pub fn close(&self, reason: DisconnectReason) {
        self.send_queue().closed.get_or_insert(reason);
        self.0.wake_writer.notify_one();
        self.0.closing.notify_one();
    }

    pub(crate) async fn close_requested(&self) {
        self.0.closing.notified().await;
    }

    /// Runs the connection until it ends, and returns the reason.
    pub(crate) async fn run(
        &self,
        quic: QuicConnection,
        is_dialer: bool,
        on_event: &NodeEventCallback,
    ) -> DisconnectReason {
        let peer_reason = || quic.close_reason().map_or(DisconnectReason::Lost, peer_close_reason);
        let reason = match timeout(HANDSHAKE_TIMEOUT, handshake(&quic, is_dialer)).await {
            Ok(Some((send, receive, VERSION))) => {
                self.0.code.get_or_init(|| derive_code(&quic));
                if !is_dialer {
                    on_event(NodeEvent::Incoming(self.clone()));
                }
                tokio::select! {
                    // A peer ends its stream when it sees ours end. Only the side that started closing knows the
                    // reason, so the other side waits to receive it.
                    reason = self.read(receive, is_dialer, on_event) => match reason
                        .or_else(|| self.send_queue().closed)
                    {
                        Some(reason) => reason,
                        None => timeout(2 * CLOSE_TIMEOUT, quic.closed())
                            .await
                            .map_or(DisconnectReason::Lost, peer_close_reason),
                    },
                    reason = self.write(send) => reason.unwrap_or_else(peer_reason),
                    // The main streams say why a connection has ended, so these two end it only if a limit is broken.
                    Some(reason) = self.read_bulk(&quic, on_event) => reason,
                    Some(reason) = self.write_bulk(&quic) => reason,
                    () = async { self.close_requested().await; sleep(CLOSE_TIMEOUT).await } => {
                        self.send_queue().closed.unwrap_or(DisconnectReason::Lost)
                    }
                }
            }
            Ok(Some((mut send, _, version))) => {
                finish_stream(&mut send).await;
                if version > VERSION { DisconnectReason::UpdateHere } else { DisconnectReason::UpdateThere }
            }
            _ => peer_reason(),
        };
        quic.close(0_u32.into(), <&str>::from(reason).as_bytes());
        reason
    }

    /// Reads messages until the connection must end, and returns the reason. Returns `None` if the stream has ended.
    async fn read(
        &self,
        mut receive: RecvStream,
        is_dialer: bool,
        on_event: &NodeEventCallback,
    ) -> Option<DisconnectReason> {
        let (mut limiter, permits) = (RateLimiter::for_incoming(), Arc::new(Semaphore::new(1)));
        let mut next_timeout = if is_dialer { Duration::MAX } else { HANDSHAKE_TIMEOUT };
        loop {
            let next = timeout(std::mem::replace(&mut next_timeout, Duration::MAX), async {
                let length = receive.read_u32().await.ok()?;
                if length > self.0.size_limit.load(Ordering::SeqCst) {
                    return Some(Err(DisconnectReason::TooLarge));
                }
                // The buffer grows as the bytes arrive, so a large length prefix alone allocates no memory.
                let mut message = Vec::new();
                AsyncReadExt::read_to_end(&mut (&mut receive).take(length.into()), &mut message).await.ok()?;
                (message.len() == length as usize).then_some(Ok(message))
            });
            let message = match next.await.unwrap_or(Some(Err(DisconnectReason::Lost)))? {
                Ok(_) if !limiter.take_token().is_zero() => return Some(DisconnectReason::TooFast),
                Ok(message) => message,
                Err(reason) => return Some(reason),
            };
            self.0.traffic.fetch_add(message.len() as u64, Ordering::Relaxed);
            let read_permit = permits.clone().acquire_owned().await.ok()?;
            on_event(NodeEvent::Received { connection: self.id(), message, read_permit });
            // Wait until the message has been handled, since that may change the size limit for the next one.
            drop(permits.acquire().await);
        }
    }

    async fn write(&self, mut send: SendStream) -> Option<DisconnectReason> {
        let mut limiter = RateLimiter::for_outgoing();
        loop {
            let (next, closed) = {
                let mut send_queue = self.send_queue();
                (
                    send_queue.unsent.pop_front().and_then(|subject| send_queue.latest.get(subject).cloned()),
                    send_queue.closed,
                )
            };
            match (next, closed) {
                (Some(message), _) => {
                    self.0.traffic.fetch_add(message.len() as u64, Ordering::Relaxed);
                    let length = u32::try_from(message.len()).ok()?.to_be_bytes();
                    send.write_all(&[&length, &message[..]].concat()).await.ok()?;
                    if let Some(delay) = Some(limiter.take_token()).filter(|it| !it.is_zero()) {
                        sleep(delay).await;
                    }
                }
                (None, Some(reason)) => {
                    finish_stream(&mut send).await;
                    return Some(reason);
                }
                (None, None) => self.0.wake_writer.notified().await,
            }
        }
    }

    async fn read_bulk(&self, quic: &QuicConnection, on_event: &NodeEventCallback) -> Option<DisconnectReason> {
        let (mut limiter, permits) = (RateLimiter::for_incoming(), Arc::new(Semaphore::new(1)));
        loop {
            let mut receive = quic.accept_uni().await.ok()?;
            let message = match self.0.bulk_limit.load(Ordering::SeqCst) {
                0 => return Some(DisconnectReason::NotAllowed),
                _ if !limiter.take_token().is_zero() => return Some(DisconnectReason::TooFast),
                limit => match receive.read_to_end(limit as usize).await {
                    Err(ReadToEndError::TooLong) => return Some(DisconnectReason::TooLarge),
                    message => message.ok()?,
                },
            };
            self.0.traffic.fetch_add(message.len() as u64, Ordering::Relaxed);
            let read_permit = permits.clone().acquire_owned().await.ok()?;
            on_event(NodeEvent::ReceivedBulk { connection: self.id(), message, read_permit });
        }
    }

    async fn write_bulk(&self, quic: &QuicConnection) -> Option<DisconnectReason> {
        loop {
            self.0.wake_bulk_writer.notified().await;
            let Some(message) = self.send_queue().unsent_bulk.take() else { continue };
            let mut send = quic.open_uni().await.ok()?;
            send.set_priority(-1).ok()?;
            send.write_all(&message).await.ok()?;
            send.finish().ok()?;
            self.0.traffic.fetch_add(message.len() as u64, Ordering::Relaxed);
        }
    }

    fn send_queue(&self) -> MutexGuard<'_, SendQueue> {
        self.0.send_queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Opens the streams and exchanges versions. Returns the streams and the peer's version.
async fn handshake(quic: &QuicConnection, is_dialer: bool) -> Option<(SendStream, RecvStream, u32)> {
    let (mut send, mut receive) = if is_dialer { quic.open_bi().await } else { quic.accept_bi().await }.ok()?;
    send.write_u32(VERSION).await.ok()?;
    let version = receive.read_u32().await.ok()?;
    Some((send, receive, version))
}

async fn finish_stream(send: &mut SendStream) {
    if send.finish().is_ok() {
        drop(timeout(CLOSE_TIMEOUT, send.stopped()).await);
    }
}

/// Returns the reason that the peer gave for closing, from this device's point of view.
fn peer_close_reason(error: ConnectionError) -> DisconnectReason {
    let ConnectionError::ApplicationClosed(close) = error else { return DisconnectReason::Lost };
    str::from_utf8(&close.reason)
        .ok()
        .and_then(|it| it.parse().ok())
        .map_or(DisconnectReason::Lost, DisconnectReason::as_seen_by_peer)
}

/// Derives the verification code from the keys of the TLS session (RFC 5705).
fn derive_code(quic: &QuicConnection) -> String {
    let mut bytes = [0; 8];
    if quic.export_keying_material(&mut bytes, b"taverna code", &[]).is_err() {
        return String::new();
    }
    let number = u64::from_be_bytes(bytes);
    format!("{:03} {:03}", number % 1000, number / 1000 % 1000)
}
