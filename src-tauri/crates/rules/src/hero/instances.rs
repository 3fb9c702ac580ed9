//! What is switched on for a hero, as stored: the instances of states, conditions and spells.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};
use smol_str::SmolStr;
use taverna_api::{
    action::{Aid, AllyCasting},
    figure::FigureId,
    ids::{ActionId, FighterId, ItemId},
    sheet::PowerId,
};
use taverna_content::{EntryRef, Moment, language::Localized, stats::Ability};

use super::{Hero, is_default};

/// The instances are keyed, so that the undo patch for one touches only that one.
pub type Instances = BTreeMap<InstanceId, ActiveState>;

/// Names one instance of an entry, as `spell:bless#2`. Number 0 is written as the entry's reference alone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct InstanceId {
    pub entry: EntryRef,
    pub number: u32,
}

/// One instance of a state, a condition or a spell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ActiveState {
    /// This is 0 for an instance that has run out, but lasts to the end of the turn or until its caster ends it.
    pub rounds_left: Option<u32>,
    /// The level at which a spell was cast, or the stage of a condition.
    pub level: u8,
    /// The spellcasting ability with which the spell was cast.
    pub ability: Option<Ability>,
    /// The caster's spellcasting modifier and save DC, as they were at the casting.
    #[serde(skip_serializing_if = "is_default")]
    pub modifier: Option<i8>,
    #[serde(skip_serializing_if = "is_default")]
    pub dc: Option<u8>,
    /// The result of the roll that the state started with.
    #[serde(skip_serializing_if = "is_default")]
    pub rolled: i16,
    /// The id of the ally's casting that gave the state, and that ally's name.
    #[serde(skip_serializing_if = "is_default")]
    pub ally: Option<(ActionId, Localized)>,
    /// Whether someone else has caused it since the hero's turn began. That was most likely after the turn had ended.
    #[serde(skip_serializing_if = "is_default")]
    pub is_new: bool,
    /// Whether it lasts to the end of the turn in which it runs out, as a condition that the master gave does.
    #[serde(skip_serializing_if = "is_default")]
    pub through_turn: bool,
    /// The item that switched the state on. The state ends when that item stops being in effect.
    pub item: Option<ItemId>,
    /// Whether the state ends when the hero's concentration ends.
    pub concentrated: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub form: Option<ActiveForm>,
}

/// The creature that a state, such as Wild Shape, has turned the hero into. The damage to the hero's own body is stored
/// separately.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActiveForm {
    pub creature: EntryRef,
    /// If the hero has several forms, the one with the highest order is in effect.
    pub order: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: i32,
    /// The uses spent, keyed by the id of the creature's ability.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: BTreeMap<SmolStr, i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent_hit_dice: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overrides: Vec<(FigureId, i32)>,
    /// Whether the hero keeps its own hit points and hit dice, which leaves `damage` and `spent_hit_dice` unused.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_hit_points: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActiveConcentration {
    /// The spell or state that the hero is concentrating on.
    pub on: EntryRef,
    pub rounds_left: Option<u32>,
    /// The DC of each concentration save that the hero still has to make after taking damage.
    pub saves_due: Vec<i32>,
    /// Whether the table allowed it, although the hero could not concentrate at the time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub anyway: bool,
}

/// A state that the hero has given to allies. It is kept with the hero, so that it ends for all of them at once, and so
/// that an undo brings it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnAllies {
    pub state: EntryRef,
    pub allies: Vec<FighterId>,
    pub active: ActiveState,
}

/// A trigger that waits for the player's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub trigger: PowerId,
    pub moment: Moment,
    /// The damage or the healing of that moment.
    pub amount: i32,
}

impl From<EntryRef> for InstanceId {
    fn from(entry: EntryRef) -> Self {
        Self { entry, number: 0 }
    }
}

