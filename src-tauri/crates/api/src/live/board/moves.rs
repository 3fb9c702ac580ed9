//! The moves that the master can make on the board.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    EntryRef,
    stats::{Ability, DamageType, Edge},
    units::Coins,
};

use crate::{
    action::{Action, DamageSave, SaveResult, Test},
    ids::{ActionId, FighterId, NoteId},
    live::{
        strikes::{DamageParts, Ruling},
        turns::{ConditionEnd, TurnMoment},
    },
};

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
    Revive,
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
        /// The ability, such as a legendary action, that is spent to make this attack.
        #[serde(default)]
        spends: Option<u8>,
    },
    /// Applies a strike, and asks for its save. With `half`, the targets take half of its damage and roll no save.
    ApplyStrike {
        strike: ActionId,
        targets: Vec<FighterId>,
        half: bool,
        magical: bool,
        /// Whether a failed save gives none of its conditions.
        #[serde(default)]
        spares: bool,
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
