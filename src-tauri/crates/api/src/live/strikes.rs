//! Rolls on their way to an effect: damage that waits for the master's tap, and tests that wait for their dice.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{EntryRef, closed_set, language::Localized, stats::DamageType};

use super::{
    board::{HitPointForecast, RequiredSave},
    turns::TurnMoment,
};
use crate::{
    action::Test,
    ids::{ActionId, FighterId},
    roll::RollOutcome,
};

/// The most damage types in one blow. There are thirteen, and damage may also have none.
pub const MAX_DAMAGE_PARTS: usize = 14;

/// The damage of one blow, by type.
pub type DamageParts = Vec<(Option<DamageType>, i32)>;

/// What an attack, a spell or a power would do to its targets. The master applies it, or discards it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Strike {
    pub id: ActionId,
    pub by: FighterId,
    /// The name of the weapon, the spell or the ability.
    pub with: Option<Localized>,
    /// The targets that were named. The master may choose others.
    pub targets: Vec<FighterId>,
    pub attack: Option<AttackResult>,
    /// The damage that no save prevents.
    pub damage: DamageParts,
    pub magical: bool,
    pub save: Option<SaveStake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AttackResult {
    pub total: i32,
    pub verdict: Option<RollOutcome>,
}

/// A saving throw, and what depends on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveStake {
    pub save: RequiredSave,
    /// The damage of a failure, which may be 0. `extra` has its other types.
    pub amount: i32,
    pub kind: Option<DamageType>,
    pub magical: bool,
    #[serde(default)]
    pub extra: DamageParts,
    /// The conditions that a failure gives.
    #[serde(default)]
    pub inflicts: Vec<EntryRef>,
    #[serde(default)]
    pub lasts: Option<ConditionSpan>,
    /// The most turns of the target through which the conditions last.
    #[serde(default)]
    pub rounds: Option<u32>,
    /// Whether the conditions end with the concentration of whoever forced the save.
    #[serde(default)]
    pub sustained: bool,
    /// Whoever forced the save.
    #[serde(default)]
    pub by: Option<FighterId>,
    /// Whether the save follows an attack's hit, so that turning the hit into a miss cancels it.
    #[serde(default)]
    pub after_hit: bool,
    /// The conditions that a success ends.
    #[serde(default)]
    pub ends: Vec<EntryRef>,
    /// The roll call that the save answers.
    #[serde(default)]
    pub call: Option<ActionId>,
}

/// What ends the conditions of a failed save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ConditionSpan {
    /// The target repeats the save as each of its turns ends.
    UntilSave,
    OwnTurn(TurnMoment),
    StrikersTurn(TurnMoment),
}

impl SaveStake {
    pub fn new(save: RequiredSave) -> Self {
        let (amount, kind, magical, extra, inflicts, lasts, rounds, sustained, by, after_hit, ends, call) =
            Default::default();
        Self { save, amount, kind, magical, extra, inflicts, lasts, rounds, sustained, by, after_hit, ends, call }
    }

    pub fn damage(&self) -> DamageParts {
        [(self.kind, self.amount)].into_iter().chain(self.extra.clone()).filter(|(_, amount)| *amount > 0).collect()
    }
}

pub fn total_damage(parts: &DamageParts) -> i32 {
    parts.iter().fold(0, |sum, (_, amount)| sum.saturating_add(*amount))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StrikeView {
    pub strike: Strike,
    pub condition: Option<Localized>,
    pub targets: Vec<StrikeTarget>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StrikeTarget {
    pub fighter: FighterId,
    pub armor_class: i32,
    /// This is `None` unless an attack was rolled.
    pub hits: Option<bool>,
    pub forecast: Option<HitPointForecast>,
}

/// One test that the master has asked of one or more fighters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RollCall {
    pub id: ActionId,
    pub test: Test,
    pub dc: Option<i32>,
    pub stake: Option<SaveStake>,
    pub answers: Vec<RollAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RollAnswer {
    pub fighter: FighterId,
    pub state: AnswerState,
    pub total: Option<i32>,
    pub passed: Option<bool>,
}

closed_set! {
    pub enum AnswerState {
        Waiting,
        /// The player has put the request aside, which leaves it to the master.
        Dismissed,
        /// A creature has failed, and may still spend a legendary resistance.
        MayResist,
        Settled,
    }
}

closed_set! {
    /// How the master settles a roll that is waiting.
    pub enum Ruling { Roll, Passed, Failed, Resist }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RollCallView {
    pub call: RollCall,
    /// The names of the conditions that depend on the save.
    pub condition: Option<Localized>,
    /// Whether a group passes its check, for which half of it must. This is `None` until that is certain.
    pub group_passes: Option<bool>,
}
