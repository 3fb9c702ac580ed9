use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{EntryRef, NamedEntry, Tone, closed_set};

use super::NumberError;

/// The quick sheet's form as typed. It is stored in this format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct QuickSheet {
    pub first_name: String,
    pub surname: String,
    pub level: String,
    pub xp: String,
    pub hit_points: String,
    pub class: Option<EntryRef>,
    /// The current life, and below it the current mana. Each is `None` until the player changes it from its starting
    /// value.
    pub life: Option<u32>,
    pub mana: Option<u32>,
}

/// The quick sheet's computed numbers. A field that is empty or invalid counts as 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuickFigures {
    pub level: u32,
    pub life: QuickGauge,
    /// Whether the typed hit points are more than the level allows.
    pub is_life_capped: bool,
    pub mana: QuickGauge,
    pub armor: u32,
    /// The errors in the level, the XP and the hit points. An empty field is not an error.
    pub faults: (Option<NumberError>, Option<NumberError>, Option<NumberError>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuickGauge {
    pub now: u32,
    pub max: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetQuickClasses {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuickClass {
    pub entry: NamedEntry,
    pub tone: Tone,
}

closed_set! {
    /// What the UI may store for the device.
    pub enum StoredKey { QuickSheet }
}

/// Returns the JSON that is stored under the key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetStored {
    pub key: StoredKey,
}

/// Stores JSON under the key, or clears the key if `json` is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SetStored {
    pub key: StoredKey,
    pub json: Option<String>,
}
