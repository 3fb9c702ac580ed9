//! A hero as stored: what the player decided and what has happened, and nothing that can be derived.

mod instances;
mod levels;

pub use instances::{ActiveConcentration, ActiveForm, ActiveState, InstanceId, Instances, OnAllies, Question};

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use taverna_api::{
    action::{Favourite, OptionalRule},
    figure::FigureId,
    ids::{ActionId, CompanionId, CounterId, FeatureId, ItemId, LootId},
    persona::Persona,
    sheet::{LifeState, Turn},
};
use taverna_content::{
    ChoiceId, CompanionBond, EntryRef, Pick, Recovery, Ruleset, Target, WeaponKind,
    language::Localized,
    stats::{Place, Scores},
    units::Coins,
};

/// The version of the format in which a [`Hero`] and the creator's draft are stored.
pub const FORMAT: u32 = 1;

pub const HIGHEST_LEVEL: i32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    #[serde(skip_serializing_if = "is_default")]
    pub ruleset: Ruleset,
    pub name: String,
    pub persona: Persona,
    pub race: Option<EntryRef>,
    pub background: Option<EntryRef>,
    /// The base ability scores, before any increase.
    pub scores: Scores,
    /// The hero's levels, in the order in which they were taken.
    pub levels: Vec<Level>,
    /// The levels that were removed, keyed by position from 0. A level that is taken again gets back its hit die result
    /// and its swaps.
    #[serde(skip_serializing_if = "is_default")]
    pub former_levels: BTreeMap<u8, Level>,
    pub xp: u32,
    /// The picks made for each choice. Picks beyond a choice's count are kept but unused, so levelling down and up
    /// again loses none.
    pub choices: BTreeMap<ChoiceId, Vec<Pick>>,
    /// The picks that were granted outside any choice, such as the feature that a magic tome gives.
    pub granted: Vec<Pick>,
    pub rules: BTreeSet<OptionalRule>,
    pub overrides: Vec<(FigureId, i32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub adjustments: Vec<Adjustment>,
    /// The choices that an imported sheet did not settle. They can still be made, but the sheet does not ask for them.
    #[serde(skip_serializing_if = "is_default")]
    pub unasked: BTreeSet<ChoiceId>,
    /// Features that the player wrote, which are only text and have no effects.
    #[serde(skip_serializing_if = "is_default")]
    pub written: Vec<WrittenFeature>,

    /// The items are keyed by id, so that the undo patch for moving one touches only that item.
    pub items: BTreeMap<ItemId, Item>,
    /// The set of weapons that is in hand. If this is `None`, both sets are.
    #[serde(skip_serializing_if = "is_default")]
    pub drawn: Option<WeaponKind>,
    pub coins: Coins,
    /// The ids of the journal treasure that the hero has taken. They are stored here so that an undo makes the treasure
    /// available again.
    pub looted: BTreeSet<LootId>,

    /// The ids of the item transfers between heroes that have already been applied to this hero.
    #[serde(skip_serializing_if = "is_default")]
    pub passed: BTreeSet<ActionId>,

    /// The prepared spells, keyed by class.
    pub prepared: BTreeMap<EntryRef, BTreeSet<EntryRef>>,
    /// Spells copied into the spellbook.
    pub scribed: BTreeSet<EntryRef>,

    /// The hit points lost. Storing the loss lets the current hit points follow a change of the maximum.
    pub damage: i32,
    /// The temporary hit points.
    pub temporary: i32,
    /// The instance that gave the temporary hit points. They are lost when it ends.
    #[serde(skip_serializing_if = "is_default")]
    pub temporary_from: Option<InstanceId>,
    pub life: LifeState,
    #[serde(skip_serializing_if = "is_default")]
    pub waking: Waking,
    /// The uses spent, keyed by resource id.
    pub spent: BTreeMap<SmolStr, i32>,
    /// The spell slots spent, from 1st level to 9th. A count is negative if the hero has created extra slots.
    pub spent_slots: [i32; 9],
    pub spent_pact_slots: i32,
    /// The hit dice spent, keyed by the die's number of sides.
    pub spent_hit_dice: BTreeMap<u16, i32>,
    pub states: Instances,
    /// Only heroes of database version 5 have this, and their next action empties it. Their undo patches need the key.
    #[serde(skip_serializing_if = "is_default")]
    pub cut_short: Instances,
    pub concentration: Option<ActiveConcentration>,
    /// The states that the hero has given to allies, and that have not ended, each under a number of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub on_allies: BTreeMap<u32, OnAllies>,
    #[serde(skip_serializing_if = "is_default")]
    pub questions: Vec<Question>,
    /// The ammunition whose last piece has just been shot. The damage of that shot still gets its effects.
    #[serde(skip_serializing_if = "is_default")]
    pub last_shot: Option<LastShot>,
    pub inspiration: u8,
    pub turn: Turn,
    pub counters: Vec<Counter>,
    pub favourites: Vec<Favourite>,
    /// Whether the player has removed the last favourite, and so wants none suggested.
    #[serde(skip_serializing_if = "is_default")]
    pub cleared_favourites: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub companions: Vec<Companion>,
    /// How the creature was summoned, when a companion is run as a hero.
    #[serde(skip)]
    pub summoning: Option<Summoning>,
}

