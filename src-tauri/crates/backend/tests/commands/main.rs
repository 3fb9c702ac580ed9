//! The commands, through JSON, on a real SQLite file.
#![cfg(test)]

mod accounts;
mod app;
mod backups;
mod bad_files;
mod creator;
mod disks;
mod files;
mod forge;
mod heroes;
mod journal;
mod live;
mod paper;
mod portraits;
mod preferences;
mod properties;
mod released;
mod rescue;
mod roster;
mod table;
