//! Import and export of files, backups, and the rescue of a damaged database.

mod backups;
mod guide;
mod import;
mod incoming;
mod pack_review;
mod paper_review;
mod report;
mod rescue;
mod review;
mod saving;
mod unlock;
mod upload;

pub use backups::YourDataSection;
pub use guide::ImportGuide;
pub use import::ImportButton;
pub use rescue::RescueGate;
pub use saving::{ExportDialog, use_file_saver};
pub use upload::upload;
