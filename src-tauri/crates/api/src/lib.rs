//! The contract between the UI and the backend: commands, events, and the types that they carry.
//!
//! Only data types belong here, with accessors that arrange their fields for display. Rules, validation and permissions
//! belong to the crates that handle the commands. The UI depends on this crate, so it builds for wasm.

pub mod account;
pub mod action;
pub mod backups;
pub mod caller;
pub mod catalogue;
pub mod command;
pub mod compendium;
pub mod creator;
pub mod creature;
pub mod figure;
pub mod files;
pub mod forge;
pub mod games;
pub mod hero;
pub mod history;
pub mod ids;
pub mod journal;
pub mod live;
pub mod map;
pub mod paper;
pub mod persona;
pub mod pictures;
pub mod preferences;
pub mod preview;
pub mod releases;
pub mod report;
pub mod roll;
pub mod roster;
pub mod sheet;
pub mod turn;

mod error;
mod event;

pub use error::{DiceError, Error, Objection, Refusal, Result};
pub use event::Event;
