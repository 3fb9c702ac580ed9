use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::{Amount, ArmorCategory, Choice, EntryRef, WeaponCategory};
use crate::{
    closed_set,
    stats::{Ability, DamageType, Edge, Rank, Sense, Skill},
    text::Localized,
    units::Feet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    #[serde(flatten)]
    pub kind: EffectKind,
    /// The effect counts only while all of these hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<Condition>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "effect", rename_all = "snake_case", deny_unknown_fields)]
pub enum EffectKind {
    /// A way to compute a number. The highest wins.
    Base {
        target: Target,
        amount: Amount,
    },
    /// A bonus, a penalty or dice. The same entry counts once.
    Add {
        target: Target,
        amount: Amount,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        up_to: Option<i32>,
    },
    AtLeast {
        target: Target,
        amount: Amount,
    },
    AtMost {
        target: Target,
        amount: Amount,
    },
    /// By an exact fraction. Several multiply together, and are rounded down once.
    Multiply {
        target: Target,
        by: (u16, NonZeroU16),
    },
    Train {
        #[serde(rename = "in")]
        trainings: Vec<Training>,
        #[serde(default)]
        rank: Rank,
    },
    Edge {
        target: Target,
        edge: Edge,
    },
    Trait {
        traits: Vec<Trait>,
    },
    /// A pool of uses. Entries that give the same id share one pool, of the highest maximum.
    Resource {
        id: SmolStr,
        max: Amount,
        recovery: Recovery,
    },
    Grant {
        entries: Vec<EntryRef>,
    },
    Choose(Choice),
    Action(Power),
    /// A reminder beside a number, for what only a game master can judge.
    Note {
        target: Target,
        text: Localized,
    },
}

/// A number that effects can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    Score(Ability),
    Proficiency,
    Ac,
    HitPoints,
    Speed,
    Capacity,
    Initiative,
    Save(Ability),
    Saves,
    /// Every check of an ability, its skills included.
    Check(Ability),
    Checks,
    Skill(Skill),
    Attack,
    Damage,
    Passive(Skill),
}

closed_set! {
    pub enum Condition {
        FirstClass, LaterClass,
        Armor, NoArmor, NoHeavyArmor, NoShield,
        // These are about one attack, and hold for nothing else.
        Melee, Ranged, Strength, OneWeaponOneHand, TwoHands,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Training {
    Save(Ability),
    Skill(Skill),
    Armor(ArmorCategory),
    Weapons(WeaponCategory),
    /// One weapon or tool.
    Item(EntryRef),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    Resistance(DamageType),
    Immunity(DamageType),
    Vulnerability(DamageType),
    Sense(Sense, Feet),
    Knack(Knack),
}

closed_set! {
    /// An exception to one of the engine's procedures.
    pub enum Knack {
        /// Heavy armor never lowers speed.
        UnslowedByArmor,
        /// A 1 or a 2 on a damage die is rolled again, once.
        RerollLowDamage,
        /// The off hand adds its ability modifier to damage.
        OffHandModifier,
    }
}

closed_set! {
    pub enum Recovery { ShortRest, LongRest }
}

closed_set! {
    pub enum Cost { Action, BonusAction, Reaction, Free }
}

/// Something that an entry lets the hero do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    /// Unique within the entry.
    pub id: SmolStr,
    pub cost: Cost,
    /// The resource of which it takes one use.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spends: Option<SmolStr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heals: Option<Amount>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub switches_on: Option<EntryRef>,
}
