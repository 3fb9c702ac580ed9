//! Exports and imports. Importing a file and restoring a backup share one path: an archive is reviewed, then merged.

pub mod exporting;
mod games;
pub mod gather;
pub mod history;
pub mod importing;
mod merge;
pub mod one_hero;
pub mod repairs;
mod review;
