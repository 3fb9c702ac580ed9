//! The handle through which an open hero is played, and the pieces of a sheet that several of its tabs share. The tabs
//! build on this, and the page in `sheet` builds on the tabs.

mod abilities;
mod chips;
mod conditions;
mod due_saves;
mod favourite;
mod features;
mod giving;
mod handle;
mod objection;
mod panel;
mod problems;
mod questions;
mod seat;
mod section;
pub mod state;
pub mod subject;
pub mod terms;
mod viewer;

pub use abilities::PortraitColumn;
pub use chips::{EdgeChips, EdgeToggles, EndingChips, InspirationToggle, SlotChips, available_slots, slots_for_power};
pub use conditions::ConditionSwitches;
pub use due_saves::{NextDueSave, SaveRoller, concentration_save_row, roll_request_row};
pub use favourite::FavouriteButton;
pub use features::{FeatureList, FeatureRow};
pub use giving::{PassItem, RecipientPicker, TargetPicker};
pub use handle::{Play, PlayProps};
pub use objection::ObjectionDialog;
pub use panel::{AttackRolls, SheetPanel};
pub use problems::Problems;
pub use questions::{QuestionList, QuestionsDialog};
pub use seat::{SeatHandle, use_seat_context};
pub use section::Section;
pub use subject::ExplainSubject;
pub use terms::{EdgeList, Explanation, FigureUnit};
pub use viewer::SheetViewer;
