//! The thread that manages the connections. After each batch of events it reconciles once: it listens only if a live
//! feature is in use, dials the peers that are needed, and sends each peer the current state.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

use taverna_api::{Error, Event, Result, caller::Caller, live::DisconnectReason};
use taverna_core::{AccountTx, lock, preferences};
use taverna_p2p::{ConnectionId, DeviceIdentity, NetworkNode, NodeEvent, NodeSettings};

use crate::{
    Live, device_key, following, guest,
    host::{
        self,
        browsers::{self, Serving},
    },
    messages::{ReceiveError, ReceiveResult, disconnect_reason_for},
    revocations,
    routing::{route, route_bulk},
    sharing,
    state::{DialTarget, LiveState, Peer, PeerRole},
    sync, with_state,
};

/// The delay before a failure to listen or to reconcile is retried.
const RETRY_DELAY: Duration = Duration::from_secs(5);

enum Signal {
    Wake,
    Stop,
    Node(NodeEvent),
}

/// A shared handle to the thread. It is empty until the thread is first needed.
#[derive(Clone, Default)]
pub(crate) struct LoopSlot(Arc<Mutex<Option<RunningLoop>>>);

struct RunningLoop {
    signals: Sender<Signal>,
    thread: JoinHandle<()>,
}

impl LoopSlot {
    pub fn wake(&self) {
        lock(&self.0).iter().for_each(|running| drop(running.signals.send(Signal::Wake)));
    }

    pub fn stop(&self) {
        let Some(running) = lock(&self.0).take() else { return };
        drop((running.signals.send(Signal::Stop), running.thread.join()));
    }
}

/// Starts the thread, unless it is already running.
pub(super) fn start(live: &Live) {
    let mut running = lock(&live.network_loop.0);
    if let (None, Some(live)) = (&*running, live.this.upgrade()) {
        let (signals, receiver) = channel();
        let network_loop = NetworkLoop { live, signals: signals.clone(), serving: Serving::default() };
        let thread = std::thread::Builder::new().name("live".to_owned()).spawn(move || network_loop.run(&receiver));
        let thread = thread.inspect_err(|error| log::error!("no live thread: {error}"));
        *running = thread.ok().map(|thread| RunningLoop { signals, thread });
    }
}

struct NetworkLoop {
    live: Arc<Live>,
    signals: Sender<Signal>,
    serving: Serving,
}

