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
    paper::PaperSheet,
    report::ImportReport,
};
use taverna_content::Entry;
use taverna_i18n::Words;
use taverna_import::{ImportResult, ImportedPack, MAX_STAT_BLOCK_BYTES, PdfContents};
use taverna_rules::Pack;
use uuid::Uuid;

pub use archive::{Archive, ArchiveKind, HeroFile, HomebrewFile, PageFile, TriviaScoreFile};
pub use campaign::{
    BoardMoveFile, CampaignExtras, CampaignFile, MAX_CREATURE_PICTURES, NoteFile, SceneFile, check_note,
};
pub use decode::check_size;
pub use native::{FORMAT_VERSION, parse_strictly, write};

#[derive(Default)]
pub struct ParsedArchive {
    pub archive: Archive,
    /// The import's report. This is `None` for Taverna's own files.
    pub report: Option<ImportReport>,
    /// A filled form, which the player has yet to check. The archive is then empty.
    pub paper: Option<Box<PaperSheet>>,
    /// The name of another app's homebrew, and how many entries of each kind it has.
    pub pack: Option<(String, BTreeMap<&'static str, u32>)>,
}

/// Reads a file. A hero from another app gets the id `new_hero_id`. `pack` is the built-in pack.
pub fn read(pack: &Pack, bytes: Vec<u8>, words: &Words, new_hero_id: HeroId) -> Result<ParsedArchive, FileError> {
    if taverna_import::is_pdf(&bytes) {
        return match taverna_import::read_pdf(pack, &bytes, words)? {
            PdfContents::Hero(result) => from_hero(*result, new_hero_id),
            PdfContents::Form(paper) => Ok(ParsedArchive { paper: Some(paper), ..ParsedArchive::default() }),
        };
    }
    let source = match decode::JsonText::from_bytes(&bytes) {
        Err(FileError::NotJson) if bytes.len() <= MAX_STAT_BLOCK_BYTES => {
            let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
            let creature = taverna_import::read_stat_block(pack, &text).ok().filter(|_| !has_bad_bytes);
            return from_pack(creature.ok_or(FileError::NotJson)?);
        }
        source => source?,
    };
    if source.survey.is_export {
        return Ok(ParsedArchive { archive: native::read(&source)?, ..ParsedArchive::default() });
    } else if source.survey.is_pack {
        return from_pack(taverna_import::read_pack(pack, &source.text, words)?);
    }
    let json = source.into_json()?;
    // The file is freed before the import, which keeps the peak of memory low.
    drop(bytes);
    from_hero(taverna_import::read(pack, json, words)?, new_hero_id)
}

fn from_pack(ImportedPack { name, homebrew, counts, report }: ImportedPack) -> Result<ParsedArchive, FileError> {
    let archive = Archive { holds: ArchiveKind::Homebrew, homebrew: homebrew_files(homebrew), ..Archive::default() };
    archive.check().map(|()| ParsedArchive { archive, report: Some(report), paper: None, pack: Some((name, counts)) })
}

fn homebrew_files(groups: Vec<Vec<Entry>>) -> Vec<HomebrewFile> {
    let file = |entries: Vec<Entry>| {
        Some(HomebrewFile {
            id: entries.first()?.reference(),
            deleted: false,
            entries,
            previous: Vec::new(),
            draft: None,
        })
    };
    groups.into_iter().filter_map(file).collect()
}

pub fn from_hero(result: ImportResult, new_hero_id: HeroId) -> Result<ParsedArchive, FileError> {
    let ImportResult { mut hero, homebrew, journal, picture, report } = result;
    let derive_id = |name: &str| Uuid::new_v5(&new_hero_id.0, name.as_bytes());
    let portraits: BTreeMap<_, _> =
        picture.map(|it| (PortraitId(derive_id("portrait")), STANDARD.encode(it))).into_iter().collect();
    hero.persona.portrait = portraits.keys().next().copied();
    let page = |(index, page): (usize, _)| PageFile { id: PageId(derive_id(&index.to_string())), binned: false, page };
    let journal = journal.into_iter().enumerate().map(page).collect();
    let archive = Archive {
        heroes: vec![HeroFile { journal, ..HeroFile::new(new_hero_id, hero) }],
        homebrew: homebrew_files(homebrew),
        portraits,
        ..Archive::default()
    };
    // An imported hero must pass the same checks as an export, or its own export could not be read back.
    archive.check().map(|()| ParsedArchive { archive, report: Some(report), ..ParsedArchive::default() })
}
