//! A player's side of a table.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{language::Localized, units::Coins};

use super::{
    ConnectionStatus,
    campaign::FeedLine,
    handouts::Handout,
    party::{AllyHealth, StashShare, StashView, Whisper},
};
use crate::{
    action::Test,
    history::Label,
    ids::{ActionId, CampaignId, FighterId, HeroId, ItemId, SceneId},
};

/// Asks to join a table. If the hero already has a seat there, this only refreshes the table's addresses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct JoinTable {
    pub hero: HeroId,
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetSeat {
    pub hero: HeroId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SeatView {
    pub contact: ConnectionStatus,
    /// This is false if the player has stepped away, or the table has turned them away.
    pub on: bool,
    pub secret_rolls: bool,
    /// The state of the table when it was last received.
    pub scene: TableScene,
    /// The rolls that the master has asked for.
    pub asks: Vec<RollRequest>,
    /// The outgoing and incoming item offers that the table has not settled yet.
    pub held: Vec<ItemOffer>,
    /// The creatures at which the hero's damage and saves are aimed.
    pub targets: Vec<FighterId>,
    pub allows_stand_in: bool,
    /// The master's steps that met changes which the player had made meanwhile.
    pub conflicts: Vec<Label>,
    /// The campaign, if the caller is its master.
    pub hosted_in: Option<CampaignId>,
    /// The handouts that the player has opened or dismissed, and those that are in the journal.
    pub seen_handouts: Vec<ActionId>,
    pub kept_handouts: Vec<ActionId>,
    /// Whether a browser plays the hero.
    pub is_lent: bool,
    /// Whether this is the master's copy of an absent player's hero.
    pub is_stand_in: bool,
}

/// Everything that a player is sent about the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct TableScene {
    pub table: String,
    pub you: Option<FighterId>,
    /// This is `None` outside a fight, and 0 while initiative is being rolled.
    pub round: Option<u32>,
    /// The party and, during a fight, the visible creatures, in initiative order.
    pub order: Vec<VisibleFighter>,
    /// The feed's lines, newest first.
    pub feed: Vec<FeedLine>,
    pub offers: Vec<ItemOffer>,
    /// The id of the fight that is under way.
    pub fight: Option<ActionId>,
    pub stash: StashView,
    /// This player's whispers with the master, the oldest first.
    pub whispers: Vec<Whisper>,
    /// Whether the master may yet send steps that were taken for this hero.
    pub may_stand_in: bool,
    /// What the master is showing this player, the newest first.
    pub handouts: Vec<Handout>,
    /// The scene that is on show. Its map is sent separately.
    pub map: Option<SceneId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct VisibleFighter {
    pub id: FighterId,
    pub name: Localized,
    pub icon: Option<String>,
    pub side: FighterSide,
    pub initiative: Option<i32>,
    /// Whether it is this fighter's turn.
    pub up: bool,
    /// Whether the fighter has 0 hit points.
    pub down: bool,
    /// Whether the master has taken this party member out of the fight.
    pub benched: bool,
    pub conditions: Vec<Localized>,
    /// A creature's health is never sent.
    #[serde(default)]
    pub health: Option<AllyHealth>,
    #[serde(default)]
    pub dying: bool,
}

taverna_content::closed_set! {
    pub enum FighterSide { Seated, OnPaper, Foe }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RollRequest {
    pub id: ActionId,
    pub test: Test,
    /// The damage that depends on the save, and the save's DC.
    pub stake: Option<(i32, i32)>,
    /// The condition that depends on the save.
    pub condition: Option<Localized>,
    /// The ally whom the check would stabilize.
    pub patient: Option<Localized>,
}

/// An item that is being passed from one hero to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ItemOffer {
    pub id: ActionId,
    pub item: Localized,
    pub quantity: u32,
    /// The name of the other hero, who is the giver or the recipient.
    pub other: Localized,
    /// Whether this player has already responded, and is only waiting for the result.
    pub answered: bool,
    /// Whether this player is the giver.
    #[serde(default)]
    pub given: bool,
}

/// Does something at the hero's seat. A request with a repeated id is applied once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ActOnSeat {
    pub id: ActionId,
    pub hero: HeroId,
    /// The action to take.
    pub deed: SeatAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SeatAction {
    /// Rejoins, or steps away and keeps the seat.
    Sit {
        on: bool,
    },
    Leave,
    SecretRolls {
        on: bool,
    },
    EndTurn {
        round: u32,
    },
    /// Leaves a requested roll to the master, who is told.
    Dismiss {
        ask: ActionId,
    },
    Aim {
        targets: Vec<FighterId>,
        /// Whether the last action's strikes, if they still wait, also go to these targets.
        #[serde(default)]
        again: bool,
    },
    /// Asks for the Medicine check that stabilizes a dying ally.
    Tend {
        ally: FighterId,
    },
    Whisper {
        text: String,
    },
    ReadWhispers,
    SeeHandout {
        handout: ActionId,
    },
    /// Puts a handout in the journal. `untitled` is the page's title if the handout has none.
    KeepHandout {
        handout: ActionId,
        untitled: String,
    },
    AllowStandIn {
        on: bool,
    },
    DismissConflicts,
    StashCoins {
        coins: Coins,
    },
    /// Asks the table for something in the stash. The first to ask gets it.
    Take {
        what: StashShare,
    },
    /// Offers an item to an ally, or to the stash. It leaves the sheet, and is held until it is accepted or returned.
    Offer {
        item: ItemId,
        quantity: u32,
        to: FighterId,
    },
    /// Accepts or declines an offer. If the giver declines, the offer is withdrawn.
    Answer {
        offer: ActionId,
        accept: bool,
    },
    /// Returns the item to the giver at once, with or without a seat, even though the ally may already have it. The
    /// master is notified.
    Reclaim {
        offer: ActionId,
    },
}
