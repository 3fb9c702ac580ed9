//! Imports heroes from other apps, PDFs and paper sheets, and homebrew from packs and stat blocks. This crate does no
//! I/O, and has no clock and no randomness.
//!
//! A hero's reader (`foundry`, `beyond`, `companion`, `pdf` or `paper`) copies the keys that it knows into an
//! `ImportedHero`, and the rest of the file is dropped. `assemble` builds the hero from that, and uses `names` to match
//! names to the pack's entries.

mod assemble;
mod beyond;
mod companion;
mod effects;
mod five_tools;
mod formula;
mod foundry;
mod html;
mod imported_hero;
mod json;
mod lists;
mod measures;
mod names;
mod pages;
mod paper;
mod pdf;
mod recipes;
mod reporter;
mod stat_block;

use std::collections::BTreeMap;

use serde_json::Value;
use taverna_api::{
    files::FileError,
    forge::InvalidField,
    journal::Page,
    paper::PaperSheet,
    report::{ImportReport, SourceApp},
};
use taverna_content::{Entry, Target};
use taverna_i18n::Words;
use taverna_rules::{Hero, Pack, forge::compile_recipe};

pub use five_tools::{is_pack_key, read_pack};
pub use lists::{Treasure, read_item, read_treasure};
pub use pdf::is_pdf;
pub use stat_block::{MAX_STAT_BLOCK_BYTES, stat_block_recipe};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedPack {
    pub name: String,
    /// Each group is an entry followed by its features.
    pub homebrew: Vec<Vec<Entry>>,
    /// How many entries of each kind were imported, under the names that 5etools has for the kinds.
    pub counts: BTreeMap<&'static str, u32>,
    pub report: ImportReport,
}

pub enum PdfContents {
    /// An app wrote the PDF, so its figures are final.
    Hero(Box<ImportResult>),
    /// A person filled the form in, so it goes to the paper page to be checked.
    Form(Box<PaperSheet>),
}

/// Imports a hero from another app's JSON file. `pack` is a built-in pack. `words` sets the language of any text that
/// is written into the hero, such as the title of a page.
pub fn read(pack: &Pack, mut json: Value, words: &Words) -> Result<ImportResult, FileError> {
    foundry::resolve_class_tables(&mut json);
    let (file, mut reporter) = (JsonNode::new(&json), Reporter::new(words));
    let imported = match (companion::find_snapshot(file), beyond::find_character(file)) {
        (Some(snapshot), _) => companion::read(pack, snapshot, &mut reporter)?,
        (None, Some(character)) => beyond::read(character, &mut reporter),
        (None, None) => foundry::read(file, &mut reporter)?,
    };
    // A large file's JSON tree takes more memory than everything that is built from it.
    drop(json);
    Ok(assemble::assemble(pack, imported, reporter))
}

pub fn read_pdf(pack: &Pack, bytes: &[u8], words: &Words) -> Result<PdfContents, FileError> {
    let (form, mut reporter) = (pdf::Form::read(bytes)?, Reporter::new(words));
    Ok(if pdf::is_from_beyond(&form) {
        let imported = pdf::read_beyond(pack, &form, &mut reporter);
        PdfContents::Hero(Box::new(assemble::assemble(pack, imported, reporter)))
    } else {
        PdfContents::Form(Box::new(pdf::fill_paper(pack, form, words)?))
    })
}

/// Imports a stat block as one creature, which belongs to no pack.
pub fn read_stat_block(pack: &Pack, text: &str) -> Result<ImportedPack, FileError> {
    let mut recipe = stat_block_recipe(pack, text)?;
    recipe.id.id = recipes::id_from(&serde_json::to_string(&recipe).unwrap_or_default());
    let entries = compile_recipe(pack, &recipe).map_err(|_| FileError::NotAStatBlock)?;
    let report = ImportReport { app: SourceApp::StatBlock, ..ImportReport::default() };
    Ok(ImportedPack {
        name: recipe.name.en.to_string(),
        homebrew: vec![entries],
        counts: [("monster", 1)].into(),
        report,
    })
}

/// Imports a hero from a paper sheet. `pack` may include the player's homebrew. If a figure on the paper differs from
/// the one that the rules give, the hero gets an adjustment that makes up the difference.
pub fn read_paper(pack: &Pack, paper: &PaperSheet, words: &Words) -> Result<ImportResult, Vec<InvalidField>> {
    transcribe(pack, paper, true, words)
}

/// Works like [`read_paper`] for a form that nobody has checked, which may lack a name, a race or a class.
pub fn read_unchecked_paper(pack: &Pack, paper: &PaperSheet, words: &Words) -> Result<ImportResult, Vec<InvalidField>> {
    transcribe(pack, paper, false, words)
}

/// Gives an imported hero Taverna's own value of these figures, in place of its source's.
pub fn decline_adjustments(hero: &mut Hero, figures: &[Target]) {
    hero.adjustments.retain(|it| !figures.contains(&it.target));
}

fn transcribe(
    pack: &Pack,
    paper: &PaperSheet,
    is_strict: bool,
    words: &Words,
) -> Result<ImportResult, Vec<InvalidField>> {
    let (pack, mut reporter) = (pack.of_ruleset(paper.ruleset), Reporter::new(words));
    reporter.report.app = SourceApp::Paper;
    let imported = paper::read(pack, paper, is_strict, &mut reporter)?;
    let mut result = assemble::assemble(pack, imported, reporter);
    decline_adjustments(&mut result.hero, &paper.declined);
    Ok(result)
}

/// Returns the error for a file that has no value at `path`. The path is `'static` so that the error can never quote
/// the file's contents.
fn missing_key_error(path: &'static str) -> FileError {
    FileError::Damaged { detail: path.to_owned() }
}
