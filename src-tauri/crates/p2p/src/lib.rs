//! Connections between devices, over iroh: this device's identity, how another device is reached, and the limits on
//! what a peer may send.
//!
//! A message is only bytes here. The `live` code decides what a message means and who may send it.

mod connection;
mod discovery;
mod identity;
mod link;
mod node;
pub mod qr;
mod rate_limit;

pub use connection::{Connection, ConnectionId};
pub use identity::{DeviceIdentity, KEY_FILE};
pub use iroh::PublicKey as DeviceKey;
pub use link::{Address, Link};
pub use node::{NetworkNode, NodeSettings, Reach, is_local_address, is_relay_url};
pub use rate_limit::RateLimiter;
use taverna_api::live::DisconnectReason;
use tokio::sync::OwnedSemaphorePermit;

/// The protocol version. Both ends send theirs before anything else, and disconnect if the versions differ.
pub const VERSION: u32 = 5;

/// The name of the protocol in iroh's handshake. It is the same for every version.
pub const ALPN: &[u8] = b"taverna";

/// The size limit, in bytes, for a message from a peer that has not been admitted yet.
pub const MAX_BYTES_FROM_STRANGER: u32 = 4 << 10;

/// How many incoming connections may be open at once.
pub const MAX_INCOMING_CONNECTIONS: usize = 48;

/// An event that a node reports from its own threads.
pub enum NodeEvent {
    /// A peer has connected. Its first message follows as a separate event.
    Incoming(Connection),
    /// A message has arrived. The connection reads no further message until `read_permit` is dropped.
    Received {
        connection: ConnectionId,
        message: Vec<u8>,
        read_permit: OwnedSemaphorePermit,
    },
    /// A bulk message has arrived. The next one is passed on only after `read_permit` is dropped.
    ReceivedBulk {
        connection: ConnectionId,
        message: Vec<u8>,
        read_permit: OwnedSemaphorePermit,
    },
    Closed {
        connection: ConnectionId,
        reason: DisconnectReason,
    },
    /// The tables on the local network have changed, or this device's own addresses have changed.
    NetworkChanged,
}
