//! A peer that connects over iroh and sends whatever bytes a test gives it.

use std::net::Ipv4Addr;

use iroh::{
    Endpoint, EndpointAddr, RelayMode, TransportAddr,
    endpoint::{Connection, ConnectionError, RecvStream, SendStream, presets},
};
use serde_json::{Value, json};
use taverna_p2p::{ALPN, Link, VERSION};
use tokio::{io::AsyncReadExt, runtime::Runtime, time::timeout};
use uuid::Uuid;

use super::{TIMEOUT, Table};

pub struct RawPeer {
    send: SendStream,
    receive: RecvStream,
    connection: Connection,
    _endpoint: Endpoint,
    runtime: Runtime,
}

impl RawPeer {
    pub fn dial(link: &str, version: u32) -> Self {
        let (host, runtime) = (Link::find(link).unwrap().host, Runtime::new().unwrap());
        let (endpoint, connection, (send, receive)) = runtime.block_on(async {
            let builder = Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Disabled).clear_ip_transports();
            let endpoint = builder.bind_addr((Ipv4Addr::LOCALHOST, 0)).unwrap().bind().await.unwrap();
            let address = EndpointAddr::from_parts(host.key, host.sockets.into_iter().map(TransportAddr::Ip));
            let connection = endpoint.connect(address, ALPN).await.unwrap();
            let streams = connection.open_bi().await.unwrap();
            (endpoint, connection, streams)
        });
        let mut peer = Self { send, receive, connection, _endpoint: endpoint, runtime };
        peer.write(&version.to_be_bytes());
        assert_eq!(peer.runtime.block_on(peer.receive.read_u32()).unwrap(), VERSION);
        peer
    }

    pub fn request_seat(table: &Table, secret: Option<Uuid>) -> Self {
        let link = table.link();
        let (mut peer, secret) = (Self::dial(&link, VERSION), secret.unwrap_or(Link::find(&link).unwrap().secret));
        peer.send_json(&json!({
            "knock": {
                "campaign": table.campaign,
                "secret": secret,
                "hero": Uuid::new_v4(),
                "name": "Intruso",
                "returning": true,
            },
        }));
        peer
    }

    pub fn seated(table: &Table) -> Self {
        let mut peer = Self::request_seat(table, None);
        table.answer_join_request(true);
        peer.receive_until("scene");
        peer
    }

    /// Ignores errors, since the other end may have closed the connection already.
    pub fn write(&mut self, bytes: &[u8]) {
        drop(self.runtime.block_on(self.send.write_all(bytes)));
    }

    pub fn send_json(&mut self, message: &Value) {
        self.write(&frame(message.to_string().as_bytes()));
    }

    /// Returns every message received, up to and including the first that contains this text.
    pub fn receive_until(&mut self, text: &str) -> String {
        let mut received = String::new();
        let listen = async {
            while !received.contains(text) {
                let mut message = vec![0; self.receive.read_u32().await.unwrap() as usize];
                self.receive.read_exact(&mut message).await.unwrap();
                received += &String::from_utf8(message).unwrap();
            }
        };
        self.runtime.block_on(async { timeout(TIMEOUT, listen).await }).unwrap();
        received
    }

    /// Returns the bytes of the next stream that the other end opens.
    pub fn receive_bulk(&self) -> Vec<u8> {
        let read = async { self.connection.accept_uni().await.unwrap().read_to_end(1 << 20).await.unwrap() };
        self.runtime.block_on(async { timeout(TIMEOUT, read).await }).unwrap()
    }

    /// Waits for the other end to close the connection, and returns the reason that it gave.
    pub fn disconnect_reason(self) -> String {
        match self.runtime.block_on(async { timeout(TIMEOUT, self.connection.closed()).await }).unwrap() {
            ConnectionError::ApplicationClosed(close) => String::from_utf8(close.reason.to_vec()).unwrap(),
            other => panic!("{other}"),
        }
    }
}

pub fn frame(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u32).to_be_bytes(), message].concat()
}
