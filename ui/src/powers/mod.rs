//! Pools of uses, the powers that spend them, and the player's own counters.

mod counter;
mod deed;
mod resources;
mod using;

pub use counter::CounterDialog;
pub use deed::Deed;
pub use resources::{ResourceDialog, Resources, uses};
pub use using::{EdgeChips, PowerDialog, PowerRow, SlotChips, Using, slots_from};
