use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::{
    Access, Amount, ArmorCategory, Casting, Choice, EntryRef, Forms, Power, Trait, WeaponCategory, When, is_default,
};
use crate::{
    closed_set,
    stats::{Ability, DamageType, Edge, Movement, Rank, Sense, Skill},
    text::Localized,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    #[serde(flatten)]
    pub kind: EffectKind,
    /// The hero has the effect from this level: in the class that brought the entry, or else in all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: u8,
    /// The effect counts only while all of these hold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Vec<When>,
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
        #[serde(default, skip_serializing_if = "is_default")]
        up_to: Option<i32>,
        /// For damage of another type than the weapon's.
        #[serde(rename = "type")]
        #[serde(default, skip_serializing_if = "is_default")]
        kind: Option<DamageType>,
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
        #[serde(default, skip_serializing_if = "is_default")]
        rank: Rank,
    },
    Edge {
        target: Target,
        edge: Edge,
    },
    Trait {
        traits: Vec<Trait>,
    },
    /// A pool of uses. Entries that give the same id share one pool, with the highest maximum and every recovery.
    /// An item's pool is that item's alone.
    Resource {
        id: SmolStr,
        max: Amount,
        recovery: Recovery,
        /// How much comes back, where that is not all.
        #[serde(default, skip_serializing_if = "is_default")]
        regains: Option<Amount>,
        #[serde(default, skip_serializing_if = "is_default")]
        unlimited: bool,
        /// Where the entry's own name will not do.
        #[serde(default, skip_serializing_if = "is_default")]
        name: Option<Localized>,
    },
    Grant {
        entries: Vec<EntryRef>,
    },
    Choose(Box<Choice>),
    Action(Box<Power>),
    /// Makes the class that brought the entry a spellcasting class.
    Casting(Casting),
    Spells {
        spells: Vec<EntryRef>,
        #[serde(rename = "as")]
        access: Vec<Access>,
        /// For spells that come from no class.
        #[serde(default, skip_serializing_if = "is_default")]
        ability: Option<Ability>,
        /// The level of a casting without a slot, where it is not the spell's.
        #[serde(default, skip_serializing_if = "is_default")]
        at_level: Option<u8>,
    },
    /// While this state or spell is on, a creature's stat block stands in for the hero's own. The latest wins.
    Form(Forms),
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
    /// Walking.
    Speed,
    Move(Movement),
    /// Walking, and every other speed that the hero has.
    Speeds,
    Sense(Sense),
    Capacity,
    Initiative,
    Save(Ability),
    /// Death saves too.
    Saves,
    DeathSave,
    Concentration,
    /// Every check of an ability, its skills included.
    Check(Ability),
    Checks,
    Skill(Skill),
    Passive(Skill),
    /// Every attack roll, with a weapon or a spell.
    Attack,
    /// Of weapons and unarmed strikes.
    Damage,
    AttacksPerAction,
    /// The lowest face of the d20 that is a critical hit.
    CriticalRange,
    /// How many more of the weapon's dice a critical hit rolls, after doubling.
    CriticalDice,
    SpellAttack,
    SpellDc,
    /// Of a spell whose range is in feet.
    SpellRange,
    /// Added to one damage roll of a spell.
    SpellDamage,
    /// Added to each of its beams.
    BeamDamage,
    SpellHealing,
    /// The slots of a spell level.
    Slots(u8),
    /// How many spells a class prepares.
    Prepared,
    HitDieHealing,
    /// The maximum of a resource.
    Uses,
    /// The temporary hit points of a spell or a power, or its other roll. Only an override reaches it.
    Roll,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Training {
    Save(Ability),
    DeathSave,
    Skill(Skill),
    /// Every check of an ability.
    Check(Ability),
    Armor(ArmorCategory),
    Weapons(WeaponCategory),
    /// One weapon or tool.
    Item(EntryRef),
}

closed_set! {
    /// A long rest is a short one too.
    pub enum Recovery { Turn, ShortRest, LongRest, Dawn, Never }
}
