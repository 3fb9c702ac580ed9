//! Plays moves on the board, and sends their effects to the seats, the feed and the chronicle.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Test},
    caller::Caller,
    ids::{ActionId, FighterId},
    live::{
        board::BoardMove,
        campaign::{BoardIntent, FeedEvent, FeedLine, PlayBoard},
        strikes::Ruling,
    },
    roll::Roll,
};
use taverna_core::AccountTx;
use taverna_rules::{
    apply,
    fight::{BoardEvent, MoveOutcome, forced_result},
};
use uuid::Uuid;

use super::{
    Campaign, chronicle, forecast,
    history::{self, MoveHistory, RecordedMove},
    map,
};
use crate::{Live, change_state, records::Records};

/// If a roll has more dice than this, the feed keeps only its sums.
const MAX_DICE_IN_FEED: usize = 60;

pub fn play(live: &Live, caller: Caller, request: &PlayBoard) -> Result<Vec<Roll>> {
    change_state(live, caller, |_, account| {
        let (mut campaign, mut rolls) = (account.get::<Campaign>(request.campaign)?, Vec::new());
        if !account.tx.mark_processed(request.campaign.0, request.id.0)? {
            return Ok(rolls);
        }
        match &request.intent {
            BoardIntent::Do(board_move) => rolls = apply_move(account, &mut campaign, request.id, board_move)?,
            BoardIntent::Undo => history::undo(account, &mut campaign, 1)?,
            BoardIntent::Redo => history::redo(account, &mut campaign)?,
            BoardIntent::TakeTurnBack => {
                let count = MoveHistory::load(account, campaign.id)?.last_turn(&campaign.board).len();
                history::undo(account, &mut campaign, count)?
            }
        }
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
    let dice = &mut |sides| account.core.dice().roll(sides);
    let outcome = match *board_move {
        BoardMove::Settle { call, fighter, ruling: Ruling::Roll } if campaign.seat(fighter).is_ok() => {
            let asked = board.calls.iter().find(|it| it.id == call).ok_or(Refusal::AlreadySettled)?;
            let roll = roll_for_seat(account, fighter, asked.test)?;
            let passed = forced_result(&roll).or(asked.dc.map(|dc| roll.total >= dc));
            let ruling = if passed == Some(false) { Ruling::Failed } else { Ruling::Passed };
            let mut outcome = board.play(&pack, id, &BoardMove::Settle { call, fighter, ruling }, dice)?;
            board.answer_call(call, fighter, Some(roll.total), passed);
            outcome.events.push(rolled_by(fighter, roll));
            outcome
        }
        BoardMove::Act { fighter, ref action }
            if campaign.seat(fighter).is_ok() && matches!(**action, Action::Roll { test: Test::Initiative, .. }) =>
        {
            let roll = roll_for_seat(account, fighter, Test::Initiative)?;
            let mut outcome = board.play(&pack, id, &BoardMove::SetInitiative { fighter, value: roll.total }, dice)?;
            outcome.events.push(rolled_by(fighter, roll));
            outcome
        }
        _ => board.play(&pack, id, board_move, dice)?,
    };
    map::follow_board(account, campaign, board_move, &board)?;
    let label = campaign.board.describe(&pack, board_move, &board, &outcome);
    let MoveOutcome { instructions, events, chronicle: event, .. } = outcome;
    let (mut lines, mut rolls) = (Vec::new(), Vec::new());
    for BoardEvent { fighter, mut happened, secret } in events {
        let fighter = fighter.map(|id| board.fighter(id).or_else(|_| campaign.board.fighter(id))).transpose()?;
        // Players see creatures' rolls only during a fight, and not from under the fog.
        let is_unseen =
            fighter.is_some_and(|it| !it.is_in_party() && (board.round.is_none() || campaign.map.conceals(it.id)));
        let who = fighter.map(|it| (it.id, it.display_name(&pack)));
        if let FeedEvent::Rolled(rolled) = &mut happened {
            rolls.extend(rolled.iter().map(|roll| Roll { by: who.clone().map(|(_, name)| name), ..roll.clone() }));
            abridge_rolls(rolled);
        }
        let secret = secret || is_unseen || campaign.secret_rolls;
        lines.push(FeedLine { id: ActionId(Uuid::new_v4()), who, what: happened, secret, undone: false });
    }
    let recorded =
        RecordedMove::new(label, instructions, lines.iter().map(|it| it.id).collect(), event.as_ref().map(|_| id));
    campaign.add_to_feed(account, lines)?;
    event.map_or(Ok(()), |event| chronicle::add(account, campaign.id, id, event))?;
    history::record(account, campaign, board, recorded).map(|()| rolls)
}

fn rolled_by(fighter: FighterId, roll: Roll) -> BoardEvent {
    BoardEvent { fighter: Some(fighter), happened: FeedEvent::Rolled(vec![roll]), secret: false }
}

/// Rolls for a seated hero with the sheet that the table has.
fn roll_for_seat(account: &AccountTx, seat: FighterId, test: Test) -> Result<Roll> {
    let snapshot = forecast::expected_snapshot(account, seat)?.ok_or(Error::NotOffered)?;
    let action = Action::Anyway { does: Box::new(Action::Roll { test, edge: None }) };
    let outcome = snapshot
        .with_pack(|pack| apply(pack, &snapshot.hero, &action, &mut |sides| account.core.dice().roll(sides)))?;
    outcome?.rolls.into_iter().next().ok_or(Error::NotOffered)
}

pub(crate) fn abridge_rolls(rolls: &mut [Roll]) {
    let is_long = |roll: &&mut Roll| roll.parts.iter().map(|part| part.dice.len()).sum::<usize>() > MAX_DICE_IN_FEED;
    rolls.iter_mut().filter(is_long).flat_map(|roll| &mut roll.parts).for_each(|part| part.dice.clear());
}
