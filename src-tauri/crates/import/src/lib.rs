//! Imports heroes from other apps and from paper sheets. This crate does no I/O, and has no clock and no randomness.
//!
//! A reader (`foundry`, `companion` or `paper`) copies the keys that it knows into an `ImportedHero`, and the rest of
//! the file is dropped. `assemble` builds the hero from that, and uses `names` to match names to the pack's entries.

mod assemble;
mod companion;
mod formula;
mod foundry;
mod html;
mod imported_hero;
mod json;
mod names;
mod pages;
mod paper;
mod reporter;

use serde_json::Value;
use taverna_api::{
    files::FileError,
    forge::InvalidField,
    journal::Page,
    paper::PaperSheet,
    report::{ImportReport, SourceApp},
};
use taverna_content::Entry;
use taverna_i18n::Words;
use taverna_rules::{Hero, Pack};

use crate::{json::JsonNode, reporter::Reporter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportResult {
    pub hero: Hero,
    /// The homebrew made for the hero. Each group is an entry followed by its features, and may refer to earlier
    /// groups.
    pub homebrew: Vec<Vec<Entry>>,
    /// The journal's pages, oldest first.
    pub journal: Vec<Page>,
    /// The portrait, if the file embeds one. A portrait that the file only links to is not fetched.
    pub picture: Option<Vec<u8>>,
    pub report: ImportReport,
}

/// Imports a hero from another app's JSON file. `pack` is the built-in pack. `words` sets the language of any text that
/// is written into the hero, such as the title of a page.
pub fn read(pack: &Pack, json: Value, words: &Words) -> Result<ImportResult, FileError> {
    let (file, mut reporter) = (JsonNode::new(&json), Reporter::new(words));
    let imported = match companion::find_snapshot(file) {
        Some(snapshot) => companion::read(pack, snapshot, &mut reporter)?,
        None => foundry::read(file, &mut reporter)?,
    };
    // A large file's JSON tree takes more memory than everything that is built from it.
    drop(json);
    Ok(assemble::assemble(pack, imported, reporter))
}

/// Imports a hero from a paper sheet. `pack` may include the player's homebrew. If a figure on the paper differs from
/// the one that the rules give, the hero gets an adjustment that makes up the difference.
pub fn read_paper(pack: &Pack, paper: &PaperSheet, words: &Words) -> Result<ImportResult, Vec<InvalidField>> {
    let mut reporter = Reporter::new(words);
    reporter.report.app = SourceApp::Paper;
    Ok(assemble::assemble(pack, paper::read(pack, paper)?, reporter))
}

/// Returns the error for a file that has no value at `path`. The path is `'static` so that the error can never quote
/// the file's contents.
fn missing_key_error(path: &'static str) -> FileError {
    FileError::Damaged { detail: path.to_owned() }
}
