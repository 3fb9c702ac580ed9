//! Creatures on the sheet: stat blocks, the hero's creature form, and the hero's companions.

mod companion;
mod companions;
mod form;
mod picker;
mod stat_block;

pub use companion::CompanionDialog;
pub use companions::{CompanionList, add_companion_action};
pub use form::{FormCard, FormDialog, FormPicker};
pub use picker::CreatureChoice;
pub use stat_block::StatBlockPanel;
