//! The contract between the UI and the backend: commands, events, and the types that they carry.
//!
//! This crate builds for wasm, so it holds only data types. No rule of the game belongs here.

pub mod account;
pub mod action;
pub mod backups;
pub mod catalogue;
pub mod command;
pub mod compendium;
pub mod content;
pub mod creator;
pub mod creature;
pub mod dice;
pub mod figure;
pub mod files;
pub mod forge;
pub mod games;
pub mod hero;
pub mod history;
pub mod ids;
pub mod journal;
pub mod live;
pub mod paper;
pub mod persona;
pub mod preferences;
pub mod preview;
pub mod releases;
pub mod report;
pub mod roll;
pub mod roster;
pub mod sheet;
pub mod stats;
pub mod text;
pub mod units;
pub mod user_input;

mod error;
mod event;

pub use error::{DiceError, Error, Refusal, Result};
pub use event::Event;

/// Declares an enum of plain names. Each variant has one kebab-case spelling, shared by JSON, message ids and test ids.
macro_rules! closed_set {
    ($(#[$meta:meta])* pub enum $name:ident { $($body:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, specta::Type)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        $(#[$meta])*
        pub enum $name { $($body)* }
    };
}
pub(crate) use closed_set;
