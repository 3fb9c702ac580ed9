//! Who calls a command, and who a command or an event is open to. The backend checks one against the other.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use specta::Type;
use uuid::Uuid;

use crate::ids::{AccountId, BrowserId, CampaignId, HeroId};

/// A caller's role and account. The transport sets it, never the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// Whoever holds this device. Its account is the one that is signed in.
    Owner,
    /// A browser that the master has not admitted.
    Stranger(Stranger),
    /// A player in a browser, who may use one of the account's heroes. `hero` is `None` until one is chosen.
    Player { account: AccountId, browser: BrowserId, hero: Option<HeroId> },
    /// A screen that only watches a table.
    Screen { account: AccountId, browser: BrowserId, campaign: CampaignId },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stranger {
    pub credential: CredentialHash,
    pub role: BrowserRole,
    pub address: IpAddr,
}

taverna_content::closed_set! {
    /// What a browser asks to be at a table.
    pub enum BrowserRole { Seat, Screen }
}

/// The hash of a browser's credential. The credential itself never leaves the transport.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
pub struct CredentialHash(pub Uuid);

/// The callers who may run a command or receive an event. The owner is in every audience.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Owner,
    /// The player of this hero.
    PlayerOf(HeroId),
    /// This one admitted browser.
    Browser(BrowserId),
    /// Every admitted player, with or without a hero.
    Players,
    Screens,
    /// Every admitted player and screen.
    Table,
    /// Strangers too.
    Everyone,
}

impl Caller {
    /// Returns the id of an admitted player or screen.
    pub fn browser(self) -> Option<BrowserId> {
        match self {
            Self::Player { browser, .. } | Self::Screen { browser, .. } => Some(browser),
            Self::Owner | Self::Stranger(_) => None,
        }
    }

    pub fn is_in(self, audience: Audience) -> bool {
        match (self, audience) {
            (Self::Owner, _) | (_, Audience::Everyone) => true,
            (Self::Player { hero, .. }, Audience::PlayerOf(wanted)) => hero == Some(wanted),
            (_, Audience::Browser(wanted)) => self.browser() == Some(wanted),
            (Self::Player { .. }, Audience::Players | Audience::Table) => true,
            (Self::Screen { .. }, Audience::Screens | Audience::Table) => true,
            _ => false,
        }
    }
}
