//! What an action would do.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    closed_set,
    figure::Figure,
    sheet::{DeedView, Problem},
    stats::{Ability, Skill},
    text::Localized,
    units::{Coin, Feet, Weight},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Preview {
    /// The most telling first.
    pub changes: Vec<Change>,
    pub warnings: Vec<Warning>,
    /// How damage dealt becomes hit points lost.
    pub damage: Option<Figure>,
    /// The figures of the spell or the power, as it is being used.
    pub deed: Option<Box<DeedView>>,
    /// The forms or the summons among which it chooses.
    pub offer: Option<crate::creature::CreatureOffer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Change {
    pub of: Measure,
    /// Absent where the figure is new, as the attack of a weapon just drawn is.
    pub before: Option<Reading>,
    pub after: Option<Reading>,
    pub trend: Trend,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    HitPoints,
    ArmorClass,
    Speed,
    Initiative,
    PassivePerception,
    /// By weapon; none is the unarmed strike.
    Hit(Option<Localized>),
    Damage(Option<Localized>),
    Uses(Localized),
    /// Of a condition that comes in stages.
    Stage(Localized),
    Load,
    MaxHitPoints,
    TemporaryHitPoints,
    HitDice(u16),
    Proficiency,
    Score(Ability),
    Save(Ability),
    Skill(Skill),
    AttacksPerAction,
    Slots(u8),
    PactSlots,
    SpellDc(Localized),
    /// Of the creature that the hero is, or of a companion.
    HitPointsOf(Localized),
    /// In the purse.
    Coins(Coin),
    Attuned,
    DeathSaveFailures,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    Number(i32),
    /// The lowest and the highest that the dice allow.
    Between(i32, i32),
    Bonus(i32),
    Formula(String),
    Distance(Feet),
    Weight(Weight),
}

closed_set! {
    /// Whether the change is good for the hero.
    pub enum Trend { Gain, Loss, Even }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    /// A problem that the sheet does not have yet.
    Problem(Problem),
    /// An item that comes off to make room.
    Replaces(Localized),
    /// It does nothing until the hero attunes to it.
    NeedsAttunement(Localized),
    /// One extradimensional space goes into another.
    Rift,
    Disadvantage(Skill),
    EndsConcentration(Localized),
    /// A state that is on ends.
    Ends(Localized),
    ConcentrationSave(i32),
    /// A companion leaves the sheet.
    Vanishes(Localized),
    Falls,
    Dies,
}
