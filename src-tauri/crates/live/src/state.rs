//! The state that lasts only while the process runs: the connections, each peer's role, and the pending retries.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use taverna_api::{
    ids::{AccountId, ActionId, CampaignId, FighterId, HeroId, PictureId, PortraitId, ShareId},
    live::{ConnectionStatus, DisconnectReason, Invitation, LinkKind, campaign::FeedLine},
};
use taverna_p2p::{Connection, ConnectionId, DeviceKey, Link, NetworkNode, qr};
use uuid::Uuid;

use crate::{
    guest::Claim,
    host::browsers::BrowserState,
    maps::MapState,
    sync::{Pairing, SyncSession},
};

/// A connection that ends sooner than this counts as a failed dial. Otherwise an error that ends every connection would
/// be retried without a growing delay.
const STABLE_CONNECTION_AGE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct LiveState {
    /// The account that this state belongs to.
    owner: Option<AccountId>,
    pub node: Option<NetworkNode>,
    /// When listening last failed, and why.
    pub listen_failure: Option<(Instant, DisconnectReason)>,
    /// Whether the check for a new device key and the expiry of followed sheets have run. It is cleared whenever their
    /// results may have changed.
    pub checks_are_done: bool,
    pub announced_table: Option<Link>,
    pub peers: BTreeMap<ConnectionId, Peer>,
    /// For each target, the dials that have failed since its last stable connection.
    pub dial_failures: BTreeMap<DialTarget, DialFailure>,
    /// Whether the user is searching the local network for tables.
    pub browsing: bool,
    /// The shared sheets that are open on the screen.
    pub viewed_shares: BTreeSet<ShareId>,
    pub pairing: Option<Pairing>,
    pub browsers: BrowserState,
    pub claim: Option<Claim>,
    /// The table's feed, as each seated hero last received it.
    pub feeds: BTreeMap<HeroId, Vec<FeedLine>>,
    /// The JPEGs of the handouts that other devices' tables are showing.
    pub shown_pictures: BTreeMap<PictureId, Vec<u8>>,
    pub maps: MapState,
    /// When sync will next scan for changes.
    pub next_scan_at: Option<Instant>,
    /// The link that the system opened the app with, until the UI reads it.
    pub opened_link: Option<String>,
    /// Whether the message that is being handled starts a seated hero's turn, for which the device vibrates.
    pub should_buzz: bool,
}

pub(super) struct Peer {
    pub connection: Connection,
    pub role: PeerRole,
}

/// The peer's role, which decides which messages it may send.
pub(super) enum PeerRole {
    /// The peer has connected, and has not yet sent its first message.
    Stranger,
    /// This device has closed the connection.
    Disconnected,
    /// The peer has been sent notice that this secret is revoked, and has not yet closed the connection.
    RevocationSent {
        secret: Uuid,
        reason: DisconnectReason,
    },
    RequestingSeat {
        campaign: CampaignId,
        hero: HeroId,
        name: String,
    },
    Player {
        campaign: CampaignId,
        seat: FighterId,
        receipts: Vec<ActionId>,
        /// Whether the player's last batch of outbox messages was empty.
        outbox_is_empty: bool,
    },
    Master {
        hero: HeroId,
        contact: ConnectionStatus,
        receipts: Vec<ActionId>,
        /// The portrait that was last sent on this connection.
        portrait: Option<PortraitId>,
    },
    /// The peer has been sent a browser's hero, and has not yet closed the connection.
    Claimant,
    /// The peer is a master from whom this device is fetching a browser's hero.
    Claimed,
    /// The peer watches a sheet that this device shares. `revision` is the hero's revision that it was last sent.
    Watcher {
        share: ShareId,
        revision: Option<u32>,
    },
    Sharer {
        share: ShareId,
        contact: ConnectionStatus,
    },
    Pairing,
    Device(Box<SyncSession>),
}

/// A peer that this device dials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DialTarget {
    Master(HeroId),
    Claim,
    Sharer(ShareId),
    Device(DeviceKey),
}

pub(super) struct DialFailure {
    pub reason: DisconnectReason,
    pub count: u32,
    pub retry_at: Instant,
}

impl Peer {
    pub fn dial_target(&self) -> Option<DialTarget> {
        match self.role {
            PeerRole::Master { hero, .. } => Some(DialTarget::Master(hero)),
            PeerRole::Claimed => Some(DialTarget::Claim),
            PeerRole::Sharer { share, .. } => Some(DialTarget::Sharer(share)),
            PeerRole::Device(_) => Some(DialTarget::Device(self.connection.peer_key())),
            _ => None,
        }
    }

    pub fn disconnect(&mut self, reason: DisconnectReason) {
        self.connection.close(reason);
        self.role = PeerRole::Disconnected;
    }

