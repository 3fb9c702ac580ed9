//! One player's own devices, kept alike.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Contact, Invitation};
use crate::{closed_set, ids::ActionId, roster::HeroCard, text::Localized};

pub const PAIRING_MINUTES: u32 = 5;
pub const MOST_DEVICES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetSync {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SyncView {
    pub devices: Vec<PairedDevice>,
    pub pairing: Option<PairingView>,
    pub conflicts: Vec<Conflict>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PairedDevice {
    pub id: String,
    pub name: String,
    pub contact: Contact,
    /// How many things have yet to come from it, and how many cannot.
    pub behind: u32,
    pub left_out: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PairingView {
    /// Until it is used or expires.
    pub invitation: Option<Invitation>,
    pub contact: Contact,
    /// The other device's.
    pub name: String,
    /// On this screen.
    pub confirmed: bool,
}

/// Something that was changed apart on two devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Conflict {
    pub id: ActionId,
    pub device: String,
    pub ours: Variant,
    pub theirs: Variant,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", rename = "ConflictVariant")]
pub enum Variant {
    Hero {
        card: Box<HeroCard>,
        /// The last steps, the latest first.
        steps: Vec<crate::history::Label>,
        binned: bool,
    },
    Page {
        title: String,
        text: String,
        binned: bool,
    },
    Homebrew {
        name: Localized,
        text: Localized,
        binned: bool,
    },
}

closed_set! {
    /// The one that is not chosen goes to the bin.
    pub enum Keep { Ours, Theirs, Both }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SyncAct {
    /// `name` is what the other device will call this one.
    Invite {
        name: String,
    },
    Accept {
        link: String,
        name: String,
    },
    Confirm,
    Cancel,
    Unpair {
        device: String,
    },
    Resolve {
        conflict: ActionId,
        keep: Keep,
    },
}
