//! The master's board: the fighters at the table, and their initiative order.
//!
//! A fighter is any combatant: a seated hero, a player with a paper sheet, a creature, or a lair.

mod moves;

pub use moves::{BoardMove, Foes, GroupDamage, PaperPlayer, PendingDamage, QuickAction, RequiredSave};
use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{Cost, EntryRef, NamedEntry, Tone, closed_set, language::Localized};

use super::turns::{ConditionEnd, TurnMoment};
use crate::{
    ids::{FighterId, HeroId, PictureId},
    map::Body,
    sheet::LifeState,
};

pub const MAX_FIGHTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FighterKind {
    Seat {
        online: bool,
        /// The number of messages that the player's device has yet to receive.
        waiting: u32,
    },
    Card(PaperPlayer),
    Creature(EntryRef),
    /// A lair, with the text of its actions.
    Lair(String),
}

/// Whether the master can play a seated hero's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum SeatControl {
    /// The hero lives on the master's device.
    Hosted(HeroId),
    /// A hosted hero that a browser has taken.
    Lent(HeroId),
    /// The player allows the master to stand in while they are absent.
    MayStandIn,
    /// The master is playing this copy, whose steps go to the absent player.
    StandIn(HeroId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FighterView {
    pub id: FighterId,
    pub kind: FighterKind,
    pub name: Localized,
    pub group: u32,
    pub initiative: Option<i32>,
    /// Whether it is this fighter's turn.
    pub up: bool,
    pub hidden: bool,
    /// This is `None` until a seated player's sheet has arrived.
    pub vitals: Option<Vitals>,
    pub control: Option<SeatControl>,
    /// The picture that the master has given to this kind of creature.
    pub picture: Option<PictureId>,
    /// The conditions that the board will end.
    pub endings: Vec<(EntryRef, ConditionEnd)>,
    /// The reminders that the master wrote.
    pub reminders: Vec<(TurnMoment, String)>,
    /// Whether the creature can take a legendary action now.
    pub offers_legendary: bool,
}

impl FighterView {
    pub fn is_in_party(&self) -> bool {
        matches!(self.kind, FighterKind::Seat { .. } | FighterKind::Card(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Vitals {
    pub icon: Option<String>,
    pub tone: Tone,
    pub level: u8,
    pub hit_points: i32,
    pub max: i32,
    pub temporary: i32,
    pub life: LifeState,
    pub armor_class: i32,
    /// The passive Perception, Insight and Investigation. A player with a paper sheet has only the first.
    pub passives: Vec<i32>,
    /// The active states and conditions, each with its rounds left.
    pub states: Vec<(NamedEntry, Option<u32>)>,
    pub slots: Vec<SlotTally>,
    /// The name of what the fighter is concentrating on. The name is empty for a creature or a player with a paper
    /// sheet.
    pub concentration: Option<Localized>,
    pub saves_due: Vec<i32>,
    /// The legendary actions left, and their maximum.
    pub legendary: Option<(u8, u8)>,
    /// The legendary resistances left, and their maximum.
    #[serde(default)]
    pub resistances: Option<(u8, u8)>,
    /// The stage of each condition that has stages.
    #[serde(default)]
    pub stages: Vec<(EntryRef, u8)>,
    /// What a creature has spent since its turn began.
    #[serde(default)]
    pub used: Vec<Cost>,
    /// The XP that the master has given to a player with a paper sheet.
    #[serde(default)]
    pub experience: u32,
    #[serde(default)]
    pub body: Option<Body>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SlotTally {
    pub level: u8,
    pub left: i32,
    pub max: i32,
}

/// The hit points that a target would have after a move, from the worst case to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HitPointForecast {
    pub fighter: FighterId,
    pub before: i32,
    pub least: i32,
    pub most: i32,
}

closed_set! {
    /// The first five rate an encounter by thresholds, and the others by budgets.
    pub enum ThreatLevel { Trivial, Easy, Medium, Hard, Deadly, Low, Moderate, High, Beyond }
}

/// The difficulty of an encounter for a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EncounterDifficulty {
    pub foes: Vec<(NamedEntry, u8)>,
    /// The experience that the party earns for defeating the creatures.
    pub experience: u32,
    /// The XP multiplier for the number of creatures and the party's size, in halves: 3 means 1.5.
    pub multiplier: u32,
    pub adjusted: u32,
    /// The party's levels.
    pub party: Vec<u8>,
    /// The adjusted XP at which the encounter becomes easy, medium, hard and deadly, or else the low, moderate and high
    /// budgets.
    pub thresholds: Vec<u32>,
    /// Whether `thresholds` holds budgets, to which no multiplier applies.
    pub by_budget: bool,
    /// This is `None` while the party is empty.
    pub threat: Option<ThreatLevel>,
}
