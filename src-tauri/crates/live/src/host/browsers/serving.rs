//! Starts and stops the HTTP server, which runs only while the open table is switched on for browsers.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use taverna_api::{Event, Result, caller::Caller, ids::CampaignId, live::browsers::ServedAddress};
use taverna_p2p::{Reach, is_local_address, qr};

use crate::{
    Live,
    host::{Campaign, open_campaign},
    records::Records,
    state::LiveState,
    with_state,
};

/// The port that is tried first, so that an address can be remembered and a firewall can name it.
const USUAL_PORT: u16 = 7421;

const RETRY_DELAY: Duration = Duration::from_secs(5);

/// What the server was last asked to do. Only the network loop has one.
#[derive(Default)]
pub(crate) enum Serving {
    #[default]
    Off,
    On(CampaignId),
    FailedAt(Instant),
}

impl Serving {
    pub fn campaign(&self) -> Option<CampaignId> {
        if let Self::On(campaign) = *self { Some(campaign) } else { None }
    }

    pub fn wanted_by(campaign: Option<&Campaign>) -> Option<(CampaignId, Option<u16>)> {
        campaign.filter(|it| it.browsers.on).map(|it| (it.id, it.browsers.port))
    }

    /// Serves the wanted campaign, if possible on its last port. Returns when to try again after a failure. The state
    /// must not be locked, since stopping waits for the requests that are under way.
    pub fn reconcile(&mut self, live: &Live, wanted: Option<(CampaignId, Option<u16>)>) -> Result<Option<Instant>> {
        match (&*self, wanted) {
            (Self::Off, None) => return Ok(None),
            (Self::On(served), Some((campaign, _))) if *served == campaign => return Ok(None),
            (Self::FailedAt(at), Some(_)) if at.elapsed() < RETRY_DELAY => return Ok(Some(*at + RETRY_DELAY)),
            _ => self.stop(live),
        }
        let port = wanted.map(|(campaign, port)| self.start(live, campaign, port));
        with_state(live, Caller::Owner, |state, account| {
            state.browsers.port = port;
            account.notify(Event::LiveChanged);
            match (open_campaign(account)?.filter(|it| Some(it.id) == self.campaign()), port) {
                (Some(mut campaign), Some(Ok(port))) if campaign.browsers.port != Some(port) => {
                    campaign.browsers.port = Some(port);
                    account.put(&campaign).map(|()| None)
                }
                _ => Ok(None),
            }
        })
    }

    pub fn stop(&mut self, live: &Live) {
        if let Self::On(_) = std::mem::take(self) {
            live.browser_server.stop();
        }
    }

    fn start(&mut self, live: &Live, campaign: CampaignId, last_port: Option<u16>) -> std::result::Result<u16, ()> {
        // Several apps can share loopback, so none of them takes the usual port there.
        let (ip, first_port) = match live.reach {
            Reach::Loopback => (Ipv4Addr::LOCALHOST, 0),
            Reach::Network => (Ipv4Addr::UNSPECIFIED, USUAL_PORT),
        };
        let start = |port| live.browser_server.start(campaign, SocketAddr::from((ip, port)));
        let started = start(last_port.unwrap_or(first_port)).or_else(|_| start(0));
        *self = if started.is_ok() { Self::On(campaign) } else { Self::FailedAt(Instant::now()) };
        started.map_err(|error| log::error!("cannot serve browsers: {error}"))
    }
}

/// Returns the addresses that a browser can open, or `None` while the device is not listening.
pub(super) fn addresses(state: &LiveState) -> Option<Vec<ServedAddress>> {
    let (port, node) = (state.browsers.port?.ok()?, state.node.as_ref()?);
    let mut addresses = Vec::from_iter(node.address().sockets.iter().filter_map(|it| match it.ip() {
        IpAddr::V4(ip) if is_local_address(ip.into()) => Some(ip),
        _ => None,
    }));
    // Home networks and hotspots are mostly 192.168, while the other ranges are often a carrier's or a container's.
    addresses.sort_by_key(|ip| ([192, 10, 172].iter().position(|it| *it == ip.octets()[0]).unwrap_or(usize::MAX), *ip));
    addresses.dedup();
    let served = |ip| {
        let [seat, screen] = ["", "tv"].map(|path| qr::invitation(&format!("http://{ip}:{port}/{path}")));
        ServedAddress { host: format!("{ip}:{port}"), seat, screen }
    };
    Some(addresses.into_iter().map(served).collect())
}
