use md5::{Digest, Md5};
use reqwest::StatusCode;

use crate::{FetchError, WebServices, http};

const AVATAR_PIXELS: u32 = 160;

pub fn picture_url(services: &WebServices, email: &str) -> String {
    format!("{}/avatar/{}", services.gravatar_url, hex::encode(Md5::digest(email.trim().to_lowercase())))
}

/// Returns the hash in a picture's URL. No other part of the URL is used, so a caller cannot choose where a request
/// goes.
pub fn hash_from_url(url: &str) -> Option<&str> {
    url.rsplit('/').next().filter(|hash| hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// Fetches the picture. Returns `None` if the e-mail address has no picture.
pub fn fetch_avatar(services: &WebServices, hash: &str) -> Result<Option<Vec<u8>>, FetchError> {
    let query = [("s", AVATAR_PIXELS.to_string()), ("d", "404".to_owned())];
    match http::get(&format!("{}/avatar/{hash}", services.gravatar_url), &query, services.timeout)? {
        (StatusCode::OK, picture) => Ok(Some(picture)),
        (StatusCode::NOT_FOUND, _) => Ok(None),
        _ => Err(FetchError::BadResponse),
    }
}