impl FromStr for InstanceId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (entry, number) = text.split_once('#').unwrap_or((text, "0"));
        let entry = entry.parse::<EntryRef>().map_err(|error| error.to_string())?;
        Ok(Self { entry, number: number.parse().map_err(|_| format!("`{number}` is not the number of an instance"))? })
    }
}

impl TryFrom<String> for InstanceId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for InstanceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number == 0 { self.entry.fmt(f) } else { write!(f, "{}#{}", self.entry, self.number) }
    }
}

/// An instance's id is marked as a reference, so that whatever collects a hero's references finds its entry.
impl Serialize for InstanceId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(EntryRef::SERIALIZED_NAME, &self.to_string())
    }
}

impl ActiveState {
    /// Orders the instances of one entry. Of two that are equally strong, the one that lasts longer is the more potent.
    pub(crate) fn potency(&self) -> impl Ord + use<> {
        (
            self.form.as_ref().map(|it| it.order),
            self.level,
            self.modifier,
            self.rolled,
            self.rounds_left.unwrap_or(u32::MAX),
        )
    }

    /// Returns the aid that gives an ally this instance of `state`.
    pub fn as_aid(&self, state: &EntryRef, casting: Option<AllyCasting>) -> Aid {
        let &Self { level, ability, rounds_left: rounds, modifier, dc, .. } = self;
        Aid::State { state: state.clone(), level, ability, rounds, modifier, dc, casting }
    }
}

impl OnAllies {
    /// Returns whether this is the same casting as `earlier`. Its rounds can have gone up only by an undo.
    pub fn continues(&self, earlier: &Self, undone: bool) -> bool {
        let as_earlier = ActiveState { rounds_left: earlier.active.rounds_left, ..self.active.clone() };
        (&self.state, &self.allies, &as_earlier) == (&earlier.state, &earlier.allies, &earlier.active)
            && (undone || self.active.rounds_left <= earlier.active.rounds_left)
    }
}

impl Hero {
    pub(crate) fn instances_of(&self, entry: &EntryRef) -> impl Iterator<Item = (&InstanceId, &ActiveState)> + use<'_> {
        self.states.range(InstanceId::from(entry.clone())..=InstanceId { entry: entry.clone(), number: u32::MAX })
    }

    /// Returns the one instance of an entry whose effects count.
    pub(crate) fn most_potent(&self, entry: &EntryRef) -> Option<(&InstanceId, &ActiveState)> {
        self.instances_of(entry).max_by_key(|(_, active)| active.potency())
    }

    /// Returns whether the hero is at 0 hit points, but has not fallen yet because a trigger may still prevent that.
    pub(crate) fn is_about_to_fall(&self) -> bool {
        self.questions.iter().any(|it| it.moment == Moment::WouldDrop)
    }

    /// Returns the form that is in effect, with the instance that gives it.
    pub(crate) fn form(&self) -> Option<(&InstanceId, &ActiveForm)> {
        self.states.iter().filter_map(|(id, active)| Some((id, active.form.as_ref()?))).max_by_key(|(_, it)| it.order)
    }

    /// Returns the form that is in effect, if it has hit points of its own.
    pub(crate) fn form_with_hit_points(&self) -> Option<(&InstanceId, &ActiveForm)> {
        self.form().filter(|(_, form)| !form.own_hit_points)
    }

    pub(crate) fn form_mut(&mut self) -> Option<&mut ActiveForm> {
        self.states.values_mut().filter_map(|active| active.form.as_mut()).max_by_key(|it| it.order)
    }

    /// Returns the hero in its own body, without any state that gives it a form.
    pub fn without_forms(mut self) -> Self {
        self.states.retain(|_, active| active.form.is_none());
        self
    }

    pub(crate) fn drop_concentration(&mut self) {
        self.concentration = None;
        self.states.retain(|_, active| !active.concentrated);
        self.on_allies.retain(|_, it| !it.active.concentrated);
        self.companions.retain(|it| !it.concentrated);
    }
}
