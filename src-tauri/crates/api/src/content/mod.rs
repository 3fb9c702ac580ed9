//! The pack format: entries, their facts and their effects. Built-in content and homebrew share it.

mod amount;
mod choice;
mod class;
mod effect;
mod entry;
mod item;
mod reference;

pub use amount::{Amount, LevelTable, Part, Quantity};
pub use choice::{Choice, ChoiceId, Pick, Pool};
pub use class::{ClassFacts, GearChoice, GearOption, Stack, Tone};
pub use effect::{Condition, Cost, Effect, EffectKind, Knack, Power, Recovery, Target, Training, Trait};
pub use entry::{Entry, Facts, Named, PackFile, RaceFacts};
pub use item::{
    Armor, ArmorCategory, ItemFacts, Range, Weapon, WeaponCategory, WeaponFilter, WeaponKind, WeaponProperty,
};
pub use reference::{EntryKind, EntryRef};
