use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{account::AccountFault, files::FileFault, persona::PictureFault, roll::Purpose, text::Localized};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command failed. The UI words it; a `detail` is technical English, shown after that wording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "error", rename_all = "kebab-case")]
pub enum Error {
    /// Nobody has signed in, or entered as a guest.
    SignedOut,
    Account {
        why: AccountFault,
    },
    /// After too many wrong passwords.
    Wait {
        seconds: u32,
    },
    /// There is none, or it is someone else's.
    HeroNotFound,
    PortraitNotFound,
    /// There is no such entry, or it is someone else's.
    EntryNotFound,
    PageNotFound,
    BackupNotFound,
    /// There is no such campaign, seat, link or device, or it is someone else's.
    TableNotFound,
    BadPicture {
        why: PictureFault,
    },
    BadFile {
        why: FileFault,
    },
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
    TextTooLong {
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
    /// No failure: the action waits for the faces of so many real dice.
    FacesNeeded {
        sides: u16,
        count: u16,
        /// The roll that they are for, and the weapon or the feature behind it.
        purpose: Purpose,
        with: Option<Localized>,
    },
    /// The release feed did not answer, or is no feed.
    NoFeed,
    NotUpdated {
        detail: String,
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
    /// The database was damaged. Nothing is read or stored until a rescue is chosen.
    DataSetAside,
    DataReadOnly,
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
        ChoiceFull, TooManyHighSpells, KeptPick, NoPoints, Nameless, TooManyKept,
        NotAlike, TooManyStacks, NoPrice, ForgeFull,
        JournalFull, TooManyRelations, NoSuchDay, LootTaken,
        NarrowFilter, BadFilter, NoCategories, NoPlayer,
        TooManyCompanions, CannotCastInForm, AlreadyHad, TooLate,
        NotALink, NewerLink, OwnLink, OtherLink, BadRelay, NoSuchFighter, BoardFull, TableFull, BackstageFull,
        NoFight, NobodyToPlay, TooMuchWaiting, ItemHeld, ItemPassed, NotSeated, TooManyDevices,
        StepUnreadable,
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

impl From<AccountFault> for Error {
    fn from(why: AccountFault) -> Self {
        Self::Account { why }
    }
}

impl From<PictureFault> for Error {
    fn from(why: PictureFault) -> Self {
        Self::BadPicture { why }
    }
}

impl From<FileFault> for Error {
    fn from(why: FileFault) -> Self {
        Self::BadFile { why }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}
