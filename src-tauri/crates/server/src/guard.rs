//! Refuses the requests that another site's page sends, and sets the headers that every response has.

use std::{net::IpAddr, sync::LazyLock};

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use serde_json::Value;
use taverna_p2p::is_local_address;

/// The app's own content security policy. If that cannot be read, the page may do nothing.
static POLICY: LazyLock<HeaderValue> = LazyLock::new(|| {
    let config: Value = serde_json::from_str(include_str!("../../../tauri.conf.json")).unwrap_or_default();
    let policy = config["app"]["security"]["csp"].as_str().map(|it| format!("{it}; frame-ancestors 'none'"));
    policy.and_then(|it| it.parse().ok()).unwrap_or(HeaderValue::from_static("default-src 'none'"))
});

/// The names by which a server may be reached, with its port. Any site can point a name of its own at a local address,
/// so no name that the internet's DNS could answer for is among them.
#[derive(Clone, Copy)]
pub(crate) enum OwnHosts {
    Loopback(u16),
    /// Local addresses, and the names that multicast DNS gives them.
    LocalNetwork(u16),
}

impl OwnHosts {
    fn includes(self, host: &str) -> bool {
        let Some((name, Ok(port))) = host.rsplit_once(':').map(|(name, port)| (name, port.parse::<u16>())) else {
            return false;
        };
        let (address, name) = (name.parse::<IpAddr>(), name.to_ascii_lowercase());
        match self {
            Self::Loopback(own) => port == own && matches!(&*name, "localhost" | "127.0.0.1"),
            Self::LocalNetwork(own) => {
                port == own && (name == "localhost" || name.ends_with(".local") || address.is_ok_and(is_local_address))
            }
        }
    }
}

pub(crate) fn guarded(routes: Router, hosts: OwnHosts) -> Router {
    routes.layer(middleware::from_fn_with_state(hosts, guard))
}

async fn guard(State(hosts): State<OwnHosts>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = headers.get(header::HOST).and_then(|it| it.to_str().ok()).filter(|it| hosts.includes(it));
    if host.is_none_or(|host| headers.get(header::ORIGIN).is_some_and(|origin| *origin != format!("http://{host}"))) {
        return (StatusCode::FORBIDDEN, "Taverna answers only its own pages.").into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, POLICY.clone());
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

#[cfg(test)]
mod tests {
    use super::OwnHosts;

    #[test]
    fn only_local_names_and_addresses_on_the_right_port_are_ours() {
        for host in ["192.168.0.7:7420", "10.0.0.2:7420", "169.254.1.1:7420", "Mesa.LOCAL:7420", "localhost:7420"] {
            assert!(OwnHosts::LocalNetwork(7420).includes(host), "{host}");
        }
        for host in ["192.168.0.7", "192.168.0.7:80", "203.0.113.9:7420", "mesa.local.test:7420", "local:7420", ""] {
            assert!(!OwnHosts::LocalNetwork(7420).includes(host), "{host}");
        }
        let on_loopback =
            ["127.0.0.1:80", "mesa.local:80", "10.0.0.2:80"].map(|it| OwnHosts::Loopback(80).includes(it));
        assert_eq!(on_loopback, [true, false, false]);
    }
}
