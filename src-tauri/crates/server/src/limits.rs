//! Each client's share of the server. An admitted browser has its own, and anyone else has that of its address, so one
//! client's excess is refused without slowing another.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use taverna_api::caller::CredentialHash;
use taverna_core::lock;
use taverna_p2p::RateLimiter;
use tokio::sync::Semaphore;

/// Each pair is the requests a second, and the burst. One part of the wasm is over a hundred files.
const ADMITTED_RATE: (u32, u32) = (40, 400);
const STRANGER_RATE: (u32, u32) = (10, 100);
const FILE_RATE: (u32, u32) = (200, 1500);

/// A client's commands may keep the backend busy for one part of the time in this many, after a first `WORK_BURST`.
const WORK_SHARE: u32 = 4;
const WORK_BURST: Duration = Duration::from_secs(5);

const MAX_RUNNING_COMMANDS: usize = 2;
const MAX_EVENT_STREAMS: usize = 4;

pub(crate) struct Share {
    rate: Mutex<RateLimiter>,
    pub running: Arc<Semaphore>,
    pub streams: Arc<Semaphore>,
    last_request_at: Mutex<Instant>,
    /// When the time that the client's commands have taken will be paid off.
    paid_off_at: Mutex<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Client {
    Admitted(CredentialHash),
    Stranger(IpAddr),
    FileReader(IpAddr),
}

#[derive(Default)]
pub(crate) struct Shares(Mutex<HashMap<Client, Arc<Share>>>);

impl Share {
    /// Counts a request, and returns whether it is within the rate.
    pub fn allows_a_request(&self) -> bool {
        *lock(&self.last_request_at) = Instant::now();
        lock(&self.rate).try_take_token()
    }

    pub fn allows_a_command(&self, now: Instant) -> bool {
        lock(&self.paid_off_at).saturating_duration_since(now) <= WORK_BURST * WORK_SHARE
    }

    pub fn count_work(&self, started_at: Instant, now: Instant) {
        let mut paid_off_at = lock(&self.paid_off_at);
        *paid_off_at = (*paid_off_at).max(started_at) + now.saturating_duration_since(started_at) * WORK_SHARE;
    }

    pub fn last_request_at(&self) -> Instant {
        *lock(&self.last_request_at)
    }
}

impl Shares {
    pub fn of(&self, client: Client) -> Arc<Share> {
        let mut shares = lock(&self.0);
        if let Some(share) = shares.get(&client) {
            return share.clone();
        }
        let is_unused = |share: &Arc<Share>| Arc::strong_count(share) == 1 && lock(&share.rate).is_idle();
        shares.retain(|client, share| matches!(client, Client::Admitted(_)) || !is_unused(share));
        let (per_second, burst) = match client {
            Client::Admitted(_) => ADMITTED_RATE,
            Client::Stranger(_) => STRANGER_RATE,
            Client::FileReader(_) => FILE_RATE,
        };
        let share = Share {
            rate: Mutex::new(RateLimiter::new(per_second, burst)),
            running: Arc::new(Semaphore::new(MAX_RUNNING_COMMANDS)),
            streams: Arc::new(Semaphore::new(MAX_EVENT_STREAMS)),
            last_request_at: Mutex::new(Instant::now()),
            paid_off_at: Mutex::new(Instant::now()),
        };
        shares.entry(client).or_insert(Arc::new(share)).clone()
    }

    /// Returns the credential's share if it was an admitted browser's when last checked, or else the address's.
    pub fn presumed(&self, credential: CredentialHash, address: IpAddr) -> Arc<Share> {
        let admitted = lock(&self.0).get(&Client::Admitted(credential)).cloned();
        admitted.unwrap_or_else(|| self.of(Client::Stranger(address)))
    }

    pub fn forget(&self, credential: CredentialHash) {
        lock(&self.0).remove(&Client::Admitted(credential));
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::{Client, Shares};

    #[test]
    fn slow_commands_get_a_quarter_of_the_time_and_cost_no_other_client_any() {
        let shares = Shares::default();
        let [busy, other] = [1, 2].map(|last| shares.of(Client::Stranger([10, 0, 0, last].into())));
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let seconds_of_work = (0..400).map(|it| start + second * it).filter(|&now| {
            assert!(other.allows_a_command(now));
            busy.allows_a_command(now).then(|| busy.count_work(now, now + second)).is_some()
        });
        assert_eq!(seconds_of_work.count(), 5 + 400 / 4);
    }
}
