//! Resources (pools of limited uses), the powers that spend them, and the player's own counters.

mod activity;
mod counter;
mod pool_bar;
mod power;
mod resources;

pub use activity::ActivityFigures;
pub use counter::CounterDialog;
pub use pool_bar::PoolBar;
pub use power::{PowerControls, PowerDialog, PowerRow};
pub use resources::{ResourceDialog, ResourceList};
