//! The commands, through JSON, on a real SQLite file.
#![cfg(test)]

mod accounts;
mod app;
mod backups;
mod bad_files;
mod bad_rows;
mod creator;
mod disks;
mod everything;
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
mod removal;
mod repeats;
mod rescue;
mod roster;
mod table;
mod whole_file;
