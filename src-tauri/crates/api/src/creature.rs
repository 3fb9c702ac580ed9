//! The views of creatures: stat blocks, a transformed hero's form, and a hero's companions.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    AbilityUse, ChallengeRating, CompanionBond, CreatureFacts, CreatureType, EntryRef, NamedEntry, Ruleset, Trait,
    language::Localized,
    stats::{Movement, Sense, Size},
    units::Feet,
};

use crate::{
    action::Action,
    figure::Figure,
    ids::{CompanionId, HeroId},
    sheet::{AbilityView, SkillView, StateView},
};

/// The maximum number of companions for one hero. A ninth-level Conjure Animals summons 32.
pub const MAX_COMPANIONS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum GetCreature {
    /// A creature from the pack. This request needs no sign-in.
    Entry(EntryRef, Ruleset),
    Companion(HeroId, CompanionId),
    Form(HeroId),
}

/// Rolls for a creature that belongs to no hero, and stores nothing. The action must be one that a companion could
/// take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RollCreature {
    #[serde(default)]
    pub ruleset: Ruleset,
    pub creature: EntryRef,
    pub action: Action,
}

/// A creature's printed facts, and its current figures with any active states applied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StatBlock {
    pub entry: NamedEntry,
    pub text: Localized,
    pub facts: CreatureFacts,
    pub experience: u32,
    pub armor_class: Figure,
    pub hit_points: Figure,
    pub speed: Figure,
    pub other_speeds: Vec<(Movement, Feet)>,
    pub senses: Vec<(Sense, Feet)>,
    pub passive_perception: Figure,
    pub scores: Vec<AbilityView>,
    /// The skills that `facts` lists.
    pub skills: Vec<SkillView>,
    pub traits: Vec<Trait>,
    pub immune_to: Vec<NamedEntry>,
    /// The state of each ability in `facts`. Abilities that a form does not give to the hero are left out.
    pub abilities: Vec<CreatureAbilityView>,
    /// The conditions and spells that the creature's texts name.
    pub mentioned: Vec<NamedEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreatureAbilityView {
    /// The ability's index in [`CreatureFacts::abilities`].
    pub at: u8,
    pub hit: Option<Figure>,
    /// The uses left and the maximum, if the ability is limited.
    pub uses: Option<(u8, u8)>,
    /// The series of attacks that the ability's text offers, as Multiattack does. Each lists abilities by index.
    pub routines: Vec<Vec<u8>>,
    /// How it is used, which is as a bonus action for a trait that says so.
    pub used_as: AbilityUse,
}

/// A summary of a creature, with enough detail to choose it from a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreatureCard {
    pub entry: NamedEntry,
    pub size: Size,
    pub kind: CreatureType,
    pub challenge: ChallengeRating,
    pub ac: i32,
    pub hit_points: i32,
    pub speed: Feet,
    pub moves: Vec<(Movement, Feet)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreatureOptions {
    /// The bond of the summoned creatures. This is `None` if the options are forms.
    pub bond: Option<CompanionBond>,
    /// The creatures, highest challenge rating first, each with the maximum number that may appear.
    pub options: Vec<(CreatureCard, u8)>,
}

/// The form that a hero is in. The sheet's hit points are then the creature's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FormView {
    pub creature: NamedEntry,
    /// The state or spell that gives the form.
    pub by: NamedEntry,
    pub own_hit_points: i32,
    /// Whether the form has no hit points of its own.
    pub shares_hit_points: bool,
    pub own_max: Figure,
    pub change_back: Action,
    /// Whether the hero may change to another form.
    pub changes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CompanionView {
    pub id: CompanionId,
    /// The companion's own name, or else its creature's name, with a number if the hero has several of that creature.
    pub name: Localized,
    /// This is empty if the player has not named the companion.
    pub own_name: String,
    pub creature: NamedEntry,
    pub bond: CompanionBond,
    /// Whether the companion disappears when the hero's concentration ends.
    pub concentrated: bool,
    pub rounds_left: Option<u32>,
    pub hit_points: i32,
    pub max: i32,
    pub temporary: i32,
    pub armor_class: i32,
    /// The companion's first attack: its index among the abilities, its name, and its bonus to hit.
    pub attack: Option<(u8, Localized, Figure)>,
    pub traits: Vec<Trait>,
    pub states: Vec<StateView>,
    pub immune_to: Vec<NamedEntry>,
}
