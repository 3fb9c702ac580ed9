//! This device's iroh endpoint. It listens from when the node is started until the node is dropped.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use iroh::{
    Endpoint, RelayMode, RelayUrl, Watcher,
    endpoint::{BindOpts, QuicTransportConfig, presets},
};
use taverna_api::live::{DisconnectReason, InternetMode};
use tokio::{
    runtime::Runtime,
    sync::Semaphore,
    time::{sleep, timeout},
};

use crate::{
    ALPN, Address, Connection, ConnectionId, DeviceIdentity, Link, MAX_INCOMING_CONNECTIONS, NodeEvent,
    connection::CLOSE_TIMEOUT, discovery::Discovery,
};

/// How long an attempt to connect may take.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(7);

/// A connection is dropped after this long without any packet from the peer, including pings.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
const PING_INTERVAL: Duration = Duration::from_secs(3);

/// How often the network is polled for changes, on systems that do not report them to iroh.
const NETWORK_POLL_INTERVAL: Duration = Duration::from_secs(3);

pub(crate) type NodeEventCallback = Arc<dyn Fn(NodeEvent) + Send + Sync>;

/// Which networks the node may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// No traffic leaves this machine, whatever a link or a setting says.
    Loopback,
    Network,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeSettings {
    pub reach: Reach,
    pub internet: InternetMode,
}

/// The endpoint and its connections. It owns a runtime, so it must be created and dropped outside any async runtime.
pub struct NetworkNode {
    runtime: Runtime,
    endpoint: Endpoint,
    identity: DeviceIdentity,
    settings: NodeSettings,
    connections: OpenConnections,
    discovery: Discovery,
    on_event: NodeEventCallback,
}

#[derive(Clone, Default)]
struct OpenConnections(Arc<Mutex<HashMap<ConnectionId, Connection>>>);

/// Returns whether the address is a loopback, a private or a link-local one.
pub fn is_local_address(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => it.is_loopback() || it.is_private() || it.is_link_local(),
        IpAddr::V6(it) => it.is_loopback() || it.is_unique_local() || it.is_unicast_link_local(),
    }
}

pub fn is_relay_url(text: &str) -> bool {
    text.len() <= 200
        && text.parse::<RelayUrl>().is_ok_and(|url| url.has_host() && matches!(url.scheme(), "http" | "https"))
}

impl NetworkNode {
    /// Starts listening, on the same port as last time if that port is free.
    pub fn start(
        mut identity: DeviceIdentity,
        settings: NodeSettings,
        on_event: impl Fn(NodeEvent) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let bind = |port| runtime.block_on(bind(&identity, &settings, port));
        let endpoint = bind(identity.port).or_else(|_| bind(0))?;
        let port = endpoint.bound_sockets().iter().find(|it| it.is_ipv4()).map_or(0, SocketAddr::port);
        if std::mem::replace(&mut identity.port, port) != port {
            identity.save().unwrap_or_else(|error| log::warn!("the port was not kept: {error}"));
        }
        let (connections, discovery) = Default::default();
        let node = Self { runtime, endpoint, identity, settings, connections, discovery, on_event: Arc::new(on_event) };
        node.runtime.spawn(accept_connections(node.endpoint.clone(), node.connections.clone(), node.on_event.clone()));
        if node.settings.reach == Reach::Network {
            node.runtime.spawn(node.discovery.clone().run(node.endpoint.clone(), node.on_event.clone()));
        }
        if cfg!(target_os = "android") {
            node.runtime.spawn(poll_network(node.endpoint.clone()));
        }
        let (mut addresses, on_event) = (node.endpoint.watch_addr(), node.on_event.clone());
        node.runtime.spawn(async move {
            while addresses.updated().await.is_ok() {
                on_event(NodeEvent::NetworkChanged);
            }
        });
        Ok(node)
    }

    pub fn identity(&self) -> &DeviceIdentity {
        &self.identity
    }

