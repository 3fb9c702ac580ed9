//! Play between devices: the live table, shared sheets and sync. `docs/table.md` is their manual.

pub mod backstage;
pub mod board;
pub mod browsers;
pub mod campaign;
pub mod handouts;
pub mod party;
pub mod seat;
pub mod sharing;
pub mod strikes;
pub mod sync;
pub mod turns;

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::closed_set;

use crate::ids::{CampaignId, HeroId, ShareId};

closed_set! {
    /// The reason why there is no connection to another device. `Here` means this device, and `There` means the other.
    pub enum DisconnectReason {
        /// These four are the likely causes of a connection attempt that got no response.
        NoNetwork, OtherNetwork, NotAnswering, NeedsInternet,
        Lost,
        /// These four mean that one of the two devices cannot store what it receives.
        DiskFullHere, DiskFullThere, StorageHere, StorageThere,
        /// This device has a new key, so the other device no longer recognises it.
        NewKey,
        Uninvited, Declined, Removed, Closed, Full, Revoked, Expired, Unpaired,
        /// These two mean that the protocol versions differ, and say which device must be updated.
        UpdateHere, UpdateThere,
        TooLarge, TooFast, Malformed, NotAllowed,
    }
}

impl DisconnectReason {
    /// Returns whether reconnecting would be useless.
    pub fn is_final(self) -> bool {
        use DisconnectReason::{Lost, NeedsInternet, NoNetwork, NotAnswering, OtherNetwork};
        !self.is_about_storage() && !matches!(self, NoNetwork | OtherNetwork | NotAnswering | NeedsInternet | Lost)
    }

    pub fn is_about_storage(self) -> bool {
        matches!(self, Self::DiskFullHere | Self::DiskFullThere | Self::StorageHere | Self::StorageThere)
    }

    /// Returns the same reason from the other device's point of view.
    pub fn as_seen_by_peer(self) -> Self {
        match self {
            Self::UpdateHere => Self::UpdateThere,
            Self::UpdateThere => Self::UpdateHere,
            Self::DiskFullHere => Self::DiskFullThere,
            Self::StorageHere => Self::StorageThere,
            other => other,
        }
    }
}

/// The state of this device's connection to another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ConnectionStatus {
    #[default]
    Off,
    Calling,
    /// The connection is waiting for approval. The string is the code that both screens show.
    Waiting(String),
    Live,
    /// The connection is down. This device keeps trying to reconnect, unless the reason is final.
    Parted(DisconnectReason),
}

/// The "Play over the internet" setting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum InternetMode {
    #[default]
    Off,
    /// Connections may use iroh's public relays.
    Public,
    /// Connections may use the relay at this URL.
    Relay(String),
}

closed_set! {
    /// A link stores the index of its variant, so a new variant goes at the end.
    pub enum LinkKind { Table, Sheet, Device, Seat }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Invitation {
    /// The link, which is also the code that a player can paste as text.
    pub link: String,
    /// The width of the link's QR code, in modules. `path` draws the dark modules, as an SVG path.
    pub side: u32,
    pub path: String,
}

/// Parses a link and returns what it is for, without connecting to any device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ReadLink {
    /// Any pasted text that contains a link.
    Text(String),
    /// A picture in base 64. The response is `None` if the picture has no QR code.
    Picture(String),
    /// The link with which the operating system opened the app. It can be read only once.
    Opened,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct LinkView {
    pub link: String,
    pub kind: LinkKind,
    /// The name that the link's creator put in it.
    pub name: String,
    /// The heroes who already have a seat at that table.
    pub seated: Vec<HeroId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetLobby {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Lobby {
    pub campaigns: Vec<CampaignCard>,
    /// The number of stored campaigns that cannot be read, and so are missing from `campaigns`.
    pub unreadable: u32,
    pub seats: Vec<SeatCard>,
    pub followed: Vec<(ShareId, String)>,
    /// The tables found on the local network. This is `None` unless a search is running.
    pub found: Option<Vec<LinkView>>,
    /// The hero that is being brought here from a browser.
    pub claim: Option<browsers::ClaimView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CampaignCard {
    pub id: CampaignId,
    pub name: String,
    pub open: bool,
    pub binned: bool,
    pub players: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SeatCard {
    pub hero: HeroId,
    pub hero_name: String,
    pub table: String,
    pub contact: ConnectionStatus,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetNotices {
    pub hero: HeroId,
}

/// The notices about other devices that a hero's sheet must show, whether or not the hero has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Notices {
    /// Whether the hero, or a page of its journal, was changed independently on two devices.
    pub conflict: bool,
    /// The items that the hero offered at a table where it no longer has a seat.
    pub in_transit: Vec<seat::ItemOffer>,
}

/// Starts or stops the search for tables on the local network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BrowseTables {
    pub on: bool,
}