/// A stable hero's wait for the hit point that comes back after 1d4 hours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waking {
    pub rounds_waited: u32,
    /// The die is rolled only once its result could matter.
    pub hours: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastShot {
    pub stack: ItemId,
    pub entry: EntryRef,
    /// The ordinary ammunition that it is made from.
    pub base: EntryRef,
}

/// A named bonus or penalty outside the rules. Unlike an override, it lets the figure keep changing with the hero.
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
    pub bond: CompanionBond,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// The number that tells apart companions of the same creature, as in "Wolf 2". It does not change when another
    /// companion leaves.
    pub number: u32,
    /// The spell or feature that summoned the companion, if any. A summoned companion vanishes at 0 hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<EntryRef>,
    /// Whether the companion vanishes when the hero's concentration ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub concentrated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds_left: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub temporary: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub states: Instances,
    /// The uses spent, keyed by the id of the creature's ability.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: BTreeMap<SmolStr, i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summoning: Option<Summoning>,
}

/// The figures of a casting, for a creature whose stat block depends on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summoning {
    pub level: u8,
    pub spell_attack: i8,
    pub modifier: Option<i8>,
    pub dc: Option<u8>,
}

impl Companion {
    pub(crate) fn new(id: CompanionId, creature: EntryRef, bond: CompanionBond) -> Self {
        let (name, from, concentrated, rounds_left, damage, temporary, states, spent) = Default::default();
        Self {
            id,
            creature,
            bond,
            name,
            number: 1,
            from,
            concentrated,
            rounds_left,
            damage,
            temporary,
            states,
            spent,
            summoning: None,
        }
    }

    /// Converts the companion to a [`Hero`], since the engine runs a creature as a hero whose race is that creature.
    pub(crate) fn as_hero(&self, ruleset: Ruleset) -> Hero {
        let Self { damage, temporary, states, spent, summoning, .. } = self.clone();
        Hero { damage, temporary, states, spent, summoning, ..Hero::from_creature(ruleset, &self.creature) }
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
    /// The hit die result that was rolled or typed. `None` means the fixed value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<u16>,
    /// The earlier picks that this level replaced. Removing the level reverts them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub swaps: Vec<PickSwap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PickSwap {
    pub choice: ChoiceId,
    /// The pick that was given up, if any.
    pub gave: Option<Pick>,
    /// The pick that was taken in its place, if any.
    pub took: Option<Pick>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub entry: EntryRef,
    pub quantity: u32,
    /// An item inside a container is never equipped. Its place is the backpack, or the chest if the container is there.
    pub place: Place,
    /// Items are listed in ascending order of this value.
    pub order: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inside: Option<ItemId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attuned: bool,
    /// Whether a versatile weapon is held in two hands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub two_hands: bool,
    /// The mundane item that a magic item is made from. `None` means the usual one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub base: Option<EntryRef>,
    /// The spell that a scroll holds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<EntryRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coins: Coins,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: SmolStr,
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

    pub(crate) fn is_same_kind_as(&self, other: &Self) -> bool {
        (&self.entry, &self.base, &self.spell) == (&other.entry, &other.base, &other.spell)
    }
}

impl Hero {
    /// Returns a hero who has nothing yet.
    pub fn blank(ruleset: Ruleset) -> Self {
        Self { ruleset, ..Self::default() }
    }

