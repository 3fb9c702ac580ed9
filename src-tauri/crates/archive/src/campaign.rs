//! A campaign as it is exported from the master's device. Its invitation and its seats belong to that device, so they
//! are not exported.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Refusal,
    action::OptionalRule,
    creator::MAX_NAME,
    files::FileError,
    forge::MAX_HOMEBREW_ENTRIES,
    ids::CampaignId,
    live::{
        board::MAX_FIGHTERS,
        campaign::{BackstageNote, FeedLine, MAX_BACKSTAGE_NOTE_CHARS},
    },
};
use taverna_content::{EntryRef, Ruleset};
use taverna_rules::{creator::required_name, fight::Board};

use crate::archive::{MAX_ARCHIVE_LIST_LEN, are_distinct, require};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignFile {
    pub id: CampaignId,
    pub name: String,
    pub binned: bool,
    pub findable: bool,
    pub secret_rolls: bool,
    pub rules: Vec<OptionalRule>,
    #[serde(default, skip_serializing_if = "Ruleset::is_default")]
    pub ruleset: Ruleset,
    /// The homebrew entries that a player receives on joining.
    pub homebrew: Vec<EntryRef>,
    /// The board, with the creatures and the players who use paper sheets.
    pub board: Board,
    /// The master's private notes, oldest first.
    #[serde(default)]
    pub notes: Vec<NoteFile>,
    /// The board moves that can be undone, oldest first.
    #[serde(default)]
    pub moves: Vec<BoardMoveFile>,
    /// The lines of the table's feed, newest first.
    #[serde(default)]
    pub feed: Vec<FeedLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoteFile {
    pub note: BackstageNote,
    /// The versions that undo restores are in `earlier`, and those that redo restores are in `later`. The last element
    /// of each list is the next to be restored.
    #[serde(default)]
    pub earlier: Vec<BackstageNote>,
    #[serde(default)]
    pub later: Vec<BackstageNote>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardMoveFile {
    pub before: Board,
    pub passed_the_turn: bool,
}

impl CampaignFile {
    /// Checks the limits and the uniqueness of ids, which the types cannot enforce.
    pub fn check(&self) -> Result<(), FileError> {
        require(required_name(&self.name).is_ok(), "a campaign has no name, or too long a name")?;
        let mut boards = self.moves.iter().map(|it| &it.before).chain([&self.board]);
        require(boards.all(Board::is_plausible), "a number or a list of a campaign's board is out of range")?;
        let are_lists_short = self.notes.len().max(self.rules.len()) <= MAX_ARCHIVE_LIST_LEN
            && self.homebrew.len() <= MAX_HOMEBREW_ENTRIES;
        require(are_lists_short, "a list of a campaign is too long")?;
        require(are_distinct(self.notes.iter().map(|it| it.note.id)), "two notes have one id")?;
        let is_valid_note = |NoteFile { note, earlier, later }: &NoteFile| {
            earlier.iter().chain(later).chain([note]).all(|it| it.id == note.id && check_note(it).is_ok())
        };
        require(self.notes.iter().all(is_valid_note), "a backstage note is past its limits")
    }
}

/// Returns an error if the note's title, its text or its number of creatures exceeds its limit.
pub fn check_note(note: &BackstageNote) -> Result<(), Error> {
    if note.title.chars().nth(MAX_NAME as usize).is_some() {
        Err(Error::NameTooLong { max: MAX_NAME })
    } else if note.text.chars().nth(MAX_BACKSTAGE_NOTE_CHARS as usize).is_some() {
        Err(Error::TextTooLong { max: MAX_BACKSTAGE_NOTE_CHARS })
    } else if note.foes.iter().map(|(_, count)| usize::from(*count).max(1)).sum::<usize>() > MAX_FIGHTERS {
        Err(Refusal::BoardFull.into())
    } else {
        Ok(())
    }
}
