//! Creatures as they are drawn: stat blocks, a hero's form, and its companions.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::Action,
    content::{Bond, Challenge, CreatureFacts, CreatureType, EntryRef, Named, Trait},
    figure::Figure,
    ids::{CompanionId, HeroId},
    sheet::{AbilityView, SkillView, StateView},
    stats::{Movement, Sense, Size},
    text::Localized,
    units::Feet,
};

/// A ninth-level Conjure Animals brings 32.
pub const MOST_COMPANIONS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum GetCreature {
    /// It needs no sign-in.
    Entry(EntryRef),
    Companion(HeroId, CompanionId),
    Form(HeroId),
}

/// For a creature that is nobody's: nothing is kept. The action is one that a companion could take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RollCreature {
    pub creature: EntryRef,
    pub action: Action,
}

/// The facts as printed, and the figures as they stand under whatever is switched on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StatBlock {
    pub entry: Named,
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
    /// Those that the facts list.
    pub skills: Vec<SkillView>,
    pub traits: Vec<Trait>,
    pub immune_to: Vec<Named>,
    /// Each at the position of its facts. Those that a form does not give are left out.
    pub abilities: Vec<AbilityStanding>,
    /// The conditions and spells that its texts name.
    pub mentioned: Vec<Named>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AbilityStanding {
    pub at: u8,
    pub hit: Option<Figure>,
    /// How many are left, and of how many.
    pub uses: Option<(u8, u8)>,
}

/// Enough to choose by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreatureCard {
    pub entry: Named,
    pub size: Size,
    pub kind: CreatureType,
    pub challenge: Challenge,
    pub ac: i32,
    pub hit_points: i32,
    pub speed: Feet,
    pub moves: Vec<(Movement, Feet)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CreatureOffer {
    /// Absent from a form.
    pub bond: Option<Bond>,
    /// Each with the most that may come, the highest challenge first.
    pub options: Vec<(CreatureCard, u8)>,
}

/// The form that a hero is in. The sheet's hit points are then the creature's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FormView {
    pub creature: Named,
    pub by: Named,
    pub own_hit_points: i32,
    pub own_max: Figure,
    pub change_back: Action,
    /// Another may be taken in its place.
    pub changes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CompanionView {
    pub id: CompanionId,
    /// Its own, or else its creature's, with a number among its like.
    pub name: Localized,
    /// Empty where it has none.
    pub own_name: String,
    pub creature: Named,
    pub bond: Bond,
    /// It goes when the hero's concentration does.
    pub concentrated: bool,
    pub rounds_left: Option<u32>,
    pub hit_points: i32,
    pub max: i32,
    pub temporary: i32,
    pub armor_class: i32,
    /// Its first: the position among its abilities, the name, and the bonus to hit.
    pub attack: Option<(u8, Localized, Figure)>,
    pub traits: Vec<Trait>,
    pub states: Vec<StateView>,
    pub immune_to: Vec<Named>,
}
