//! A browser's credential: 256 random bits in a cookie that the page's scripts cannot read. Only its hash leaves here.

use axum::http::{HeaderMap, header};
use cookie::{Cookie, SameSite, time::Duration};
use taverna_api::{
    caller::{BrowserRole, CredentialHash},
    ids::CampaignId,
};
use uuid::Uuid;

/// This is the longest that Chromium keeps a cookie. The credential ends with its seat in any case.
const LIFETIME: Duration = Duration::days(400);

/// Returns the hash of a new credential, and the `Set-Cookie` header that gives it to the browser.
pub(crate) fn issue(campaign: CampaignId, role: BrowserRole) -> (CredentialHash, String) {
    let credential = blake3::Hash::from_bytes(rand::random()).to_string();
    let cookie = Cookie::build((cookie_name(campaign), &credential)).path(format!("/{role}"));
    (hash(&credential), cookie.http_only(true).same_site(SameSite::Strict).max_age(LIFETIME).to_string())
}

/// A request without a credential gets the hash of the empty one, which is never issued.
pub(crate) fn read(headers: &HeaderMap, campaign: CampaignId) -> CredentialHash {
    let (name, lines) = (cookie_name(campaign), headers.get_all(header::COOKIE));
    let mut cookies = lines.iter().filter_map(|it| it.to_str().ok()).flat_map(Cookie::split_parse).flatten();
    hash(cookies.find(|it| it.name() == name).as_ref().map_or("", Cookie::value))
}

/// Each campaign has a cookie of its own, so that joining one does not lose the seat at another.
fn cookie_name(campaign: CampaignId) -> String {
    format!("taverna-{}", hash(&campaign.to_string()).0.simple())
}

fn hash(text: &str) -> CredentialHash {
    let mut bytes = [0; 16];
    blake3::Hasher::new().update(text.as_bytes()).finalize_xof().fill(&mut bytes);
    CredentialHash(Uuid::from_bytes(bytes))
}
