use serde::{Deserialize, Serialize};
use specta::Type;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a command failed. The UI words it; a `detail` is technical English, shown after that wording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "error", rename_all = "kebab-case")]
pub enum Error {
    HeroNotFound,
    /// The item, attack, power or resource is not on the sheet.
    NotOnSheet,
    /// The race, class or option is not among those offered.
    NotOffered,
    NoUsesLeft,
    AlreadyOn,
    NothingToUndo,
    NothingToRedo,
    AmountOutOfRange {
        max: i32,
    },
    NameTooLong {
        max: u32,
    },
    DraftUnfinished,
    /// Another process holds the data folder.
    DataInUse,
    DataTooNew {
        found: u32,
        supported: u32,
    },
    DataDamaged {
        detail: String,
    },
    DiskFull,
    Storage {
        detail: String,
    },
    BadRequest {
        detail: String,
    },
    /// The request, or its answer, was lost on the way.
    Unreachable {
        detail: String,
    },
    Internal {
        detail: String,
    },
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}
