use taverna_api::{
    Error,
    account::{AccountFault, SHORTEST_PASSWORD},
    files::{DEEPEST_JSON, FileFault, MAX_EXPORT_MEGABYTES, MAX_FILE_MEGABYTES, Unreadable},
    persona::{MAX_PICTURE_MEGABYTES, PictureFault},
};

use crate::{Words, t};

impl Words {
    /// What went wrong and what to do about it.
    pub fn error(&self, error: &Error) -> String {
        match error {
            Error::SignedOut => t!(self, "error-signed-out"),
            Error::Account { why } => match why {
                AccountFault::BadEmail => t!(self, "error-bad-email"),
                AccountFault::EmailTaken => t!(self, "error-email-taken"),
                AccountFault::UnknownEmail => t!(self, "error-unknown-email"),
                AccountFault::ShortPassword => t!(self, "error-short-password", shortest = SHORTEST_PASSWORD),
                AccountFault::LongPassword => t!(self, "error-long-password"),
                AccountFault::WrongPassword => t!(self, "error-wrong-password"),
                AccountFault::WrongCode => t!(self, "error-wrong-code"),
            },
            &Error::Wait { seconds: seconds @ ..120 } => t!(self, "error-wait-seconds", seconds = seconds),
            Error::Wait { seconds } => t!(self, "error-wait-minutes", minutes = seconds.div_ceil(60)),
            Error::EntryNotFound => t!(self, "error-entry-not-found"),
            Error::PortraitNotFound => t!(self, "error-portrait-not-found"),
            Error::BadPicture { why } => match why {
                PictureFault::TooHeavy => t!(self, "error-picture-too-heavy", megabytes = MAX_PICTURE_MEGABYTES),
                PictureFault::TooManyPixels => t!(self, "error-picture-too-many-pixels"),
                PictureFault::UnknownFormat => t!(self, "error-picture-unknown-format"),
                PictureFault::Damaged => t!(self, "error-picture-damaged"),
            },
            Error::PageNotFound => t!(self, "error-page-not-found"),
            Error::TableNotFound => t!(self, "error-table-not-found"),
            Error::BackupNotFound => t!(self, "error-backup-not-found"),
            Error::BadFile { why } => self.file_fault(why),
            Error::DataSetAside => t!(self, "error-data-set-aside"),
            Error::DataReadOnly => t!(self, "error-data-read-only"),
            Error::TextTooLong { max } => t!(self, "error-text-too-long", max = max),
            Error::HeroNotFound => t!(self, "error-hero-not-found"),
            Error::NotOnSheet => t!(self, "error-not-on-sheet"),
            Error::NotOffered => t!(self, "error-not-offered"),
            Error::NoUsesLeft => t!(self, "blocked-no-uses-left"),
            Error::AlreadyOn => t!(self, "blocked-already-on"),
            Error::NothingToUndo => t!(self, "error-nothing-to-undo"),
            Error::NothingToRedo => t!(self, "error-nothing-to-redo"),
            Error::AmountOutOfRange { max } => t!(self, "error-amount-out-of-range", max = max),
            Error::NameTooLong { max } => t!(self, "error-name-too-long", max = max),
            Error::DraftUnfinished => t!(self, "error-draft-unfinished"),
            Error::Refused { why } => self.of(*why),
            Error::BadDice { why } => self.of(*why),
            Error::FacesNeeded { sides, count, .. } => t!(self, "faces-ask", sides = sides, count = count),
            Error::NoFeed => t!(self, "error-no-feed"),
            Error::NotUpdated { detail } => t!(self, "error-not-updated", detail = detail),
            Error::DataInUse => t!(self, "error-data-in-use"),
            Error::DataTooNew { found, supported } => {
                t!(self, "error-data-too-new", found = found, supported = supported)
            }
            Error::DataDamaged { detail } => t!(self, "error-data-damaged", detail = detail),
            Error::DiskFull => t!(self, "error-disk-full"),
            Error::Storage { detail } => t!(self, "error-storage", detail = detail),
            Error::Unreachable { detail } => t!(self, "error-unreachable", detail = detail),
            Error::BadRequest { detail } | Error::Internal { detail } => t!(self, "error-internal", detail = detail),
        }
    }

    /// Names something that is damaged, and so is not in a file.
    pub fn unreadable(&self, part: &Unreadable) -> String {
        let named =
            |name: &String| if name.is_empty() { t!(self, "unreadable-nameless") } else { format!("“{name}”") };
        match part {
            Unreadable::Hero { name, pages } => t!(self, "unreadable-hero", name = named(name), pages = pages),
            Unreadable::Steps { hero, count } => t!(self, "unreadable-steps", hero = named(hero), count = count),
            Unreadable::Rolls { hero, count } => t!(self, "unreadable-rolls", hero = named(hero), count = count),
            Unreadable::Page { hero, title } => t!(self, "unreadable-page", hero = named(hero), title = named(title)),
            Unreadable::Draft => t!(self, "unreadable-draft"),
            Unreadable::Homebrew { name } => t!(self, "unreadable-homebrew", name = named(name)),
            Unreadable::Campaign => t!(self, "unreadable-campaign"),
            Unreadable::Notes { campaign, count } => {
                t!(self, "unreadable-notes", campaign = named(campaign), count = count)
            }
            Unreadable::CampaignHistory { campaign } => {
                t!(self, "unreadable-campaign-history", campaign = named(campaign))
            }
            Unreadable::Portrait => t!(self, "unreadable-portrait"),
            Unreadable::Pass => t!(self, "unreadable-pass"),
            Unreadable::Games => t!(self, "unreadable-games"),
        }
    }

    fn file_fault(&self, fault: &FileFault) -> String {
        match fault {
            FileFault::Empty => t!(self, "error-file-empty"),
            FileFault::Unreadable => t!(self, "error-file-unreadable"),
            FileFault::TooLarge => t!(self, "error-file-too-large", megabytes = MAX_FILE_MEGABYTES),
            FileFault::TooDeep => t!(self, "error-file-too-deep", levels = DEEPEST_JSON),
            FileFault::TooManyValues => t!(self, "error-file-too-many-values"),
            FileFault::NotJson => t!(self, "error-file-not-json"),
            FileFault::Truncated => t!(self, "error-file-truncated"),
            FileFault::Malformed { line, column } => t!(self, "error-file-malformed", line = line, column = column),
            FileFault::OtherJson => t!(self, "error-file-other-json"),
            FileFault::NotACharacter => t!(self, "error-file-not-a-character"),
            FileFault::TooNew { found, supported } => {
                t!(self, "error-file-too-new", found = found, supported = supported)
            }
            FileFault::Damaged { detail } => t!(self, "error-file-damaged", detail = detail),
            FileFault::Stale => t!(self, "error-file-stale"),
            FileFault::TooLargeToExport => t!(self, "error-file-too-large-to-export", megabytes = MAX_EXPORT_MEGABYTES),
            FileFault::NotWritten { detail } => t!(self, "error-file-not-written", detail = detail),
        }
    }
}
