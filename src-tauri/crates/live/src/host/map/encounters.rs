//! The places that a scene keeps for an encounter's creatures.

use taverna_api::{
    Refusal, Result,
    ids::{ActionId, FighterId, NoteId, SceneId},
    live::board::{BoardMove, Foes},
    map::{PlannedCreature, Scene},
};
use taverna_core::AccountTx;
use taverna_rules::fight::Board;
use uuid::Uuid;

use super::tokens;
use crate::host::{Campaign, import_export, moves};

/// Replaces the encounter's planned creatures, and returns the ids of the new ones.
pub(super) fn plan(
    account: &AccountTx,
    campaign: &Campaign,
    scene: &mut Scene,
    encounter: NoteId,
) -> Result<Vec<FighterId>> {
    for old in Vec::from_iter(scene.planned.extract_if(.., |it| it.encounter == encounter)) {
        scene.tokens.remove(&old.id);
    }
    let foes = import_export::read_note(account, campaign.id, encounter)?.foes;
    let creatures = foes.into_iter().flat_map(|(creature, count)| std::iter::repeat_n(creature, count.into()));
    let new = |creature| PlannedCreature {
        id: FighterId(Uuid::new_v4()),
        creature,
        encounter,
        taken_by: None,
        is_spent: false,
    };
    let first = scene.planned.len();
    scene.planned.extend(creatures.map(new));
    Ok(scene.planned.iter().skip(first).map(|it| it.id).collect())
}

/// Adds to the board the creatures that are waiting on this scene.
pub(super) fn bring_in(
    account: &AccountTx,
    campaign: &mut Campaign,
    scene: SceneId,
    id: ActionId,
    encounter: NoteId,
) -> Result<()> {
    let (scene, mut foes) = (super::read(account, campaign.id, scene)?, Foes::new());
    for planned in tokens::waiting(campaign, &scene).filter(|it| it.encounter == encounter) {
        match foes.iter_mut().find(|(creature, _)| *creature == planned.creature) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => foes.push((planned.creature.clone(), 1)),
        }
    }
    if foes.is_empty() {
        return Err(Refusal::NoSuchFighter.into());
    }
    let lair =
        import_export::read_note(account, campaign.id, encounter).ok().map(|it| it.lair).filter(|it| !it.is_empty());
    let add = BoardMove::Add { foes, name: String::new(), hidden: false, grouped: true, lair, note: Some(encounter) };
    moves::apply_move(account, campaign, id, &add).map(drop)
}

/// Keeps the scenes in step with a move, which has turned the campaign's board into `board`.
pub(in crate::host) fn follow_board(
    account: &AccountTx,
    campaign: &mut Campaign,
    board_move: &BoardMove,
    board: &Board,
) -> Result<()> {
    match *board_move {
        BoardMove::Add { note: Some(encounter), .. } => seat_new_creatures(account, campaign, board, encounter),
        BoardMove::End | BoardMove::Remove { .. } => mark_places_spent(account, campaign, board),
        BoardMove::Hide { fighter, hidden: false } => {
            campaign.map.left_in_fog.remove(&fighter);
            Ok(())
        }
        _ => Ok(()),
    }
}

fn mark_places_spent(account: &AccountTx, campaign: &mut Campaign, board: &Board) -> Result<()> {
    for mut scene in super::all(account, campaign.id)?.0 {
        let has_left = |id: FighterId| campaign.board.fighter(id).is_ok() && board.fighter(id).is_err();
        let left = scene.planned.iter_mut().filter(|it| it.taken_by.is_some_and(has_left));
        if left.map(|it| it.is_spent = true).count() > 0 {
            super::store(account, campaign, scene)?;
        }
    }
    Ok(())
}

/// Gives the creatures that an encounter has added to `board` the places that any scene has kept for them.
fn seat_new_creatures(account: &AccountTx, campaign: &mut Campaign, board: &Board, encounter: NoteId) -> Result<()> {
    let before = std::mem::replace(&mut campaign.board, board.clone());
    for mut scene in super::all(account, campaign.id)?.0 {
        let mut free =
            Vec::from_iter(tokens::free_places(campaign, &scene).filter(|it| it.encounter == encounter).cloned());
        if free.is_empty() {
            continue;
        }
        for fighter in board.fighters.iter().filter(|it| before.fighter(it.id).is_err()) {
            let Some(index) = free.iter().position(|it| Some(&it.creature) == fighter.creature()) else { continue };
            let place = free.remove(index).id;
            scene.tokens.extend(scene.tokens.get(&place).map(|at| (fighter.id, *at)));
            for planned in scene.planned.iter_mut().filter(|it| it.id == place) {
                planned.is_spent = false;
                planned.taken_by.replace(fighter.id).and_then(|earlier| scene.tokens.remove(&earlier));
            }
        }
        super::store(account, campaign, scene)?;
    }
    campaign.board = before;
    Ok(())
}