    pub fn settings(&self) -> &NodeSettings {
        &self.settings
    }

    pub fn address(&self) -> Address {
        Address::from_iroh(&self.endpoint.addr())
    }

    /// Starts connecting to a device. Messages can be queued on the result at once. Within ten seconds the connection
    /// is established, or it is reported as closed with the most likely cause.
    pub fn dial(&self, to: &Address) -> Connection {
        let (connection, mut reachable) = (Connection::new(to.key), to.clone());
        let nearby = self.discovery.sockets_of(to.key);
        reachable.sockets.retain(|it| !nearby.contains(it));
        reachable.sockets.splice(..0, nearby);
        reachable.sockets.retain(|it| self.settings.reach == Reach::Network || it.ip().is_loopback());
        reachable.relay.take_if(|url| self.settings.internet == InternetMode::Off || !self.settings.allows_relay(url));
        let needs_internet = to.relay.is_some() && reachable.relay.is_none();
        let (endpoint, connections, on_event, handle) =
            (self.endpoint.clone(), self.connections.clone(), self.on_event.clone(), connection.clone());
        connections.with(|all| all.insert(handle.id(), handle.clone()));
        self.runtime.spawn(async move {
            let quic = tokio::select! {
                attempt = timeout(CONNECT_TIMEOUT, endpoint.connect(reachable.to_iroh(), ALPN)) => {
                    attempt.ok().and_then(Result::ok)
                }
                () = handle.close_requested() => None,
            };
            let reason = match quic {
                Some(quic) => handle.run(quic, true, &on_event).await,
                None => likely_cause(&Address::from_iroh(&endpoint.addr()), &reachable, needs_internet),
            };
            connections.remove_and_report(&handle, reason, &on_event);
        });
        connection
    }

    /// Sets the table that other devices on the local network can discover here.
    pub fn announce(&self, table: Option<&Link>) {
        self.discovery.announce(table);
    }

    pub fn nearby_tables(&self) -> Vec<Link> {
        self.discovery.tables()
    }

    /// Makes iroh check the network again. Call it when the device wakes, since a phone does not always report that its
    /// network has changed.
    pub fn refresh_network(&self) {
        let endpoint = self.endpoint.clone();
        self.runtime.spawn(async move { endpoint.network_change().await });
    }
}

impl Drop for NetworkNode {
    fn drop(&mut self) {
        self.connections.with(|all| all.values().for_each(|connection| connection.close(DisconnectReason::Lost)));
        self.runtime.block_on(async {
            let all_ended = async {
                while !self.connections.with(|all| all.is_empty()) {
                    sleep(Duration::from_millis(5)).await;
                }
            };
            let _ = (timeout(CLOSE_TIMEOUT, all_ended).await, timeout(CLOSE_TIMEOUT, self.endpoint.close()).await);
        });
    }
}

impl NodeSettings {
    fn allows_relay(&self, relay: &str) -> bool {
        let host = relay.parse::<RelayUrl>().ok().and_then(|url| url.host_str()?.parse::<IpAddr>().ok());
        self.reach == Reach::Network || host.is_some_and(|it| it.is_loopback())
    }
}

