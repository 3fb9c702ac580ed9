//! The client for Open Trivia DB and Gravatar, which also fetches the release feed. Every call blocks.

mod gravatar;
mod http;
mod questions;

use std::{env, time::Duration};

pub use gravatar::{avatar, hash_in, picture_url};
pub use http::{document, install_tls};
pub use questions::{Listed, categories, questions};

#[derive(Clone, Debug)]
pub struct Services {
    pub trivia: String,
    pub gravatar: String,
    /// For one whole call.
    pub timeout: Duration,
    /// After a call is refused for coming too soon. The service allows one in 5 s.
    pub pause: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No connection, or no answer in time.
    NoSignal,
    /// It went on refusing calls as too frequent.
    Busy,
    /// An error page, an oversized reply, or anything else that is not the protocol.
    Garbled,
    /// The filters leave too few questions.
    Narrow,
    BadParameter,
}

impl Services {
    pub fn from_environment() -> Self {
        let url = |name, usual: &str| {
            env::var(name).ok().filter(|it| !it.trim().is_empty()).unwrap_or_else(|| usual.to_owned())
        };
        Self::at(
            &url("TAVERNA_TRIVIA_URL", "https://opentdb.com"),
            &url("TAVERNA_GRAVATAR_URL", "https://www.gravatar.com"),
        )
    }

    pub fn at(trivia: &str, gravatar: &str) -> Self {
        let [trivia, gravatar] = [trivia, gravatar].map(|url| url.trim().trim_end_matches('/').to_owned());
        Self { trivia, gravatar, timeout: Duration::from_secs(8), pause: Duration::from_millis(5500) }
    }
}
