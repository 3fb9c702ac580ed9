use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{Activity, Cost, closed_set, is_default, language::Localized};

/// An activity that happens at a moment, if its effect's conditions hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// This is unique within the entry.
    pub id: SmolStr,
    /// The trigger's name. The default is the entry's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Localized>,
    pub on: Vec<Moment>,
    /// Whether the player is asked first, because the rules leave it optional or only the table knows if it applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asks: bool,
    /// The question. The default only offers to use the trigger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub question: Option<Localized>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: Cost,
    /// The id of a resource, of which the trigger spends one use. Without a use left, it does not happen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spends: Option<SmolStr>,
    pub does: Activity,
}

closed_set! {
    /// A moment at which a trigger can happen.
    pub enum Moment {
        /// The state, condition or spell that has the trigger starts.
        Starts,
        /// It ends, in any way, and no earlier instance of it remains.
        Ends,
        /// Anything about the hero changes. Such a trigger must end its own state, as soon as its conditions hold.
        Change,
        Initiative,
        TurnStart,
        /// The turn ends. If the player does not end it, this happens just before the next turn starts.
        TurnEnd,
        FightEnd,
        /// A d20 test is rolled with a bonus or an edge from the entry that has the trigger.
        HelpedRoll,
        /// An attack roll is made, with a weapon or a spell.
        Attack,
        /// The damage of a weapon's hit or an unarmed strike is rolled.
        Hit,
        SpellCast,
        /// An action, a bonus action or a reaction is taken.
        Act,
        /// Movement is recorded.
        Move,
        /// The damage of a spell or a power is rolled. Only the table knows whether it lands.
        DamageDealt,
        /// Damage is about to be taken, and can still be reduced.
        DamageIncoming,
        DamageTaken,
        /// Damage would leave the hero at 0 hit points. A trigger that asks does not happen if the damage kills.
        WouldDrop,
        /// The hero regains hit points.
        Healed,
        ArmorDonned,
        /// The last use of the item's first resource is spent.
        LastCharge,
        /// An hour passes at once, outside a long rest. This happens up to 24 times in a row.
        Hour,
        /// A short rest ends. A long rest does not count.
        ShortRest,
        LongRest,
        Dawn,
        Death,
    }
}
