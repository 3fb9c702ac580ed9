//! The master's side of a table.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{EntryRef, Ruleset, language::Localized};

use super::{
    DisconnectReason, Invitation,
    backstage::BackstageNote,
    board::{BoardMove, EncounterDifficulty, FighterView, Foes},
    browsers::{BrowsersEdit, BrowsersView},
    handouts::{HandoutEdit, ShownHandout},
    party::{HealthSharing, StashView, Whisper},
    strikes::{RollCallView, StrikeView},
    turns::{MoveLabel, Reminder, Spoils},
};
use crate::{
    Error,
    action::OptionalRule,
    creature::StatBlock,
    history::Label,
    ids::{ActionId, CampaignId, FighterId, HeroId, NoteId, SceneId},
    journal::Day,
    roll::Roll,
    sheet::Sheet,
};

pub const MAX_SEATS: usize = 12;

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
    pub browsers: BrowsersView,
    /// This is `None` outside a fight, and 0 while initiative is being rolled.
    pub round: Option<u32>,
    /// The fighters, in initiative order.
    pub fighters: Vec<FighterView>,
    /// The difficulty of the creatures that are on the board.
    pub weighing: EncounterDifficulty,
    /// The moves that undo and redo would take next.
    pub undo: Option<MoveLabel>,
    pub redo: Option<MoveLabel>,
    /// The moves that going back a turn would undo, the latest first.
    pub turn_back: Vec<MoveLabel>,
    pub strikes: Vec<StrikeView>,
    pub calls: Vec<RollCallView>,
    pub reminders: Vec<Reminder>,
    pub spoils: Option<Spoils>,
    pub stash: StashView,
    /// The latest things that can be put back in the stash, each with the id of its removal and its quantity.
    pub left_stash: Vec<(ActionId, Localized, u32)>,
    pub health: HealthSharing,
    /// The whispers, the oldest first.
    pub whispers: Vec<Whisper>,
    /// The session whose chronicle is being written.
    pub session: Option<NoteId>,
    /// The feed's lines, newest first.
    pub feed: Vec<FeedLine>,
    pub backstage: Vec<(BackstageNote, EncounterDifficulty)>,
    /// The notes that have an edit to undo. `redoable_notes` are those that have one to redo.
    pub undoable_notes: Vec<NoteId>,
    pub redoable_notes: Vec<NoteId>,
    /// The number of stored notes that cannot be read, and so are missing from `backstage`.
    pub unreadable_notes: u32,
    pub reclaimed: Vec<ReclaimedItem>,
    /// What is being shown to players or on the TV, the oldest first.
    pub shown: Vec<ShownHandout>,
    /// The scene that is on show.
    pub map: Option<SceneId>,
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

/// A player's request to join the table, which the master must accept or decline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct JoinRequest {
    pub id: u32,
    pub name: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FeedLine {
    pub id: ActionId,
    /// The fighter that the line is about. This is `None` for the master's own lines.
    pub who: Option<(FighterId, Localized)>,
    pub what: FeedEvent,
    /// Whether only the master and the player who rolled can see the line.
    pub secret: bool,
    /// Whether the master has undone the move that the line is about.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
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
    Browsers {
        edit: BrowsersEdit,
    },
    Handouts {
        edit: HandoutEdit,
    },
    Unseat {
        fighter: FighterId,
    },
    /// Seats a hero that lives on this device.
    Host {
        hero: HeroId,
    },
    /// Starts playing the hero of an absent player who allows that. It ends when the player returns.
    StandIn {
        fighter: FighterId,
    },
    Health {
        sharing: HealthSharing,
    },
    /// The sender chooses the id.
    Whisper {
        id: ActionId,
        to: FighterId,
        text: String,
    },
    ReadWhispers {
        from: FighterId,
    },
    /// Moves a note one place later or earlier in its folder.
    MoveNote {
        note: NoteId,
        later: bool,
    },
    /// Starts the chronicle of a new session. The sender chooses the id.
    NewSession {
        note: NoteId,
    },
    /// Adds the master's own line to the current session's chronicle. The sender chooses the id.
    WriteLine {
        id: ActionId,
        text: String,
    },
    /// Strikes an entry out of its chronicle, or restores it.
    StrikeLine {
        id: ActionId,
        on: bool,
    },
    /// Sends a session's text to the journal of each seated hero.
    SendRecap {
        note: NoteId,
        title: String,
        day: Option<Day>,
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
    /// Undoes the last move, and takes back what it did to each sheet.
    Undo,
    Redo,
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