impl OpenConnections {
    fn with<T>(&self, work: impl FnOnce(&mut HashMap<ConnectionId, Connection>) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn remove_and_report(&self, connection: &Connection, reason: DisconnectReason, on_event: &NodeEventCallback) {
        self.with(|all| all.remove(&connection.id()));
        on_event(NodeEvent::Closed { connection: connection.id(), reason });
    }
}

/// Binds the endpoint. It uses iroh's `Minimal` preset, which contacts no server unless it is given a relay.
async fn bind(identity: &DeviceIdentity, settings: &NodeSettings, port: u16) -> io::Result<Endpoint> {
    let relays = match &settings.internet {
        InternetMode::Public if settings.reach == Reach::Network => RelayMode::Default,
        InternetMode::Relay(url) if settings.allows_relay(url) => {
            url.parse().map_or(RelayMode::Disabled, |url| RelayMode::custom([url]))
        }
        _ => RelayMode::Disabled,
    };
    let transport = QuicTransportConfig::builder()
        .max_idle_timeout(IDLE_TIMEOUT.try_into().ok())
        .keep_alive_interval(PING_INTERVAL)
        .max_concurrent_bidi_streams(1_u32.into())
        .max_concurrent_uni_streams(1_u32.into())
        .datagram_receive_buffer_size(None);
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(identity.secret.clone())
        .alpns(vec![ALPN.to_vec()])
        .relay_mode(relays)
        .transport_config(transport.build())
        .clear_ip_transports();
    let builder = match settings.reach {
        Reach::Loopback => builder.bind_addr((Ipv4Addr::LOCALHOST, port)),
        Reach::Network => builder.bind_addr((Ipv4Addr::UNSPECIFIED, port)).and_then(|it| {
            it.bind_addr_with_opts((Ipv6Addr::UNSPECIFIED, port), BindOpts::default().set_is_required(false))
        }),
    };
    builder.map_err(io::Error::other)?.bind().await.map_err(io::Error::other)
}

async fn poll_network(endpoint: Endpoint) {
    loop {
        sleep(NETWORK_POLL_INTERVAL).await;
        endpoint.network_change().await;
    }
}

async fn accept_connections(endpoint: Endpoint, connections: OpenConnections, on_event: NodeEventCallback) {
    let slots = Arc::new(Semaphore::new(MAX_INCOMING_CONNECTIONS));
    while let Some(incoming) = endpoint.accept().await {
        let Ok(slot) = slots.clone().try_acquire_owned() else {
            incoming.refuse();
            continue;
        };
        let (connections, on_event) = (connections.clone(), on_event.clone());
        tokio::spawn(async move {
            let Ok(Ok(quic)) = timeout(CONNECT_TIMEOUT, incoming).await else { return };
            let connection = Connection::new(quic.remote_id());
            connections.with(|all| all.insert(connection.id(), connection.clone()));
            connections.remove_and_report(&connection, connection.run(quic, false, &on_event).await, &on_event);
            drop(slot);
        });
    }
}

fn likely_cause(local: &Address, remote: &Address, needs_internet: bool) -> DisconnectReason {
    let share_subnet = |a: &SocketAddr, b: &SocketAddr| match (a.ip(), b.ip()) {
        (IpAddr::V4(a), IpAddr::V4(b)) => a.octets()[..3] == b.octets()[..3],
        (IpAddr::V6(a), IpAddr::V6(b)) => a.segments()[..4] == b.segments()[..4],
        _ => false,
    };
    let is_on_same_subnet = local.sockets.iter().any(|a| remote.sockets.iter().any(|b| share_subnet(a, b)));
    match () {
        () if local.sockets.is_empty() => DisconnectReason::NoNetwork,
        () if is_on_same_subnet || remote.relay.is_some() => DisconnectReason::NotAnswering,
        () if needs_internet => DisconnectReason::NeedsInternet,
        () => DisconnectReason::OtherNetwork,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_dial_reports_its_most_likely_cause() {
        let address = |sockets: &[&str]| Address {
            key: iroh::SecretKey::from_bytes(&[7; 32]).public(),
            sockets: sockets.iter().map(|it| it.parse().unwrap()).collect(),
            relay: None,
        };
        let (home, same_subnet, hotspot) =
            (address(&["192.168.0.5:1"]), address(&["192.168.0.9:1"]), address(&["172.20.10.2:1"]));
        assert_eq!(likely_cause(&address(&[]), &home, false), DisconnectReason::NoNetwork);
        assert_eq!(likely_cause(&same_subnet, &home, true), DisconnectReason::NotAnswering);
        assert_eq!(likely_cause(&hotspot, &home, false), DisconnectReason::OtherNetwork);
        assert_eq!(likely_cause(&hotspot, &home, true), DisconnectReason::NeedsInternet);
    }
}
