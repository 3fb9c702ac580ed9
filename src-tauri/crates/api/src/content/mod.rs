//! The pack format: entries, their facts and their effects. Built-in content and homebrew share it, and
//! `docs/rules.md` is its manual.

mod amount;
mod choice;
mod class;
mod creature;
mod effect;
mod entry;
mod item;
mod power;
mod reference;
mod spell;
mod traits;
mod when;

pub use amount::{Amount, LevelTable, Part, Quantity, Scaled, Upcast};
pub use choice::{Choice, ChoiceId, Pick, Pool, SpellFilter};
pub use class::{BackgroundFacts, ClassFacts, GearChoice, GearOption, Stack, Tone};
pub use creature::{
    AbilityUse, Bond, Challenge, CreatureAbility, CreatureFacts, CreatureFilter, CreatureType, ForcedSave, Forms, Hurt,
    Keeps, Limit, Strike, Summons,
};
pub use effect::{Effect, EffectKind, Recovery, Target, Training};
pub use entry::{Entry, Facts, Named, Names, Origin, PackFile, RaceFacts, StateFacts};
pub use item::{
    Armor, ArmorCategory, BodyPart, Fit, ItemCategory, ItemFacts, ItemFilter, MadeFrom, Magic, Range, Rarity, Weapon,
    WeaponCategory, WeaponKind, WeaponProperty,
};
pub use power::{Amendment, Casts, Cost, Deed, Harm, Moment, Power, Restores, Save, Shaping, SlotRecovery, TestKind};
pub use reference::{EntryKind, EntryRef, HOMEBREW_PREFIX};
pub use spell::{
    Access, Area, Casting, CastingTime, Component, Duration, Progression, Rituals, School, Shape, SpellFacts,
    SpellRange,
};
pub use traits::{Knack, Trait};
pub use when::{Condition, Fact, When};

/// For `skip_serializing_if`.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
