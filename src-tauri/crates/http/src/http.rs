use std::{io::Read, sync::LazyLock, time::Duration};

use reqwest::{Certificate, StatusCode, Url, blocking::Client, redirect::Policy};

use crate::FetchError;

/// The largest response that is accepted, in bytes. Five questions take about 2,000.
const MAX_RESPONSE_BYTES: u64 = 512 * 1024;

/// Fetches a URL, and returns the body if the status is a success.
pub fn fetch_document(url: &str, timeout: Duration) -> Result<Vec<u8>, FetchError> {
    get(url, &[], timeout).and_then(|(status, body)| status.is_success().then_some(body).ok_or(FetchError::BadResponse))
}

/// Installs the TLS provider. Call it before any HTTP client is built, including a plugin's, or reqwest panics.
#[allow(deprecated, reason = "ring lacks post-quantum key exchange, which public data can do without")]
pub fn install_tls() {
    // This fails only if a provider is already installed.
    drop(rustls::crypto::ring::default_provider().install_default());
}

pub(crate) fn get(url: &str, query: &[(&str, String)], timeout: Duration) -> Result<(StatusCode, Vec<u8>), FetchError> {
    static CLIENTS: [LazyLock<reqwest::Result<Client>>; 2] =
        [LazyLock::new(|| build_client(false)), LazyLock::new(|| build_client(true))];
    let no_connection = |error: &dyn std::fmt::Display| {
        log::warn!("no answer from a web service: {error}");
        FetchError::NoConnection
    };
    let url = Url::parse(url).map_err(|error| no_connection(&error))?;
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let client = CLIENTS[usize::from(is_local)].as_ref().map_err(|error| no_connection(error))?;
    // The URL contains the token or the e-mail's hash, and neither may appear in the log.
    let response =
        client.get(url).query(query).timeout(timeout).send().map_err(|error| no_connection(&error.without_url()))?;
    let (status, mut body) = (response.status(), Vec::new());
    response.take(MAX_RESPONSE_BYTES + 1).read_to_end(&mut body).map_err(|error| no_connection(&error.kind()))?;
    if body.len() as u64 > MAX_RESPONSE_BYTES { Err(FetchError::BadResponse) } else { Ok((status, body)) }
}

/// Builds a client. The one for local addresses uses no proxy, because a proxy could not reach them.
fn build_client(is_local: bool) -> reqwest::Result<Client> {
    install_tls();
    let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().filter_map(|root| Certificate::from_der(root).ok());
    let builder = Client::builder().tls_certs_only(roots).redirect(Policy::limited(3)).user_agent("Taverna");
    if is_local { builder.no_proxy() } else { builder }.build()
}
