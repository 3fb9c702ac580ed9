//! A peer that speaks iroh and whatever bytes a test gives it.

use std::net::Ipv4Addr;

use iroh::{
    Endpoint, EndpointAddr, RelayMode, TransportAddr,
    endpoint::{Connection, ConnectionError, RecvStream, SendStream, presets},
};
use serde_json::{Value, json};
use taverna_table::{ALPN, Link, VERSION};
use tokio::{io::AsyncReadExt, runtime::Runtime, time::timeout};
use uuid::Uuid;

use super::{PATIENCE, Table};

pub struct Raw {
    send: SendStream,
    receive: RecvStream,
    connection: Connection,
    _endpoint: Endpoint,
    runtime: Runtime,
}

impl Raw {
    pub fn call(link: &str, version: u32) -> Self {
        let (host, runtime) = (Link::find(link).unwrap().host, Runtime::new().unwrap());
        let (endpoint, connection, (send, receive)) = runtime.block_on(async {
            let builder = Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Disabled).clear_ip_transports();
            let endpoint = builder.bind_addr((Ipv4Addr::LOCALHOST, 0)).unwrap().bind().await.unwrap();
            let address = EndpointAddr::from_parts(host.key, host.sockets.into_iter().map(TransportAddr::Ip));
            let connection = endpoint.connect(address, ALPN).await.unwrap();
            let streams = connection.open_bi().await.unwrap();
            (endpoint, connection, streams)
        });
        let mut raw = Self { send, receive, connection, _endpoint: endpoint, runtime };
        raw.write(&version.to_be_bytes());
        assert_eq!(raw.runtime.block_on(raw.receive.read_u32()).unwrap(), VERSION);
        raw
    }

    pub fn knock(table: &Table, secret: Option<Uuid>) -> Self {
        let link = table.link();
        let (mut raw, secret) = (Self::call(&link, VERSION), secret.unwrap_or(Link::find(&link).unwrap().secret));
        raw.say(&json!({"knock": {"campaign": table.campaign, "secret": secret, "hero": Uuid::new_v4(), "name": "Intruso", "returning": true}}));
        raw
    }

    pub fn seated(table: &Table) -> Self {
        let mut raw = Self::knock(table, None);
        table.answer(true);
        raw.hear_until("scene");
        raw
    }

    /// The other end may have hung up already.
    pub fn write(&mut self, bytes: &[u8]) {
        drop(self.runtime.block_on(self.send.write_all(bytes)));
    }

    pub fn say(&mut self, message: &Value) {
        self.write(&frame(message.to_string().as_bytes()));
    }

    /// Every message, up to the first with this text in it.
    pub fn hear_until(&mut self, text: &str) -> String {
        let mut heard = String::new();
        let listen = async {
            while !heard.contains(text) {
                let mut message = vec![0; self.receive.read_u32().await.unwrap() as usize];
                self.receive.read_exact(&mut message).await.unwrap();
                heard += &String::from_utf8(message).unwrap();
            }
        };
        self.runtime.block_on(async { timeout(PATIENCE, listen).await }).unwrap();
        heard
    }

    /// Why the other end closed the line.
    pub fn parting(self) -> String {
        match self.runtime.block_on(async { timeout(PATIENCE, self.connection.closed()).await }).unwrap() {
            ConnectionError::ApplicationClosed(close) => String::from_utf8(close.reason.to_vec()).unwrap(),
            other => panic!("{other}"),
        }
    }
}

pub fn frame(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u32).to_be_bytes(), message].concat()
}
