//! The players and the screens that join a table from a browser. `docs/browsers.md` is their manual.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::Ruleset;

use super::{
    ConnectionStatus, DisconnectReason, Invitation, campaign::FeedLine, handouts::Handout, seat::VisibleFighter,
};
use crate::{
    caller::BrowserRole,
    ids::{BrowserId, CampaignId, FighterId, HeroId, PictureId, PortraitId},
};

pub const MAX_SCREENS: usize = 4;
/// How many heroes one browser may create or import.
pub const MAX_HEROES_OF_A_BROWSER: usize = 5;
/// How much one browser may add to the master's database in a day.
pub const MAX_BROWSER_MEGABYTES_A_DAY: u32 = 32;
/// The size limit for a file that a browser imports.
pub const MAX_BROWSER_FILE_MEGABYTES: u32 = 10;

/// Asks the master to admit the calling browser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AskToJoin {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetBrowser {}

/// Where the calling browser stands with the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum BrowserStatus {
    /// It has not asked to join, or it was declined or removed.
    Outside,
    /// The string is the code that both screens show.
    Waiting(String),
    Player {
        table: String,
        ruleset: Ruleset,
        hero: Option<HeroId>,
        /// The code with which it was admitted.
        code: String,
        /// The names of the heroes at the table.
        seated: Vec<String>,
    },
    Screen,
}

/// Returns the hosted heroes that the master offers, and that no browser has taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListOffered {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum BrowserAction {
    /// Sits down with an offered hero, or with one that this browser made, in place of any other.
    Take { hero: HeroId },
    /// Gives up the seat and the credential. The hero stays on the master's device.
    Leave,
}

/// Makes the link with which an installed app takes over the caller's hero and seat. It replaces any earlier link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OfferHandover {}

/// Starts bringing a browser's hero and seat to this device, or with no link stops that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClaimSeat {
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ClaimView {
    Fetching(ConnectionStatus),
    Stored(HeroId),
    Failed(DisconnectReason),
}

/// What the master's console shows of the browsers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BrowsersView {
    /// Whether the table is served to browsers while it is open.
    pub on: bool,
    /// There is one for each of this device's addresses on a local network, with the likeliest first. This is `None`
    /// until the device is listening.
    pub addresses: Option<Vec<ServedAddress>>,
    /// Whether the system refused to let the device listen.
    pub has_failed: bool,
    pub requests: Vec<BrowserRequest>,
    pub admitted: Vec<AdmittedBrowser>,
    /// The seats of the hosted heroes that a browser may take.
    pub offered: Vec<FighterId>,
    pub blacked_out: bool,
    /// Whether this device can show the screen in a second window.
    pub has_second_window: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ServedAddress {
    /// The address and the port, as in `192.168.0.7:7421`.
    pub host: String,
    pub seat: Invitation,
    pub screen: Invitation,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BrowserRequest {
    pub id: BrowserId,
    pub role: BrowserRole,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AdmittedBrowser {
    pub id: BrowserId,
    pub role: BrowserRole,
    /// The code with which it was admitted.
    pub code: String,
    /// The name of its hero, once it has one.
    pub hero_name: Option<String>,
    pub online: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub enum BrowsersEdit {
    Serve {
        on: bool,
    },
    /// With `restoring`, the request takes the place of that browser, whose credential ends.
    Admit {
        request: BrowserId,
        restoring: Option<BrowserId>,
    },
    Decline {
        request: BrowserId,
    },
    /// Ends a browser's credential. Its hero stays at the table, for the master to play or offer.
    Remove {
        browser: BrowserId,
    },
    Offer {
        fighter: FighterId,
        on: bool,
    },
    BlackOut {
        on: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetScreen {}

/// Everything that a screen is sent about the table. While it is blacked out, all the rest is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ScreenView {
    pub blacked_out: bool,
    pub table: String,
    /// This is `None` outside a fight, and 0 while initiative is being rolled.
    pub round: Option<u32>,
    pub order: Vec<(VisibleFighter, Option<PortraitId>)>,
    /// The public rolls, newest first.
    pub feed: Vec<FeedLine>,
    /// The pictures of the creatures in the order that are not disguised.
    pub creature_pictures: Vec<(FighterId, PictureId)>,
    /// What fills the screen in place of the table.
    pub handout: Option<Handout>,
    /// Whether the screen shows the map, unless a handout fills it.
    pub has_map: bool,
}

/// Shows a campaign's screen in a second window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OpenScreen {
    pub campaign: CampaignId,
}
