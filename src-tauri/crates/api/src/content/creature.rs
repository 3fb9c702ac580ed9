//! A creature's stat block, and the ways to become one or to call one.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::{Amount, EntryRef, When, is_default};
use crate::{
    closed_set,
    dice::Dice,
    persona::Alignment,
    stats::{Ability, DamageType, Movement, Scores, Sense, Size, Skill},
    text::Localized,
    units::Feet,
};

/// Its figures are final, as a stat block prints them. Its defences are the entry's `trait` effects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct CreatureFacts {
    pub size: Size,
    #[serde(rename = "type")]
    pub kind: CreatureType,
    /// Of Tiny creatures of that type. It is offered only by name.
    #[serde(default)]
    pub swarm: bool,
    #[serde(default)]
    pub alignment: Option<Alignment>,
    pub challenge: Challenge,
    pub ac: i32,
    pub hit_points: i32,
    #[serde(default)]
    pub hit_dice: Option<Dice>,
    pub scores: Scores,
    pub speed: Feet,
    #[serde(default)]
    pub moves: BTreeMap<Movement, Feet>,
    #[serde(default)]
    pub hovers: bool,
    #[serde(default)]
    pub senses: BTreeMap<Sense, Feet>,
    /// Whole bonuses, for those in which it is trained.
    #[serde(default)]
    pub saves: BTreeMap<Ability, i32>,
    #[serde(default)]
    pub skills: BTreeMap<Skill, i32>,
    #[serde(default)]
    pub languages: Localized,
    /// Spell slots, by level from the first.
    #[serde(default)]
    pub slots: Vec<u8>,
    #[serde(default)]
    pub abilities: Vec<CreatureAbility>,
}

closed_set! {
    pub enum CreatureType {
        Aberration, Beast, Celestial, Construct, Dragon, Elemental, Fey, Fiend, Giant, Humanoid, Monstrosity, Ooze,
        Plant, Undead,
    }
}

/// A trait or an action. Its text says only what its figures do not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct CreatureAbility {
    pub id: SmolStr,
    #[serde(rename = "use")]
    pub used_as: AbilityUse,
    pub name: Localized,
    #[serde(default)]
    pub text: Localized,
    #[serde(default)]
    pub limit: Option<Limit>,
    /// The ability whose limit it spends, as a dragon's second breath does.
    #[serde(default)]
    pub shares: Option<SmolStr>,
    /// The cost of a legendary action, where that is more than one.
    #[serde(default)]
    pub points: Option<u8>,
    #[serde(default)]
    pub attack: Option<Strike>,
    /// Of a hit. Without an attack, what it deals with no save.
    #[serde(default)]
    pub damage: Vec<Hurt>,
    #[serde(default)]
    pub save: Option<ForcedSave>,
    #[serde(default)]
    pub heals: Option<Hurt>,
}

closed_set! {
    #[derive(Default)]
    pub enum AbilityUse { Trait, #[default] Action, Reaction, Legendary }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    /// It comes back on this face of a d6 or a higher one, or with a rest.
    Recharge(u8),
    PerDay(u8),
    Rest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub bonus: i32,
    #[serde(default)]
    pub reach: Option<Feet>,
    #[serde(default)]
    pub range: Option<super::Range>,
    #[serde(default)]
    pub spell: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct Hurt {
    #[serde(default)]
    pub dice: Option<Dice>,
    #[serde(default)]
    pub plus: i32,
    #[serde(default, rename = "type")]
    pub kind: Option<DamageType>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct ForcedSave {
    pub ability: Ability,
    pub dc: i32,
    /// A success halves the damage.
    #[serde(default)]
    pub half: bool,
    #[serde(default)]
    pub damage: Vec<Hurt>,
}

impl CreatureAbility {
    /// The damage of a hit, and then that of a failed save.
    pub fn hurts(&self) -> impl Iterator<Item = &Hurt> {
        self.damage.iter().chain(self.save.iter().flat_map(|save| &save.damage))
    }

    pub fn rolls(&self) -> bool {
        self.attack.is_some() || self.hurts().chain(&self.heals).any(|it| it.dice.is_some())
    }
}

impl Hurt {
    /// As dice notation: `2d4+2`, `1d6` or `1`.
    pub fn formula(self) -> String {
        match (self.dice, self.plus) {
            (Some(dice), 0) => dice.to_string(),
            (Some(dice), plus) => format!("{dice}{plus:+}"),
            (None, plus) => plus.to_string(),
        }
    }
}

/// A challenge rating, written `1/4` or `5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(try_from = "String", into = "String")]
pub struct Challenge {
    eighths: u8,
}

impl Challenge {
    /// From 0 to 30.
    pub fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4].into_iter().chain((1..=30).map(|whole| whole * 8)).map(|eighths| Self { eighths })
    }

    pub fn eighths(self) -> i32 {
        self.eighths.into()
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no challenge rating: write 1/8, 1/4, 1/2, or 0 to 30")]
pub struct NotAChallenge(String);

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.eighths {
            part @ 1..8 => write!(f, "1/{}", 8 / part),
            whole => (whole / 8).fmt(f),
        }
    }
}

impl FromStr for Challenge {
    type Err = NotAChallenge;

    fn from_str(text: &str) -> Result<Self, NotAChallenge> {
        Self::all().find(|it| it.to_string() == text).ok_or_else(|| NotAChallenge(text.to_owned()))
    }
}

impl TryFrom<String> for Challenge {
    type Error = NotAChallenge;

    fn try_from(text: String) -> Result<Self, NotAChallenge> {
        text.parse()
    }
}

impl From<Challenge> for String {
    fn from(challenge: Challenge) -> Self {
        challenge.to_string()
    }
}

/// Some creatures that a spell or a power offers. It offers those of any of its rows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CreatureFilter {
    /// These, and no others.
    #[serde(skip_serializing_if = "is_default")]
    pub among: Vec<EntryRef>,
    /// Without any, every type.
    #[serde(skip_serializing_if = "is_default")]
    pub types: Vec<CreatureType>,
    /// The highest.
    #[serde(skip_serializing_if = "is_default")]
    pub challenge: Option<Challenge>,
    /// Likewise, where it follows the hero's level or the slot.
    #[serde(skip_serializing_if = "is_default")]
    pub challenge_by: Option<Amount>,
    #[serde(skip_serializing_if = "is_default")]
    pub largest: Option<Size>,
    /// Speeds that it must not have.
    #[serde(skip_serializing_if = "is_default")]
    pub without: Vec<Movement>,
    /// How many come, where that is not one. At 0 the row offers nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<Amount>,
    #[serde(skip_serializing_if = "is_default")]
    pub when: Vec<When>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forms {
    pub keeps: Keeps,
    pub from: Vec<CreatureFilter>,
    /// Another form may be taken while it lasts, with no gain in hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: bool,
}

closed_set! {
    /// What a hero keeps in a creature's form.
    pub enum Keeps {
        Nothing,
        /// Intelligence, Wisdom and Charisma.
        Mind,
        /// Those, proficiencies, and features other than senses and speeds of the hero's own body.
        Training,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summons {
    pub bond: Bond,
    pub from: Vec<CreatureFilter>,
}

closed_set! {
    /// What a creature is to the hero. A hero has one familiar and one steed from a spell.
    pub enum Bond { Familiar, Steed, Summons, Hireling, Pet }
}
