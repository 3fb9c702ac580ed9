//! Other apps' heroes, read into Taverna's. It does no I/O, and has no clock and no randomness.

use serde_json::Value;
use taverna_api::{content::Entry, files::FileFault, journal::Page, report::Report};
use taverna_locales::Words;
use taverna_rules::{Hero, Pack};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub hero: Hero,
    /// Each is an entry and then its features.
    pub homebrew: Vec<Vec<Entry>>,
    /// The oldest first.
    pub journal: Vec<Page>,
    /// Only one that is embedded in the file.
    pub picture: Option<Vec<u8>>,
    pub report: Report,
}

/// `pack` is the built-in one. `words` are for what is written into the hero, such as the title of a page.
pub fn read(_pack: &Pack, _file: &Value, _words: &Words) -> Result<Imported, FileFault> {
    Err(FileFault::OtherJson)
}
