//! The log. It is in `logs/` in the data folder, as up to four files of a megabyte each.

use std::{path::Path, sync::OnceLock};

use flexi_logger::{Cleanup, Criterion, Duplicate, FileSpec, FlexiLoggerError, Logger, LoggerHandle, Naming};

const MAX_FILE_BYTES: u64 = 1_000_000;
const OLD_FILES_KEPT: usize = 3;
const LONGEST_CRASH_REPORT: usize = 4000;

/// Libraries log only their errors. iroh has a line for every packet, which would rotate a panic away within minutes.
const LOG_LEVELS: &str = "error, taverna=info";

/// Starts the log. Call it once, before anything else. The app runs without a log, so a failure only goes to standard
/// error.
pub fn start_logging(data_folder: &Path) {
    // Dropping the handle would close the file.
    static HANDLE: OnceLock<LoggerHandle> = OnceLock::new();
    match start(data_folder) {
        Ok(handle) => drop(HANDLE.set(handle)),
        Err(error) => return eprintln!("Taverna cannot write its log in {}: {error}", data_folder.display()),
    }
    std::panic::set_hook(Box::new(|panic| log::error!("{panic}")));
    log::info!("Taverna {} started", env!("CARGO_PKG_VERSION"));
}

fn start(data_folder: &Path) -> Result<LoggerHandle, FlexiLoggerError> {
    Logger::try_with_str(LOG_LEVELS)?
        .log_to_file(FileSpec::default().directory(data_folder.join("logs")).basename("taverna"))
        .append()
        .rotate(Criterion::Size(MAX_FILE_BYTES), Naming::Numbers, Cleanup::KeepLogFiles(OLD_FILES_KEPT))
        .cleanup_in_background_thread(false)
        .format_for_files(|out, now, record| {
            write!(out, "{} {} {}: {}", now.format_rfc3339(), record.level(), record.target(), record.args())
        })
        .duplicate_to_stderr(Duplicate::Error)
        .panic_if_error_channel_is_broken(false)
        .start()
}

pub(crate) fn log_ui_crash(message: &str) {
    log::error!("the UI crashed: {:?}", message.chars().take(LONGEST_CRASH_REPORT).collect::<String>());
}
