//! Sync between one player's own devices.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{closed_set, language::Localized};

use super::{ConnectionStatus, Invitation};
use crate::{ids::ActionId, preview::Change, roster::HeroCard};

pub const PAIRING_MINUTES: u32 = 5;
pub const MAX_DEVICES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetSync {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SyncView {
    pub devices: Vec<PairedDevice>,
    pub pairing: Option<PairingView>,
    pub conflicts: Vec<Conflict>,
    /// Whether this device's key was damaged or lost. Every pairing or seat that used the old key must then be made
    /// again.
    pub has_a_new_key: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PairedDevice {
    pub id: String,
    pub name: String,
    pub contact: ConnectionStatus,
    /// The number of records that have yet to arrive from the device. `left_out` counts those that cannot be synced.
    pub behind: u32,
    pub left_out: u32,
    /// How many of the conflicts are with this device.
    pub conflicts: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PairingView {
    /// This is `None` once the invitation is used or has expired.
    pub invitation: Option<Invitation>,
    pub contact: ConnectionStatus,
    /// The other device's name.
    pub name: String,
    /// Whether the player has confirmed the code on this device.
    pub confirmed: bool,
}

/// Something that was changed independently on two devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Conflict {
    pub id: ActionId,
    pub device: String,
    pub ours: ConflictVersion,
    pub theirs: ConflictVersion,
    /// The time of the last change to this device's version, in seconds since 1970, if it is known. `theirs_at` is the
    /// same for the other version.
    pub ours_at: Option<u32>,
    pub theirs_at: Option<u32>,
    /// The hero's figures that differ. In each change, `before` is from `ours` and `after` is from `theirs`.
    pub differences: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ConflictVersion {
    Hero {
        card: Box<HeroCard>,
        /// The latest steps that only this version has, newest first. `more_steps` counts the rest of them.
        steps: Vec<crate::history::Label>,
        more_steps: u32,
        xp: u32,
        /// The items of which this version has more, each with the difference in quantity.
        items: Vec<(Localized, u32)>,
        binned: bool,
    },
    /// A page of a journal, or a backstage note.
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
    Campaign {
        name: String,
        round: Option<u32>,
        /// The creatures and the players with paper sheets, each with its hit points.
        fighters: Vec<(Localized, i32)>,
        rules: Vec<crate::action::OptionalRule>,
        binned: bool,
    },
}

closed_set! {
    /// The version to keep. A version that is not kept goes to the bin.
    pub enum ConflictResolution { Ours, Theirs, Both }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SyncAction {
    /// Starts a pairing. `name` is the name that the other device will show for this one.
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
        keep: ConflictResolution,
    },
    /// Dismisses the notice that this device has a new key.
    AcknowledgeKey,
}
