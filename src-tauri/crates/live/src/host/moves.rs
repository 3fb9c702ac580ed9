//! Plays moves on the board, sends their effects to the seats and the feed, and undoes them.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Result,
    caller::Caller,
    ids::{ActionId, CampaignId, FighterId},
    live::{
        board::BoardMove,
        campaign::{BoardIntent, FeedEvent, FeedLine, PlayBoard},
    },
    roll::Roll,
};
use taverna_archive::BoardMoveFile;
use taverna_core::AccountTx;
use taverna_rules::fight::{Board, BoardEvent, MoveOutcome, SeatInstruction};
use uuid::Uuid;

use super::Campaign;
use crate::{
    Live, change_state, homebrew,
    messages::MasterMessage,
    records::{QueuePolicy, Record, Records},
};

/// How many moves can be undone.
const MAX_UNDO_MOVES: usize = 40;

/// If a roll has more dice than this, the feed keeps only its sums.
const MAX_DICE_IN_FEED: usize = 60;

#[derive(Serialize, Deserialize)]
pub(super) struct MoveHistory {
    campaign: CampaignId,
    /// The moves that can be undone, the oldest first.
    steps: Vec<RecordedMove>,
}

#[derive(Serialize, Deserialize)]
struct RecordedMove {
    before: Board,
    /// The seat and the id of each outbox message that the move sent.
    sent: Vec<(FighterId, ActionId)>,
    passed_the_turn: bool,
}

impl Record for MoveHistory {
    const KIND: &'static str = "past";

    fn key(&self) -> String {
        self.campaign.to_string()
    }
}

impl MoveHistory {
    pub fn load(account: &AccountTx, campaign: CampaignId) -> Result<Self> {
        Ok(account.find(campaign)?.unwrap_or(Self { campaign, steps: Vec::new() }))
    }

    /// Converts the moves for an export. Seats are not exported, so neither are the messages that were sent to them.
    pub fn into_files(self) -> Vec<BoardMoveFile> {
        let file = |RecordedMove { before, passed_the_turn, .. }| BoardMoveFile {
            before: before.without_seats(),
            passed_the_turn,
        };
        self.steps.into_iter().map(file).filter(|it| it.before.is_plausible()).collect()
    }

    pub fn from_files(campaign: CampaignId, files: &[BoardMoveFile]) -> Self {
        let recorded_move =
            |BoardMoveFile { before, passed_the_turn }| RecordedMove { before, sent: Vec::new(), passed_the_turn };
        Self {
            campaign,
            steps: files[files.len().saturating_sub(MAX_UNDO_MOVES)..].iter().cloned().map(recorded_move).collect(),
        }
    }

    pub fn last_move_index(&self) -> Option<usize> {
        self.steps.len().checked_sub(1)
    }

    /// Returns the index of the last move that passed the turn in the current fight.
    pub fn last_turn_index(&self, board: &Board) -> Option<usize> {
        let of_this_fight = self.steps.iter().enumerate().rev().take_while(|(_, it)| it.before.round.is_some());
        of_this_fight.filter(|(_, it)| it.passed_the_turn && board.round.is_some()).map(|(index, _)| index).next()
    }
}

pub fn play(live: &Live, caller: Caller, request: &PlayBoard) -> Result<Vec<Roll>> {
    change_state(live, caller, |_, account| {
        let mut campaign: Campaign = account.get(request.campaign)?;
        if !account.tx.mark_processed(request.campaign.0, request.id.0)? {
            return Ok(Vec::new());
        }
        let rolls = match &request.intent {
            BoardIntent::Do(board_move) => apply_move(account, &mut campaign, request.id, board_move)?,
            BoardIntent::Undo => undo_moves(account, &mut campaign, |history, _| history.last_move_index())?,
            BoardIntent::TakeTurnBack => undo_moves(account, &mut campaign, MoveHistory::last_turn_index)?,
        };
        campaign.save(account).map(|()| rolls)
    })
}

