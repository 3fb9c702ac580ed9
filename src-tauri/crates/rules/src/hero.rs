//! A hero as stored: what the player decided and what has happened, and nothing that can be derived.

mod levels;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use taverna_api::{
    action::{Favourite, OptionalRule},
    content::{Bond, ChoiceId, EntryRef, Pick, Recovery, Target},
    figure::FigureId,
    ids::{ActionId, CompanionId, CounterId, FeatureId, ItemId, LootId},
    persona::Persona,
    sheet::{Life, Turn},
    stats::{Ability, Place, Scores},
    text::Localized,
    units::Coins,
};

/// The version of the stored shapes of [`Hero`] and of the creator's draft.
pub const FORMAT: u32 = 1;

pub const HIGHEST_LEVEL: i32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    pub name: String,
    pub persona: Persona,
    pub race: Option<EntryRef>,
    pub background: Option<EntryRef>,
    /// Before any increase.
    pub scores: Scores,
    /// In the order taken.
    pub levels: Vec<Level>,
    /// The levels that were taken away, by position from 0. One that is taken again has its die and its swaps.
    #[serde(skip_serializing_if = "is_default")]
    pub former_levels: BTreeMap<u8, Level>,
    pub xp: u32,
    /// Picks past a choice's count wait here unused, so levelling down and up again loses none.
    pub choices: BTreeMap<ChoiceId, Vec<Pick>>,
    /// What the hero has outside any choice, such as a tome's gift.
    pub granted: Vec<Pick>,
    pub rules: BTreeSet<OptionalRule>,
    pub overrides: Vec<(FigureId, i32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub adjustments: Vec<Adjustment>,
    /// Features that are only text.
    #[serde(skip_serializing_if = "is_default")]
    pub written: Vec<WrittenFeature>,

    /// Keyed by id, so that the patch of a move touches one item only.
    pub items: BTreeMap<ItemId, Item>,
    pub coins: Coins,
    /// The treasure of the journal that has been taken. It is kept here so that an undo puts it back.
    pub looted: BTreeSet<LootId>,

    /// The passings of items that this document has taken into account.
    #[serde(skip_serializing_if = "is_default")]
    pub passed: BTreeSet<ActionId>,

    /// By class.
    pub prepared: BTreeMap<EntryRef, BTreeSet<EntryRef>>,
    /// Spells copied into the spellbook.
    pub scribed: BTreeSet<EntryRef>,

    /// Hit points lost, so that the current ones follow a change of the maximum.
    pub damage: i32,
    pub temporary: i32,
    pub life: Life,
    /// Uses spent, by resource.
    pub spent: BTreeMap<SmolStr, i32>,
    /// By spell level from the first. Below 0 where slots were made.
    pub spent_slots: [i32; 9],
    pub spent_pact_slots: i32,
    /// By sides.
    pub spent_hit_dice: BTreeMap<u16, i32>,
    pub states: BTreeMap<EntryRef, Active>,
    /// The states that a fall to 0 hit points has just ended, while a power may yet undo the fall.
    #[serde(skip_serializing_if = "is_default")]
    pub cut_short: BTreeMap<EntryRef, Active>,
    pub concentration: Option<Focus>,
    pub inspiration: u8,
    pub turn: Turn,
    pub counters: Vec<Counter>,
    pub favourites: Vec<Favourite>,
    #[serde(skip_serializing_if = "is_default")]
    pub companions: Vec<Companion>,
}

/// A named difference from the rules. Unlike an override, it lets the figure go on growing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjustment {
    pub name: Localized,
    pub target: Target,
    pub amount: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenFeature {
    pub id: FeatureId,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    pub id: CompanionId,
    pub creature: EntryRef,
    pub bond: Bond,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// Among its like. It stays when another goes.
    pub number: u32,
    /// What summoned it. It then vanishes at 0 hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<EntryRef>,
    /// It ends with the hero's concentration.
    #[serde(default, skip_serializing_if = "is_default")]
    pub concentrated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds_left: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub temporary: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub states: BTreeMap<EntryRef, Active>,
    /// By ability.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: BTreeMap<SmolStr, i32>,
}

/// The creature that a state has made of the hero. The hero's own wounds wait.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    pub creature: EntryRef,
    /// Of several, the highest is in force.
    pub order: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: i32,
    /// By ability.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: BTreeMap<SmolStr, i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overrides: Vec<(FigureId, i32)>,
}

impl Companion {
    pub(crate) fn new(id: CompanionId, creature: EntryRef, bond: Bond) -> Self {
        let (name, from, concentrated, rounds_left, damage, temporary, states, spent) = Default::default();
        Self { id, creature, bond, name, number: 1, from, concentrated, rounds_left, damage, temporary, states, spent }
    }

