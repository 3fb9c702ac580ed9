//! Pools of uses, the powers that spend them, and the player's own counters.

mod chips;
mod counter;
mod deed;
mod resources;
mod using;

pub use chips::{EdgeChips, SlotChips, slots_from};
pub use counter::CounterDialog;
pub use deed::Deed;
pub use resources::{ResourceDialog, Resources, uses};
pub use using::{PowerDialog, PowerRow, Using};
