//! Prints heroes and reads the PDFs back. With `TAVERNA_PRINT_TO` set to a folder, they are kept there to look at.

#![allow(clippy::unwrap_used, clippy::panic, reason = "the helpers of tests fail as tests do")]

mod extremes;
mod heroes;
mod reader;
mod sheets;
mod units;