    /// The engine plays a creature as a hero whose race it is.
    pub(crate) fn as_hero(&self) -> Hero {
        let Self { damage, temporary, states, spent, .. } = self.clone();
        Hero { damage, temporary, states, spent, ..Hero::creature(&self.creature) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    pub id: CounterId,
    pub name: String,
    pub max: i32,
    pub recovery: Recovery,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub class: EntryRef,
    /// The hit die as rolled or typed. Without one, the fixed value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<u16>,
    /// What the level changed of earlier choices, which taking the level away changes back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub swaps: Vec<Swap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub choice: ChoiceId,
    pub gave: Option<Pick>,
    pub took: Option<Pick>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub entry: EntryRef,
    pub quantity: u32,
    /// What is inside a container is never equipped: it is in the backpack, or with the container in the chest.
    pub place: Place,
    /// Items are listed by rising order.
    pub order: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inside: Option<ItemId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attuned: bool,
    /// The grip on a versatile weapon.
    #[serde(default, skip_serializing_if = "is_default")]
    pub two_hands: bool,
    /// What a magic item is made from, where that is not the usual.
    #[serde(default, skip_serializing_if = "is_default")]
    pub base: Option<EntryRef>,
    /// What a scroll holds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<EntryRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coins: Coins,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: SmolStr,
}

/// A state, a condition or a spell that is on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Active {
    pub rounds_left: Option<u32>,
    /// The level at which it was cast, its stage, or how much damage it stops.
    pub level: u8,
    /// With which it was cast.
    pub ability: Option<Ability>,
    /// The item that switched it on, and must go on working for it to last.
    pub item: Option<ItemId>,
    /// It ends with the hero's concentration.
    pub concentrated: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub form: Option<Form>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub on: EntryRef,
    pub rounds_left: Option<u32>,
    /// The DC of each save that damage has called for.
    pub saves_due: Vec<i32>,
}

impl Level {
    pub fn new(class: EntryRef) -> Self {
        Self { class, face: None, swaps: Vec::new() }
    }
}

impl Item {
    pub fn new(entry: EntryRef, quantity: u32, place: Place, order: u32) -> Self {
        let (inside, base, spell, coins, note) = Default::default();
        Self { entry, quantity, place, order, inside, attuned: false, two_hands: false, base, spell, coins, note }
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (&self.entry, &self.base, &self.spell) == (&other.entry, &other.base, &other.spell)
    }
}

impl Hero {
    pub(crate) fn creature(creature: &EntryRef) -> Self {
        Self { race: Some(creature.clone()), ..Self::default() }
    }

    /// The one in force, with the state that gives it.
    pub(crate) fn form(&self) -> Option<(&EntryRef, &Form)> {
        self.states.iter().filter_map(|(state, on)| Some((state, on.form.as_ref()?))).max_by_key(|(_, it)| it.order)
    }

    pub(crate) fn form_mut(&mut self) -> Option<&mut Form> {
        self.states.values_mut().filter_map(|on| on.form.as_mut()).max_by_key(|it| it.order)
    }

    /// In its own body.
    pub fn unchanged(mut self) -> Self {
        self.states.retain(|_, on| on.form.is_none());
        self
    }

    pub fn level(&self) -> i32 {
        count(self.levels.iter())
    }

    pub fn class_level(&self, class: &EntryRef) -> i32 {
        count(self.levels.iter().filter(|level| level.class == *class))
    }

    /// Those that wait unused included.
    pub(crate) fn picks(&self, choice: &ChoiceId) -> Vec<Pick> {
        match prepared_by(choice) {
            Some(class) => self.prepared.get(&class).into_iter().flatten().cloned().map(Pick::Entry).collect(),
            None => self.choices.get(choice).cloned().unwrap_or_default(),
        }
    }

    pub(crate) fn set_picks(&mut self, choice: &ChoiceId, picks: Vec<Pick>) {
        let spell = |pick| if let Pick::Entry(spell) = pick { Some(spell) } else { None };
        match (prepared_by(choice), picks.is_empty()) {
            (Some(class), true) => drop(self.prepared.remove(&class)),
            (Some(class), false) => drop(self.prepared.insert(class, picks.into_iter().filter_map(spell).collect())),
            (None, true) => drop(self.choices.remove(choice)),
            (None, false) => drop(self.choices.insert(choice.clone(), picks)),
        }
    }

    /// This hero in play, as the other one is built: all that a draft decides is the other's.
    pub(crate) fn built_as(mut self, other: &Self) -> Self {
        self.rules.retain(|rule| !OptionalRule::OF_BUILDING.contains(rule));
        self.rules.extend(OptionalRule::OF_BUILDING.into_iter().filter(|rule| other.rules.contains(rule)));
        Self {
            name: other.name.clone(),
            persona: other.persona.clone(),
            race: other.race.clone(),
            background: other.background.clone(),
            scores: other.scores,
            levels: other.levels.clone(),
            former_levels: other.former_levels.clone(),
            choices: other.choices.clone(),
            prepared: other.prepared.clone(),
            ..self
        }
    }

    /// The order that puts an item after all the others.
    pub fn next_order(&self) -> u32 {
        self.items.values().map(|item| item.order.saturating_add(1)).max().unwrap_or(0)
    }

    /// The containers around an item, the nearest first. It ends even if a damaged hero has a bag inside itself.
    pub fn around(&self, item: &Item) -> impl Iterator<Item = ItemId> {
        std::iter::successors(item.inside, |id| self.items.get(id)?.inside).take(DEEPEST_NESTING)
    }
}

/// No id in a pack can be spelt like this.
const PREPARED: &str = "*prepared";

/// Stands for a class's prepared spells wherever a choice is named.
pub(crate) fn preparing(class: &EntryRef) -> ChoiceId {
    ChoiceId::new(class, PREPARED)
}

fn prepared_by(choice: &ChoiceId) -> Option<EntryRef> {
    choice.0.strip_suffix(PREPARED)?.strip_suffix('/')?.parse().ok()
}

/// How many containers may be around an item.
pub const DEEPEST_NESTING: usize = 8;

fn count(levels: impl Iterator) -> i32 {
    i32::try_from(levels.count()).unwrap_or(i32::MAX)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
