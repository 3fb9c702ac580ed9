//! Joins the board's fighters to their places on a scene, and counts their movement.

use std::collections::BTreeSet;

use taverna_api::{
    Result,
    ids::FighterId,
    map::{Body, Outline, PlannedCreature, Point, Scene},
};
use taverna_content::{EntryRef, stats::Size, units::Feet};
use taverna_core::AccountTx;
use taverna_map::{grid, history::Walk, region};
use taverna_rules::{
    Pack,
    fight::{Fighter, StoredFighterKind},
};

use crate::{
    host::Campaign,
    messages::MasterMessage,
    records::{QueuePolicy, Records},
};

/// The table does not know this of a player with a paper sheet.
const USUAL_BODY: Body = Body { size: Size::Medium, speed: Feet(30), darkvision: Feet(0) };

pub(super) struct Token<'a> {
    pub fighter: &'a Fighter,
    pub at: Point,
    pub size: Size,
}

impl Token<'_> {
    pub fn squares(&self, scene: &Scene) -> impl Iterator<Item = Point> + use<> {
        grid::squares_of(scene.grid, self.at, grid::span(self.size))
    }

    pub fn is_in(&self, scene: &Scene, ground: &[Outline]) -> bool {
        self.squares(scene).any(|it| region::contains(ground, it))
    }
}

pub(super) fn on_scene<'a>(pack: &Pack, campaign: &'a Campaign, scene: &Scene) -> Vec<Token<'a>> {
    let token = |fighter: &'a Fighter| {
        Some(Token { fighter, at: *scene.tokens.get(&fighter.id)?, size: size_of(pack, campaign, fighter)? })
    };
    campaign.board.fighters.iter().filter_map(token).collect()
}

/// A lair has no size, and so no token.
pub(super) fn size_of(pack: &Pack, campaign: &Campaign, fighter: &Fighter) -> Option<Size> {
    match &fighter.who {
        StoredFighterKind::Lair(_) => None,
        StoredFighterKind::Creature(entry) => Some(size_of_creature(pack, entry)),
        StoredFighterKind::Seat | StoredFighterKind::Card(_) => Some(body_of(pack, campaign, fighter).size),
    }
}

pub(super) fn size_of_creature(pack: &Pack, entry: &EntryRef) -> Size {
    pack.get(entry).and_then(|it| it.creature()).map_or(Size::Medium, |it| it.size)
}

pub(super) fn body_of(pack: &Pack, campaign: &Campaign, fighter: &Fighter) -> Body {
    match &fighter.who {
        StoredFighterKind::Creature(_) => fighter.vitals(pack).and_then(|it| it.body),
        _ => campaign.seat(fighter.id).ok().and_then(|seat| seat.vitals.as_ref()?.body),
    }
    .unwrap_or(USUAL_BODY)
}

/// Returns the planned creatures whose place no fighter on the board has taken.
pub(super) fn free_places<'a>(campaign: &Campaign, scene: &'a Scene) -> impl Iterator<Item = &'a PlannedCreature> {
    scene.planned.iter().filter(|it| it.taken_by.is_none_or(|id| campaign.board.fighter(id).is_err()))
}

pub(super) fn waiting<'a>(campaign: &Campaign, scene: &'a Scene) -> impl Iterator<Item = &'a PlannedCreature> {
    free_places(campaign, scene).filter(|it| !it.is_spent)
}

/// Returns the width in squares of a fighter or a planned creature.
pub(super) fn span_of(pack: &Pack, campaign: &Campaign, planned: &[PlannedCreature], id: FighterId) -> Option<i32> {
    let of_planned = || planned.iter().find(|it| it.id == id).map(|it| size_of_creature(pack, &it.creature));
    campaign.board.fighter(id).ok().and_then(|it| size_of(pack, campaign, it)).or_else(of_planned).map(grid::span)
}

/// This includes the tokens of fighters that have left the board, since an undo may bring them back.
pub(super) fn fogged(pack: &Pack, campaign: &Campaign, scene: &Scene) -> BTreeSet<FighterId> {
    let is_fogged = |&(id, at): &(&FighterId, &Point)| {
        let mut squares = grid::squares_of(scene.grid, *at, span_of(pack, campaign, &scene.planned, *id).unwrap_or(1));
        !squares.any(|it| region::contains(&scene.revealed, it))
    };
    scene.tokens.iter().filter(is_fogged).map(|(id, _)| *id).collect()
}

/// Returns what a move takes from a fighter's movement. Outside its own turn it is being pushed or put right.
pub(super) fn walk_of(campaign: &Campaign, fighter: FighterId, feet: Feet) -> Option<Walk> {
    let board = &campaign.board;
    let is_own_turn = board.round.is_some_and(|it| it > 0) && board.fighter(fighter).is_ok_and(|it| board.has_turn(it));
    (is_own_turn && feet.0 > 0).then(|| Walk { fighter, feet, turn: campaign.turn_mark() })
}

/// Takes a walk off a seated hero's sheet, or gives it back, as long as its turn lasts.
pub(super) fn charge(account: &AccountTx, campaign: &Campaign, walk: Option<Walk>, is_undone: bool) -> Result<()> {
    let Some(walk) = walk.filter(|it| it.turn == campaign.turn_mark()) else { return Ok(()) };
    let Ok(seat) = campaign.seat(walk.fighter) else { return Ok(()) };
    let feet = if is_undone { walk.feet.0.saturating_neg() } else { walk.feet.0 };
    account.enqueue(seat.outbox(), QueuePolicy::DropOldest, MasterMessage::Walked { feet }, Vec::new()).map(drop)
}
