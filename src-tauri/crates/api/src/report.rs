//! The report on a hero imported from another app. The player sees it before anything is saved.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{NamedEntry, Target, closed_set, language::Localized};

use crate::sheet::Problem;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ImportReport {
    pub app: SourceApp,
    pub matched: Vec<MatchedEntry>,
    /// The names in the file that need no entry in Taverna, such as the heading of a choice.
    pub covered: Vec<String>,
    pub homebrew: Vec<NamedEntry>,
    pub left_out: Vec<LeftOut>,
    /// The figures that got an adjustment, so that they are as the source has them.
    pub differences: Vec<Mismatch>,
    /// The problems of the new sheet, including the choices that the file does not settle.
    pub problems: Vec<Problem>,
    pub remarks: Vec<ImportRemark>,
    /// The typed names that match nothing, but are a few typos away from an entry's.
    pub near_misses: Vec<NearMiss>,
    /// The unknown spells whose level the source does not give.
    pub spells_without_level: Vec<String>,
}

closed_set! {
    #[derive(Default)]
    pub enum SourceApp { #[default] Foundry, DndBeyond, DndCompanion, Paper, FiveTools, StatBlock }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MatchedEntry {
    /// The file's name for the entry, if it differs from both the Portuguese and the English name.
    pub theirs: Option<String>,
    pub ours: NamedEntry,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NearMiss {
    pub written: String,
    pub meant: NamedEntry,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct LeftOut {
    pub name: String,
    pub why: OmissionReason,
}

closed_set! {
    pub enum OmissionReason {
        /// A sheet has no place for this kind of data.
        NoPlace,
        /// The hero's quantity of it is 0.
        NoneLeft,
        OverTheLimit,
        Unreadable,
        /// It is written as a change to an entry that the file does not hold.
        NeedsAnother,
        /// The file has another entry with the same name.
        Repeated,
    }
}

/// A figure as the file states it or its app computes it (`theirs`), and as Taverna computes it (`ours`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Mismatch {
    pub target: Target,
    pub theirs: i32,
    pub ours: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ImportRemark {
    /// The scores are kept as the source app showed them. That app adds no racial increases, and the file does not say
    /// whether the player added them.
    ScoresAsShown,
    /// The scores include the background's increases, which the file stores separately.
    OriginBonuses,
    /// The scores include increases, and the file does not say which increase went to which score.
    IncreasesGuessed,
    /// The file has the maximum hit points but not each level's roll, so rolls were invented to reach that maximum.
    RollsSpread {
        total: i32,
        fixed: i32,
    },
    /// The file does not say which spells are prepared.
    PreparedGuessed,
    /// These listed spells are not prepared, since the class has no room for them.
    NotPrepared {
        names: Vec<String>,
    },
    /// These listed spells did not fit among the prepared ones, so they are taken to be the subclass's own.
    AlwaysPrepared {
        names: Vec<String>,
    },
    /// The sheet lists spells but not what casts them, so this class or subclass was given spellcasting.
    CastingGuessed {
        name: String,
    },
    /// The file fits several options of a choice equally well, and this one was picked.
    PickGuessed {
        name: Localized,
    },
    /// The source has this item in use, but it cannot be used beside the rest.
    Stowed {
        name: String,
    },
    /// The source has the other ruleset's version of this class, and a hero's classes all share one ruleset.
    OtherRules {
        name: String,
    },
    /// No adjustment can give this figure the source's value.
    StillDiffers {
        figure: Mismatch,
    },
    /// The file comes from a version of its app that is newer than any that this reader knows.
    NewerVersion {
        version: u32,
    },
    NoClass,
    NoRace,
    NoBackground,
    /// The class is not in the pack. It has its hit die, its slots and the features that the file lists, but no
    /// features for later levels.
    BareClass {
        name: String,
    },
    /// The entry became homebrew without its mechanics.
    TextOnly {
        name: String,
    },
    /// These proficiencies and languages have no equivalent, so they are only listed in the text of a feat.
    WrittenDown {
        names: Vec<String>,
    },
    /// The text was too long for its field, so the whole text was put in the journal.
    Moved {
        name: String,
    },
    /// The text was too long, and the rest of it is lost.
    Cut {
        name: String,
    },
    /// A value was out of range or was not a number, and was replaced with `to`.
    Adjusted {
        name: String,
        to: i32,
    },
    /// The file has only the portrait's address.
    PictureElsewhere,
    /// This many more things were left out, in addition to those that the report names.
    MoreLeftOut {
        count: u32,
    },
}
