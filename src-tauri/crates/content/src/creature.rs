//! A creature's stat block, and the effects that transform a hero into a creature or summon one.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    Amount, EntryRef, When, closed_set,
    dice::Dice,
    is_default,
    language::Localized,
    persona::Alignment,
    stats::{Ability, DamageType, Movement, Scores, Sense, Size, Skill},
    units::Feet,
};

/// A stat block. Its numbers are final, as printed. Its resistances and immunities are the entry's `trait` effects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct CreatureFacts {
    pub size: Size,
    #[serde(rename = "type")]
    pub kind: CreatureType,
    /// Whether this is a swarm of Tiny creatures of that type. A filter offers a swarm only if it lists it by name.
    #[serde(default)]
    pub swarm: bool,
    #[serde(default)]
    pub alignment: Option<Alignment>,
    pub challenge: ChallengeRating,
    pub ac: i32,
    pub hit_points: i32,
    #[serde(default)]
    pub hit_dice: Option<Dice>,
    /// The whole initiative bonus, if it is not the Dexterity modifier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative: Option<i32>,
    pub scores: Scores,
    pub speed: Feet,
    #[serde(default)]
    pub moves: BTreeMap<Movement, Feet>,
    #[serde(default)]
    pub hovers: bool,
    #[serde(default)]
    pub senses: BTreeMap<Sense, Feet>,
    /// The total bonus of each saving throw in which the creature is proficient.
    #[serde(default)]
    pub saves: BTreeMap<Ability, i32>,
    #[serde(default)]
    pub skills: BTreeMap<Skill, i32>,
    #[serde(default)]
    pub languages: Localized,
    /// The number of spell slots of each level, starting at level 1.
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

/// A creature's trait or action. Its text says only what its other fields do not.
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
    pub limit: Option<AbilityLimit>,
    /// The id of another ability whose limited uses this one spends, as a dragon's second breath weapon does.
    #[serde(default)]
    pub shares: Option<SmolStr>,
    /// The cost of a legendary action, if it is more than one.
    #[serde(default)]
    pub points: Option<u8>,
    #[serde(default)]
    pub attack: Option<CreatureAttack>,
    /// The damage of a hit. For an ability without an attack, this is the damage that it deals with no save.
    #[serde(default)]
    pub damage: Vec<FlatDamage>,
    #[serde(default)]
    pub save: Option<ForcedSave>,
    #[serde(default)]
    pub heals: Option<FlatDamage>,
}

closed_set! {
    #[derive(Default)]
    pub enum AbilityUse { Trait, #[default] Action, BonusAction, Reaction, Legendary }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum AbilityLimit {
    /// The ability recharges when a d6 shows this number or higher, or after a rest.
    Recharge(u8),
    PerDay(u8),
    Rest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct CreatureAttack {
    pub bonus: i32,
    #[serde(default)]
    pub reach: Option<Feet>,
    #[serde(default)]
    pub range: Option<crate::WeaponRange>,
    #[serde(default)]
    pub spell: bool,
}

/// A stat block's damage or healing: dice plus a constant, with nothing that depends on a hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(deny_unknown_fields)]
pub struct FlatDamage {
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
    pub damage: Vec<FlatDamage>,
}

impl CreatureAbility {
    /// Returns the damage of a hit, followed by the damage of a failed save.
    pub fn all_damage(&self) -> impl Iterator<Item = &FlatDamage> {
        self.damage.iter().chain(self.save.iter().flat_map(|save| &save.damage))
    }

    pub fn has_rolls(&self) -> bool {
        self.attack.is_some() || self.all_damage().chain(&self.heals).any(|it| it.dice.is_some())
    }
}

impl FlatDamage {
    /// Returns the amount in dice notation: `2d4+2`, `1d6` or `1`.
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
pub struct ChallengeRating {
    eighths: u8,
}

impl ChallengeRating {
    /// Returns every rating, from 0 to 30.
    pub fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4].into_iter().chain((1..=30).map(|whole| whole * 8)).map(|eighths| Self { eighths })
    }

    pub fn eighths(self) -> i32 {
        self.eighths.into()
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no challenge rating: write 1/8, 1/4, 1/2, or 0 to 30")]
pub struct NotAChallengeRating(String);

impl fmt::Display for ChallengeRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.eighths {
            part @ 1..8 => write!(f, "1/{}", 8 / part),
            whole => (whole / 8).fmt(f),
        }
    }
}

impl FromStr for ChallengeRating {
    type Err = NotAChallengeRating;

    fn from_str(text: &str) -> Result<Self, NotAChallengeRating> {
        Self::all().find(|it| it.to_string() == text).ok_or_else(|| NotAChallengeRating(text.to_owned()))
    }
}

impl TryFrom<String> for ChallengeRating {
    type Error = NotAChallengeRating;

    fn try_from(text: String) -> Result<Self, NotAChallengeRating> {
        text.parse()
    }
}

impl From<ChallengeRating> for String {
    fn from(challenge: ChallengeRating) -> Self {
        challenge.to_string()
    }
}

/// One group of creatures that a spell or a power offers. A creature is offered if it matches any filter in the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CreatureFilter {
    /// If this is not empty, only these creatures match.
    #[serde(skip_serializing_if = "is_default")]
    pub among: Vec<EntryRef>,
    /// The creature types that match. If this is empty, every type does.
    #[serde(skip_serializing_if = "is_default")]
    pub types: Vec<CreatureType>,
    /// The highest challenge rating that matches.
    #[serde(skip_serializing_if = "is_default")]
    pub challenge: Option<ChallengeRating>,
    /// The highest challenge rating that matches, if it depends on the hero's level or on the slot.
    #[serde(skip_serializing_if = "is_default")]
    pub challenge_by: Option<Amount>,
    #[serde(skip_serializing_if = "is_default")]
    pub largest: Option<Size>,
    /// The kinds of movement that the creature must not have.
    #[serde(skip_serializing_if = "is_default")]
    pub without: Vec<Movement>,
    /// Whether only the creatures that the hero has picked in a choice match.
    #[serde(skip_serializing_if = "is_default")]
    pub known: bool,
    /// The number of creatures that appear. The default is one, and at 0 the filter offers nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<Amount>,
    #[serde(skip_serializing_if = "is_default")]
    pub when: Vec<When>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transformation {
    pub keeps: KeptInForm,
    pub from: Vec<CreatureFilter>,
    /// Whether the hero may change to another form while the effect lasts. The change gives no new hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: bool,
    /// Whether the hero keeps its own hit points and hit dice, in place of the creature's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_hit_points: bool,
    /// Whether the creature's hit points become temporary hit points, which last while the form does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub temporary: bool,
}

closed_set! {
    /// What a hero keeps in a creature's form.
    pub enum KeptInForm {
        Nothing,
        /// The hero keeps Intelligence, Wisdom and Charisma.
        Mind,
        /// The hero keeps the mental scores, proficiencies, and all features except the senses and speeds of their own
        /// body.
        Training,
        /// The hero keeps the mental scores, proficiencies, class features and feats, but nothing from their race.
        Class,
        /// The hero keeps the mental scores and proficiencies, and no features.
        Proficiencies,
    }
}

impl KeptInForm {
    pub fn has_proficiencies(self) -> bool {
        !matches!(self, Self::Nothing | Self::Mind)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summons {
    pub bond: CompanionBond,
    pub from: Vec<CreatureFilter>,
}

closed_set! {
    /// A companion's relation to the hero. Spells give a hero at most one familiar and one steed.
    pub enum CompanionBond { Familiar, Steed, Summons, Hireling, Pet }
}