    fn status(&self) -> ConnectionStatus {
        match &self.role {
            PeerRole::Master { contact, .. } | PeerRole::Sharer { contact, .. } => contact.clone(),
            PeerRole::Device(session) if session.has_received_holdings() => ConnectionStatus::Live,
            _ => ConnectionStatus::Calling,
        }
    }
}

impl LiveState {
    pub fn is_seat_connected(&self, id: FighterId) -> bool {
        self.peers.values().any(|peer| matches!(peer.role, PeerRole::Player { seat, .. } if seat == id))
    }

    /// Resets the state when the account changes, so that no connection carries over from one account to another.
    pub fn switch_account(&mut self, owner: Option<AccountId>) {
        if self.owner != owner {
            self.disconnect_where(DisconnectReason::Lost, |_| true);
            let (node, announced_table, opened_link) =
                (self.node.take(), self.announced_table.take(), self.opened_link.take());
            *self = Self {
                owner,
                node,
                announced_table,
                opened_link,
                listen_failure: self.listen_failure,
                browsers: self.browsers.take_pages(),
                ..Self::default()
            };
        }
    }

    /// Removes the node, and forgets the connections and the announcement that depend on it.
    pub fn take_node(&mut self) -> Option<NetworkNode> {
        self.announced_table = None;
        self.peers.clear();
        self.dial_failures.clear();
        self.node.take()
    }

    pub fn disconnect_where(&mut self, reason: DisconnectReason, should_disconnect: impl Fn(&Peer) -> bool) {
        self.peers.values_mut().filter(|it| should_disconnect(it)).for_each(|it| it.disconnect(reason));
    }

    /// Closes the connection to the target and forgets its failures, so that the next dial starts without a delay.
    pub fn reset_target(&mut self, target: DialTarget) {
        self.disconnect_where(DisconnectReason::Lost, |it| it.dial_target() == Some(target));
        self.dial_failures.remove(&target);
    }

    pub fn retry_now(&mut self) {
        self.dial_failures.values_mut().for_each(|failure| failure.retry_at = Instant::now());
        self.node.iter().for_each(NetworkNode::refresh_network);
        self.checks_are_done = false;
    }

    /// Schedules the next dial. The delay doubles from one second, up to a few seconds for a table and a minute for
    /// sync. A full disk does not empty by itself, so after a storage error the delay starts long.
    pub fn record_failure(&mut self, peer: &Peer, reason: DisconnectReason) {
        let Some(target) = peer.dial_target() else { return };
        let earlier = self.dial_failures.get(&target).filter(|_| peer.connection.age() < STABLE_CONNECTION_AGE);
        let count = earlier.map_or(0, |it| it.count.saturating_add(1));
        let (max_seconds, storage_seconds) = if matches!(target, DialTarget::Device(_)) { (60, 30) } else { (4, 10) };
        let delay = 2_u64.saturating_pow(count).min(max_seconds).max(if reason.is_about_storage() {
            storage_seconds
        } else {
            0
        });
        self.dial_failures
            .insert(target, DialFailure { reason, count, retry_at: Instant::now() + Duration::from_secs(delay) });
    }

    /// Returns the status of a target that this device wants to reach. During a retry, it reports the last failure.
    pub fn connection_status(&self, target: DialTarget) -> ConnectionStatus {
        let peers = self.peers.values().filter(|it| it.dial_target() == Some(target));
        let established = peers.map(Peer::status).find(|it| *it != ConnectionStatus::Calling);
        established
            .or(self
                .dial_failures
                .get(&target)
                .map(|it| it.reason)
                .or(self.unreachable_reason())
                .map(ConnectionStatus::Parted))
            .unwrap_or(ConnectionStatus::Calling)
    }

    /// Returns why no peer can reach this device, if that is so.
    pub fn unreachable_reason(&self) -> Option<DisconnectReason> {
        let has_no_address =
            self.node.as_ref().map(NetworkNode::address).is_some_and(|it| it.sockets.is_empty() && it.relay.is_none());
        self.listen_failure.map(|(_, reason)| reason).or(has_no_address.then_some(DisconnectReason::NoNetwork))
    }

    /// Builds a link to this device. Returns `None` while the device is not listening or has no address.
    pub fn link(&self, kind: LinkKind, topic: Uuid, secret: Uuid, name: &str) -> Option<Link> {
        let host = self.node.as_ref().filter(|_| self.unreachable_reason().is_none())?.address();
        Some(Link { kind, host, topic, secret, name: name.to_owned() })
    }

    pub fn invitation(&self, kind: LinkKind, topic: Uuid, secret: Uuid, name: &str) -> Option<Invitation> {
        self.link(kind, topic, secret, name).as_ref().map(qr::invitation)
    }
}
