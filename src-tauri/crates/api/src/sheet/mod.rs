//! Everything that is derived from a hero, ready to draw. A sheet is never stored, though a hero stores a few of
//! its parts, such as [`Turn`] and [`LifeState`].

mod doll;
mod gear;
mod magic;
mod states;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    ArmorCategory, ChoiceId, Cost, EntryRef, NamedEntry, Recovery, Ruleset, Tone, Trait, WeaponCategory, WeaponRange,
    language::Localized,
    stats::{Ability, DamageType, Movement, Rank, Sense, Size, Skill},
    units::Feet,
};

use crate::{
    action::{Action, Favourite, ManualGrant, OptionalRule, UsageOptions},
    creature::{CompanionView, FormView},
    figure::Figure,
    ids::ItemId,
    persona::Persona,
};

pub use doll::{Doll, DollSlot, GearKind};
pub use gear::{
    GearHint, GetGearHints, Inventory, ItemGroup, ItemSummary, ItemView, MAX_ATTUNED, PlaceView, WeaponAttack,
};
pub use magic::{
    ActivityView, BlockedReason, Caster, CastingOptions, Concentration, DamageRollView, PowerId, PowerView, Resource,
    SaveView, Slots, SpellView, Spellcasting,
};
pub use states::{DormantReason, QuestionView, StateView};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Sheet {
    pub identity: HeroIdentity,
    pub abilities: Vec<AbilityView>,
    pub skills: Vec<SkillView>,
    pub proficiency: Figure,
    pub armor_class: Figure,
    pub initiative: Figure,
    /// The walking speed, in feet.
    pub speed: Figure,
    /// The other speeds that the hero has, in feet.
    pub other_speeds: Vec<(Movement, Figure)>,
    pub senses: Vec<(Sense, Figure)>,
    pub size: Size,
    pub passive_perception: Figure,
    pub passive_insight: Figure,
    pub passive_investigation: Figure,
    pub tools: Vec<ToolView>,
    pub attacks_per_action: Figure,
    pub magic: Spellcasting,
    pub experience: Experience,
    pub inspiration: u8,
    /// Whether inspiration is a single point that rerolls a die, and not points that give advantage.
    pub inspiration_rerolls: bool,
    pub turn: Turn,
    /// The player's favourites, or suggested ones until the player has changed the list.
    pub favourites: Vec<Favourite>,
    pub hit_points: HitPoints,
    pub attacks: Vec<Attack>,
    pub resources: Vec<Resource>,
    pub powers: Vec<PowerView>,
    /// The states, conditions and spells that are switched on.
    pub states: Vec<StateView>,
    pub questions: Vec<QuestionView>,
    /// Whether a trigger or a state waits for the end of this turn.
    pub awaits_turn_end: bool,
    pub features: Vec<DescribedEntry>,
    /// The homebrew that the hero has, and that has only a name so far.
    pub unfinished: Vec<NamedEntry>,
    pub languages: Vec<NamedEntry>,
    pub proficiencies: Vec<Proficiency>,
    /// The hero's damage resistances, immunities and vulnerabilities.
    pub traits: Vec<Trait>,
    /// The conditions to which the hero is immune.
    pub immune_to: Vec<NamedEntry>,
    pub inventory: Inventory,
    pub problems: Vec<Problem>,
    pub form: Option<FormView>,
    pub companions: Vec<CompanionView>,
    /// What was granted to the hero manually, outside the rules.
    pub given: Vec<ManualGrantView>,
    pub rules: Vec<OptionalRule>,
    /// The choices that the player may change after a rest.
    pub rest_choices: Vec<RestChoice>,
    /// Whether the hero has an entry that only the other ruleset's pack holds.
    pub mixes_rulesets: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RestChoice {
    pub id: ChoiceId,
    pub name: Localized,
    pub rest: Recovery,
    pub picks: Vec<Localized>,
    pub count: u8,
    pub is_mastery: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ManualGrantView {
    pub what: ManualGrant,
    /// This is `None` for a proficiency that is not an entry.
    pub name: Option<Localized>,
    /// The text, if this is a feature that the player wrote.
    pub text: String,
    /// The amount, if this is an adjustment to a figure.
    pub amount: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HeroIdentity {
    #[serde(default)]
    pub ruleset: Ruleset,
    pub name: String,
    pub persona: Persona,
    /// The names of the race, the background and the classes agree with the hero's gender.
    pub race: Option<NamedEntry>,
    pub background: Option<NamedEntry>,
    /// The classes, in the order in which they were first taken.
    pub classes: Vec<ClassLevels>,
}

impl HeroIdentity {
    pub fn level(&self) -> u32 {
        self.classes.iter().map(|class| u32::from(class.levels)).sum()
    }
}

/// What the hero has done in this round. Stored heroes use this format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Turn {
    /// This is 0 outside a fight.
    pub round: u32,
    pub used: BTreeSet<Cost>,
    pub moved: Feet,
    /// Whether the turn has been ended, ahead of the next one's start.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ended: bool,
    /// The latest turn that an attack by the hero, or damage to the hero, counts for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fought_in: Option<u32>,
    /// What a spell of this turn took, if that limits the turn's other spells: a bonus action, or the action of a spell
    /// that is not a cantrip.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell: Option<Cost>,
    /// Whether a slot has been spent on a spell, where the rules allow only one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub slot_spent: bool,
    /// Whether the off hand has made the attack that takes no bonus action.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub off_hand_used: bool,
    /// Whether the hero has made an attack roll or forced a saving throw, where a state depends on it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pressed: bool,
    /// The attacks that the hero can still make with an action that is already spent.
    #[serde(skip_serializing_if = "is_zero")]
    pub attacks_left: u8,
    /// The weapons with the Loading property that the latest Attack action has fired.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub fired: BTreeSet<ItemId>,
    #[serde(skip_serializing_if = "is_zero")]
    pub dashes: u8,
}

impl Turn {
    /// Returns how far a hero with this speed can move in this turn.
    pub fn movement(&self, speed: Feet) -> Feet {
        Feet(speed.0.saturating_mul(1 + i32::from(self.dashes)))
    }
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClassLevels {
    pub class: NamedEntry,
    pub subclass: Option<NamedEntry>,
    pub levels: u8,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DescribedEntry {
    pub entry: NamedEntry,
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
    pub life: LifeState,
    pub death_save: Figure,
    /// The hit dice, largest first.
    pub dice: Vec<HitDice>,
    /// What is added to each hit die.
    pub die_bonus: Figure,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum LifeState {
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
    pub tool: NamedEntry,
    pub ability: Ability,
    pub rank: Rank,
    pub bonus: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Experience {
    /// This is `None` if the hero advances by milestones.
    pub points: Option<u32>,
    /// The experience that the current level required.
    pub last: u32,
    /// The experience that the next level requires. This is `None` at the highest level and with milestones.
    pub next: Option<u32>,
    /// Whether the hero has enough experience. With milestones, this is true below the highest level.
    pub can_level_up: bool,
    /// Whether the hero is at the highest level.
    pub at_the_top: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum AttackId {
    Unarmed,
    Weapon(ItemId),
    /// An attack with the weapon's other kinds of ammunition, counted from 1.
    Shot(ItemId, u8),
    OffHand(ItemId),
    /// An attack of the creature whose stat block the hero has, by its index among the creature's abilities.
    Natural(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Attack {
    pub id: AttackId,
    /// This is `None` for the unarmed strike.
    pub weapon: Option<NamedEntry>,
    pub hit: Figure,
    pub damage: Option<Damage>,
    pub reach: Option<Feet>,
    pub range: Option<WeaponRange>,
    /// The lowest face of the d20 that is a critical hit.
    pub critical_from: i32,
    /// The number of pieces of ammunition carried, for a weapon that uses ammunition.
    pub ammunition: Option<u32>,
    /// Whether the weapon fires only once in an action.
    #[serde(default)]
    pub needs_loading: bool,
    /// Whether the weapon is held in both hands. This is `None` unless the weapon is versatile and a hand is free.
    pub two_hands: Option<bool>,
    /// The powers that can add to a hit.
    pub riders: Vec<PowerId>,
    /// The powers that can follow a miss.
    pub after_a_miss: Vec<PowerId>,
    /// The states that the player may switch on for this attack, at no cost.
    #[serde(default)]
    pub switches: Vec<AttackSwitch>,
    /// What the attack takes. It is free if it is the extra attack of a weapon that allows that.
    pub cost: Cost,
    /// The weapon's mastery, if the hero can use it.
    pub mastery: Option<Box<DescribedEntry>>,
    /// The creature's ability, if its hit does more than deal damage.
    pub more: Option<Box<taverna_content::CreatureAbility>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AttackSwitch {
    pub power: PowerId,
    pub name: Localized,
    pub state: EntryRef,
    pub on: bool,
}

impl AttackSwitch {
    pub fn flip(&self) -> Action {
        match self.on {
            true => Action::SwitchOff { state: self.state.clone() },
            false => Action::UsePower { power: self.power.clone(), with: UsageOptions::default() },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Damage {
    pub kind: DamageType,
    pub amount: Figure,
    /// What a critical hit deals.
    pub critical: Figure,
    /// A die that shows this face or less is rolled again, once.
    pub reroll_up_to: u16,
    /// A die that shows less than this counts as this.
    pub least_face: u16,
}

/// Something that is wrong with a hero. A problem never stops the sheet from being derived.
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
    /// The hero does not meet a prerequisite of a feat, a feature, an item or a multiclass.
    Unmet {
        /// The minimum scores. The hero must meet one score from each inner list.
        asks: Vec<Vec<(Ability, i32)>>,
        /// The names of the classes or the races that qualify.
        is_for: Vec<Localized>,
        /// The attuned item that has the prerequisite.
        item: Option<ItemId>,
        name: Localized,
    },
    TooManyAttuned,
    TooManyPrepared {
        of: EntryRef,
        class: Localized,
    },
    /// A prepared spell is not on the class's list, not in its spellbook, or above its spell levels.
    CannotPrepare {
        /// `of` is the class, and `id` is the spell.
        of: EntryRef,
        id: EntryRef,
        spell: Localized,
    },
}

impl Problem {
    /// Returns the item that the problem is about.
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
