//! Prints heroes and reads the PDFs back. Set `TAVERNA_PRINT_TO` to a folder to keep the PDFs there.

#![allow(clippy::unwrap_used, clippy::panic, reason = "the helpers of tests fail as tests do")]

mod extremes;
mod heroes;
mod reader;
mod sheets;
mod units;
