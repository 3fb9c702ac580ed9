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
    /// The rules do not allow it.
    Refused {
        why: Refusal,
    },
    BadDice {
        why: DiceFault,
    },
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

crate::closed_set! {
    pub enum Refusal {
        Dead, NotDead, NotDying, StillDying, NoSaveDue, NoSlot, SlotTooLow, CannotCast, NotThatWay, NoSpellInside,
        Immune, NoWeapon, NoHitDice, NothingToRecover, TooManySlots, FourthAttunement, SameAttunement, NotAContainer,
        InsideItself, NestedTooDeep, NotEnoughCoins, TooManyCoins, HighestLevel, LowestLevel,
    }
}

crate::closed_set! {
    pub enum DiceFault { Empty, Unreadable, TooLong, TooManyDice, TooManySides, NumberTooLarge, KeepsTooMany }
}

impl From<Refusal> for Error {
    fn from(why: Refusal) -> Self {
        Self::Refused { why }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}
