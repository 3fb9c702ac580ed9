//! What a seated player may do on the map that is on show.

use taverna_api::{
    Error, Event, Refusal, Result,
    ids::{ActionId, FighterId, SceneId},
    map::{AreaLife, Door, DoorState, MapAction, MapViewer, PlacedArea, Point, Scene, SceneStepKind, SpellArea},
};
use taverna_content::AreaShape;
use taverna_core::AccountTx;
use taverna_map::{
    fog,
    geometry::{distance_to_segment, midpoint},
    grid, scene, walking,
    walls::Obstacles,
};

use super::{OpenScene, areas, tokens};
use crate::{
    host::{Campaign, player_messages::json_size},
    records::derive_id,
};

const MAX_SPELL_BYTES: usize = 2048;

/// Applies an action, or notes why it is refused. `spell` is what the player's device knows of a spell that is aimed.
pub(in crate::host) fn receive_action(
    account: &AccountTx,
    campaign: &mut Campaign,
    seat: FighterId,
    (id, scene): (ActionId, SceneId),
    action: MapAction,
    spell: Option<SpellArea>,
) -> Result<()> {
    let refusal = match act(account, campaign, seat, scene, action, spell) {
        Ok(()) => None,
        Err(Error::Refused { why }) => Some(why),
        Err(Error::TableNotFound | Error::DataDamaged { .. }) => Some(Refusal::MapChanged),
        Err(error) => return Err(error),
    };
    campaign.map.answers.insert(seat, (id, refusal));
    account.notify(Event::MapChanged { viewer: MapViewer::Master(campaign.id, scene) });
    Ok(())
}

fn act(
    account: &AccountTx,
    campaign: &mut Campaign,
    seat: FighterId,
    scene: SceneId,
    action: MapAction,
    spell: Option<SpellArea>,
) -> Result<()> {
    let shown = campaign.map.scene.filter(|it| *it == scene).ok_or(Refusal::MapChanged)?;
    let mut open = OpenScene::load(account, campaign.id, shown)?;
    let span = tokens::span_of(&*campaign.pack(account)?, campaign, &[], seat).ok_or(Refusal::NoToken)?;
    let (scene, by) = (&mut open.scene, Some(seat));
    let token = scene.tokens.get(&seat).copied().ok_or(Refusal::NoToken);
    match action {
        MapAction::Move { to } => {
            let to = grid::snap_within(scene.grid, scene.size, in_range(to)?, span);
            let feet = walking::walk(scene, token?, to).ok_or(Refusal::WallInTheWay)?;
            let walk = tokens::walk_of(campaign, seat, feet);
            scene.tokens.insert(seat, to);
            tokens::charge(account, campaign, walk, false)?;
            open.commit(account, campaign, SceneStepKind::Move, by, walk)
        }
        MapAction::UndoMove => {
            let undone = open.history.undo_own_move(scene, seat).ok_or(Refusal::MapChanged)?;
            tokens::charge(account, campaign, undone.walk, true)?;
            open.store(account, campaign)
        }
        MapAction::Door { ends, open: opens } => {
            use_door(scene, (token?, span), ends, opens)?;
            open.commit(account, campaign, SceneStepKind::Door, by, None)
        }
        MapAction::Torch { on } => {
            scene.torches.retain(|it| *it != seat);
            scene.torches.extend(on.then_some(seat));
            open.commit(account, campaign, SceneStepKind::Light, by, None)
        }
        MapAction::Aim { from, to, .. } => {
            let spell = spell.filter(is_plausible).ok_or(Refusal::OffTheMap)?;
            let caster = spell.starts_at_caster.then_some(token).transpose()?.map(|at| (at, span));
            let template = taverna_map::areas::aim(scene.grid, spell.area, caster, in_range(from)?, in_range(to)?);
            let (is_aura, life) = (is_aura(&spell), AreaLife::Aimed(campaign.turn_mark()));
            areas::remove_ended(campaign, scene);
            scene.areas.insert(aim_id(seat), PlacedArea { template, by, is_aura, spell: Some(spell), life });
            super::store(account, campaign, open.scene)
        }
        MapAction::CancelAim => {
            scene.areas.remove(&aim_id(seat));
            super::store(account, campaign, open.scene)
        }
    }
}

/// Leaves a spell's area where it was aimed, or around the caster if it is an aura. It replaces that of an earlier
/// casting, unless the two can last side by side.
pub(in crate::host) fn receive_cast(
    account: &AccountTx,
    campaign: &mut Campaign,
    seat: FighterId,
    id: ActionId,
    spell: SpellArea,
) -> Result<()> {
    let Some(mut scene) = super::shown(account, campaign).filter(|_| is_plausible(&spell)) else { return Ok(()) };
    let is_this_spell = |area: &PlacedArea| area.spell.as_ref().is_some_and(|it| it.spell == spell.spell);
    areas::remove_ended(campaign, &mut scene);
    let aimed = scene.areas.remove(&aim_id(seat)).filter(is_this_spell).map(|it| it.template);
    let around = scene.tokens.get(&seat).filter(|_| is_aura(&spell));
    let template = aimed.or(around.map(|&at| taverna_map::areas::aim(scene.grid, spell.area, Some((at, 1)), at, at)));
    if spell.is_on_sheet || spell.rounds == 0 {
        scene.areas.retain(|_, it| !(it.by == Some(seat) && is_this_spell(it)));
    }
    let (is_aura, life) = (is_aura(&spell), AreaLife::Cast(campaign.turn_mark()));
    scene.areas.extend(
        template.map(|template| (id, PlacedArea { template, by: Some(seat), is_aura, spell: Some(spell), life })),
    );
    match super::store(account, campaign, scene) {
        Err(Error::Refused { .. }) => Ok(()),
        stored => stored,
    }
}

fn use_door(scene: &mut Scene, (at, span): (Point, i32), ends: (Point, Point), opens: bool) -> Result<(), Refusal> {
    let is_known = |it: &Door| it.ends == ends && fog::touches(&scene.revealed, scene.grid.square, ends);
    let index = scene.doors.iter().position(is_known).ok_or(Refusal::NoSuchDoor)?;
    let door = scene.doors.remove(index);
    let reach = f64::from(scene.grid.square) * (f64::from(span) / 2.0 + 1.1);
    let middle = midpoint(ends);
    if distance_to_segment(at, ends) > reach || Obstacles::of(scene).block(at, middle) {
        return Err(Refusal::DoorTooFar);
    } else if door.state == DoorState::Locked {
        return Err(Refusal::DoorLocked);
    }
    scene.doors.insert(index, Door { ends, state: if opens { DoorState::Open } else { DoorState::Closed } });
    Ok(())
}

fn in_range(point: Point) -> Result<Point, Refusal> {
    scene::is_in_range(point).then_some(point).ok_or(Refusal::OffTheMap)
}

fn is_plausible(spell: &SpellArea) -> bool {
    json_size(spell) <= MAX_SPELL_BYTES
}

fn is_aura(spell: &SpellArea) -> bool {
    spell.starts_at_caster && spell.rounds > 0 && matches!(spell.area.0, AreaShape::Sphere | AreaShape::Cylinder)
}

/// A seat aims one spell at a time.
fn aim_id(seat: FighterId) -> ActionId {
    derive_id(seat.0, "aim")
}
