//! Works out hit points ahead of time: after a move that the master is considering, and after the messages that an
//! absent player has yet to receive.

use taverna_api::{
    Result,
    action::Action,
    caller::Caller,
    ids::{ActionId, FighterId},
    live::{
        board::{BoardMove, HitPointForecast},
        campaign::PreviewBoard,
        strikes::SaveStake,
    },
};
use taverna_core::AccountTx;
use taverna_rules::{
    Hero, Pack, apply, derive,
    fight::{Board, SeatInstruction, StoredFighterKind, stake_effects, to_hero_action},
    hero_change::OnConflict,
};
use uuid::Uuid;

use super::{Campaign, SeatedHero};
use crate::{
    Live,
    messages::{HeroSnapshot, MasterMessage},
    records::Records,
};

pub fn preview(live: &Live, caller: Caller, request: &PreviewBoard) -> Result<Vec<HitPointForecast>> {
    live.core.with_account(caller, |account| hit_points(account, &account.get(request.campaign)?, &request.of))
}

/// Forecasts each target's hit points. The move is played once with the highest dice and every undecided save failed,
/// and once with the lowest dice and every undecided save passed.
pub(super) fn hit_points(
    account: &AccountTx,
    campaign: &Campaign,
    board_move: &BoardMove,
) -> Result<Vec<HitPointForecast>> {
    let pack = campaign.pack(account)?;
    let targets = match board_move {
        BoardMove::Order { targets, .. } | BoardMove::Heal { targets, .. } | BoardMove::ApplyStrike { targets, .. } => {
            targets.clone()
        }
        BoardMove::Blast { blast } => blast.targets.iter().map(|(id, _)| *id).collect(),
        _ => return Ok(Vec::new()),
    };
    let simulate = |lucky: bool| {
        let (mut board, mut board_move) = (campaign.board.clone(), board_move.clone());
        if let BoardMove::Blast { blast } = &mut board_move {
            let rolls_own_save =
                |id: FighterId| board.fighter(id).is_ok_and(|it| !matches!(it.who, StoredFighterKind::Card(_)));
            blast.targets.iter_mut().for_each(|(id, passed)| *passed = passed.or(rolls_own_save(*id).then_some(lucky)));
        }
        let dice = &mut |sides| if lucky { 1 } else { sides };
        let instructions = board.play(&pack, ActionId(Uuid::nil()), &board_move, dice)?.instructions;
        Result::<_>::Ok((board, instructions))
    };
    let (cases, mut forecasts) =
        ([(campaign.board.clone(), Vec::new()), simulate(false)?, simulate(true)?], Vec::new());
    for fighter in targets {
        let snapshot = expected_snapshot(account, fighter)?;
        let after = |(board, instructions): &(Board, Vec<(FighterId, SeatInstruction)>)| {
            let Some(snapshot) = &snapshot else {
                return Ok(board.fighter(fighter)?.vitals(&pack).map(|it| it.hit_points));
            };
            let own =
                instructions.iter().filter(|(id, _)| *id == fighter).map(|(_, it)| MasterMessage::Cue(it.clone()));
            snapshot.with_pack(|pack| {
                Some(
                    derive(pack, &after_messages(pack, &snapshot.hero, own.map(|it| (Uuid::nil(), it))))
                        .hit_points
                        .current,
                )
            })
        };
        let [before, least, most] = cases.each_ref().map(after);
        if let (Some(before), Some(least), Some(most)) = (before?, least?, most?) {
            forecasts.push(HitPointForecast { fighter, before, least, most });
        }
    }
    Ok(forecasts)
}

/// Returns a seat's last snapshot, as it will be once the messages in its outbox have arrived.
pub(super) fn expected_snapshot(account: &AccountTx, seat: FighterId) -> Result<Option<HeroSnapshot>> {
    let Some(SeatedHero { likeness: mut snapshot, reflects, .. }) = account.find(seat)? else { return Ok(None) };
    let mut messages = account.outbox::<MasterMessage>(seat.0)?;
    messages.drain(..messages.iter().position(|it| Some(it.id) == reflects).map_or(0, |last| last + 1));
    let recalled = Vec::from_iter(
        messages.iter().filter_map(|it| if let MasterMessage::Recall(id) = it.body { Some(id) } else { None }),
    );
    messages.retain(|it| !recalled.contains(&it.id));
    if !messages.is_empty() {
        for needed in messages.iter().flat_map(|it| &it.needs) {
            snapshot.homebrew.extend(snapshot.homebrew.iter().all(|it| it.id != needed.id).then(|| needed.clone()));
        }
        let messages = messages.into_iter().map(|it| (it.id.0, it.body));
        snapshot.hero = snapshot.with_pack(|pack| after_messages(pack, &snapshot.hero, messages))?;
    }
    Ok(Some(snapshot))
}

/// Any die that a message sets off counts as a 1, since only the player's device rolls it.
fn after_messages(pack: &Pack, hero: &Hero, messages: impl Iterator<Item = (Uuid, MasterMessage)>) -> Hero {
    let (mut hero, mut saves) = (hero.clone(), Vec::<SaveStake>::new());
    for (id, message) in messages {
        let actions = |orders: Vec<_>| Vec::from_iter(orders.iter().filter_map(|it| to_hero_action(it, id).ok()?));
        let actions = match message {
            MasterMessage::Cue(SeatInstruction::Order(order)) => actions(vec![order]),
            MasterMessage::Cue(SeatInstruction::Save(stake)) => {
                saves.push(stake);
                continue;
            }
            MasterMessage::Cue(SeatInstruction::Settle { call, passed: Some(passed) }) => actions(
                saves.extract_if(.., |it| it.call == Some(call)).flat_map(|it| stake_effects(&it, passed)).collect(),
            ),
            MasterMessage::Cue(SeatInstruction::Turn { round }) if hero.turn.round < round => vec![Action::NewTurn],
            MasterMessage::Cue(SeatInstruction::TurnOver { round }) if hero.turn.round == round => {
                vec![Action::EndTurn]
            }
            MasterMessage::Cue(SeatInstruction::EndFight) if hero.turn.round > 0 => vec![Action::EndFight],
            MasterMessage::Aid { aid, .. } => vec![Action::Receive { aid }],
            MasterMessage::Played { change, .. } => {
                hero = change.apply(pack, &hero, OnConflict::TakeChange).hero;
                continue;
            }
            _ => continue,
        };
        for action in actions {
            hero = apply(pack, &hero, &action, &mut |_| 1).map_or(hero, |it| it.hero);
        }
    }
    hero
}
