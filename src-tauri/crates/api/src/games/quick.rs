use serde::{Deserialize, Serialize};
use specta::Type;

use super::NumberFault;
use crate::{
    closed_set,
    content::{EntryRef, Named, Tone},
};

/// The form as typed. It is stored in this shape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct QuickSheet {
    pub first_name: String,
    pub surname: String,
    pub level: String,
    pub xp: String,
    pub hit_points: String,
    pub class: Option<EntryRef>,
    /// Each is absent while it is where it starts.
    pub life: Option<u32>,
    pub mana: Option<u32>,
}

/// A number that is empty or has a fault counts as 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuickFigures {
    pub level: u32,
    pub life: Gauge,
    /// More hit points are typed than the level allows.
    pub is_life_capped: bool,
    pub mana: Gauge,
    pub armor: u32,
    /// Of the level, the XP and the hit points. An empty one has none.
    pub faults: (Option<NumberFault>, Option<NumberFault>, Option<NumberFault>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Gauge {
    pub now: u32,
    pub max: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetClasses {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuickClass {
    pub entry: Named,
    pub tone: Tone,
}

closed_set! {
    /// What the UI may store for the device.
    pub enum StoredKey { QuickSheet }
}

/// Answers with its JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetStored {
    pub key: StoredKey,
}

/// Without any JSON, it is cleared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SetStored {
    pub key: StoredKey,
    pub json: Option<String>,
}
