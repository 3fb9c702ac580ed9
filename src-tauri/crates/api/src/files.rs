//! Files in and out: exports, imports and the printed sheet.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::closed_set;

closed_set! {
    pub enum Paper { A4, Letter }
}

/// Why a file was not read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "fault", rename_all = "kebab-case")]
pub enum FileFault {
    Empty,
    /// It is JSON, and of no kind that is read here.
    OtherJson,
    /// A Foundry document that is no player character, such as a monster or an item.
    NotACharacter,
    /// It is of a known kind, and lacks what that kind must have.
    Damaged {
        detail: String,
    },
}
