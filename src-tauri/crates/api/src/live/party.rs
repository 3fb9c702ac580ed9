//! What the party shares: a stash, a sight of each other's health, and a private word with the master.

use serde::{Deserialize, Serialize};
use specta::Type;
use strum::VariantArray;
use taverna_content::{
    EntryRef, closed_set,
    language::Localized,
    units::{Coin, Coins},
};
use uuid::Uuid;

use super::turns::equal_shares;
use crate::ids::{ActionId, BrowserId, CampaignId, FighterId, ItemId, LootId, NoteId};

/// Stands for the stash wherever an item's recipient is named.
pub const STASH: FighterId = FighterId(Uuid::from_u128(1));
pub const MAX_STASH_STACKS: usize = 500;
pub const MAX_WHISPER_CHARS: u32 = 500;
/// A campaign keeps this many whispers, and drops the oldest.
pub const MAX_WHISPERS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StashView {
    pub coins: Coins,
    pub items: Vec<StashItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StashItem {
    pub id: ItemId,
    pub name: Localized,
    pub icon: Option<String>,
    pub quantity: u32,
}

/// A part of what the stash holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum StashShare {
    Item { item: ItemId, quantity: u32 },
    Coins(Coins),
}

/// Changes the stash as its master. A request with a repeated id is applied once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChangeStash {
    pub id: ActionId,
    pub campaign: CampaignId,
    pub change: StashChange,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StashChange {
    AddCoins {
        coins: Coins,
    },
    AddItem {
        entry: EntryRef,
        quantity: u32,
        base: Option<EntryRef>,
        spell: Option<EntryRef>,
    },
    /// Adds these pieces of a note's treasure. Each piece can be added once.
    AddTreasure {
        note: NoteId,
        loot: Vec<LootId>,
        as_meant: bool,
    },
    /// Hands something to a hero, or only removes it if `to` is `None`.
    Give {
        what: StashShare,
        to: Option<FighterId>,
    },
    /// Puts back something that was thrown away, or handed to a player with a paper sheet.
    PutBack {
        removal: ActionId,
    },
    /// Shares out the coins. What does not divide evenly stays.
    SplitCoins {
        among: Vec<FighterId>,
    },
}

/// Returns each one's equal share of every kind of coin, and what is left over.
pub fn split_coins(coins: Coins, among: usize) -> (Coins, Coins) {
    let (mut each, mut left) = (Coins::default(), Coins::default());
    for &coin in Coin::VARIANTS {
        (*each.count_mut(coin), *left.count_mut(coin)) = equal_shares(coins.count(coin), among);
    }
    (each, left)
}

closed_set! {
    /// How much the players see of each other's hit points.
    #[derive(Default)]
    pub enum HealthSharing { Nothing, #[default] Roughly, Exactly }
}

closed_set! {
    pub enum HealthBand { Unhurt, Hurt, Bloodied, NearDeath, Down }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AllyHealth {
    pub band: HealthBand,
    /// The hit points and their maximum, if the master shares them.
    pub points: Option<(i32, i32)>,
}

/// A message between the master and one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Whisper {
    pub id: ActionId,
    pub seat: FighterId,
    pub from_master: bool,
    pub text: String,
    /// Whether its recipient has seen it, as far as this device knows.
    pub read: bool,
    /// The browser that played the hero at the time, once it no longer does. The seat is then not sent the whisper.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_by: Option<BrowserId>,
}
