//! These tests call the backend's commands through JSON, on a real SQLite file.
#![cfg(test)]

mod accounts;
mod app;
mod backups;
mod bad_files;
mod bad_rows;
mod callers;
mod creator;
mod dice_and_suggestions;
mod disks;
mod everything;
mod files;
mod forge;
mod heroes;
mod idempotency;
mod journal;
mod live;
mod packs;
mod paper;
mod pictures;
mod portraits;
mod preferences;
mod properties;
mod released;
mod removal;
mod rescue;
mod roster;
mod rulesets;
mod write_ahead_log;
