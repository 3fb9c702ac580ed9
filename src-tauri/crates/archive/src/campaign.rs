//! A campaign as it is exported from the master's device. Its invitation and its seats belong to that device, so they
//! are not exported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Refusal,
    action::OptionalRule,
    creator::MAX_NAME,
    files::FileError,
    forge::MAX_HOMEBREW_ENTRIES,
    ids::{CampaignId, HeroId, NoteId, PictureId},
    live::{
        backstage::{
            BackstageKind, BackstageNote, ChronicleEvent, MAX_BACKSTAGE_NOTE_CHARS, MAX_CHRONICLE_ENTRIES,
            MAX_CHRONICLE_LINE_CHARS,
        },
        board::MAX_FIGHTERS,
        campaign::{FeedLine, MAX_SEATS},
        handouts::MAX_HANDOUT_CHARS,
        party::{HealthSharing, MAX_WHISPER_CHARS, MAX_WHISPERS, Whisper},
        turns::{MAX_REMINDER_CHARS, MoveLabel},
    },
    map::Scene,
};
use taverna_content::{EntryRef, Ruleset};
use taverna_map::history::SceneHistory;
use taverna_rules::{creator::required_name, fight::Board};

use crate::archive::{MAX_ARCHIVE_LIST_LEN, are_distinct, require};

pub const MAX_CREATURE_PICTURES: usize = 500;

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
    #[serde(default, skip_serializing_if = "CampaignExtras::is_empty")]
    pub extras: CampaignExtras,
    /// The master's private notes, oldest first.
    #[serde(default)]
    pub notes: Vec<NoteFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scenes: Vec<SceneFile>,
    /// The board moves that can be undone, oldest first.
    #[serde(default)]
    pub moves: Vec<BoardMoveFile>,
    /// The moves that can be redone, the next one last. Each has the board that it gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone_moves: Vec<BoardMoveFile>,
    /// The lines of the table's feed, newest first.
    #[serde(default)]
    pub feed: Vec<FeedLine>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CampaignExtras {
    /// The master's own heroes that have a seat.
    pub hosted: Vec<HeroId>,
    pub health: HealthSharing,
    /// The whispers, the oldest first.
    pub whispers: Vec<Whisper>,
    /// The order that the master has given to the notes. Any other note comes after these.
    pub note_order: Vec<NoteId>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub creature_pictures: BTreeMap<EntryRef, PictureId>,
}

impl CampaignExtras {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn is_within_limits(&self) -> bool {
        self.hosted.len() <= MAX_SEATS
            && self.creature_pictures.len() <= MAX_CREATURE_PICTURES
            && self.note_order.len() <= MAX_ARCHIVE_LIST_LEN
            && self.whispers.len() <= MAX_WHISPERS
            && self.whispers.iter().all(|it| !is_longer(&it.text, MAX_WHISPER_CHARS))
    }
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
pub struct SceneFile {
    pub scene: Scene,
    #[serde(default)]
    pub history: SceneHistory,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardMoveFile {
    pub before: Board,
    pub passed_the_turn: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<MoveLabel>,
}

impl CampaignFile {
    /// Checks the limits and the uniqueness of ids, which the types cannot enforce.
    pub fn check(&self) -> Result<(), FileError> {
        require(required_name(&self.name).is_ok(), "a campaign has no name, or too long a name")?;
        let mut boards = self.moves.iter().chain(&self.undone_moves).map(|it| &it.before).chain([&self.board]);
        require(boards.all(Board::is_plausible), "a number or a list of a campaign's board is out of range")?;
        let are_lists_short = self.notes.len().max(self.rules.len()).max(self.scenes.len()) <= MAX_ARCHIVE_LIST_LEN
            && self.homebrew.len() <= MAX_HOMEBREW_ENTRIES;
        require(are_lists_short && self.extras.is_within_limits(), "a list of a campaign is too long")?;
        require(are_distinct(self.notes.iter().map(|it| it.note.id)), "two notes have one id")?;
        require(are_distinct(self.scenes.iter().map(|it| it.scene.id)), "two scenes have one id")?;
        let is_valid_scene =
            |it: &SceneFile| taverna_map::scene::check(&it.scene).is_ok() && it.history.is_within_limits();
        require(self.scenes.iter().all(is_valid_scene), "a scene is past its limits")?;
        let is_valid_note = |NoteFile { note, earlier, later }: &NoteFile| {
            earlier.iter().chain(later).chain([note]).all(|it| it.id == note.id && check_note(it).is_ok())
        };
        require(self.notes.iter().all(is_valid_note), "a backstage note is past its limits")
    }
}

fn is_longer(text: &str, max_chars: u32) -> bool {
    text.chars().nth(max_chars as usize).is_some()
}

/// Returns an error if one of the note's texts or lists exceeds its limit.
pub fn check_note(note: &BackstageNote) -> Result<(), Error> {
    let entries = note.chronicle.as_ref().map_or(&[][..], |it| &it.entries);
    let is_long_line = |event: &ChronicleEvent| matches!(event, ChronicleEvent::Line(text) if is_longer(text, MAX_CHRONICLE_LINE_CHARS));
    if [&note.title, &note.folder].into_iter().chain(&note.aliases).any(|it| is_longer(it, MAX_NAME)) {
        Err(Error::NameTooLong { max: MAX_NAME })
    } else if note.kind == BackstageKind::Handout && is_longer(&note.text, MAX_HANDOUT_CHARS) {
        Err(Error::TextTooLong { max: MAX_HANDOUT_CHARS })
    } else if [&note.text, &note.treasure].iter().any(|it| is_longer(it, MAX_BACKSTAGE_NOTE_CHARS)) {
        Err(Error::TextTooLong { max: MAX_BACKSTAGE_NOTE_CHARS })
    } else if is_longer(&note.lair, MAX_REMINDER_CHARS) {
        Err(Error::TextTooLong { max: MAX_REMINDER_CHARS })
    } else if entries.iter().any(|it| is_long_line(&it.event)) {
        Err(Error::TextTooLong { max: MAX_CHRONICLE_LINE_CHARS })
    } else if entries.len().max(note.aliases.len()) > MAX_CHRONICLE_ENTRIES {
        Err(Refusal::BackstageFull.into())
    } else if note.foes.iter().map(|(_, count)| usize::from(*count).max(1)).sum::<usize>() > MAX_FIGHTERS {
        Err(Refusal::BoardFull.into())
    } else {
        Ok(())
    }
}
