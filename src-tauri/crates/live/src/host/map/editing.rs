//! The master's commands for scenes.

use taverna_api::{
    Error, Event, Refusal, Result,
    caller::Caller,
    ids::{CampaignId, SceneId},
    map::{
        EditMap, MAX_SCENES, MAX_TOKENS, MapEdit, MapViewer, Scene, SceneCard, SceneEdit, SceneStepKind, TV_DIAGONALS,
    },
};
use taverna_core::AccountTx;
use taverna_map::{fog, grid, scene, walking};
use taverna_rules::creator::required_name;

use super::{OpenScene, SceneRecord, areas, encounters, sights::Sights, tokens};
use crate::{
    Live,
    host::Campaign,
    network_loop, read_state,
    records::{Records, part_key},
    with_state,
};

pub fn list(live: &Live, caller: Caller, campaign: CampaignId) -> Result<Vec<SceneCard>> {
    read_state(live, caller, |_, account| {
        let shown = account.get::<Campaign>(campaign)?.map.scene;
        let card = |Scene { id, name, binned, grid, size, picture, .. }| SceneCard {
            has_picture: picture.is_some(),
            id,
            name,
            binned,
            is_shown: shown == Some(id),
            squares: grid::square_count(grid, size),
        };
        Ok(super::all(account, campaign)?.0.into_iter().map(card).collect())
    })
}

/// A change to a scene is announced only to its viewers, so that a moving token refetches nothing else.
pub fn edit(live: &Live, caller: Caller, EditMap { id, campaign, scene: scene_id, edit }: EditMap) -> Result<()> {
    network_loop::start(live);
    with_state(live, caller, |_, account| {
        let mut campaign: Campaign = account.get(campaign)?;
        if !account.tx.mark_processed(campaign.id.0, id.0)? {
            return Ok(());
        }
        if !matches!(edit, MapEdit::Do(_) | MapEdit::Undo | MapEdit::Redo | MapEdit::Tv(_)) {
            account.notify(Event::LiveChanged);
        }
        let read = |campaign: &Campaign| super::read(account, campaign.id, scene_id);
        match edit {
            MapEdit::Create(name) => add(account, &mut campaign, scene::blank(scene_id, required_name(&name)?))?,
            MapEdit::Rename(name) => {
                let renamed = Scene { name: required_name(&name)?, ..read(&campaign)? };
                super::store(account, &mut campaign, renamed)?
            }
            MapEdit::Bin(binned) => {
                let scene = read(&campaign)?;
                if scene.binned && !binned {
                    check_room(account, campaign.id)?;
                }
                super::store(account, &mut campaign, Scene { binned, ..scene })?
            }
            MapEdit::Show(true) => {
                let scene = read(&campaign)?;
                show(account, &mut campaign, scene)?
            }
            MapEdit::Show(false) if campaign.map.scene != Some(scene_id) => {}
            MapEdit::Show(false) => campaign.take_map_back(account),
            MapEdit::Tv(settings) => {
                let mut corners = settings.framing.iter().flat_map(|it| [it.from, it.to]);
                if !corners.all(scene::is_in_range) || settings.diagonal.is_some_and(|it| !TV_DIAGONALS.contains(&it)) {
                    return Err(Refusal::OffTheMap.into());
                }
                if std::mem::replace(&mut campaign.map.tv, settings).is_off != settings.is_off {
                    account.notify(Event::LiveChanged);
                }
                account.notify(Event::MapChanged { viewer: MapViewer::Screen });
            }
            MapEdit::BringIn(encounter) => encounters::bring_in(account, &mut campaign, scene_id, id, encounter)?,
            MapEdit::Do(edit) => change(account, &mut campaign, scene_id, edit)?,
            MapEdit::Undo => cross_step(account, &mut campaign, scene_id, true)?,
            MapEdit::Redo => cross_step(account, &mut campaign, scene_id, false)?,
        }
        campaign.save(account)
    })
}

