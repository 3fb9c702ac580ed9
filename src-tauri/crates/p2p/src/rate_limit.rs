//! A token-bucket rate limiter. Each message costs one token.

use std::time::{Duration, Instant};

pub struct RateLimiter {
    interval: Duration,
    burst: u32,
    /// When the bucket will be full again.
    full_at: Instant,
}

impl RateLimiter {
    pub fn new(per_second: u32, burst: u32) -> Self {
        Self { interval: Duration::from_secs(1) / per_second.max(1), burst, full_at: Instant::now() }
    }

    /// The limit on what a peer may send: 50 messages a second, with a burst of 600.
    pub(crate) fn for_incoming() -> Self {
        Self::new(50, 600)
    }

    /// The limit on what this device sends. It is lower, so that the peer's incoming limit is not exceeded even when
    /// everything buffered on a stalled connection arrives at once.
    pub(crate) fn for_outgoing() -> Self {
        Self::new(40, 100)
    }

    /// Takes a token. Returns how long the caller should have waited for it, which is zero within the limit.
    pub(crate) fn take_token(&mut self) -> Duration {
        let now = Instant::now();
        self.full_at = self.full_at.max(now) + self.interval;
        (self.full_at - now).saturating_sub(self.interval * self.burst)
    }

    /// Takes a token if there is one. A refusal costs nothing, so a caller that slows down is soon served again.
    pub fn try_take_token(&mut self) -> bool {
        let full_at = self.full_at;
        let is_allowed = self.take_token().is_zero();
        if !is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }

    /// Returns whether the bucket is full, and so is no different from a new one.
    pub fn is_idle(&self) -> bool {
        self.full_at <= Instant::now()
    }
}
