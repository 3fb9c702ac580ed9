use taverna_api::Error;

use crate::{Words, t};

impl Words {
    /// What went wrong and what to do about it.
    pub fn error(&self, error: &Error) -> String {
        match error {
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
}
