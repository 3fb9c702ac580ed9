//! The D&D 5e (SRD 5.1 and 5.2.1) engine, which derives a sheet from a stored [`Hero`] and a [`Pack`].
//!
//! The engine does no I/O, has no clock, and gets its dice from the caller. It names no content either: whatever a
//! race, a class or an item does is written as effects in `content/`.

pub mod adopt;
pub mod bestiary;
pub mod catalogue;
pub mod compendium;
pub mod conversion;
pub mod creator;
pub mod fight;
pub mod forge;
pub mod hero;
pub mod hero_change;
pub mod item_transfer;
pub mod pack;
pub mod stash;
pub mod tags;

mod ability_text;
mod choices;
mod coins;
mod creature_search;
mod derive;
mod figures;
mod items;
mod notation;
mod play;
mod preview;
mod turn_options;
mod user_input;

pub use choices::choices;
pub use derive::{checks::ability_of, derive, hit_points::fixed_hit_die_value, numbers::modifier_of};
pub use figures::figures;
pub use hero::Hero;
pub use pack::Pack;
pub use play::{
    ActionOutcome, AllyAid, RollContext, Roller, amendments, apply, apply_in_context, changes_hero, is_friendly_aid,
    take_loot,
};
pub use preview::{differences, gear::gear_hints, preview};
pub use turn_options::{PlayableSheet, playable_sheet, reactions_to};
