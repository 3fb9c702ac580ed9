//! Who calls a command, and who a command or an event is open to. The backend checks one against the other.

use crate::ids::{AccountId, HeroId};

/// A caller's role and account. The transport sets it, never the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// Whoever holds this device. Its account is the one that is signed in.
    Owner,
    /// A player who may use one of the account's heroes, and nothing else.
    Player { account: AccountId, hero: HeroId },
    /// A screen that only watches.
    Screen { account: AccountId },
}

/// The callers who may run a command or receive an event. The owner is in every audience.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Owner,
    /// The player of this hero.
    PlayerOf(HeroId),
    Everyone,
}
