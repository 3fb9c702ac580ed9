//! Who is at the master's table, the order of a fight, and what the master can do to either.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::{Action, Test},
    closed_set,
    content::{EntryRef, Named, Tone},
    ids::FighterId,
    sheet::Life,
    stats::{Ability, DamageType},
    text::Localized,
    units::Coins,
};

pub const MOST_FIGHTERS: usize = 100;

/// A quick action: all that a master can send to a hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    Damage {
        amount: i32,
        kind: Option<DamageType>,
        magical: bool,
    },
    Heal {
        amount: i32,
    },
    Condition {
        condition: EntryRef,
        on: bool,
        rounds: Option<u32>,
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
    },
    Inspiration,
    Rest {
        long: bool,
    },
    /// A player is asked, and a creature rolls.
    Ask {
        test: Test,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveCalled {
    pub ability: Ability,
    pub dc: i32,
    /// A success halves the damage, and otherwise spares it all.
    pub half: bool,
}

/// Damage that waits for a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Stake {
    pub save: SaveCalled,
    pub amount: i32,
    pub kind: Option<DamageType>,
    pub magical: bool,
}

/// One damage roll, for several targets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Blast {
    /// Each with whether it has passed the save, where the master says so. Otherwise a creature rolls, a player is
    /// asked, and one on paper has failed.
    pub targets: Vec<(FighterId, Option<bool>)>,
    /// A number, or dice.
    pub amount: String,
    pub kind: Option<DamageType>,
    pub magical: bool,
    pub save: Option<SaveCalled>,
}

/// A player on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PaperCard {
    pub level: u8,
    pub armor_class: i32,
    pub hit_points: i32,
    pub perception: i32,
}

/// So many of a creature.
pub type Foes = Vec<(EntryRef, u8)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum BoardMove {
    Order {
        targets: Vec<FighterId>,
        order: Order,
    },
    Blast {
        blast: Blast,
    },
    Roll {
        expression: String,
    },
    /// A creature rolls or uses something of its stat block.
    Act {
        fighter: FighterId,
        action: Box<Action>,
    },

    /// Like creatures share an initiative if `grouped`. An empty name leaves each its creature's.
    Add {
        foes: Foes,
        name: String,
        hidden: bool,
        grouped: bool,
    },
    /// Makes it, or changes it. The sender chooses the id.
    SetCard {
        fighter: FighterId,
        name: String,
        card: PaperCard,
    },
    Rename {
        fighter: FighterId,
        name: String,
    },
    /// A creature or a card.
    Remove {
        fighter: FighterId,
    },
    /// A creature is kept from the players' sight, and one of the party sits the fight out.
    Hide {
        fighter: FighterId,
        hidden: bool,
    },
    /// For its whole group.
    SetInitiative {
        fighter: FighterId,
        value: i32,
    },
    Shift {
        fighter: FighterId,
        later: bool,
    },
    /// Without another, it goes on its own.
    Group {
        fighter: FighterId,
        with: Option<FighterId>,
    },

    Concentrate {
        fighter: FighterId,
        on: bool,
    },
    /// A creature rolls the save that is due. One on paper has made it.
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

    /// Creatures roll initiative, and players are asked to.
    Start,
    Next,
    /// The creatures leave.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FighterKind {
    Seat {
        online: bool,
        /// How many things have yet to reach it.
        waiting: u32,
    },
    Card(PaperCard),
    Creature(EntryRef),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FighterView {
    pub id: FighterId,
    pub kind: FighterKind,
    pub name: Localized,
    pub group: u32,
    pub initiative: Option<i32>,
    /// It is its turn.
    pub up: bool,
    pub hidden: bool,
    /// Absent until a player's sheet has come.
    pub vitals: Option<Vitals>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Vitals {
    pub icon: Option<String>,
    pub tone: Tone,
    pub level: u8,
    pub hit_points: i32,
    pub max: i32,
    pub temporary: i32,
    pub life: Life,
    pub armor_class: i32,
    /// Perception, Insight and Investigation. A card has only the first.
    pub passives: Vec<i32>,
    /// Each with its rounds left.
    pub states: Vec<(Named, Option<u32>)>,
    pub slots: Vec<SlotTally>,
    /// On what. For a creature or a card, that is empty.
    pub concentration: Option<Localized>,
    pub saves_due: Vec<i32>,
    /// How many are left, and of how many.
    pub legendary: Option<(u8, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SlotTally {
    pub level: u8,
    pub left: i32,
    pub max: i32,
}

/// What a move would leave of a target's hit points, from the worst case to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Forecast {
    pub fighter: FighterId,
    pub before: i32,
    pub least: i32,
    pub most: i32,
}

closed_set! {
    pub enum Threat { Trivial, Easy, Medium, Hard, Deadly }
}

/// An encounter against a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Weighing {
    pub foes: Vec<(Named, u8)>,
    /// What beating them earns.
    pub experience: u32,
    /// For their number and the party's, in halves.
    pub multiplier: u32,
    pub adjusted: u32,
    /// The party's levels.
    pub party: Vec<u8>,
    /// Where easy, medium, hard and deadly begin.
    pub thresholds: [u32; 4],
    /// Absent while there is no party.
    pub threat: Option<Threat>,
}
