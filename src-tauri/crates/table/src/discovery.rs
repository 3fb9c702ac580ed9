//! Tables on the local network, by mDNS. A table that can be found announces its invitation, so whoever is on that
//! network can knock, and no more.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use futures_util::StreamExt;
use iroh::{Endpoint, address_lookup::UserData};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use taverna_api::live::LinkKind;
use uuid::Uuid;

use crate::{Address, DeviceKey, Happening, Link, node::Report};

const MOST_FOUND: usize = 32;

/// In characters, which at four bytes each fit in what iroh announces.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Default)]
pub(crate) struct Found(Arc<Mutex<BTreeMap<DeviceKey, Link>>>);

impl Found {
    pub fn all(&self) -> Vec<Link> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }

    /// Where the system forbids multicast there is no discovery, and links still work.
    pub async fn watch(self, endpoint: Endpoint, report: Report) {
        let mdns = match MdnsAddressLookup::builder().service_name("taverna").build(endpoint.id()) {
            Ok(mdns) => mdns,
            Err(error) => return log::warn!("no discovery: {error}"),
        };
        let mut events = mdns.subscribe().await;
        endpoint.address_lookup().into_iter().for_each(|services| services.add(mdns.clone()));
        while let Some(event) = events.next().await {
            let (key, table) = match event {
                DiscoveryEvent::Discovered { endpoint_info: it, .. } => {
                    let host = Address::of(&it.to_endpoint_addr());
                    (host.key, it.data.user_data().and_then(|said| table(host, said.as_ref())))
                }
                DiscoveryEvent::Expired { endpoint_id } => (endpoint_id, None),
                _ => continue,
            };
            let mut found = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let before = found.remove(&key);
            if let Some(table) = table.clone().filter(|_| found.len() < MOST_FOUND) {
                found.insert(key, table);
            }
            if before != table {
                report(Happening::Surroundings);
            }
        }
    }
}

pub(crate) fn announcement(table: &Link) -> Option<UserData> {
    let name: String = table.name.chars().take(LONGEST_NAME).collect();
    format!("{} {} {name}", table.topic.simple(), table.secret.simple()).parse().ok()
}

fn table(host: Address, announcement: &str) -> Option<Link> {
    let mut parts = announcement.splitn(3, ' ');
    let (topic, secret) = (Uuid::try_parse(parts.next()?).ok()?, Uuid::try_parse(parts.next()?).ok()?);
    Some(Link { kind: LinkKind::Table, host, topic, secret, name: parts.next()?.to_owned() })
}
