//! The master's private notes, NPCs, encounters and sessions.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    closed_set,
    language::{Language, Localized},
    units::Coins,
};

use super::board::Foes;
use crate::{
    ids::{ActionId, CampaignId, NoteId, PictureId},
    journal::Loot,
};

pub const MAX_BACKSTAGE_NOTES: usize = 300;

/// The maximum length of a backstage note's text, and of its treasure, in characters.
pub const MAX_BACKSTAGE_NOTE_CHARS: u32 = 20_000;
pub const MAX_CHRONICLE_ENTRIES: usize = 500;
pub const MAX_CHRONICLE_LINE_CHARS: u32 = 1000;

/// A player is sent only what the master picks: a handout, a note's picture, or a session's text as a recap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackstageNote {
    pub id: NoteId,
    pub kind: BackstageKind,
    pub title: String,
    /// Markdown, in which `@Title` mentions another note. A handout's is plain text.
    pub text: String,
    /// An encounter's creatures, or an NPC's stat block.
    pub foes: Foes,
    pub binned: bool,
    /// This is empty for a note that is in no folder.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub folder: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub treasure: String,
    /// The language in which the treasure was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The actions of an encounter's lair.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub lair: String,
    /// The earlier titles by which other notes still mention this one. The backend maintains this and the chronicle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chronicle: Option<Chronicle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureId>,
}

impl BackstageNote {
    pub fn blank(id: NoteId, kind: BackstageKind) -> Self {
        let (title, text, foes, binned, folder, treasure, language, lair, aliases, chronicle) = Default::default();
        Self {
            id,
            kind,
            title,
            text,
            foes,
            binned,
            folder,
            treasure,
            language,
            lair,
            aliases,
            chronicle,
            picture: None,
        }
    }
}

closed_set! {
    pub enum BackstageKind { Encounter, Npc, Note, Session, Handout }
}

/// What happened in one session.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Chronicle {
    pub number: u32,
    /// When the last entry was added, in seconds since 1970.
    pub last_at: u32,
    pub entries: Vec<ChronicleEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChronicleEntry {
    pub id: ActionId,
    pub event: ChronicleEvent,
    /// Whether the master has undone the move, or struck the line out.
    pub undone: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ChronicleEvent {
    Fight {
        foes: Vec<(Localized, u8)>,
        rounds: u32,
    },
    Experience {
        each: u32,
        to: Vec<Localized>,
    },
    /// `to` is empty for treasure that went to the stash.
    Treasure {
        items: Vec<(Localized, u32)>,
        coins: Coins,
        to: Vec<Localized>,
    },
    Line(String),
}

/// Undoes or redoes an edit of a backstage note, and returns the resulting note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct UndoNote {
    pub campaign: CampaignId,
    pub note: NoteId,
    pub redo: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReadNote {
    pub campaign: CampaignId,
    pub note: NoteId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NoteView {
    pub blocks: Vec<TextBlock>,
    pub mentioned_by: Vec<NoteId>,
    pub loot: Vec<Loot>,
}

/// One paragraph of a note. It holds only text and its emphasis, so nothing in it can act as markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TextBlock {
    pub kind: BlockKind,
    /// The bullet or the number, if the block starts an item of a list.
    pub marker: Option<String>,
    /// How many lists the block is in.
    pub depth: u8,
    pub spans: Vec<TextSpan>,
}

closed_set! {
    pub enum BlockKind { Paragraph, Heading, Subheading, Quote, Code, Divider }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TextSpan {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub mentions: Option<NoteId>,
}
