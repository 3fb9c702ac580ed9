//! The HTTP client for Open Trivia DB, Gravatar and the release feed. Every call blocks.

mod gravatar;
mod http;
mod questions;

use std::{env, time::Duration};

pub use gravatar::{fetch_avatar, hash_from_url, picture_url};
pub use http::{fetch_document, install_tls};
pub use questions::{RawQuestion, fetch_categories, fetch_questions};

#[derive(Clone, Debug)]
pub struct WebServices {
    pub trivia_url: String,
    pub gravatar_url: String,
    /// The time limit for one whole request.
    pub timeout: Duration,
    /// How long to wait after a request is rate limited. Open Trivia DB allows one request every 5 s.
    pub retry_delay: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchError {
    /// There is no connection, or no response came in time.
    NoConnection,
    /// The service kept refusing requests as too frequent.
    RateLimited,
    /// The response was an error page, was too large, or did not follow the protocol.
    BadResponse,
    /// The filters leave too few questions.
    TooFewQuestions,
    BadParameter,
}

impl WebServices {
    pub fn from_environment() -> Self {
        let url = |name, default: &str| {
            env::var(name).ok().filter(|it| !it.trim().is_empty()).unwrap_or_else(|| default.to_owned())
        };
        Self::with_urls(
            &url("TAVERNA_TRIVIA_URL", "https://opentdb.com"),
            &url("TAVERNA_GRAVATAR_URL", "https://www.gravatar.com"),
        )
    }

    pub fn with_urls(trivia_url: &str, gravatar_url: &str) -> Self {
        let [trivia_url, gravatar_url] =
            [trivia_url, gravatar_url].map(|url| url.trim().trim_end_matches('/').to_owned());
        Self { trivia_url, gravatar_url, timeout: Duration::from_secs(8), retry_delay: Duration::from_millis(5500) }
    }
}
