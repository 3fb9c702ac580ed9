//! The moves that the master can undo and redo.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Result,
    ids::{ActionId, CampaignId, FighterId},
    live::{
        strikes::AnswerState,
        turns::{MoveKind, MoveLabel},
    },
};
use taverna_archive::{BoardMoveFile, CampaignFile};
use taverna_core::AccountTx;
use taverna_rules::fight::{Board, SeatInstruction};
use uuid::Uuid;

use super::{Campaign, CampaignFeed, chronicle};
use crate::{
    homebrew,
    messages::MasterMessage,
    records::{QueuePolicy, Record, Records},
};

/// How many moves can be undone.
const MAX_UNDO_MOVES: usize = 40;

#[derive(Serialize, Deserialize)]
pub(super) struct MoveHistory {
    campaign: CampaignId,
    /// The moves that can be undone, and those that can be redone. In each list the last one is the next.
    steps: Vec<RecordedMove>,
    #[serde(default)]
    undone: Vec<RecordedMove>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct RecordedMove {
    /// The board that undo restores, or that redo does once the move is undone.
    before: Board,
    /// The seat and the id of each outbox message that the move sent.
    sent: Vec<(FighterId, ActionId)>,
    /// The outbox of each of those that went to a stand-in.
    stand_in_outboxes: Vec<(ActionId, Uuid)>,
    passed_the_turn: bool,
    label: Option<MoveLabel>,
    instructions: Vec<(FighterId, SeatInstruction)>,
    lines: Vec<ActionId>,
    chronicle_entry: Option<ActionId>,
}

impl Record for MoveHistory {
    const KIND: &'static str = "past";

    fn key(&self) -> String {
        self.campaign.to_string()
    }
}

impl RecordedMove {
    pub fn new(
        label: MoveLabel,
        instructions: Vec<(FighterId, SeatInstruction)>,
        lines: Vec<ActionId>,
        chronicle_entry: Option<ActionId>,
    ) -> Self {
        let passed_the_turn = label.what == MoveKind::Next;
        Self { label: Some(label), instructions, lines, chronicle_entry, passed_the_turn, ..Self::default() }
    }

    fn label(&self) -> MoveLabel {
        let what = if self.passed_the_turn { MoveKind::Next } else { MoveKind::Edit };
        self.label.clone().unwrap_or(MoveLabel { what, who: Vec::new(), subject: None, amount: None })
    }

    fn send(&mut self, account: &AccountTx, campaign: &Campaign) -> Result<()> {
        let instructions = self
            .instructions
            .iter()
            .flat_map(|(id, it)| with_answer(&campaign.board, *id, it).into_iter().map(move |it| (id, it)));
        for (id, instruction) in instructions {
            let Ok(seat) = campaign.seat(*id) else { continue };
            // A turn is never refused for a full outbox, since the fight must go on however long a player is away.
            let policy = match instruction {
                SeatInstruction::Turn { .. } | SeatInstruction::TurnOver { .. } => QueuePolicy::DropOldest,
                _ => QueuePolicy::RefuseWhenFull,
            };
            let needs = homebrew::needed_by(account, &instruction)?;
            let message = account.enqueue(seat.outbox(), policy, MasterMessage::Cue(instruction), needs)?;
            self.sent.push((*id, message));
            self.stand_in_outboxes.extend(seat.stand_in.map(|_| (message, seat.outbox())));
        }
        Ok(())
    }

    /// A stand-in takes back only what it was sent itself. Anything else is for the player's own device.
    fn recall(&mut self, account: &AccountTx, campaign: &Campaign) -> Result<()> {
        let stand_in_outboxes = std::mem::take(&mut self.stand_in_outboxes);
        for (seat, message) in
            self.sent.drain(..).rev().filter_map(|(id, message)| Some((campaign.seat(id).ok()?, message)))
        {
            let outbox = if stand_in_outboxes.contains(&(message, seat.outbox())) { seat.outbox() } else { seat.id.0 };
            account.enqueue(outbox, QueuePolicy::AlwaysQueue, MasterMessage::Recall(message), Vec::new())?;
        }
        Ok(())
    }