pub(super) fn check_room(account: &AccountTx, campaign: CampaignId) -> Result<()> {
    let count = super::all(account, campaign)?.0.iter().filter(|it| !it.binned).count();
    if count < MAX_SCENES { Ok(()) } else { Err(Refusal::TooManyScenes.into()) }
}

pub(super) fn add(account: &AccountTx, campaign: &mut Campaign, scene: Scene) -> Result<()> {
    if account.has::<SceneRecord>(part_key(campaign.id, scene.id))? {
        return Ok(());
    }
    check_room(account, campaign.id)?;
    super::store(account, campaign, scene)
}

fn show(account: &AccountTx, campaign: &mut Campaign, mut scene: Scene) -> Result<()> {
    campaign.take_map_back(account);
    (campaign.map.scene, scene.binned) = (Some(scene.id), false);
    if campaign.map.is_on_tv() {
        campaign.clear_tv();
    }
    Sights::explore(&*campaign.pack(account)?, campaign, &mut scene);
    super::store(account, campaign, scene)
}

fn change(account: &AccountTx, campaign: &mut Campaign, id: SceneId, edit: SceneEdit) -> Result<()> {
    scene::check_edit(&edit)?;
    let (pack, mut open) = (campaign.pack(account)?, OpenScene::load(account, campaign.id, id)?);
    let edit = match edit {
        SceneEdit::Plan { encounter, at } => {
            SceneEdit::Place { fighters: encounters::plan(account, campaign, &mut open.scene, encounter)?, at }
        }
        edit => edit,
    };
    let planned = Vec::from_iter(tokens::waiting(campaign, &open.scene).cloned());
    match &edit {
        SceneEdit::DrawArea { .. } => areas::remove_ended(campaign, &mut open.scene),
        // A token outlasts its fighter, which an undo on the board may bring back, until the room is needed.
        SceneEdit::Place { .. } if open.scene.tokens.len() > MAX_TOKENS / 2 => {
            let Scene { tokens, torches, planned, .. } = &mut open.scene;
            tokens.retain(|id, _| campaign.board.fighter(*id).is_ok() || planned.iter().any(|it| it.id == *id));
            torches.retain(|id| tokens.contains_key(id));
        }
        _ => {}
    }
    let mover = if let SceneEdit::Move { fighter, .. } = edit { Some(fighter) } else { None };
    let kind = scene::apply(&mut open.scene, edit, &|id| tokens::span_of(&pack, campaign, &planned, id))?;
    if kind == SceneStepKind::Fog && campaign.map.scene == Some(id) {
        let (_, is_seen_again) = Sights::explore(&pack, campaign, &mut open.scene);
        if is_seen_again && !fog::has_more(&open.before.revealed, &open.scene.revealed, open.scene.grid) {
            return Err(Refusal::InPlainSight.into());
        }
    }
    // The master is not stopped by walls.
    let walk = mover.filter(|_| campaign.map.scene == Some(id)).and_then(|fighter| {
        let (from, to) = (*open.before.tokens.get(&fighter)?, *open.scene.tokens.get(&fighter)?);
        let feet = walking::walk(&open.scene, from, to).unwrap_or(grid::feet_between(open.scene.grid, from, to));
        tokens::walk_of(campaign, fighter, feet)
    });
    tokens::charge(account, campaign, walk, false)?;
    open.commit(account, campaign, kind, None, walk)
}

fn cross_step(account: &AccountTx, campaign: &mut Campaign, id: SceneId, is_undo: bool) -> Result<()> {
    let mut open = OpenScene::load(account, campaign.id, id)?;
    let step = if is_undo {
        open.history.undo(&mut open.scene).ok_or(Error::NothingToUndo)
    } else {
        open.history.redo(&mut open.scene).ok_or(Error::NothingToRedo)
    };
    tokens::charge(account, campaign, step?.walk, is_undo)?;
    open.store(account, campaign)
}