    pub(crate) fn from_creature(ruleset: Ruleset, creature: &EntryRef) -> Self {
        Self { race: Some(creature.clone()), ..Self::blank(ruleset) }
    }

    pub fn level(&self) -> i32 {
        count(self.levels.iter())
    }

    pub fn class_level(&self, class: &EntryRef) -> i32 {
        count(self.levels.iter().filter(|level| level.class == *class))
    }

    /// Returns the stored picks of a choice, including the unused ones beyond its count.
    pub(crate) fn picks(&self, choice: &ChoiceId) -> Vec<Pick> {
        match class_of_prepared_choice(choice) {
            Some(class) => self.prepared.get(&class).into_iter().flatten().cloned().map(Pick::Entry).collect(),
            None => self.choices.get(choice).cloned().unwrap_or_default(),
        }
    }

    pub(crate) fn set_picks(&mut self, choice: &ChoiceId, picks: Vec<Pick>) {
        let spell = |pick| if let Pick::Entry(spell) = pick { Some(spell) } else { None };
        match (class_of_prepared_choice(choice), picks.is_empty()) {
            (Some(class), true) => drop(self.prepared.remove(&class)),
            (Some(class), false) => drop(self.prepared.insert(class, picks.into_iter().filter_map(spell).collect())),
            (None, true) => drop(self.choices.remove(choice)),
            (None, false) => drop(self.choices.insert(choice.clone(), picks)),
        }
    }

    /// Returns this hero with everything that a draft decides taken from `other`. The state of play, such as items and
    /// damage, is kept.
    pub(crate) fn with_build_of(mut self, other: &Self) -> Self {
        self.rules.retain(|rule| !OptionalRule::WITH_CHOICES.contains(rule));
        self.rules.extend(OptionalRule::WITH_CHOICES.into_iter().filter(|rule| other.rules.contains(rule)));
        Self {
            ruleset: other.ruleset,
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

    /// Returns the order that puts an item after all the others.
    pub fn next_item_order(&self) -> u32 {
        self.items.values().map(|item| item.order.saturating_add(1)).max().unwrap_or(0)
    }

    /// Returns the containers around an item, innermost first. The iterator ends even if a corrupt hero has a bag
    /// inside itself.
    pub fn containers_around(&self, item: &Item) -> impl Iterator<Item = ItemId> {
        std::iter::successors(item.inside, |id| self.items.get(id)?.inside).take(MAX_NESTING_DEPTH)
    }
}

/// The id of the pseudo-choice for prepared spells. No id in a pack can be spelt like this.
const PREPARED: &str = "*prepared";

/// Returns the choice id that stands for a class's prepared spells, so that they can be handled like any other choice.
pub(crate) fn prepared_spells_choice(class: &EntryRef) -> ChoiceId {
    ChoiceId::new(class, PREPARED)
}

fn class_of_prepared_choice(choice: &ChoiceId) -> Option<EntryRef> {
    choice.0.strip_suffix(PREPARED)?.strip_suffix('/')?.parse().ok()
}

/// The maximum number of containers around an item.
pub const MAX_NESTING_DEPTH: usize = 8;

fn count(levels: impl Iterator) -> i32 {
    i32::try_from(levels.count()).unwrap_or(i32::MAX)
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
