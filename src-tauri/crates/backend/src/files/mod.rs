//! Exports and imports. Importing a file and restoring a backup share one path: an archive is reviewed, then merged.

pub(crate) mod exporting;
mod games;
pub(crate) mod gather;
pub(crate) mod history;
pub(crate) mod importing;
mod merge;
pub(crate) mod repairs;
mod review;
