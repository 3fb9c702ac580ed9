//! Files in and out: exports, imports and the printed sheet. `docs/formats.md` is their manual.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{NamedEntry, Target, closed_set, language::Language};

use crate::{
    backups::BackupId,
    forge::HomebrewPack,
    ids::{ActionId, CampaignId, HeroId, NoteId},
    paper::PaperSheet,
    preferences::Units,
    report::ImportReport,
    roster::HeroCard,
};

/// The maximum size of an imported file. Only a file that Taverna wrote may be larger.
pub const MAX_FILE_MEGABYTES: u32 = 50;
pub const MAX_PDF_MEGABYTES: u32 = 25;
pub const MAX_EXPORT_MEGABYTES: u32 = 1000;
/// The number of bytes at the start of a file that are enough to decide whether it is too large.
pub const FILE_HEAD_BYTES: u32 = 64 << 10;
pub const MAX_JSON_DEPTH: u32 = 64;
/// These two limits bound the memory needed to read a file, and are ten times what the largest known sheets have. A
/// Taverna export may exceed them.
pub const MAX_JSON_VALUES: u32 = 400_000;
pub const MAX_JSON_OBJECTS: u32 = 60_000;

/// Creates a file, and asks the player where to save it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveFile {
    pub what: ExportKind,
    /// With [`ExportKind::Homebrew`], the one pack to export.
    #[serde(default)]
    pub pack: Option<String>,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ExportKind {
    Hero(HeroId),
    Homebrew,
    Campaign(CampaignId),
    /// A backstage note's text, as Markdown.
    Note {
        campaign: CampaignId,
        note: NoteId,
    },
    Everything,
    /// All of the caller's data in this backup.
    Backup(BackupId),
    Pdf {
        hero: HeroId,
        paper: PaperSize,
        units: Units,
    },
    /// The sheet as one self-contained web page.
    Html {
        hero: HeroId,
        units: Units,
    },
}

closed_set! {
    pub enum PaperSize { A4, Letter }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum SaveOutcome {
    /// The file was written, and verified by reading it back.
    Written {
        name: String,
        unreadable: Vec<UnreadablePart>,
    },
    Cancelled,
    /// The device has no file picker, so the page must offer the file as a download.
    Download {
        name: String,
        base64: String,
        unreadable: Vec<UnreadablePart>,
    },
}

/// Stored data that is damaged, and so is left out of an export. A name is empty if it cannot be read either.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "part", rename_all = "kebab-case", deny_unknown_fields)]
pub enum UnreadablePart {
    /// A hero. Its journal is still exported, attached to a blank hero in the bin.
    Hero {
        name: String,
        pages: u32,
    },
    Steps {
        hero: String,
        count: u32,
    },
    Rolls {
        hero: String,
        count: u32,
    },
    Page {
        hero: String,
        title: String,
    },
    Draft,
    Homebrew {
        name: String,
    },
    /// A campaign. Its notes are still exported, in a blank campaign.
    Campaign,
    Notes {
        campaign: String,
        count: u32,
    },
    Scenes {
        campaign: String,
        count: u32,
    },
    /// A campaign's feed, its moves, or the earlier versions of one of its notes.
    CampaignHistory {
        campaign: String,
    },
    Portrait,
    Picture,
    /// The record of an item that was passed to another hero.
    Pass,
    /// Part of the trivia ranking, the Arena or the quick sheet.
    Games,
}

/// Uploads one part of a file. Sending parts lets the backend refuse an oversized file after the first one. The sender
/// chooses the import's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SendFilePart {
    pub import: ActionId,
    /// The size of the whole file, in bytes.
    pub size: u32,
    pub offset: u32,
    pub base64: String,
}

