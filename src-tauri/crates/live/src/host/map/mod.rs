//! The master's side of the battle map: the stored scenes, and the one that is on show.

mod areas;
mod editing;
mod encounters;
mod importing;
mod players;
mod publishing;
mod sights;
mod tokens;
mod views;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use areas::aim_strike;
pub use editing::{edit, list};
pub(super) use encounters::follow_board;
pub(crate) use importing::PendingSceneFile;
pub use importing::{import, receive_part};
pub(super) use players::{receive_action, receive_cast};
pub(crate) use publishing::{ShownViews, master_image, master_view, refresh, relay, send_images, send_updates};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Refusal, Result,
    ids::{ActionId, CampaignId, FighterId, SceneId},
    map::{MapViewer, Scene, SceneStepKind, TurnMark, TvSettings},
};
use taverna_archive::SceneFile;
use taverna_core::AccountTx;
use taverna_map::history::{SceneHistory, Walk};

use super::Campaign;
use crate::records::{Record, Records, part_key, part_revisions};

/// What is on show. It names seats, so like them it stays on this device.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ShownMap {
    pub scene: Option<SceneId>,
    tv: TvSettings,
    /// The tokens that are under the fog. The table is told no more of such a creature than of a hidden one.
    fogged: BTreeSet<FighterId>,
    /// The creatures that were under the fog of a scene when it was taken back. They count as hidden until the master
    /// says otherwise, or they have a token on the scene that is on show.
    pub left_in_fog: BTreeSet<FighterId>,
    /// Each player's latest action, and why it was refused if it was.
    answers: BTreeMap<FighterId, (ActionId, Option<Refusal>)>,
}

impl ShownMap {
    pub fn conceals(&self, fighter: FighterId) -> bool {
        self.fogged.contains(&fighter) || self.left_in_fog.contains(&fighter)
    }

