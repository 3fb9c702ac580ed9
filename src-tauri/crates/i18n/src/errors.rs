use taverna_api::{
    Error, Objection,
    account::{AccountError, MIN_PASSWORD_CHARS},
    files::{FileError, MAX_EXPORT_MEGABYTES, MAX_FILE_MEGABYTES, MAX_JSON_DEPTH, MAX_PDF_MEGABYTES, UnreadablePart},
    persona::{MAX_PICTURE_MEGABYTES, PictureError},
};

use taverna_content::language::Localized;

use crate::{Words, t};

impl Words {
    /// Returns a message that says what went wrong and what to do about it.
    pub fn error(&self, error: &Error) -> String {
        match error {
            Error::Forbidden => t!(self, "error-forbidden"),
            Error::SignedOut => t!(self, "error-signed-out"),
            Error::Account { why } => match why {
                AccountError::BadEmail => t!(self, "error-bad-email"),
                AccountError::EmailTaken => t!(self, "error-email-taken"),
                AccountError::UnknownEmail => t!(self, "error-unknown-email"),
                AccountError::ShortPassword => t!(self, "error-short-password", shortest = MIN_PASSWORD_CHARS),
                AccountError::LongPassword => t!(self, "error-long-password"),
                AccountError::WrongPassword => t!(self, "error-wrong-password"),
                AccountError::WrongCode => t!(self, "error-wrong-code"),
            },
            &Error::Wait { seconds: seconds @ ..120 } => t!(self, "error-wait-seconds", seconds = seconds),
            Error::Wait { seconds } => t!(self, "error-wait-minutes", minutes = seconds.div_ceil(60)),
            Error::EntryNotFound => t!(self, "error-entry-not-found"),
            Error::PictureNotFound => t!(self, "error-picture-not-found"),
            Error::PortraitNotFound => t!(self, "error-portrait-not-found"),
            Error::BadPicture { why } => match why {
                PictureError::TooHeavy => t!(self, "error-picture-too-heavy", megabytes = MAX_PICTURE_MEGABYTES),
                PictureError::TooManyPixels => t!(self, "error-picture-too-many-pixels"),
                PictureError::UnknownFormat => t!(self, "error-picture-unknown-format"),
                PictureError::Damaged => t!(self, "error-picture-damaged"),
            },
            Error::PageNotFound => t!(self, "error-page-not-found"),
            Error::TableNotFound => t!(self, "error-table-not-found"),
            Error::BackupNotFound => t!(self, "error-backup-not-found"),
            Error::BadFile { why } => self.file_error(why),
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
            Error::Refused { why } => self.name_of(*why),
            Error::AgainstTheRules { why, by } => self.objection(*why, by),
            Error::BadDice { why } => self.name_of(*why),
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

    /// Says why the rules forbid an action. `cause` is the entry or the reason that came with the objection.
    pub fn objection(&self, why: Objection, cause: &Localized) -> String {
        let cause = self.text(cause);
        match why {
            Objection::Dead => t!(self, "objection-dead"),
            Objection::NoActions => t!(self, "objection-no-actions", cause = cause),
            Objection::SecondSlot => t!(self, "objection-second-slot", cause = cause),
            Objection::BonusActionUsed => t!(self, "objection-bonus-action-used", cause = cause),
            Objection::SecondOffHand => t!(self, "objection-second-off-hand", cause = cause),
            Objection::FixedSpells => t!(self, "objection-fixed-spells", cause = cause),
            Objection::NoBonusActions => t!(self, "objection-no-bonus-actions", cause = cause),
            Objection::NoReactions => t!(self, "objection-no-reactions", cause = cause),
            Objection::NoAttacks => t!(self, "objection-no-attacks", cause = cause),
            Objection::NoSpells => t!(self, "objection-no-spells", cause = cause),
            Objection::NoVoice => t!(self, "objection-no-voice", cause = cause),
            Objection::NoHealing => t!(self, "objection-no-healing", cause = cause),
            Objection::UntrainedArmor => t!(self, "objection-untrained-armor", cause = cause),
            Objection::NotOnClassList => t!(self, "objection-not-on-class-list", cause = cause),
            Objection::BonusActionSpell => t!(self, "objection-bonus-action-spell"),
            Objection::TwoShapings => t!(self, "objection-two-shapings", cause = cause),
            Objection::Cursed => t!(self, "objection-cursed", cause = cause),
            Objection::Unmet => cause,
        }
    }

    /// Names a damaged record that was left out of an exported file.
    pub fn unreadable_part(&self, part: &UnreadablePart) -> String {
        let quoted =
            |name: &String| if name.is_empty() { t!(self, "unreadable-nameless") } else { format!("“{name}”") };
        match part {
            UnreadablePart::Hero { name, pages } => t!(self, "unreadable-hero", name = quoted(name), pages = pages),
            UnreadablePart::Steps { hero, count } => t!(self, "unreadable-steps", hero = quoted(hero), count = count),
            UnreadablePart::Rolls { hero, count } => t!(self, "unreadable-rolls", hero = quoted(hero), count = count),
            UnreadablePart::Page { hero, title } => {
                t!(self, "unreadable-page", hero = quoted(hero), title = quoted(title))
            }
            UnreadablePart::Draft => t!(self, "unreadable-draft"),
            UnreadablePart::Homebrew { name } => t!(self, "unreadable-homebrew", name = quoted(name)),
            UnreadablePart::Campaign => t!(self, "unreadable-campaign"),
            UnreadablePart::Notes { campaign, count } => {
                t!(self, "unreadable-notes", campaign = quoted(campaign), count = count)
            }
            UnreadablePart::Scenes { campaign, count } => {
                t!(self, "unreadable-scenes", campaign = quoted(campaign), count = count)
            }
            UnreadablePart::CampaignHistory { campaign } => {
                t!(self, "unreadable-campaign-history", campaign = quoted(campaign))
            }
            UnreadablePart::Picture => t!(self, "unreadable-picture"),
            UnreadablePart::Portrait => t!(self, "unreadable-portrait"),
            UnreadablePart::Pass => t!(self, "unreadable-pass"),
            UnreadablePart::Games => t!(self, "unreadable-games"),
        }
    }

    fn file_error(&self, error: &FileError) -> String {
        match error {
            FileError::Empty => t!(self, "error-file-empty"),
            FileError::Unreadable => t!(self, "error-file-unreadable"),
            FileError::TooLarge => t!(self, "error-file-too-large", megabytes = MAX_FILE_MEGABYTES),
            FileError::TooDeep => t!(self, "error-file-too-deep", levels = MAX_JSON_DEPTH),
            FileError::TooManyValues => t!(self, "error-file-too-many-values"),
            FileError::NotJson => t!(self, "error-file-not-json"),
            FileError::BadEncoding { line } => t!(self, "error-file-bad-encoding", line = line),
            FileError::UnknownKey { key } => t!(self, "error-file-unknown-key", key = key),
            FileError::Truncated => t!(self, "error-file-truncated"),
            FileError::Malformed { line, column } => t!(self, "error-file-malformed", line = line, column = column),
            FileError::OtherJson => t!(self, "error-file-other-json"),
            FileError::NotACharacter => t!(self, "error-file-not-a-character"),
            FileError::BadPdf => t!(self, "error-file-bad-pdf"),
            FileError::PdfTooLarge => t!(self, "error-file-pdf-too-large", megabytes = MAX_PDF_MEGABYTES),
            FileError::NoForm => t!(self, "error-file-no-form"),
            FileError::BlankForm => t!(self, "error-file-blank-form"),
            FileError::NotAStatBlock => t!(self, "error-file-not-a-stat-block"),
            FileError::TooNew { found, supported } => {
                t!(self, "error-file-too-new", found = found, supported = supported)
            }
            FileError::Damaged { detail } => t!(self, "error-file-damaged", detail = detail),
            FileError::Stale => t!(self, "error-file-stale"),
            FileError::TooLargeToExport => t!(self, "error-file-too-large-to-export", megabytes = MAX_EXPORT_MEGABYTES),
            FileError::NotWritten { detail } => t!(self, "error-file-not-written", detail = detail),
        }
    }
}
