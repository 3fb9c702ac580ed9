//! What reading another app's hero came to, shown before anything is saved.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    closed_set,
    content::{Named, Target},
    sheet::Problem,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Report {
    pub app: SourceApp,
    /// In whole or in part.
    pub rules_2024: bool,
    pub matched: Vec<Matched>,
    /// The file's names for what needs no entry here, such as the heading of a choice.
    pub covered: Vec<String>,
    pub homebrew: Vec<Named>,
    pub left_out: Vec<LeftOut>,
    pub differences: Vec<Mismatch>,
    /// Those of the new sheet. The choices that the file does not settle are among them.
    pub problems: Vec<Problem>,
    pub remarks: Vec<Remark>,
}

closed_set! {
    #[derive(Default)]
    pub enum SourceApp { #[default] Foundry, DndCompanion, Paper }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Matched {
    /// The file's name for it, where that is neither of ours.
    pub theirs: Option<String>,
    pub ours: Named,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct LeftOut {
    pub name: String,
    pub why: Omission,
}

closed_set! {
    pub enum Omission {
        /// A sheet has no place for it.
        NoPlace,
        /// The hero has none of it.
        NoneLeft,
        OverTheLimit,
        Unreadable,
    }
}

/// A figure that the file states, or that its app computes, beside the one that stands here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Mismatch {
    pub target: Target,
    pub theirs: i32,
    pub ours: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Remark {
    /// The app adds no racial increases, and the file cannot tell whether its player did.
    ScoresAsShown,
    /// The background's increases, which the file keeps apart, are in the scores.
    OriginBonuses,
    /// The scores hold increases, and the file does not say which went where.
    IncreasesGuessed,
    /// The file has the maximum and not the rolls, so rolls were made up to reach it.
    RollsSpread {
        total: i32,
        fixed: i32,
    },
    /// The file does not say which spells are prepared.
    PreparedGuessed,
    NoRace,
    NoBackground,
    /// It has its hit die, its slots and the features that the file lists, and none of later levels.
    BareClass {
        name: String,
    },
    /// It became homebrew without its mechanics.
    TextOnly {
        name: String,
    },
    /// These proficiencies and languages are only written down, in a feat.
    WrittenDown {
        names: Vec<String>,
    },
    /// The whole text is in the journal.
    Moved {
        name: String,
    },
    /// The rest of the text is lost.
    Cut {
        name: String,
    },
    /// A number was out of range, or was no number.
    Adjusted {
        name: String,
        to: i32,
    },
    /// The file has only the portrait's address.
    PictureElsewhere,
    /// So many more were left out than are named.
    MoreLeftOut {
        count: u32,
    },
}
