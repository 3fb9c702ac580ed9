use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::language::Localized;

use crate::{account::AccountError, files::FileError, persona::PictureError, roll::RollPurpose};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The reason why a command failed. The UI translates it. A `detail` is technical English, shown after the translation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "error", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Error {
    /// Nobody has signed in, or entered as a guest.
    SignedOut,
    /// The command is not open to the caller's role.
    Forbidden,
    Account {
        why: AccountError,
    },
    /// There were too many wrong passwords, so the caller must wait before trying again.
    Wait {
        seconds: u32,
    },
    /// There is no such hero, or it belongs to another account.
    HeroNotFound,
    PortraitNotFound,
    /// The picture has not arrived, or its file is damaged, or it is not the caller's.
    PictureNotFound,
    /// There is no such entry, or it belongs to another account.
    EntryNotFound,
    PageNotFound,
    BackupNotFound,
    /// There is no such campaign, seat, link or device, or it belongs to another account.
    TableNotFound,
    BadPicture {
        why: PictureError,
    },
    BadFile {
        why: FileError,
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
    /// The rules do not allow the action.
    Refused {
        why: Refusal,
    },
    /// The rules forbid the action, but `Action::Anyway` takes it. `by` names the cause.
    AgainstTheRules {
        why: Objection,
        by: Localized,
    },
    BadDice {
        why: DiceError,
    },
    /// This is not a failure: the action needs the player to roll `count` real dice and enter their faces.
    FacesNeeded {
        sides: u16,
        count: u16,
        /// The roll that the dice are for. `with` names the weapon or the feature that makes it.
        purpose: RollPurpose,
        with: Option<Localized>,
    },
    /// The release feed did not respond, or its response is not a valid feed.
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
    /// The request or its response was lost in transit.
    Unreachable {
        detail: String,
    },
    Internal {
        detail: String,
    },
}

taverna_content::closed_set! {
    /// The rule or limit that an action would break. The `i18n` crate has a sentence for each, as `refused-<variant>`.
    pub enum Refusal {
        Dead, NotDead, NotDying, StillDying, NoSaveDue, NoSlot, SlotTooLow, NotThatWay, NoSpellInside,
        Immune, NoWeapon, NoHitDice, NothingToRecover, TooManySlots, FourthAttunement, SameAttunement, NotAContainer,
        InsideItself, NestedTooDeep, NotEnoughCoins, TooManyCoins, HighestLevel, LowestLevel,
        ChoiceFull, TooManyHighSpells, KeptPick, NoPoints, Nameless, TooManyKept,
        NotAlike, TooManyStacks, NoPrice, ForgeFull,
        JournalFull, TooManyRelations, NoSuchDay, LootTaken,
        NarrowFilter, BadFilter, NoCategories, NoPlayer,
        TooManyCompanions, AlreadyHad, TooLate,
        NotALink, NewerLink, OwnLink, OtherLink, BadRelay, NoSuchFighter, BoardFull, TableFull, BackstageFull,
        NoFight, NobodyToPlay, TooMuchWaiting, ItemHeld, ItemPassed, NotSeated, TooManyDevices,
        StepUnreadable, ChangedSince, PartlyChangedSince, AlreadySeated, NoStandIn, NotInStash, StashFull, NothingWritten,
        AlreadySettled, HeroTaken, TooManyHeroes, NotOneHero, BrowserFull, BrowserFileTooLarge, TooManyScreens,
        TooManyWaiting, TooLargeToHandOver, TooLargeToSend, MasterFailed, NothingToShow, TooManyShown, TakenBack, TooManyPictures, CutOff,
        SceneFull, TooManyScenes, OffTheMap, BadGrid, NoRoomHere, NothingToErase, NoSuchDoor, DoorLocked, DoorTooFar,
        WallInTheWay, NoToken, MapChanged, MapOffline, MapFileTooLarge, MapTooManyPixels, MapNeedsTooMuchMemory,
        NotAMap, MapDamaged, InPlainSight,
    }
}

taverna_content::closed_set! {
    /// Why the rules forbid an action.
    pub enum Objection {
        Dead, NoActions, NoBonusActions, NoReactions, NoAttacks, NoSpells, NoVoice, NoHealing, UntrainedArmor,
        NotOnClassList, BonusActionSpell, TwoShapings, Cursed, SecondSlot, BonusActionUsed, SecondOffHand, FixedSpells,
        /// Something that the activity needs is missing, and `by` is the whole reason.
        Unmet,
    }
}

taverna_content::closed_set! {
    pub enum DiceError { Empty, Unreadable, TooLong, TooManyDice, TooManySides, NumberTooLarge, KeepsTooMany }
}

impl From<Refusal> for Error {
    fn from(why: Refusal) -> Self {
        Self::Refused { why }
    }
}

impl From<AccountError> for Error {
    fn from(why: AccountError) -> Self {
        Self::Account { why }
    }
}

impl From<PictureError> for Error {
    fn from(why: PictureError) -> Self {
        Self::BadPicture { why }
    }
}

impl From<FileError> for Error {
    fn from(why: FileError) -> Self {
        Self::BadFile { why }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}
