//! Everything that is derived from a hero, ready to draw. A sheet is never stored, though a hero stores a few of
//! its parts, such as [`Turn`] and [`Life`].

mod gear;
mod magic;

use std::collections::BTreeSet;

pub use gear::{Container, GearHint, GetGearHints, Gist, Inventory, ItemView, MOST_ATTUNED, Tray, WeaponAttack};
pub use magic::{
    Blocked, Caster, Concentration, DeedView, HarmView, PowerId, PowerView, Resource, SaveView, Slots, SpellView,
    Spellcasting, Ways,
};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::{Favourite, Given, OptionalRule},
    content::{ArmorCategory, ChoiceId, Cost, EntryRef, Named, Range, Tone, Trait, WeaponCategory},
    creature::{CompanionView, FormView},
    figure::Figure,
    ids::ItemId,
    persona::Persona,
    stats::{Ability, DamageType, Movement, Rank, Sense, Skill},
    text::Localized,
    units::Feet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Sheet {
    pub identity: Identity,
    pub abilities: Vec<AbilityView>,
    pub skills: Vec<SkillView>,
    pub proficiency: Figure,
    pub armor_class: Figure,
    pub initiative: Figure,
    /// In feet.
    pub speed: Figure,
    /// Those that the hero has, in feet.
    pub other_speeds: Vec<(Movement, Figure)>,
    pub senses: Vec<(Sense, Figure)>,
    pub passive_perception: Figure,
    pub passive_insight: Figure,
    pub passive_investigation: Figure,
    pub tools: Vec<ToolView>,
    pub attacks_per_action: Figure,
    pub magic: Spellcasting,
    pub experience: Experience,
    pub inspiration: u8,
    pub turn: Turn,
    pub favourites: Vec<Favourite>,
    pub hit_points: HitPoints,
    pub attacks: Vec<Attack>,
    pub resources: Vec<Resource>,
    pub powers: Vec<PowerView>,
    /// What is switched on.
    pub states: Vec<StateView>,
    pub features: Vec<Described>,
    pub languages: Vec<Named>,
    pub proficiencies: Vec<Proficiency>,
    /// What the hero resists, ignores or is vulnerable to, by type of damage.
    pub traits: Vec<Trait>,
    /// The conditions that cannot take hold.
    pub immune_to: Vec<Named>,
    pub inventory: Inventory,
    pub problems: Vec<Problem>,
    pub form: Option<FormView>,
    pub companions: Vec<CompanionView>,
    pub given: Vec<GivenView>,
    pub rules: Vec<OptionalRule>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GivenView {
    pub what: Given,
    /// Absent from a proficiency that is no entry.
    pub name: Option<Localized>,
    /// Of a written feature.
    pub text: String,
    /// Of an adjustment.
    pub amount: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Identity {
    pub name: String,
    pub persona: Persona,
    /// This and the titles below agree with the hero's gender.
    pub race: Option<Named>,
    pub background: Option<Named>,
    /// In the order first taken.
    pub classes: Vec<ClassLevels>,
}

impl Identity {
    pub fn level(&self) -> u32 {
        self.classes.iter().map(|class| u32::from(class.levels)).sum()
    }
}

/// What the hero has done in this round. It is kept count of, and never enforced. Heroes store this shape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Turn {
    /// 0 outside a fight.
    pub round: u32,
    pub used: BTreeSet<Cost>,
    pub moved: Feet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClassLevels {
    pub class: Named,
    pub subclass: Option<Named>,
    pub levels: u8,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Described {
    pub entry: Named,
    pub text: Localized,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AbilityView {
    pub ability: Ability,
    pub score: Figure,
    pub modifier: i32,
    pub check: Figure,
    pub save: Figure,
    pub save_rank: Option<Rank>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SkillView {
    pub skill: Skill,
    pub ability: Ability,
    pub rank: Option<Rank>,
    pub bonus: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Proficiency {
    Armor(ArmorCategory),
    Weapons(WeaponCategory),
    Item(Localized),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HitPoints {
    pub current: i32,
    pub max: Figure,
    pub temporary: i32,
    pub life: Life,
    pub death_save: Figure,
    /// The largest first.
    pub dice: Vec<HitDice>,
    /// What is added to each hit die.
    pub die_bonus: Figure,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Life {
    #[default]
    Up,
    Dying {
        successes: u8,
        failures: u8,
    },
    Stable,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HitDice {
    pub sides: u16,
    pub total: i32,
    pub left: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ToolView {
    pub tool: Named,
    pub ability: Ability,
    pub rank: Rank,
    pub bonus: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Experience {
    /// Absent under milestones.
    pub points: Option<u32>,
    /// What this level took.
    pub last: u32,
    /// What the next level takes, where there is one to earn.
    pub next: Option<u32>,
    /// By the experience, or under milestones whenever the table says.
    pub can_level_up: bool,
    pub at_the_top: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StateView {
    pub entry: Named,
    pub text: Localized,
    pub rounds_left: Option<u32>,
    pub stage: Option<u8>,
    /// False for one that comes with something else, as being unconscious comes with 0 hit points.
    pub switchable: bool,
    /// It gives a form, and none has been chosen.
    pub awaits_form: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum AttackId {
    Unarmed,
    Weapon(ItemId),
    OffHand(ItemId),
    /// Of the creature that the hero is, by its position among the abilities.
    Natural(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Attack {
    pub id: AttackId,
    /// Absent from the unarmed strike.
    pub weapon: Option<Named>,
    pub hit: Figure,
    pub damage: Option<Damage>,
    pub reach: Option<Feet>,
    pub range: Option<Range>,
    /// The lowest face of the d20 that is a critical hit.
    pub critical_from: i32,
    /// How many pieces are carried, for a weapon that shoots.
    pub ammunition: Option<u32>,
    /// For a versatile weapon with a hand free: whether both are on it.
    pub two_hands: Option<bool>,
    /// The powers that can add to a hit.
    pub riders: Vec<PowerId>,
    /// What else a creature's hit does, where it does more.
    pub more: Option<Box<crate::content::CreatureAbility>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Damage {
    pub kind: DamageType,
    pub amount: Figure,
    /// What a critical hit deals.
    pub critical: Figure,
    /// A die that shows this face or less is rolled again, once.
    pub reroll_up_to: u16,
}

/// Something amiss, which never stops the sheet from being derived.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Problem {
    OpenChoice {
        choice: ChoiceId,
        name: Localized,
    },
    MissingContent {
        entry: EntryRef,
    },
    NeedsTwoHands {
        item: ItemId,
        name: Localized,
    },
    TooWeak {
        item: ItemId,
        name: Localized,
        strength: i32,
    },
    UntrainedArmor {
        item: ItemId,
        name: Localized,
    },
    UntrainedWeapon {
        item: ItemId,
        name: Localized,
    },
    Overloaded,
    Overfull {
        item: ItemId,
        name: Localized,
    },
    /// A prerequisite of a feat, a feature, an item or a multiclass.
    Unmet {
        /// The scores that it asks for: all of these, and of each any one.
        asks: Vec<Vec<(Ability, i32)>>,
        /// The classes or the races that it is for.
        is_for: Vec<Localized>,
        /// The attuned item that asks it.
        item: Option<ItemId>,
        name: Localized,
    },
    TooManyAttuned,
    TooManyPrepared {
        of: EntryRef,
        class: Localized,
    },
    /// It is prepared, but is not on the class's list, in its spellbook or within its levels.
    CannotPrepare {
        /// The class, and the spell.
        of: EntryRef,
        id: EntryRef,
        spell: Localized,
    },
}

impl Problem {
    /// The item that the problem is about.
    pub fn item(&self) -> Option<ItemId> {
        match self {
            Self::NeedsTwoHands { item, .. }
            | Self::TooWeak { item, .. }
            | Self::UntrainedArmor { item, .. }
            | Self::UntrainedWeapon { item, .. }
            | Self::Overfull { item, .. } => Some(*item),
            _ => None,
        }
    }
}
