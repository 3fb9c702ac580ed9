//! A sheet shown to someone else, read-only.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{ConnectionStatus, DisconnectReason, Invitation};
use crate::{
    ids::{HeroId, ShareId},
    sheet::Sheet,
};

/// The number of days that a watcher's copy lasts after its owner last confirmed it. It is therefore also the longest
/// that a device keeps listening in order to announce a revoked link or pairing.
pub const COPY_LIFETIME_DAYS: u32 = 7;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetShare {
    pub hero: HeroId,
}

/// Switches sharing on or off. Switching it off revokes the link permanently, and switching it on again creates a new
/// link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SetShare {
    pub hero: HeroId,
    pub on: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ShareView {
    pub on: bool,
    pub invitation: Option<Invitation>,
    /// The reason why this device is not listening for watchers.
    pub fault: Option<DisconnectReason>,
    pub watchers: u32,
}

/// Adds someone's link to the list of followed sheets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FollowShare {
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SetFollowing {
    pub share: ShareId,
    pub how: FollowState,
}

taverna_content::closed_set! {
    /// The device connects to a followed sheet's owner only while the state is `Looking`. `Forget` removes the sheet.
    pub enum FollowState { Looking, NotLooking, Forget }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetFollowed {
    pub share: ShareId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FollowedView {
    pub name: String,
    pub contact: ConnectionStatus,
    /// The sheet when it was last received. Revoking the link removes it.
    pub sheet: Option<Box<Sheet>>,
    /// Whether the copy was deleted because its owner did not confirm it for [`COPY_LIFETIME_DAYS`].
    pub expired: bool,
}
