//! What an action would do.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    closed_set,
    language::Localized,
    stats::{Ability, Skill},
    units::{Coin, Feet, Weight},
};

use crate::{
    figure::Figure,
    sheet::{ActivityView, Problem},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Preview {
    /// The changes, most significant first.
    pub changes: Vec<Change>,
    pub warnings: Vec<Warning>,
    /// The calculation from the damage dealt to the hit points lost.
    pub damage: Option<Figure>,
    /// The figures of the spell's or the power's activity, with the chosen options applied.
    pub deed: Option<Box<ActivityView>>,
    /// The creatures that the action can transform the hero into, or summon.
    pub offer: Option<crate::creature::CreatureOptions>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Change {
    pub of: Measure,
    /// This is `None` if the figure is new, such as the attack of a weapon that was just equipped.
    pub before: Option<MeasureValue>,
    pub after: Option<MeasureValue>,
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
    /// The attack bonus of the named weapon, or of the unarmed strike if the name is `None`.
    Hit(Option<Localized>),
    Damage(Option<Localized>),
    Uses(Localized),
    /// The stage of a condition that has stages.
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
    /// The hit points of the hero's creature form, or of a companion.
    HitPointsOf(Localized),
    /// The number of coins of this kind in the purse.
    Coins(Coin),
    Attuned,
    DeathSaveFailures,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum MeasureValue {
    Number(i32),
    /// The lowest and the highest value that the dice allow.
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
    /// The item does nothing until the hero attunes to it.
    NeedsAttunement(Localized),
    /// One extradimensional space is put inside another.
    Rift,
    Disadvantage(Skill),
    EndsConcentration(Localized),
    /// An active state ends.
    Ends(Localized),
    /// A trigger starts this state or condition.
    Starts(Localized),
    /// A trigger will ask the player.
    Asks(Localized),
    /// The casting takes this many rounds, which pass.
    TakesTime(u32),
    /// The rules forbid the action. The preview shows what it does if it is taken anyway.
    AgainstTheRules {
        why: crate::Objection,
        by: Localized,
    },
    ConcentrationSave(i32),
    /// A companion leaves the sheet.
    Vanishes(Localized),
    /// The hero falls unconscious.
    Falls,
    Dies,
}
