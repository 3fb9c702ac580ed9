//! Reads a file's bytes into an [`Archive`], whichever app wrote the file, and writes an archive as Taverna's own file.
//! This crate does no I/O. The formats are described in `docs/formats.md`.

mod archive;
mod campaign;
mod decode;
mod native;
pub mod references;
mod survey;

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    files::FileError,
    ids::{HeroId, PageId, PortraitId},
    report::ImportReport,
};
use taverna_content::Entry;
use taverna_i18n::Words;
use taverna_import::ImportResult;
use taverna_rules::Pack;
use uuid::Uuid;

pub use archive::{Archive, ArchiveKind, HeroFile, HomebrewFile, PageFile, TriviaScoreFile};
pub use campaign::{BoardMoveFile, CampaignFile, NoteFile, check_note};
pub use decode::check_size;
pub use native::{FORMAT_VERSION, parse_strictly, write};

pub struct ParsedArchive {
    pub archive: Archive,
    /// The import's report. This is `None` for Taverna's own files.
    pub report: Option<ImportReport>,
}

/// Reads a file. A hero from another app gets the id `new_hero_id`. `pack` is the built-in pack.
pub fn read(pack: &Pack, bytes: Vec<u8>, words: &Words, new_hero_id: HeroId) -> Result<ParsedArchive, FileError> {
    let source = decode::JsonText::from_bytes(&bytes)?;
    if source.survey.is_export {
        return Ok(ParsedArchive { archive: native::read(&source)?, report: None });
    }
    let json = source.into_json()?;
    // The file is freed before the import, which keeps the peak of memory low.
    drop(bytes);
    let ImportResult { mut hero, homebrew, journal, picture, report } = taverna_import::read(pack, json, words)?;
    let derive_id = |name: &str| Uuid::new_v5(&new_hero_id.0, name.as_bytes());
    let portraits: BTreeMap<_, _> =
        picture.map(|it| (PortraitId(derive_id("portrait")), STANDARD.encode(it))).into_iter().collect();
    hero.persona.portrait = portraits.keys().next().copied();
    let page = |(index, page): (usize, _)| PageFile { id: PageId(derive_id(&index.to_string())), binned: false, page };
    let homebrew_file = |entries: Vec<Entry>| {
        Some(HomebrewFile {
            id: entries.first()?.reference(),
            deleted: false,
            entries,
            previous: Vec::new(),
            draft: None,
        })
    };
    let journal = journal.into_iter().enumerate().map(page).collect();
    let archive = Archive {
        heroes: vec![HeroFile { journal, ..HeroFile::new(new_hero_id, hero) }],
        homebrew: homebrew.into_iter().filter_map(homebrew_file).collect(),
        portraits,
        ..Archive::default()
    };
    // An imported hero must pass the same checks as an export, or its own export could not be read back.
    archive.check().map(|()| ParsedArchive { archive, report: Some(report) })
}
