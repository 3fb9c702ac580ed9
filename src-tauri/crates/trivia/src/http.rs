use std::{io::Read, sync::LazyLock, time::Duration};

use reqwest::{Certificate, StatusCode, Url, blocking::Client, redirect::Policy};

use crate::Failure;

/// In bytes. Five questions take about 2,000.
const LARGEST_REPLY: u64 = 512 * 1024;

/// The body of a successful answer.
pub fn document(url: &str, timeout: Duration) -> Result<Vec<u8>, Failure> {
    get(url, &[], timeout).and_then(|(status, body)| status.is_success().then_some(body).ok_or(Failure::Garbled))
}

/// Before any client is built, a plugin's included: without a provider reqwest panics.
#[allow(deprecated, reason = "ring lacks post-quantum key exchange, which public data can do without")]
pub fn install_tls() {
    // It fails only where a provider is installed already.
    drop(rustls::crypto::ring::default_provider().install_default());
}

pub(crate) fn get(url: &str, query: &[(&str, String)], timeout: Duration) -> Result<(StatusCode, Vec<u8>), Failure> {
    static CLIENTS: [LazyLock<reqwest::Result<Client>>; 2] =
        [LazyLock::new(|| client(false)), LazyLock::new(|| client(true))];
    let failed = |error: &dyn std::fmt::Display| {
        log::warn!("no answer from a web service: {error}");
        Failure::NoSignal
    };
    let url = Url::parse(url).map_err(|error| failed(&error))?;
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let client = CLIENTS[usize::from(is_local)].as_ref().map_err(|error| failed(error))?;
    // The URL holds the token or the e-mail's hash, which have no place in the log.
    let response =
        client.get(url).query(query).timeout(timeout).send().map_err(|error| failed(&error.without_url()))?;
    let (status, mut body) = (response.status(), Vec::new());
    response.take(LARGEST_REPLY + 1).read_to_end(&mut body).map_err(|error| failed(&error.kind()))?;
    if body.len() as u64 > LARGEST_REPLY { Err(Failure::Garbled) } else { Ok((status, body)) }
}

/// A proxy could not reach this device's own address.
fn client(is_local: bool) -> reqwest::Result<Client> {
    install_tls();
    let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().filter_map(|root| Certificate::from_der(root).ok());
    let builder = Client::builder().tls_certs_only(roots).redirect(Policy::limited(3)).user_agent("Taverna");
    if is_local { builder.no_proxy() } else { builder }.build()
}
