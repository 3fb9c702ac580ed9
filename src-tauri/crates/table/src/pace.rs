//! A bucket of tokens, one a message.

use std::time::{Duration, Instant};

pub(crate) struct Pace {
    every: Duration,
    burst: u32,
    /// When the bucket will be full again.
    full_at: Instant,
}

impl Pace {
    /// What a peer may send: 50 messages a second, and 600 at once.
    pub fn allowed() -> Self {
        Self { every: Duration::from_millis(20), burst: 600, full_at: Instant::now() }
    }

    /// What this device sends. It stays within the other even if all that a stalled line holds arrives together.
    pub fn kept() -> Self {
        Self { every: Duration::from_millis(25), burst: 100, full_at: Instant::now() }
    }

    /// Takes one, and says how long too early that was.
    pub fn take(&mut self) -> Duration {
        let now = Instant::now();
        self.full_at = self.full_at.max(now) + self.every;
        (self.full_at - now).saturating_sub(self.every * self.burst)
    }
}
