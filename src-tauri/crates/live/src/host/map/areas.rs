//! Which areas are still on a scene, and whom they reach.

use taverna_api::{
    Result,
    ids::{ActionId, FighterId},
    live::strikes::Strike,
    map::{AreaLife, PlacedArea, Point, Scene, SpellArea, Template, TurnMark},
};
use taverna_content::{AreaShape, units::Feet};
use taverna_core::AccountTx;
use taverna_map::{
    areas,
    geometry::{direction, step},
    grid, walking,
    walls::Obstacles,
};
use taverna_rules::Pack;

use super::tokens::{self, Token};
use crate::host::{Campaign, scene::visible_fighter};

/// A spell that lasts no longer than this is over once its fight is.
const ROUNDS_IN_A_MINUTE: u32 = 10;

/// Returns the areas that have not ended, each where it now is.
pub(super) fn current<'a>(
    campaign: &Campaign,
    scene: &'a Scene,
) -> impl Iterator<Item = (ActionId, &'a PlacedArea, Template)> {
    scene.areas.iter().filter(|(_, area)| lasts(campaign, area)).filter_map(|(id, area)| {
        let bearer = area.by.filter(|id| campaign.board.fighter(*id).is_ok()).and_then(|id| scene.tokens.get(&id));
        let origin = if area.is_aura { *bearer? } else { area.template.origin };
        Some((*id, area, Template { origin, ..area.template }))
    })
}

pub(super) fn remove_ended(campaign: &Campaign, scene: &mut Scene) {
    let kept = Vec::from_iter(current(campaign, scene).map(|(id, ..)| id));
    scene.areas.retain(|id, _| kept.contains(id));
}

fn lasts(campaign: &Campaign, area: &PlacedArea) -> bool {
    match (area.life, &area.spell, area.by) {
        (AreaLife::Aimed(turn), ..) => turn == campaign.turn_mark(),
        (AreaLife::Cast(turn), Some(spell), Some(caster)) => spell_lasts(campaign, spell, caster, turn),
        _ => true,
    }
}

fn spell_lasts(campaign: &Campaign, spell: &SpellArea, caster: FighterId, cast_in: TurnMark) -> bool {
    let now = campaign.turn_mark();
    match (cast_in.round, now.round) {
        _ if spell.is_on_sheet => campaign.seat(caster).ok().and_then(|it| it.vitals.as_ref()).is_some_and(|vitals| {
            vitals.concentration.as_ref() == Some(&spell.name)
                || vitals.states.iter().any(|(it, _)| it.id == spell.spell)
        }),
        _ if spell.rounds == 0 => {
            cast_in == now && (now.round.is_some() || campaign.board.strikes.iter().any(|it| it.by == caster))
        }
        (Some(first), Some(round)) if cast_in.fight == now.fight => round.saturating_sub(first) < spell.rounds,
        (Some(_), _) => spell.rounds > ROUNDS_IN_A_MINUTE,
        (None, _) => true,
    }
}

/// Returns the tokens with a square in the area that no wall shields from its origin, or that it spreads to.
pub(super) fn inside<'a, 'b>(
    scene: &Scene,
    obstacles: &Obstacles,
    (area, template): (&PlacedArea, Template),
    tokens: &'a [Token<'b>],
) -> Vec<&'a Token<'b>> {
    let starts_at_caster = area.is_aura || area.spell.as_ref().is_some_and(|it| it.starts_at_caster);
    let source = source(scene, area, template, starts_at_caster);
    let is_covered = |square: Point| areas::covers(scene.grid, template, square);
    let turns_corners = area.spell.as_ref().is_some_and(|it| it.turns_corners);
    let flooded = if turns_corners { walking::flood(scene, obstacles, source, is_covered) } else { Vec::new() };
    let is_flooded = |square: Point| flooded.iter().any(|it| grid::feet_between(scene.grid, *it, square).0 == 0);
    let is_reached = |square: Point| is_covered(square) && (!obstacles.block(source, square) || is_flooded(square));
    let others = tokens.iter().filter(|it| !(starts_at_caster && area.by == Some(it.fighter.id)));
    others.filter(|it| it.squares(scene).any(is_reached)).collect()
}

/// An origin is often a corner of the grid, and so may lie on a wall. It then counts as being on its caster's side.
fn source(scene: &Scene, area: &PlacedArea, template: Template, starts_at_caster: bool) -> Point {
    let caster = area.by.and_then(|id| scene.tokens.get(&id)).copied();
    let is_directed = matches!(template.shape, AreaShape::Cone | AreaShape::Line);
    match caster {
        Some(caster) if starts_at_caster => caster,
        _ => {
            let toward = caster.filter(|_| !is_directed).unwrap_or(template.toward);
            step(template.origin, direction(template.origin, toward), grid::length(scene.grid, Feet(1)), 0.0)
        }
    }
}

/// Gives a seat's strike the targets that its spell's area reaches, including those that the player cannot see. In a
/// revision, the player has the last word on the creatures that are in its order.
pub(in crate::host) fn aim_strike(
    account: &AccountTx,
    campaign: &Campaign,
    strike: &mut Strike,
    is_revised: bool,
) -> Result<()> {
    let Some(scene) = super::shown(account, campaign).filter(|_| strike.attack.is_none()) else { return Ok(()) };
    let is_its_area = |(_, area, _): &(ActionId, &PlacedArea, Template)| {
        (area.by, area.spell.as_ref().map(|it| &it.name)) == (Some(strike.by), strike.with.as_ref())
            && strike.with.is_some()
            && (area.life == AreaLife::Cast(campaign.turn_mark()) || strike.targets.is_empty())
    };
    let Some((_, area, template)) = current(campaign, &scene).find(is_its_area) else { return Ok(()) };
    let pack: &Pack = &*campaign.pack(account)?;
    let all = tokens::on_scene(pack, campaign, &scene);
    // A caster's aura spares the party, and a creature that is down has nothing left to lose.
    let is_target = |it: &&Token| if it.fighter.is_in_party() { !area.is_aura } else { !it.fighter.is_down(pack) };
    let reached = inside(&scene, &Obstacles::of(&scene), (area, template), &all);
    let can_be_named = |it: &&Token| !it.fighter.is_in_party() && visible_fighter(pack, campaign, it.fighter).is_some();
    strike.targets.retain(|_| is_revised);
    let added = reached.into_iter().filter(is_target).filter(|it| !(is_revised && can_be_named(it)));
    strike.targets.extend(added.map(|it| it.fighter.id));
    Ok(())
}