    pub fn is_on_tv(&self) -> bool {
        self.scene.is_some() && !self.tv.is_off
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SceneRecord {
    campaign: CampaignId,
    scene: Scene,
}

#[derive(Serialize, Deserialize)]
struct HistoryRecord {
    key: String,
    history: SceneHistory,
}

impl Record for SceneRecord {
    const KIND: &'static str = "scene";

    fn key(&self) -> String {
        part_key(self.campaign, self.scene.id)
    }
}

impl Record for HistoryRecord {
    const KIND: &'static str = "scene-history";

    fn key(&self) -> String {
        self.key.clone()
    }
}

/// A scene that is being changed, with its history.
struct OpenScene {
    before: Scene,
    scene: Scene,
    history: SceneHistory,
}

impl OpenScene {
    fn load(account: &AccountTx, campaign: CampaignId, id: SceneId) -> Result<Self> {
        let scene = read(account, campaign, id)?;
        Ok(Self { before: scene.clone(), scene, history: load_history(account, campaign, id)? })
    }

    /// Stores the change as one step, together with whatever it lets the heroes see.
    fn commit(
        mut self,
        account: &AccountTx,
        campaign: &mut Campaign,
        kind: SceneStepKind,
        by: Option<FighterId>,
        walk: Option<Walk>,
    ) -> Result<()> {
        if campaign.map.scene == Some(self.scene.id) {
            sights::Sights::explore(&*campaign.pack(account)?, campaign, &mut self.scene);
        }
        self.history.record(kind, &self.before, &self.scene, by, walk);
        self.store(account, campaign)
    }

    fn store(self, account: &AccountTx, campaign: &mut Campaign) -> Result<()> {
        account.put(&HistoryRecord { key: part_key(campaign.id, self.scene.id), history: self.history })?;
        store(account, campaign, self.scene)
    }
}

pub(crate) fn read(account: &AccountTx, campaign: CampaignId, id: SceneId) -> Result<Scene> {
    let scene = account.get::<SceneRecord>(part_key(campaign, id))?.scene;
    Ok(taverna_map::scene::check(&scene).map(|()| scene)?)
}

/// Returns the scene that is on show, unless it cannot be read.
fn shown(account: &AccountTx, campaign: &Campaign) -> Option<Scene> {
    read(account, campaign.id, campaign.map.scene?).ok()
}

fn load_history(account: &AccountTx, campaign: CampaignId, id: SceneId) -> Result<SceneHistory> {
    Ok(account.find::<HistoryRecord>(part_key(campaign, id))?.map(|it| it.history).unwrap_or_default())
}

/// Returns a campaign's readable scenes, the oldest first, and the number of unreadable ones.
fn all(account: &AccountTx, campaign: CampaignId) -> Result<(Vec<Scene>, u32)> {
    let (records, unreadable) = account.all_with_prefix::<SceneRecord>(campaign)?;
    let (valid, invalid): (Vec<_>, Vec<_>) =
        records.into_iter().map(|it| it.scene).partition(|it| taverna_map::scene::check(it).is_ok());
    Ok((valid, unreadable + invalid.len() as u32))
}

/// Stores a scene. The caller then saves the campaign, whose fogged creatures follow the scene.
fn store(account: &AccountTx, campaign: &mut Campaign, scene: Scene) -> Result<()> {
    taverna_map::scene::check(&scene)?;
    if campaign.map.scene == Some(scene.id) && scene.binned {
        campaign.take_map_back(account);
    } else if campaign.map.scene == Some(scene.id) {
        let fogged = tokens::fogged(&*campaign.pack(account)?, campaign, &scene);
        let placed = campaign.map.left_in_fog.extract_if(.., |id| scene.tokens.contains_key(id)).count();
        if placed > 0 || fogged != campaign.map.fogged {
            account.notify(Event::LiveChanged);
        }
        campaign.map.fogged = fogged;
    }
    account.notify(Event::MapChanged { viewer: MapViewer::Master(campaign.id, scene.id) });
    account.put(&SceneRecord { campaign: campaign.id, scene })
}

/// Returns the campaign's scenes for an export, and the number of those that cannot be read.
pub(super) fn files(account: &AccountTx, campaign: CampaignId) -> Result<(Vec<SceneFile>, u32)> {
    let (scenes, unreadable) = all(account, campaign)?;
    let with_history = |scene: Scene| Ok(SceneFile { history: load_history(account, campaign, scene.id)?, scene });
    Ok((scenes.into_iter().map(with_history).collect::<Result<_>>()?, unreadable))
}

/// Stores a scene from a file or another device. One that exists keeps its own history, in which this is one more step.
pub(crate) fn receive(
    account: &AccountTx,
    campaign: CampaignId,
    SceneFile { scene, history }: SceneFile,
) -> Result<()> {
    let mut campaign: Campaign = account.get(campaign)?;
    let open = match OpenScene::load(account, campaign.id, scene.id) {
        Ok(mut open) => {
            open.history.record(SceneStepKind::Replace, &open.before, &scene, None, None);
            OpenScene { scene, ..open }
        }
        Err(_) => OpenScene { before: scene.clone(), scene, history },
    };
    open.store(account, &mut campaign)?;
    account.notify(Event::LiveChanged);
    campaign.save(account)
}

/// Returns each scene's ids, with a revision that changes whenever the scene may have changed.
pub(crate) fn revisions(account: &AccountTx) -> Result<Vec<(CampaignId, SceneId, u32)>> {
    part_revisions::<SceneRecord, _>(account)
}

impl Campaign {
    fn take_map_back(&mut self, account: &AccountTx) {
        let creatures = self.board.fighters.iter().filter(|it| it.creature().is_some()).map(|it| it.id);
        let left_in_fog = creatures.filter(|id| self.map.conceals(*id)).collect();
        let shown = self.map.scene.map(|scene| Event::MapChanged { viewer: MapViewer::Master(self.id, scene) });
        shown.into_iter().chain([Event::LiveChanged]).for_each(|it| account.notify(it));
        self.map = ShownMap { tv: TvSettings { framing: None, ..self.map.tv }, left_in_fog, ..ShownMap::default() };
    }

    fn turn_mark(&self) -> TurnMark {
        TurnMark { fight: self.board.fight.id, round: self.board.round, group: self.board.turn }
    }
}
