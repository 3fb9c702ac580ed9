use md5::{Digest, Md5};
use reqwest::StatusCode;

use crate::{Failure, Services, http};

const SIDE: u32 = 160;

pub fn picture_url(services: &Services, email: &str) -> String {
    format!("{}/avatar/{}", services.gravatar, hex::encode(Md5::digest(email.trim().to_lowercase())))
}

/// Only this part of a picture's URL is ever used, so that no caller chooses where a request goes.
pub fn hash_in(url: &str) -> Option<&str> {
    url.rsplit('/').next().filter(|hash| hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// None where that e-mail has no picture.
pub fn avatar(services: &Services, hash: &str) -> Result<Option<Vec<u8>>, Failure> {
    let query = [("s", SIDE.to_string()), ("d", "404".to_owned())];
    match http::get(&format!("{}/avatar/{hash}", services.gravatar), &query, services.timeout)? {
        (StatusCode::OK, picture) => Ok(Some(picture)),
        (StatusCode::NOT_FOUND, _) => Ok(None),
        _ => Err(Failure::Garbled),
    }
}
