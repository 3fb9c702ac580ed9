use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    Activity, Amount, ArmorCategory, Casting, Choice, Cost, CreatureFilter, EntryRef, Power, SpellAccess, Trait,
    Transformation, Trigger, WeaponCategory, When, closed_set, is_default,
    language::Localized,
    stats::{Ability, DamageType, Edge, Movement, Rank, Sense, Skill},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    #[serde(flatten)]
    pub kind: EffectKind,
    /// The level from which the hero has the effect. It is the level in the class that gave the entry, or else the
    /// hero's total level.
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
        /// The damage type, if it differs from the weapon's.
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
    /// Multiplies by an exact fraction. Several factors are multiplied together, and the result is rounded down once.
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
    /// A pool of uses. Entries that give the same id share one pool, with the highest maximum and every recovery. An
    /// item's pool is never shared.
    Resource {
        id: SmolStr,
        max: Amount,
        recovery: Recovery,
        /// The number of uses that come back. The default is all of them.
        #[serde(default, skip_serializing_if = "is_default")]
        regains: Option<Amount>,
        #[serde(default, skip_serializing_if = "is_default")]
        unlimited: bool,
        /// The pool's name. The default is the entry's name.
        #[serde(default, skip_serializing_if = "is_default")]
        name: Option<Localized>,
    },
    Grant {
        entries: Vec<EntryRef>,
    },
    Choose(Box<Choice>),
    Action(Box<Power>),
    Trigger(Box<Trigger>),
    Alter(Alteration),
    /// Makes the class that gave the entry a spellcasting class.
    Casting(Casting),
    Spells {
        spells: Vec<EntryRef>,
        #[serde(rename = "as")]
        access: Vec<SpellAccess>,
        /// The spellcasting ability, for spells that do not come from a class.
        #[serde(default, skip_serializing_if = "is_default")]
        ability: Option<Ability>,
        /// The level at which the spells are cast without a slot. The default is each spell's own level.
        #[serde(default, skip_serializing_if = "is_default")]
        at_level: Option<u8>,
        /// Whether each spell comes only once its class can cast spells of that level.
        #[serde(default, skip_serializing_if = "is_default")]
        when_castable: bool,
    },
    /// Replaces the hero's statistics with a creature's while this state or spell is on. The latest form wins.
    Form(Transformation),
    /// A reminder beside a number, for what only a game master can judge.
    Note {
        target: Target,
        text: Localized,
    },
}

/// A change to the powers that switch a state on, and to the forms that the state offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alteration {
    pub state: EntryRef,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: Option<Cost>,
    /// The number of uses that the powers spend.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses: Option<u16>,
    /// A challenge rating up to which each of the state's own groups of forms is also offered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub challenge_by: Option<Amount>,
    /// The forms that are offered as well as the state's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forms: Vec<CreatureFilter>,
}

impl Effect {
    /// This is not generic, so the parser is compiled only in this crate.
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}

impl EffectKind {
    /// Returns the activity of a power or a trigger, with the id of the resource that it spends.
    pub fn activity(&self) -> Option<(&Activity, Option<&SmolStr>)> {
        match self {
            Self::Action(power) => Some((&power.does, power.spends.as_ref())),
            Self::Trigger(trigger) => Some((&trigger.does, trigger.spends.as_ref())),
            _ => None,
        }
    }
}

/// A number that effects can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    Score(Ability),
    Proficiency,
    Ac,
    HitPoints,
    /// The walking speed.
    Speed,
    Move(Movement),
    /// The walking speed, and every other speed that the hero has.
    Speeds,
    Sense(Sense),
    Capacity,
    Initiative,
    Save(Ability),
    /// Every saving throw, including death saves.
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
    /// The damage of weapons and unarmed strikes.
    Damage,
    AttacksPerAction,
    /// The lowest face of the d20 that is a critical hit.
    CriticalRange,
    /// How many more of the weapon's dice a critical hit rolls, after doubling.
    CriticalDice,
    SpellAttack,
    SpellDc,
    /// The range of a spell, if it is given in feet.
    SpellRange,
    /// A bonus to one damage roll of a spell.
    SpellDamage,
    /// A bonus to the damage of each of a spell's beams.
    BeamDamage,
    SpellHealing,
    /// The slots of a spell level.
    Slots(u8),
    /// How many spells a class prepares.
    Prepared,
    HitDieHealing,
    /// The maximum of a resource.
    Uses,
    /// The temporary hit points of a spell or a power, or its other roll. Only an override can change this.
    Roll,
}

/// Something in which a hero can be proficient.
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
    /// One weapon, suit of armor or tool.
    Item(EntryRef),
}

closed_set! {
    /// The moment at which a resource's uses come back. A long rest also counts as a short rest.
    ///
    /// The order of the variants matters: a pool with several recoveries shows the one that comes first here.
    pub enum Recovery { Turn, ShortRest, LongRest, Dawn, Never }
}
