//! The handle through which an open hero is played, and the pieces of a sheet that several of its tabs share. The tabs
//! build on this, and the page in `sheet` builds on the tabs.

mod abilities;
mod chips;
mod conditions;
mod favourite;
mod features;
mod giving;
mod handle;
mod objection;
mod problems;
mod questions;
mod seat;
pub mod state;
pub mod subject;
pub mod terms;
mod viewer;

pub use abilities::PortraitColumn;
pub use chips::{EdgeChips, EndingChips, SlotChips, available_slots, slots_for_power};
pub use conditions::ConditionSwitches;
pub use favourite::FavouriteButton;
pub use features::{FeatureList, FeatureRow};
pub use giving::{PassItem, RecipientPicker};
pub use handle::{Play, PlayProps};
pub use objection::ObjectionDialog;
pub use problems::Problems;
pub use questions::{QuestionList, QuestionsDialog};
pub use seat::{SeatHandle, use_seat_context};
pub use state::SheetPanel;
pub use subject::ExplainSubject;
pub use terms::{EdgeList, Explanation, FigureUnit};
pub use viewer::SheetViewer;