impl NetworkLoop {
    fn run(mut self, receiver: &Receiver<Signal>) {
        loop {
            let timeout = match catch_panic(|| self.reconcile()) {
                Ok(next) => next.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now())),
                Err(error) => self.shut_down(&error),
            };
            let first = match receiver.recv_timeout(timeout) {
                Err(RecvTimeoutError::Timeout) => Signal::Wake,
                signal => signal.unwrap_or(Signal::Stop),
            };
            // Only the signals that are already queued are handled, so that a busy peer cannot postpone reconciling.
            for signal in [first].into_iter().chain(receiver.try_iter()).collect::<Vec<_>>() {
                match signal {
                    Signal::Wake => {}
                    Signal::Stop => {
                        self.shut_down(&Error::SignedOut);
                        return;
                    }
                    Signal::Node(event) => self.handle_event(event),
                }
            }
        }
    }

    /// Closes every connection and stops listening. Returns how long to wait before trying again.
    fn shut_down(&mut self, error: &Error) -> Duration {
        self.serving.stop(&self.live);
        let (mut state, reason) = (lock(&self.live.state), disconnect_reason_for(error));
        state.disconnect_where(reason, |_| true);
        state.switch_account(None);
        let node = state.take_node();
        // Closing the node waits for its peers, so the state is unlocked first.
        drop(state);
        drop(node);
        let mut state = lock(&self.live.state);
        if matches!(error, Error::SignedOut | Error::DataSetAside) {
            state.listen_failure = None;
            return Duration::MAX;
        }
        if state.listen_failure.replace((Instant::now(), reason)).is_none() {
            log::warn!("play between devices has stopped: {error}");
            self.live.core.publish_without_waking(Event::LiveChanged);
        }
        RETRY_DELAY
    }

    /// Brings the node and the connections in line with the stored state. Returns when this is next due, if no event
    /// comes first.
    fn reconcile(&mut self) -> Result<Option<Instant>> {
        let (needs_node, next_revocation_expiry, to_serve) =
            with_state(&self.live, Caller::Owner, |state, account| {
                if !state.checks_are_done {
                    following::expire_copies(state, account)?;
                }
                let (is_pairing, next_revocation_expiry) =
                    (sync::check_pairing_expiry(state, account), revocations::remove_expired(account)?);
                let campaign = host::open_campaign(account)?;
                let expects_incoming =
                    campaign.is_some() || sharing::has_any_share(account)? || next_revocation_expiry.is_some();
                Ok((
                    state.browsing || is_pairing || expects_incoming || !dial_targets(state, account)?.is_empty(),
                    next_revocation_expiry,
                    Serving::wanted_by(campaign.as_ref()),
                ))
            })?;
        // The local seats have their own transaction, so that a failure there does not disconnect the other players.
        if let Err(error) = with_state(&self.live, Caller::Owner, host::exchange_with_local_seats) {
            log::warn!("the hosted heroes were not updated: {error}");
        }
        if let Err(error) = with_state(&self.live, Caller::Owner, host::map::refresh) {
            log::warn!("the map was not updated: {error}");
        }
        let events = with_state(&self.live, Caller::Owner, browsers::changed_pages)?;
        events.into_iter().for_each(|event| self.live.core.publish_without_waking(event));
        self.set_listening(needs_node);
        let next_attempt_to_serve = self.serving.reconcile(&self.live, to_serve)?;
        let mut due = with_state(&self.live, Caller::Owner, |state, account| {
            if !state.checks_are_done {
                state.node.iter().try_for_each(|node| device_key::detect_change(account, node.identity()))?;
                state.checks_are_done = true;
            }
            let wanted = dial_targets(state, account)?;
            state.dial_failures.retain(|target, _| wanted.contains(target));
            state.disconnect_where(DisconnectReason::Lost, |it| {
                it.dial_target().is_some_and(|target| !wanted.contains(&target))
            });
            let mut due = Vec::from_iter(
                state.listen_failure.map(|(at, _)| at + RETRY_DELAY).into_iter().chain(next_revocation_expiry),
            );
            due.extend(
                browsers::expire_requests(state, account, self.serving.campaign())
                    .into_iter()
                    .chain(next_attempt_to_serve),
            );
            for target in wanted {
                if state.peers.values().all(|it| it.dial_target() != Some(target)) {
                    match state.dial_failures.get(&target).map(|it| it.retry_at).filter(|at| *at > Instant::now()) {
                        Some(later) => due.push(later),
                        None => dial(state, account, target)?,
                    }
                }
            }
            host::send_updates(state, account)?;
            host::map::send_updates(state);
            guest::send_updates(state, account)?;
            sharing::send_updates(state, account)?;
            Ok(due)
        })?;
        // Sync has its own transaction, so that a table keeps working when sync cannot write.
        match with_state(&self.live, Caller::Owner, sync::send_updates) {
            Ok(next) => due.extend(next),
            Err(error) => self.stop_syncing(&error),
        }
        Ok(due.into_iter().min())
    }

    fn stop_syncing(&self, error: &Error) {
        log::warn!("sync has stopped: {error}");
        let mut state = lock(&self.live.state);
        let devices = Vec::from_iter(state.peers.extract_if(.., |_, it| matches!(it.role, PeerRole::Device(_))));
        for (_, peer) in devices {
            peer.connection.close(disconnect_reason_for(error));
            state.record_failure(&peer, disconnect_reason_for(error));
        }
        self.live.core.publish_without_waking(Event::LiveChanged);
    }

    /// Starts or stops the node. Either can take seconds, so it is done with the state unlocked, and commands go on
    /// meanwhile. Only this thread sets the node.
    fn set_listening(&self, on: bool) {
        let internet = preferences::read(&*self.live.preferences, "internet");
        let settings = NodeSettings { reach: self.live.reach, internet };
        let mut state = lock(&self.live.state);
        let is_outdated = state.node.as_ref().is_some_and(|node| !on || *node.settings() != settings);
        let stopped = if is_outdated { state.take_node() } else { None };
        let was_failing = state.listen_failure.is_some();
        state.listen_failure.take_if(|_| !on);
        let may_retry = state.listen_failure.is_none_or(|(at, _)| at.elapsed() >= RETRY_DELAY);
        let should_start = on && state.node.is_none() && may_retry;
        drop(state);

        drop(stopped);
        let started = should_start.then(|| self.start_node(settings));

        let (mut state, has_started) = (lock(&self.live.state), matches!(started, Some(Ok(_))));
        match started {
            Some(Ok(node)) => (state.node, state.listen_failure, state.checks_are_done) = (Some(node), None, false),
            Some(Err(reason)) => state.listen_failure = Some((Instant::now(), reason)),
            None => {}
        }
        if is_outdated || has_started || was_failing != state.listen_failure.is_some() {
            self.live.core.publish(Event::LiveChanged);
        }
    }

    fn start_node(&self, settings: NodeSettings) -> Result<NetworkNode, DisconnectReason> {
        let identity = DeviceIdentity::load(self.live.core.key_folder()).map_err(|error| {
            log::error!("cannot load this device's key: {error}");
            disconnect_reason_for(&taverna_store::Error::from(error).into())
        })?;
        let signals = self.signals.clone();
        NetworkNode::start(identity, settings, move |event| drop(signals.send(Signal::Node(event)))).map_err(|error| {
            log::error!("cannot listen: {error}");
            DisconnectReason::NoNetwork
        })
    }

    fn handle_event(&self, event: NodeEvent) {
        match event {
            NodeEvent::NetworkChanged => self.live.core.publish(Event::LiveChanged),
            NodeEvent::Incoming(connection) => {
                lock(&self.live.state).peers.insert(connection.id(), Peer { connection, role: PeerRole::Stranger });
            }
            NodeEvent::Received { connection, message, read_permit } => {
                let handled = match serde_json::from_slice(&message) {
                    Ok(message) => self.handle_message(|state, account| route(state, account, connection, message)),
                    Err(_) => Err(DisconnectReason::Malformed),
                };
                self.close_on_failure(connection, handled);
                drop(read_permit);
            }
            NodeEvent::ReceivedBulk { connection, message, read_permit } => {
                let handled = self.handle_message(|state, account| route_bulk(state, account, connection, message));
                self.close_on_failure(connection, handled);
                drop(read_permit);
            }
            NodeEvent::Closed { connection, reason } => self.on_closed(connection, reason),
        }
    }

    fn close_on_failure(&self, connection: ConnectionId, handled: Result<(), DisconnectReason>) {
        if let Err(reason) = handled {
            lock(&self.live.state).peers.get(&connection).iter().for_each(|it| it.connection.close(reason));
            self.on_closed(connection, reason);
        }
    }

    /// Handles one message in one transaction, so either all of it takes effect or none of it does.
    fn handle_message(
        &self,
        handle: impl FnOnce(&mut LiveState, &AccountTx) -> ReceiveResult,
    ) -> Result<(), DisconnectReason> {
        let mut peer_reason = None;
        let result = catch_panic(|| {
            with_state(&self.live, Caller::Owner, |state, account| {
                handle(state, account).map_err(|failure| match failure {
                    ReceiveError::Local(error) => error,
                    ReceiveError::Peer(reason) => {
                        peer_reason = Some(reason);
                        Error::BadRequest { detail: reason.to_string() }
                    }
                })
            })
        });
        if std::mem::take(&mut lock(&self.live.state).should_buzz) && result.is_ok() {
            self.live.haptics.buzz();
        }
        result
            .inspect_err(|error| log::warn!("a connection is closed: {error}"))
            .map_err(|it| peer_reason.unwrap_or(disconnect_reason_for(&it)))
    }

    fn on_closed(&self, id: ConnectionId, reason: DisconnectReason) {
        let result = with_state(&self.live, Caller::Owner, |state, account| {
            let Some(peer) = state.peers.remove(&id).filter(|it| !matches!(it.role, PeerRole::Stranger)) else {
                return Ok(());
            };
            account.notify(Event::LiveChanged);
            state.record_failure(&peer, reason);
            match peer.role {
                PeerRole::Master { hero, .. } if reason.is_final() => guest::on_rejected(account, hero, reason),
                PeerRole::Player { campaign, seat, .. } if reason == DisconnectReason::Declined => {
                    host::on_player_left(account, campaign, seat)
                }
                PeerRole::Sharer { share, .. } if reason.is_final() => {
                    following::on_rejected(state, account, share, reason)
                }
                PeerRole::RevocationSent { secret, reason: sent_reason } if reason == sent_reason => {
                    revocations::mark_notified(account, secret, peer.connection.peer_key())
                }
                PeerRole::Device(_) if reason == DisconnectReason::Unpaired => {
                    sync::on_unpaired(account, peer.connection.peer_key())
                }
                PeerRole::Claimed if reason.is_final() => {
                    state.claim.iter_mut().for_each(|claim| claim.reject(reason));
                    Ok(())
                }
                PeerRole::Pairing => {
                    sync::pairing_ended(state, reason);
                    Ok(())
                }
                _ => Ok(()),
            }
        });
        result.unwrap_or_else(|error| log::warn!("the end of a connection was not stored: {error}"));
    }
}

