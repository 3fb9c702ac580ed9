//! Accepts connections from the local network, within limits on their number and on how slow they may be.

use std::{collections::HashMap, net::IpAddr, sync::Arc, time::Duration};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use taverna_p2p::is_local_address;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

const MAX_CONNECTIONS: usize = 128;
/// A browser holds six.
const MAX_CONNECTIONS_OF_AN_ADDRESS: usize = 24;
const MAX_HEADER_BYTES: usize = 16 << 10;

/// How long a connection may be idle or take over a request's headers, and how long it may leave a response unread.
const TIMEOUT: Duration = Duration::from_secs(10);

/// The pause after a failure to accept, which may last, as when the process has no file descriptor left.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(200);

/// Each connection holds a clone of its address's token, so the tokens' counts are the numbers of connections.
#[derive(Default)]
struct OpenConnections(HashMap<IpAddr, Arc<()>>);

impl OpenConnections {
    fn admit(&mut self, address: IpAddr) -> Option<Arc<()>> {
        let count = |token: &Arc<()>| Arc::strong_count(token).saturating_sub(1);
        self.0.retain(|_, token| count(token) > 0);
        if !is_local_address(address) || self.0.values().map(count).sum::<usize>() >= MAX_CONNECTIONS {
            return None;
        }
        Some(&*self.0.entry(address).or_default()).filter(|it| count(it) < MAX_CONNECTIONS_OF_AN_ADDRESS).cloned()
    }
}

/// A connection that is refused is closed before anything is read from it. Each request has its address as an extension.
pub(crate) async fn accept(listener: TcpListener, routes: Router) {
    let mut open = OpenConnections::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        if let Some(token) = open.admit(peer.ip()) {
            tokio::spawn(serve(stream, routes.clone().layer(Extension(peer.ip())), token));
        }
    }
}

async fn serve(stream: TcpStream, routes: Router, _token: Arc<()>) {
    // Without this an event would only be a little later.
    drop(stream.set_nodelay(true));
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(TIMEOUT));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
    // A connection's errors are its client's doing, so they are not logged.
    drop(http.serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(routes)).await);
}

#[cfg(test)]
mod tests {
    use super::OpenConnections;

    #[test]
    fn only_loopback_private_and_link_local_addresses_are_answered() {
        let is_answered = |address: &str| OpenConnections::default().admit(address.parse().unwrap()).is_some();
        for address in ["127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.43.9", "169.254.7.7", "fe80::1", "fd00::1"] {
            assert!(is_answered(address), "{address}");
        }
        for address in ["203.0.113.9", "172.32.0.1", "100.64.0.1", "0.0.0.0", "2001:db8::1", "::ffff:203.0.113.9"] {
            assert!(!is_answered(address), "{address}");
        }
    }

    #[test]
    fn an_address_has_24_connections_and_all_of_them_128() {
        let mut open = OpenConnections::default();
        let mut connect = |last: u8| Vec::from_iter((0..30).filter_map(|_| open.admit([10, 0, 0, last].into())));
        let mut held = Vec::from_iter((1..=7).map(&mut connect));
        assert_eq!(Vec::from_iter(held.iter().map(Vec::len)), [24, 24, 24, 24, 24, 8, 0]);
        held.remove(0);
        assert_eq!(connect(7).len(), 24);
    }
}
