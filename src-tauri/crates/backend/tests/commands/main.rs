//! The commands, through JSON, on a real SQLite file.
#![cfg(test)]

mod app;
mod creator;
mod heroes;
mod preferences;
mod properties;