/// Reads the uploaded file, or `backup` if it is given, and returns what it contains. Nothing is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReviewImport {
    pub import: ActionId,
    pub backup: Option<BackupId>,
    /// The language for the titles of the journal pages that the import creates.
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ImportReview {
    pub heroes: Vec<IncomingHero>,
    pub homebrew: Vec<IncomingHomebrew>,
    pub campaigns: Vec<IncomingCampaign>,
    /// The saved state of the small games that the file holds.
    pub keepsakes: Vec<(GameSave, ImportStatus)>,
    /// How many games of trivia would join the ranking.
    pub new_rankings: u32,
    /// The number of damaged records on this device that the import would repair, whatever the player decides.
    pub mends: u32,
    /// What could not be read when the file was written, or cannot be read in the backup.
    pub unreadable: Vec<UnreadablePart>,
    /// The number of pictures that are left out because they are damaged or in an unsupported format.
    pub lost_pictures: u32,
    /// The import report, if the file comes from another app.
    pub report: Option<ImportReport>,
    /// The named packs that the homebrew belongs to.
    pub packs: Vec<HomebrewPack>,
    /// The paper page as a filled PDF would fill it. Nothing else is then imported.
    pub paper: Option<PaperSheet>,
    /// Whether the paper page already holds something, which `paper` would replace.
    pub replaces_paper: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct IncomingHero {
    pub card: HeroCard,
    /// The portrait, as a `data:` URL.
    pub picture: Option<String>,
    pub pages: u32,
    pub binned: bool,
    pub standing: ImportStatus,
    /// The version of the hero that is on this device, if it differs.
    pub ours: Option<HeroCard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct IncomingHomebrew {
    pub entry: NamedEntry,
    pub standing: ImportStatus,
    /// Whether the entry breaks a rule of the pack format. Such an entry would be stored but not used.
    pub faulty: bool,
    pub is_in_a_pack: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct IncomingCampaign {
    pub name: String,
    pub notes: u32,
    /// The number of creatures and of players with paper sheets.
    pub fighters: u32,
    pub binned: bool,
    pub standing: ImportStatus,
}

closed_set! {
    /// The saved state of a small game. A device has one of each, so an import cannot keep both versions.
    pub enum GameSave { Arena, QuickSheet }
}

closed_set! {
    /// How something in the file compares with what the account already has.
    pub enum ImportStatus { New, Same, Changed }
}

closed_set! {
    /// What to do with something in the file. `Add` keeps both versions, and `Replace` moves the old hero to the bin.
    pub enum ImportDecision { Add, Replace, Skip }
}

/// Stores the reviewed import, either completely or not at all, and returns the ids of the heroes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveImport {
    pub import: ActionId,
    /// One decision for each hero, in the review's order. By default a new or changed hero is added, and an identical
    /// one is skipped.
    pub heroes: Vec<ImportDecision>,
    /// One decision for each homebrew entry, in the review's order. A decision matters only for a changed entry.
    pub homebrew: Vec<ImportDecision>,
    /// One decision for each campaign. The order and the defaults are the same as for `heroes`.
    #[serde(default)]
    pub campaigns: Vec<ImportDecision>,
    /// One decision for each game save, in the review's order. A changed save is stored only with `Replace`.
    #[serde(default)]
    pub keepsakes: Vec<ImportDecision>,
    /// The figures of another app's hero for which the player prefers Taverna's value to the file's.
    #[serde(default)]
    pub declined: Vec<Target>,
}

/// The reason why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "fault", rename_all = "kebab-case")]
pub enum FileError {
    Empty,
    /// The operating system would not open the file.
    Unreadable,
    TooLarge,
    TooDeep,
    TooManyValues,
    NotJson,
    /// This line has bytes that are not UTF-8, nor the UTF-16 that a byte-order mark announced.
    BadEncoding {
        line: u32,
    },
    /// An export has a key that this version does not know. `key` is its path, such as `heroes.0.hero.mood`.
    UnknownKey {
        key: String,
    },
    Truncated,
    Malformed {
        line: u32,
        column: u32,
    },
    /// The file is JSON, but not in a supported format.
    OtherJson,
    /// The file is a Foundry document other than a player character, such as a monster or an item.
    NotACharacter,
    /// The file starts as a PDF, but is damaged or needs a password.
    BadPdf,
    /// The PDF is larger than [`MAX_PDF_MEGABYTES`], or has more inside than any sheet.
    PdfTooLarge,
    /// The PDF has no form fields, as a scan or a flattened copy has none.
    NoForm,
    /// The PDF is a form, but nothing in it was recognised as part of a sheet.
    BlankForm,
    /// The text has no armor class, hit points or ability scores.
    NotAStatBlock,
    TooNew {
        found: u32,
        supported: u32,
    },
    /// The file is in a supported format, but lacks something that the format requires.
    Damaged {
        detail: String,
    },
    /// Another file has been opened since, or the app was restarted.
    Stale,
    TooLargeToExport,
    NotWritten {
        detail: String,
    },
}

impl SaveImport {
    pub fn with_defaults(import: ActionId) -> Self {
        let (heroes, homebrew, campaigns, keepsakes, declined) = Default::default();
        Self { import, heroes, homebrew, campaigns, keepsakes, declined }
    }
}

impl ExportKind {
    /// Returns the hero, if the file holds one hero and nothing else.
    pub fn hero(self) -> Option<HeroId> {
        match self {
            Self::Hero(hero) | Self::Pdf { hero, .. } | Self::Html { hero, .. } => Some(hero),
            _ => None,
        }
    }
}

impl FileError {
    /// Truncates `detail`, because a parser's message quotes the rejected value, however long it is.
    pub fn damaged(detail: impl ToString) -> Self {
        Self::Damaged { detail: detail.to_string().chars().take(200).collect() }
    }
}

impl ImportStatus {
    pub fn default_decision(self) -> ImportDecision {
        if self == Self::Same { ImportDecision::Skip } else { ImportDecision::Add }
    }
}
