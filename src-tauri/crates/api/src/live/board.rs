//! The master's board: the fighters at the table, their initiative order, and the moves that the master can make.
//!
//! A fighter is any combatant: a seated hero, a player with a paper sheet, or a creature.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    Cost, EntryRef, NamedEntry, Tone, closed_set,
    language::Localized,
    stats::{Ability, DamageType, Edge},
    units::Coins,
};

use super::{
    strikes::{DamageParts, Ruling},
    turns::{ConditionEnd, TurnMoment},
};
use crate::{
    action::{Action, DamageSave, SaveResult, Test},
    ids::{ActionId, FighterId, HeroId, NoteId},
    sheet::LifeState,
};

pub const MAX_FIGHTERS: usize = 100;

/// A quick action. These are the only actions that a master can send to a hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum QuickAction {
    Damage {
        amount: i32,
        kind: Option<DamageType>,
        magical: bool,
        #[serde(default)]
        save: Option<DamageSave>,
        #[serde(default)]
        critical: bool,
        /// The blow's damage of other types.
        #[serde(default)]
        extra: DamageParts,
    },
    Heal {
        amount: i32,
    },
    Condition {
        condition: EntryRef,
        on: bool,
        /// The condition lasts through this many of the target's turns.
        rounds: Option<u32>,
        #[serde(default)]
        until: Option<ConditionEnd>,
    },
    Experience {
        amount: i32,
    },
    Coins {
        coins: Coins,
    },
    Item {
        entry: EntryRef,
        quantity: i32,
        #[serde(default)]
        base: Option<EntryRef>,
        #[serde(default)]
        spell: Option<EntryRef>,
    },
    Inspiration,
    Stabilize,
    Rest {
        long: bool,
    },
    /// Calls for a roll. A player gets a request to roll, and a creature rolls at once.
    Ask {
        test: Test,
        /// A player is not told the DC.
        #[serde(default)]
        dc: Option<i32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RequiredSave {
    pub ability: Ability,
    pub dc: i32,
    /// Whether a successful save halves the damage. Otherwise a success prevents all of it.
    pub half: bool,
}

impl RequiredSave {
    pub fn with_result(self, passed: bool) -> DamageSave {
        let result = if passed { SaveResult::Passed } else { SaveResult::Failed };
        DamageSave { ability: self.ability, half: self.half, result }
    }
}

/// Damage that is applied once its target has rolled a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PendingDamage {
    pub save: RequiredSave,
    pub amount: i32,
    pub kind: Option<DamageType>,
    pub magical: bool,
}

/// One damage roll, for several targets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GroupDamage {
    /// Each target, with whether it passed the save if the master has decided that. If not, a creature rolls, a seated
    /// player is asked to roll, and a player with a paper sheet fails.
    pub targets: Vec<(FighterId, Option<bool>)>,
    /// The damage as typed, which is a number or dice.
    pub amount: String,
    pub kind: Option<DamageType>,
    pub magical: bool,
    pub save: Option<RequiredSave>,
}

/// The few statistics that the master tracks for a player who uses a paper sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PaperPlayer {
    pub level: u8,
    pub armor_class: i32,
    pub hit_points: i32,
    pub perception: i32,
}

/// A list of creatures, each with its count.
pub type Foes = Vec<(EntryRef, u8)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum BoardMove {
    /// Applies a quick action to each target.
    Order {
        targets: Vec<FighterId>,
        order: QuickAction,
    },
    /// Applies one damage roll to several targets.
    Blast {
        blast: GroupDamage,
    },
    /// Heals each target by one roll. `amount` is as typed, which is a number or dice.
    Heal {
        targets: Vec<FighterId>,
        amount: String,
    },
    Roll {
        expression: String,
    },
    /// Makes a creature roll a test or use an ability from its stat block.
    Act {
        fighter: FighterId,
        action: Box<Action>,
    },
    /// Makes a creature use the ability at index `at` on these targets. What it would do waits as a strike.
    Attack {
        fighter: FighterId,
        at: u8,
        edge: Option<Edge>,
        targets: Vec<FighterId>,
    },
    /// Applies a strike, and asks for its save. With `half`, the targets take half of its damage and roll no save.
    ApplyStrike {
        strike: ActionId,
        targets: Vec<FighterId>,
        half: bool,
        magical: bool,
    },
    DiscardStrike {
        strike: ActionId,
    },
    /// Settles one fighter's part in a roll call.
    Settle {
        call: ActionId,
        fighter: FighterId,
        ruling: Ruling,
    },
    /// Puts a roll call away. Whoever has not rolled need not.
    CloseCall {
        call: ActionId,
    },
    /// Counts the d20 of a death save that a player with a paper sheet has rolled.
    DeathSave {
        fighter: FighterId,
        face: u16,
    },
    /// Shares XP out equally. What does not divide evenly is dropped.
    SplitExperience {
        targets: Vec<FighterId>,
        amount: u32,
    },
    CloseSpoils,

    /// Adds creatures. If `grouped` is set, identical creatures share an initiative. If `name` is empty, each keeps its
    /// creature's name.
    Add {
        foes: Foes,
        name: String,
        hidden: bool,
        grouped: bool,
        /// The actions of their lair, which then acts on initiative 20.
        #[serde(default)]
        lair: Option<String>,
        /// The backstage note that the creatures come from.
        #[serde(default)]
        note: Option<NoteId>,
    },
    /// Creates or updates a lair. The sender chooses the id.
    SetLair {
        fighter: FighterId,
        actions: String,
    },
    /// Sets what the master is reminded of in the fighter's turn. An empty text removes the reminder.
    Remind {
        fighter: FighterId,
        at: TurnMoment,
        text: String,
    },
    /// Creates or updates a player with a paper sheet. The sender chooses the id.
    SetCard {
        fighter: FighterId,
        name: String,
        card: PaperPlayer,
    },
    Rename {
        fighter: FighterId,
        name: String,
    },
    /// Removes a creature or a player with a paper sheet.
    Remove {
        fighter: FighterId,
    },
    /// Hides a creature from the players, or takes a party member out of the fight.
    Hide {
        fighter: FighterId,
        hidden: bool,
    },
    /// Sets the initiative of the fighter's whole group.
    SetInitiative {
        fighter: FighterId,
        value: i32,
    },
    /// Moves the fighter's group one position later or earlier in the order.
    Shift {
        fighter: FighterId,
        later: bool,
    },
    /// Puts the fighter in the group of `with`, or in a group of its own if `with` is `None`.
    Group {
        fighter: FighterId,
        with: Option<FighterId>,
    },

    Concentrate {
        fighter: FighterId,
        on: bool,
    },
    /// Settles the concentration save that is due. A creature rolls it, and a player with a paper sheet passes it.
    KeepConcentration {
        fighter: FighterId,
    },
    SpendSlot {
        fighter: FighterId,
        level: u8,
        back: bool,
    },
    SpendLegendary {
        fighter: FighterId,
        back: bool,
    },

    /// Starts a fight. Creatures roll initiative, and players are asked to roll it.
    Start,
    Next,
    /// Ends the fight, and removes the creatures.
    End,
}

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