fn dial_targets(state: &LiveState, account: &AccountTx) -> Result<Vec<DialTarget>> {
    let masters = guest::heroes_at_tables(account)?.into_iter().map(DialTarget::Master);
    let devices = sync::paired_devices(account)?.into_iter().map(DialTarget::Device);
    let claim = state.claim.iter().filter(|it| it.is_open()).map(|_| DialTarget::Claim);
    Ok(masters.chain(claim).chain(state.viewed_shares.iter().copied().map(DialTarget::Sharer)).chain(devices).collect())
}

fn dial(state: &mut LiveState, account: &AccountTx, target: DialTarget) -> Result<()> {
    let Some(node) = &state.node else { return Ok(()) };
    let peer = match target {
        DialTarget::Master(hero) => guest::dial(node, account, hero),
        DialTarget::Claim => state.claim.as_ref().map(|claim| claim.dial(node)).ok_or(Error::TableNotFound),
        DialTarget::Sharer(share) => following::dial(node, account, share),
        DialTarget::Device(key) => sync::dial(node, account, key),
    }?;
    state.peers.insert(peer.connection.id(), peer);
    Ok(())
}

/// Turns a panic into an error. The panic has been logged and its transaction rolled back, so the thread can go on.
fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::Internal { detail: "it panicked".to_owned() }))
}