pub(super) fn apply_move(
    account: &AccountTx,
    campaign: &mut Campaign,
    id: ActionId,
    board_move: &BoardMove,
) -> Result<Vec<Roll>> {
    let (pack, mut board) = (campaign.pack(account)?, campaign.board.clone());
    let MoveOutcome { instructions, events } =
        board.play(&pack, id, board_move, &mut |sides| account.core.dice().roll(sides))?;
    let mut sent = Vec::new();
    for (seat, instruction) in instructions {
        let needs = homebrew::needed_by(account, &instruction)?;
        // A turn is never refused for a full outbox, since the fight must go on however long a player is away.
        let policy = if matches!(instruction, SeatInstruction::Turn { .. }) {
            QueuePolicy::DropOldest
        } else {
            QueuePolicy::RefuseWhenFull
        };
        sent.push((seat, account.enqueue(seat.0, policy, MasterMessage::Cue(instruction), needs)?));
    }
    let (mut lines, mut rolls) = (Vec::new(), Vec::new());
    let is_creature = |id| board.fighter(id).is_ok_and(|it| it.creature().is_some());
    for BoardEvent { fighter, mut happened, secret } in events {
        // Players see creatures only during a fight.
        let secret = secret || (board.round.is_none() && fighter.is_some_and(is_creature));
        let fighter = fighter.map(|id| board.fighter(id).map(|it| (id, it.display_name(&pack)))).transpose()?;
        if let FeedEvent::Rolled(rolled) = &mut happened {
            rolls.extend(rolled.iter().map(|roll| Roll { by: fighter.clone().map(|(_, name)| name), ..roll.clone() }));
            abridge_rolls(rolled);
        }
        lines.push(FeedLine {
            id: ActionId(Uuid::new_v4()),
            who: fighter,
            what: happened,
            secret: secret || campaign.secret_rolls,
        });
    }
    campaign.add_to_feed(account, lines)?;
    set_board(account, campaign, board, sent, *board_move == BoardMove::Next).map(|()| rolls)
}

/// Replaces the board, and records the old one for undo. Every change to the board must come through here, or an undo
/// would silently revert that change too.
pub(super) fn set_board(
    account: &AccountTx,
    campaign: &mut Campaign,
    board: Board,
    sent: Vec<(FighterId, ActionId)>,
    passed_the_turn: bool,
) -> Result<()> {
    if board == campaign.board && sent.is_empty() {
        return Ok(());
    }
    let mut history = MoveHistory::load(account, campaign.id)?;
    history.steps.push(RecordedMove { before: std::mem::replace(&mut campaign.board, board), sent, passed_the_turn });
    history.steps.drain(..history.steps.len().saturating_sub(MAX_UNDO_MOVES));
    account.put(&history)
}

pub(crate) fn abridge_rolls(rolls: &mut [Roll]) {
    let is_long = |roll: &&mut Roll| roll.parts.iter().map(|part| part.dice.len()).sum::<usize>() > MAX_DICE_IN_FEED;
    rolls.iter_mut().filter(is_long).flat_map(|roll| &mut roll.parts).for_each(|part| part.dice.clear());
}

fn undo_moves(
    account: &AccountTx,
    campaign: &mut Campaign,
    find_first: fn(&MoveHistory, &Board) -> Option<usize>,
) -> Result<Vec<Roll>> {
    let mut history = MoveHistory::load(account, campaign.id)?;
    let from = find_first(&history, &campaign.board).ok_or(Error::NothingToUndo)?;
    for RecordedMove { before, sent, .. } in history.steps.drain(from..).rev() {
        for (seat, message) in sent.into_iter().rev().filter(|(seat, _)| campaign.seat(*seat).is_ok()) {
            account.enqueue(seat.0, QueuePolicy::AlwaysQueue, MasterMessage::Recall(message), Vec::new())?;
        }
        campaign.board = before;
    }
    account.put(&history).map(|()| Vec::new())
}
