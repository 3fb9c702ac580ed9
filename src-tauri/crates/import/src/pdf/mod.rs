//! Reads character sheets that are PDF forms.

mod beyond;
mod class_levels;
mod filled;
mod form;
mod layout;

pub use beyond::{is_from_beyond, read as read_beyond};
pub use filled::fill_paper;
pub use form::Form;

/// Readers accept a PDF whose header is anywhere in this many first bytes.
const HEADER_LEN: usize = 1024;

pub fn is_pdf(start: &[u8]) -> bool {
    let header = start.get(..HEADER_LEN).unwrap_or(start);
    let at = header.windows(5).position(|it| it == b"%PDF-");
    at.is_some_and(|at| !header[..at].iter().any(|it| b"{[".contains(it)))
}