    /// Swaps the board with the one that the move holds, and marks the move's lines in the feed and the chronicle.
    fn flip(&mut self, account: &AccountTx, campaign: &mut Campaign, undone: bool) -> Result<()> {
        std::mem::swap(&mut campaign.board, &mut self.before);
        if !self.lines.is_empty() {
            let mut lines = campaign.feed(account)?;
            lines.iter_mut().filter(|it| self.lines.contains(&it.id)).for_each(|it| it.undone = undone);
            account.put(&CampaignFeed { campaign: campaign.id, lines })?;
        }
        self.chronicle_entry.map_or(Ok(()), |id| chronicle::set_undone(account, campaign.id, id, undone))?;
        if undone { self.recall(account, campaign) } else { self.send(account, campaign) }
    }
}

/// Returns what to send for an instruction. A redo must not ask again for a roll that its player has already made.
fn with_answer(board: &Board, seat: FighterId, instruction: &SeatInstruction) -> Vec<SeatInstruction> {
    let settle = instruction.asks_for().and_then(|call| {
        let answer = board.answer(call, seat).filter(|it| it.state == AnswerState::Settled)?;
        Some(SeatInstruction::Settle { call, passed: answer.passed })
    });
    [instruction.clone()].into_iter().chain(settle).collect()
}

impl MoveHistory {
    pub fn load(account: &AccountTx, campaign: CampaignId) -> Result<Self> {
        Ok(account.find(campaign)?.unwrap_or(Self { campaign, steps: Vec::new(), undone: Vec::new() }))
    }

    /// Converts the moves to undo and those to redo for an export. Seats are not exported, so neither are the messages
    /// that were sent to them.
    pub fn into_files(self) -> [Vec<BoardMoveFile>; 2] {
        let file = |RecordedMove { before, passed_the_turn, label, .. }| BoardMoveFile {
            before: before.without_seats(),
            passed_the_turn,
            label,
        };
        [self.steps, self.undone]
            .map(|moves| moves.into_iter().map(file).filter(|it| it.before.is_plausible()).collect())
    }

    pub fn from_file(file: &CampaignFile) -> Self {
        let recorded = |BoardMoveFile { before, passed_the_turn, label }| RecordedMove {
            before,
            passed_the_turn,
            label,
            ..RecordedMove::default()
        };
        let [steps, undone] = [&file.moves, &file.undone_moves]
            .map(|files| files[files.len().saturating_sub(MAX_UNDO_MOVES)..].iter().cloned().map(recorded).collect());
        Self { campaign: file.id, steps, undone }
    }

    /// Returns the moves that undo and redo would take next.
    pub fn next_moves(&self) -> [Option<MoveLabel>; 2] {
        [&self.steps, &self.undone].map(|moves| moves.last().map(RecordedMove::label))
    }

    /// Lists the moves back to and including the current fight's last change of turn, the latest first.
    pub fn last_turn(&self, board: &Board) -> Vec<MoveLabel> {
        let mut of_this_fight = self.steps.iter().rev().take_while(|it| it.before.round.and(board.round).is_some());
        let count = of_this_fight.position(|it| it.passed_the_turn).map_or(0, |last| last + 1);
        self.steps.iter().rev().take(count).map(RecordedMove::label).collect()
    }
}

/// Replaces the board as a move that can be undone, and sends the move's instructions.
pub(super) fn record(
    account: &AccountTx,
    campaign: &mut Campaign,
    board: Board,
    mut recorded: RecordedMove,
) -> Result<()> {
    if board == campaign.board && recorded.instructions.is_empty() && recorded.chronicle_entry.is_none() {
        return Ok(());
    }
    recorded.send(account, campaign)?;
    recorded.before = std::mem::replace(&mut campaign.board, board);
    let mut history = MoveHistory::load(account, campaign.id)?;
    history.steps.push(recorded);
    history.steps.drain(..history.steps.len().saturating_sub(MAX_UNDO_MOVES));
    history.undone.clear();
    account.put(&history)
}

/// Makes a player's change to the board and to every version of it in the history, so that the master's undo neither
/// stops at it nor reverts it. Every change to the board must come through here or through [`record`].
pub(super) fn amend(account: &AccountTx, campaign: &mut Campaign, mut change: impl FnMut(&mut Board)) -> Result<()> {
    change(&mut campaign.board);
    let mut history = MoveHistory::load(account, campaign.id)?;
    history.steps.iter_mut().chain(&mut history.undone).for_each(|it| change(&mut it.before));
    account.put(&history)
}

pub(super) fn undo(account: &AccountTx, campaign: &mut Campaign, count: usize) -> Result<()> {
    let mut history = MoveHistory::load(account, campaign.id)?;
    let first = history.steps.len().checked_sub(count).filter(|_| count > 0).ok_or(Error::NothingToUndo)?;
    for mut recorded in history.steps.drain(first..).rev() {
        recorded.flip(account, campaign, true)?;
        history.undone.push(recorded);
    }
    account.put(&history)
}

pub(super) fn redo(account: &AccountTx, campaign: &mut Campaign) -> Result<()> {
    let mut history = MoveHistory::load(account, campaign.id)?;
    let mut recorded = history.undone.pop().ok_or(Error::NothingToRedo)?;
    recorded.flip(account, campaign, false)?;
    history.steps.push(recorded);
    account.put(&history)
}
