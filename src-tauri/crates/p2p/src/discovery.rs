//! Finds devices on the local network by mDNS. A findable table announces its invitation, which lets anyone on that
//! network ask to join, but does not admit them.
//!
//! iroh's own mDNS lookup is not used, for two reasons. It uses only the default route, which is missing on an offline
//! hotspot, and leads to mobile data when that is on. It also permanently misses an announcement that is made while the
//! lookup is being added to its endpoint.

use std::{
    collections::BTreeMap,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use data_encoding::BASE32_NOPAD_NOCASE;
use iroh::{Endpoint, Watcher};
use swarm_discovery::{Discoverer, DropGuard, IpClass, Peer};
use taverna_api::live::LinkKind;
use tokio::{
    runtime::Handle,
    sync::{mpsc, watch},
};
use uuid::Uuid;

use crate::{Address, DeviceKey, Link, NodeEvent, link::MAX_SOCKETS, node::NodeEventCallback};

const SERVICE: &str = "taverna";
/// The keys of the TXT record.
const TABLE_KEY: &str = "user-data";
const RELAY_KEY: &str = "relay";

const MAX_NEARBY_DEVICES: usize = 128;
const MAX_TABLES: usize = 32;

/// The most characters of a table's name that are announced. At four bytes each, they still fit in a TXT record.
const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Default)]
pub(crate) struct Discovery {
    nearby: Arc<Mutex<BTreeMap<DeviceKey, NearbyDevice>>>,
    announcement: watch::Sender<Option<String>>,
}

#[derive(Clone, PartialEq)]
struct NearbyDevice {
    address: Address,
    table: Option<Link>,
}

impl Discovery {
    pub fn tables(&self) -> Vec<Link> {
        self.nearby().values().filter_map(|it| it.table.clone()).take(MAX_TABLES).collect()
    }

    /// Returns the addresses that the device announces now, which may differ from its stored ones.
    pub fn sockets_of(&self, device: DeviceKey) -> Vec<SocketAddr> {
        self.nearby().get(&device).map(|it| it.address.sockets.clone()).unwrap_or_default()
    }

    pub fn announce(&self, table: Option<&Link>) {
        self.announcement.send_replace(table.map(|table| {
            let name: String = table.name.chars().take(MAX_NAME_CHARS).collect();
            format!("{} {} {name}", table.topic.simple(), table.secret.simple())
        }));
    }

    /// Runs discovery, and restarts it whenever this device's addresses or its announcement change. If the system
    /// forbids multicast there is no discovery, but links still work.
    pub async fn run(self, endpoint: Endpoint, on_event: NodeEventCallback) {
        let (mut addresses, mut announcement) = (endpoint.watch_addr(), self.announcement.subscribe());
        loop {
            let (own_address, table) = (Address::from_iroh(&addresses.get()), announcement.borrow_and_update().clone());
            let (sender, mut receiver) = mpsc::unbounded_channel();
            let _running =
                start_mdns(&own_address, table, sender).inspect_err(|error| log::warn!("no discovery: {error}"));
            loop {
                let has_changed = tokio::select! {
                    Some((key, peer)) = receiver.recv() => key != own_address.key && self.update_device(key, &peer),
                    changed = addresses.updated() => if changed.is_ok() { break } else { return },
                    _ = announcement.changed() => break,
                };
                if has_changed {
                    on_event(NodeEvent::NetworkChanged);
                }
            }
            self.nearby().clear();
            on_event(NodeEvent::NetworkChanged);
        }
    }

    /// Records a device's announcement. Returns whether the table that it announces has changed.
    fn update_device(&self, key: DeviceKey, peer: &Peer) -> bool {
        let mut sockets = Vec::from_iter(peer.addrs().iter().copied().map(SocketAddr::from));
        sockets.sort_by_key(SocketAddr::is_ipv6);
        sockets.truncate(MAX_SOCKETS);
        let address = Address { key, sockets, relay: peer.txt_attribute(RELAY_KEY).flatten().map(str::to_owned) };
        let table = peer.txt_attribute(TABLE_KEY).flatten().and_then(|text| parse_announcement(address.clone(), text));

        let mut nearby = self.nearby();
        let before = nearby.remove(&key).and_then(|it| it.table);
        if !peer.is_expiry() && nearby.len() < MAX_NEARBY_DEVICES {
            nearby.insert(key, NearbyDevice { address, table });
        }
        before.as_ref() != nearby.get(&key).and_then(|it| it.table.as_ref())
    }

    fn nearby(&self) -> MutexGuard<'_, BTreeMap<DeviceKey, NearbyDevice>> {
        self.nearby.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Starts sending and answering mDNS queries on every local network, until the returned guard is dropped.
fn start_mdns(
    own_address: &Address,
    table: Option<String>,
    sender: mpsc::UnboundedSender<(DeviceKey, Peer)>,
) -> Result<DropGuard, Box<dyn std::error::Error + Send + Sync>> {
    let networks = local_networks();
    if networks.is_empty() {
        return Err("this device is on no local network".into());
    }
    let on_discovered = move |name: &str, peer: &Peer| {
        let bytes = BASE32_NOPAD_NOCASE.decode(name.as_bytes()).ok().and_then(|it| it.try_into().ok());
        if let Some(key) = bytes.and_then(|it| DeviceKey::from_bytes(&it).ok()) {
            drop(sender.send((key, peer.clone())));
        }
    };
    let name = BASE32_NOPAD_NOCASE.encode(own_address.key.as_bytes()).to_ascii_lowercase();
    let attributes =
        [(TABLE_KEY, table), (RELAY_KEY, own_address.relay.clone())].into_iter().filter(|(_, text)| text.is_some());
    // Over IPv6 the library would answer on the default interface, wherever the question came from.
    let discoverer = Discoverer::new_interactive(SERVICE.to_owned(), name)
        .with_ip_class(IpClass::V4Only)
        .with_multicast_interfaces_v4(networks)
        .with_callback(on_discovered)
        .with_txt_attributes(attributes.map(|(key, text)| (key.to_owned(), text)))?;
    let discoverer =
        own_address.sockets.iter().fold(discoverer, |it, socket| it.with_addrs(socket.port(), [socket.ip()]));
    Ok(discoverer.spawn(&Handle::current())?)
}

/// Returns this device's address on each local network. Mobile data and VPNs have no multicast, or are point-to-point,
/// so they are left out.
fn local_networks() -> Vec<Ipv4Addr> {
    let interfaces = netdev::get_interfaces().into_iter();
    let local = interfaces.filter(|it| it.is_up() && it.is_multicast() && !it.is_loopback() && !it.is_point_to_point());
    local.filter_map(|it| Some(it.ipv4.first()?.addr())).collect()
}

fn parse_announcement(host: Address, announcement: &str) -> Option<Link> {
    let mut parts = announcement.splitn(3, ' ');
    let (topic, secret) = (Uuid::try_parse(parts.next()?).ok()?, Uuid::try_parse(parts.next()?).ok()?);
    Some(Link { kind: LinkKind::Table, host, topic, secret, name: parts.next()?.to_owned() })
}
