//! The commands, through JSON, on a real SQLite file.
#![cfg(test)]

mod accounts;
mod app;
mod creator;
mod forge;
mod heroes;
mod portraits;
mod preferences;
mod properties;
mod roster;
mod table;
