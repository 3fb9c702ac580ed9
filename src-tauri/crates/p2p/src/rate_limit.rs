//! A token-bucket rate limiter. Each message costs one token.

use std::time::{Duration, Instant};

pub(crate) struct RateLimiter {
    interval: Duration,
    burst: u32,
    /// When the bucket will be full again.
    full_at: Instant,
}

impl RateLimiter {
    /// The limit on what a peer may send: 50 messages a second, with a burst of 600.
    pub fn for_incoming() -> Self {
        Self { interval: Duration::from_millis(20), burst: 600, full_at: Instant::now() }
    }

    /// The limit on what this device sends. It is lower, so that the peer's incoming limit is not exceeded even when
    /// everything buffered on a stalled connection arrives at once.
    pub fn for_outgoing() -> Self {
        Self { interval: Duration::from_millis(25), burst: 100, full_at: Instant::now() }
    }

    /// Takes a token. Returns how long the caller should have waited for it, which is zero within the limit.
    pub fn take_token(&mut self) -> Duration {
        let now = Instant::now();
        self.full_at = self.full_at.max(now) + self.interval;
        (self.full_at - now).saturating_sub(self.interval * self.burst)
    }
}
