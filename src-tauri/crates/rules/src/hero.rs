//! A hero as stored: what the player decided and what has happened, and nothing that can be derived.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use taverna_api::{
    content::{ChoiceId, EntryRef, Pick},
    ids::ItemId,
    stats::{Place, Scores},
};

/// The version of the stored shapes of [`Hero`] and of the creator's draft.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    pub name: String,
    pub race: Option<EntryRef>,
    /// Before any increase.
    pub scores: Scores,
    /// In the order taken.
    pub levels: Vec<Level>,
    pub choices: BTreeMap<ChoiceId, Vec<Pick>>,
    /// Keyed by id, so that the patch of a move touches one item only.
    pub items: BTreeMap<ItemId, Item>,
    /// Hit points lost, so that the current ones follow a change of the maximum.
    pub damage: i32,
    /// Uses spent, by resource.
    pub spent: BTreeMap<SmolStr, i32>,
    pub states: BTreeSet<EntryRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub class: EntryRef,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub entry: EntryRef,
    pub quantity: u32,
    pub place: Place,
    /// Items are listed by rising order.
    pub order: u32,
}

impl Hero {
    pub fn level(&self) -> i32 {
        count(self.levels.iter())
    }

    pub fn class_level(&self, class: &EntryRef) -> i32 {
        count(self.levels.iter().filter(|level| level.class == *class))
    }

    /// The order that puts an item after all the others.
    pub fn next_order(&self) -> u32 {
        self.items.values().map(|item| item.order.saturating_add(1)).max().unwrap_or(0)
    }
}

fn count(levels: impl Iterator) -> i32 {
    i32::try_from(levels.count()).unwrap_or(i32::MAX)
}
