//! Creatures: stat blocks, the form that a hero is in, and its companions.

mod block;
mod choosing;
mod companion;
mod companions;
mod form;

pub use block::Block;
pub use choosing::CreatureChoice;
pub use companion::CompanionDialog;
pub use companions::{Companions, adding};
pub use form::{FormCard, FormDialog, FormPicker};
