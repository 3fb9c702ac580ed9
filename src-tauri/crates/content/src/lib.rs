//! The pack format: entries, their facts and their effects, and the basic types that they are written in. Built-in
//! content and homebrew share the format, and `docs/rules.md` is its manual.
//!
//! Only data types belong here. The `rules` crate holds the built-in pack, validates packs and interprets them.

pub mod dice;
pub mod language;
pub mod persona;
pub mod stats;
pub mod units;

mod activity;
mod amount;
mod choice;
mod class;
mod creature;
mod effect;
mod entry;
mod item;
mod power;
mod reference;
mod ruleset;
mod spell;
mod traits;
mod trigger;
mod unfinished;
mod when;

pub use activity::{Activity, ActivitySave, Chance, DamageRoll, Need, OwnSave, ResourceRecovery, SlotRecovery};
pub use amount::{Amount, AmountPart, LevelTable, Quantity, Scaled, Upcast};
pub use choice::{Choice, ChoiceId, ChoicePool, Pick, SpellFilter};
pub use class::{BackgroundFacts, ClassFacts, GearChoice, GearOption, Stack, Tone};
pub use creature::{
    AbilityLimit, AbilityUse, ChallengeRating, CompanionBond, CreatureAbility, CreatureAttack, CreatureFacts,
    CreatureFilter, CreatureType, FlatDamage, ForcedSave, KeptInForm, Summons, Transformation,
};
pub use effect::{Alteration, Effect, EffectKind, Recovery, Target, Training};
pub use entry::{Entry, Facts, NamedEntry, Origin, PackFile, RaceFacts, RaceNames, StateFacts};
pub use item::{
    Armor, ArmorCategory, BaseItemFilter, BodyPart, ItemCategory, ItemFacts, ItemFilter, MadeFrom, MagicFacts, Rarity,
    Weapon, WeaponCategory, WeaponKind, WeaponProperty, WeaponRange,
};
pub use power::{Cost, Power, PowerSpell, PowerTrigger, RollAmendment, SpellShaping, TestKind};
pub use reference::{EntryKind, EntryRef, HOMEBREW_PREFIX, OLDER_SUFFIX};
pub use ruleset::{Procedures, Ruleset};
pub use spell::{
    Area, AreaShape, Casting, CastingTime, Component, Duration, Progression, Rituals, School, SpellAccess, SpellFacts,
    SpellRange,
};
pub use traits::{Knack, Trait};
pub use trigger::{Moment, Trigger};
pub use when::{Circumstance, Predicate, When};

/// Lets `skip_serializing_if` omit a field that has its default value.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares an enum of plain names. Each variant has one kebab-case spelling, shared by JSON, message ids and test ids.
#[macro_export]
macro_rules! closed_set {
    ($(#[$meta:meta])* pub enum $name:ident { $($body:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, specta::Type)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        $(#[$meta])*
        pub enum $name { $($body)* }
    };
}
