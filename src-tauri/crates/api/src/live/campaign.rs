//! The master's side of a table.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{EntryRef, Ruleset, language::Localized};

use super::{
    DisconnectReason, Invitation,
    board::{BoardMove, EncounterDifficulty, FighterView, Foes},
};
use crate::{
    Error,
    action::OptionalRule,
    creature::StatBlock,
    history::Label,
    ids::{ActionId, CampaignId, FighterId, NoteId},
    roll::Roll,
    sheet::Sheet,
};

pub const MAX_SEATS: usize = 12;
pub const MAX_BACKSTAGE_NOTES: usize = 300;

/// The maximum length of a backstage note's text, in characters.
pub const MAX_BACKSTAGE_NOTE_CHARS: u32 = 20_000;

/// Creates a campaign. The sender chooses the id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NewCampaign {
    #[serde(default)]
    pub ruleset: Ruleset,
    pub campaign: CampaignId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetConsole {
    pub campaign: CampaignId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Console {
    #[serde(default)]
    pub ruleset: Ruleset,
    pub name: String,
    pub open: bool,
    /// Whether the open table announces its invitation on the local network.
    pub findable: bool,
    pub secret_rolls: bool,
    pub rules: Vec<OptionalRule>,
    pub homebrew: Vec<EntryRef>,
    /// This is `None` unless the table is open and listening.
    pub invitation: Option<Invitation>,
    /// The reason why an open table is not listening.
    pub fault: Option<DisconnectReason>,
    /// The players who are waiting to be admitted.
    pub knocks: Vec<JoinRequest>,
    /// This is `None` outside a fight, and 0 while initiative is being rolled.
    pub round: Option<u32>,
    /// The fighters, in initiative order.
    pub fighters: Vec<FighterView>,
    /// The difficulty of the creatures that are on the board.
    pub weighing: EncounterDifficulty,
    pub can_undo: bool,
    pub can_take_turn_back: bool,
    /// The feed's lines, newest first.
    pub feed: Vec<FeedLine>,
    pub backstage: Vec<(BackstageNote, EncounterDifficulty)>,
    /// The notes that have an edit to undo. `redoable_notes` are those that have one to redo.
    pub undoable_notes: Vec<NoteId>,
    pub redoable_notes: Vec<NoteId>,
    /// The number of stored notes that cannot be read, and so are missing from `backstage`.
    pub unreadable_notes: u32,
    pub reclaimed: Vec<ReclaimedItem>,
}

/// An item that its giver took back without waiting for the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReclaimedItem {
    pub offer: ActionId,
    pub giver: String,
    pub item: Localized,
    pub quantity: u32,
    /// The name of the ally who had already accepted the item, and so also has it.
    pub doubled_with: Option<String>,
}

/// Undoes or redoes an edit of a backstage note, and returns the resulting note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct UndoNote {
    pub campaign: CampaignId,
    pub note: NoteId,
    pub redo: bool,
}

/// A player's request to join the table, which the master must accept or decline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct JoinRequest {
    pub id: u32,
    pub name: String,
    pub code: String,
}

/// A note, an NPC or a prepared encounter. No player is ever sent one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackstageNote {
    pub id: NoteId,
    pub kind: BackstageKind,
    pub title: String,
    pub text: String,
    /// An encounter's creatures, or an NPC's stat block.
    pub foes: Foes,
    pub binned: bool,
}

taverna_content::closed_set! {
    pub enum BackstageKind { Encounter, Npc, Note }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FeedLine {
    pub id: ActionId,
    /// The fighter that the line is about. This is `None` for the master's own lines.
    pub who: Option<(FighterId, Localized)>,
    pub what: FeedEvent,
    /// Whether only the master and the player who rolled can see the line.
    pub secret: bool,
}

/// The content of a line in the feed. Players are shown only `Rolled`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FeedEvent {
    Rolled(Vec<Roll>),
    Did(Label),
    Undid(Label),
    /// The hero's sheet refused a quick action.
    Refused(Error),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EditCampaign {
    pub campaign: CampaignId,
    pub edit: CampaignEdit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum CampaignEdit {
    /// Sets the rules of the creatures and of the budgets.
    Ruleset {
        ruleset: Ruleset,
    },
    Rename {
        name: String,
    },
    /// Opens or closes the table. Opening a table closes any other.
    Open {
        on: bool,
    },
    Findable {
        on: bool,
    },
    SecretRolls {
        on: bool,
    },
    Rule {
        rule: OptionalRule,
        on: bool,
    },
    /// Sets whether players receive this homebrew entry when they join.
    Homebrew {
        entry: EntryRef,
        on: bool,
    },
    /// Replaces the invitation link. Players who already have a seat keep it.
    ReplaceInvitation,
    /// Accepts or declines the join request whose id is `knock`.
    Answer {
        knock: u32,
        admit: bool,
    },
    Unseat {
        fighter: FighterId,
    },
    /// Creates or updates a backstage note.
    Note {
        note: BackstageNote,
    },
    Bin {
        binned: bool,
    },
    /// Dismisses the notice that a giver took this item back.
    Dismiss {
        offer: ActionId,
    },
}

/// Makes or undoes a move on the board, and returns the rolls. A request with a repeated id is applied once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PlayBoard {
    pub id: ActionId,
    pub campaign: CampaignId,
    pub intent: BoardIntent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum BoardIntent {
    Do(BoardMove),
    /// Undoes the last move. What the move sent is undone on each sheet where it is still the last step.
    Undo,
    /// Undoes every move back to and including the last change of turn, each in the same way as `Undo`.
    TakeTurnBack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PreviewBoard {
    pub campaign: CampaignId,
    pub of: BoardMove,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RateEncounter {
    pub campaign: CampaignId,
    pub foes: Foes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct InspectFighter {
    pub campaign: CampaignId,
    pub fighter: FighterId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FighterDetails {
    Sheet(Box<Sheet>),
    Creature(Box<StatBlock>),
    Nothing,
}
