//! Keeps the views of each scene that is on show, and gets them, their images and gestures to their viewers.

use std::collections::BTreeMap;

use taverna_api::{
    Error, Event, Result,
    ids::{CampaignId, FighterId, HeroId, PictureId, SceneId},
    map::{Gesture, MapView, MapViewer, Scene},
};
use taverna_core::AccountTx;
use taverna_map::{history::SceneHistory, region, scene::is_in_range};
use taverna_p2p::Connection;
use uuid::Uuid;

use super::{
    load_history,
    sights::{Onlookers, Sights},
    views::{ImageSources, Views, revealed_ground},
};
use crate::{
    host::Campaign,
    map_images::{BYTES_IN_A_BATCH, IMAGES_IN_A_BATCH, ImageJob, ImageSource},
    messages::WireMessage,
    records::{Records, fingerprint},
    state::{LiveState, PeerRole},
};

/// No map has more tiles and tokens than this.
const MAX_WANTED_IMAGES: usize = 500;

/// The views of one campaign's scene. Sight is worked out again only when the ground or an onlooker has changed.
pub(crate) struct ShownViews {
    ground: Ground,
    /// The fingerprint of everything else that the views were made from.
    made_from: Uuid,
    pictures: BTreeMap<FighterId, ImageSource>,
    /// The TV's view has no seat.
    views: BTreeMap<Option<FighterId>, SeatView>,
}

struct Ground {
    revision: Option<u32>,
    scene: Scene,
    history: SceneHistory,
    onlookers: Onlookers,
    sights: Sights,
    view: MapView,
    tiles: ImageSources,
}

struct SeatView {
    view: MapView,
    /// The hero that plays the seat on this device.
    hero: Option<HeroId>,
    message: Vec<u8>,
}

impl ShownViews {
    pub fn view(&self, seat: Option<FighterId>) -> Option<&MapView> {
        self.views.get(&seat).map(|it| &it.view)
    }

    /// Returns an image only if the viewer's map has it now.
    pub fn image(&self, account: &AccountTx, seat: Option<FighterId>, id: PictureId) -> Result<ImageJob> {
        let view = self.view(seat).ok_or(Error::PictureNotFound)?;
        let of_token = || self.pictures.get(&view.tokens.iter().find(|it| it.image == Some(id))?.fighter.id);
        self.ground.tiles.get(&id).or_else(of_token).ok_or(Error::PictureNotFound)?.load(account, id)
    }

    fn viewers(&self) -> impl Iterator<Item = MapViewer> {
        self.views.iter().filter_map(|(seat, it)| it.viewer(*seat))
    }
}

impl SeatView {
    /// An installed player's view has no viewer on this device.
    fn viewer(&self, seat: Option<FighterId>) -> Option<MapViewer> {
        seat.map_or(Some(MapViewer::Screen), |_| self.hero.map(MapViewer::Hero))
    }
}

/// Brings the views up to date, and tells each viewer on this device whose own has changed.
pub(crate) fn refresh(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    let mut earlier = std::mem::take(&mut state.maps.shown);
    for campaign in account.all::<Campaign>()?.into_iter().filter(|it| it.map.scene.is_some() && !it.binned) {
        let id = campaign.id;
        let views = refreshed(state, account, campaign, &mut earlier)?;
        state.maps.shown.extend(views.map(|it| (id, it)));
    }
    earlier.values().flat_map(ShownViews::viewers).for_each(|viewer| account.notify(Event::MapChanged { viewer }));
    Ok(())
}

fn refreshed(
    state: &LiveState,
    account: &AccountTx,
    mut campaign: Campaign,
    all_earlier: &mut BTreeMap<CampaignId, ShownViews>,
) -> Result<Option<ShownViews>> {
    let (pack, revision) = (campaign.pack(account)?, revision_of(account, &campaign)?);
    let pictures = pictures_of(state, account, &campaign);
    let made_from = |campaign: &Campaign| {
        let picture_ids = Vec::from_iter(pictures.iter().map(|(fighter, it)| (fighter, it.token_id())));
        let flags = (campaign.extras.health, campaign.browsers.blacked_out);
        fingerprint(&(&campaign.board, &campaign.chairs, &campaign.map, flags, picture_ids))
    };
    let is_same_scene = |it: &Ground| (Some(it.scene.id), it.revision) == (campaign.map.scene, revision);
    let (ground, earlier) = match all_earlier.remove(&campaign.id) {
        Some(same) if is_same_scene(&same.ground) && same.made_from == made_from(&campaign) => return Ok(Some(same)),
        Some(ShownViews { ground, views, .. }) => {
            let is_current =
                is_same_scene(&ground) && ground.onlookers == Onlookers::new(&pack, &campaign, &ground.scene);
            (is_current.then_some(ground), views)
        }
        None => Default::default(),
    };
    let surveyed = || super::shown(account, &campaign).map(|scene| survey(account, &mut campaign, scene));
    let Some(ground) = ground.map(Ok).or_else(surveyed).transpose()? else { return Ok(None) };
    let maker =
        Views { pack: &pack, campaign: &campaign, scene: &ground.scene, history: &ground.history, pictures: &pictures };
    let seats = campaign.seats().map(|it| (Some(it.id), it.local_hero()));
    let is_tv_on = !campaign.browsers.blacked_out && campaign.map.is_on_tv();
    let make = |(seat, hero)| {
        let view = maker.for_table(&ground.view, &ground.sights, seat);
        (seat, SeatView { message: WireMessage::Map(Some(Box::new(view.clone()))).to_bytes(), view, hero })
    };
    let views = BTreeMap::from_iter(seats.chain(is_tv_on.then_some((None, None))).map(make));
    for (some, others) in [(&views, &earlier), (&earlier, &views)] {
        let changed = some
            .iter()
            .filter(|(seat, it)| others.get(seat).is_none_or(|other| (&other.view, other.hero) != (&it.view, it.hero)));
        changed
            .filter_map(|(seat, it)| it.viewer(*seat))
            .for_each(|viewer| account.notify(Event::MapChanged { viewer }));
    }
    account.notify(Event::MapChanged { viewer: MapViewer::Master(campaign.id, ground.scene.id) });
    Ok(Some(ShownViews { made_from: made_from(&campaign), ground, pictures, views }))
}

/// Works out the sights. A hero may see more without any change to the scene, as when it gains darkvision.
fn survey(account: &AccountTx, campaign: &mut Campaign, mut scene: Scene) -> Result<Ground> {
    let pack = campaign.pack(account)?;
    let (sights, has_explored) = Sights::explore(&pack, campaign, &mut scene);
    if has_explored {
        super::store(account, campaign, scene.clone())?;
        campaign.save(account)?;
    }
    let ((view, tiles), onlookers) = (revealed_ground(&scene), Onlookers::new(&pack, campaign, &scene));
    let (revision, history) = (revision_of(account, campaign)?, load_history(account, campaign.id, scene.id)?);
    Ok(Ground { revision, scene, history, onlookers, sights, view, tiles })
}

fn revision_of(account: &AccountTx, campaign: &Campaign) -> Result<Option<u32>> {
    let mut all = super::revisions(account)?.into_iter();
    Ok(all.find(|&(owner, scene, _)| (owner, Some(scene)) == (campaign.id, campaign.map.scene)).map(|(.., it)| it))
}

fn pictures_of(state: &LiveState, account: &AccountTx, campaign: &Campaign) -> BTreeMap<FighterId, ImageSource> {
    let of_seats = campaign.seats().filter_map(|seat| {
        let source = match seat.device {
            None => ImageSource::Portrait(account.hero(seat.hero).ok()?.persona.portrait?),
            Some(_) => {
                state.browsers.portraits.get(&seat.id).map(|(id, jpeg)| ImageSource::SentPortrait(*id, jpeg.clone()))?
            }
        };
        Some((seat.id, source))
    });
    let of_creatures =
        campaign.board.fighters.iter().filter_map(|it| Some((it.id, ImageSource::Picture(campaign.picture_of(it)?))));
    of_seats.chain(of_creatures).collect()
}

pub(crate) fn master_view(
    state: &LiveState,
    account: &AccountTx,
    campaign: CampaignId,
    scene: SceneId,
) -> Result<MapView> {
    let (history, scene) = (load_history(account, campaign, scene)?, super::read(account, campaign, scene)?);
    let campaign: Campaign = account.get(campaign)?;
    let (pack, pictures) = (campaign.pack(account)?, pictures_of(state, account, &campaign));
    Ok(Views { pack: &pack, campaign: &campaign, scene: &scene, history: &history, pictures: &pictures }.for_master())
}

pub(crate) fn master_image(
    state: &LiveState,
    account: &AccountTx,
    campaign: CampaignId,
    id: PictureId,
) -> Result<ImageJob> {
    let mut pictures = pictures_of(state, account, &account.get(campaign)?).into_values();
    pictures.find(|it| it.token_id() == id).unwrap_or(ImageSource::Tile(id)).load(account, id)
}

pub(crate) fn send_updates(state: &LiveState) {
    for peer in state.peers.values() {
        let PeerRole::Player { campaign, seat, .. } = peer.role else { continue };
        match state.maps.shown.get(&campaign).and_then(|it| it.views.get(&Some(seat))) {
            Some(view) => peer.connection.send_latest((&WireMessage::Map(None)).into(), &view.message),
            None => WireMessage::Map(None).send(&peer.connection),
        }
    }
}

/// Sends the first few of the images that this seat may see. The player asks again for the others.
pub(crate) fn send_images(
    state: &LiveState,
    account: &AccountTx,
    connection: &Connection,
    (campaign, seat): (CampaignId, FighterId),
    wanted: &[PictureId],
) {
    let Some(shown) = state.maps.shown.get(&campaign) else { return };
    let (mut bytes, wanted) = (0, wanted.iter().take(MAX_WANTED_IMAGES));
    let has_room = |job: &ImageJob| {
        bytes += job.size();
        bytes - job.size() < BYTES_IN_A_BATCH
    };
    let jobs =
        wanted.filter_map(|id| shown.image(account, Some(seat), *id).ok()).take(IMAGES_IN_A_BATCH).take_while(has_room);
    state.maps.images.send_later(connection, jobs.collect());
}

/// Passes a gesture on to whoever may see it, and returns the events for the viewers on this device. `from` is `None`
/// for the master.
pub(crate) fn relay(
    state: &LiveState,
    campaign: CampaignId,
    scene: Option<SceneId>,
    from: Option<FighterId>,
    gesture: Gesture,
) -> Vec<Event> {
    let shown = state.maps.shown.get(&campaign).filter(|it| scene.is_none_or(|id| id == it.ground.scene.id));
    let (Gesture::Ping { at, .. } | Gesture::Drag { at, .. }) = gesture;
    let is_allowed = !matches!(gesture, Gesture::Drag { fighter, .. } if from.is_some_and(|seat| seat != fighter));
    let Some(shown) =
        shown.filter(|it| is_allowed && is_in_range(at) && (from.is_none() || it.views.contains_key(&from)))
    else {
        return Vec::new();
    };
    let may_see = |seat: Option<FighterId>, view: &MapView| match gesture {
        _ if seat.is_some() && seat == from => false,
        Gesture::Ping { .. } => true,
        Gesture::Drag { fighter, .. } => {
            view.tokens.iter().any(|it| it.fighter.id == fighter)
                && view.in_sight.iter().chain([&view.revealed]).all(|ground| region::contains(ground, at))
        }
    };
    for peer in state.peers.values() {
        if let PeerRole::Player { seat, .. } = peer.role
            && shown.view(Some(seat)).is_some_and(|view| may_see(Some(seat), view))
        {
            WireMessage::Gesture(gesture).send(&peer.connection);
        }
    }
    let here =
        shown.views.iter().filter(|(seat, it)| may_see(**seat, &it.view)).filter_map(|(seat, it)| it.viewer(*seat));
    let master = from.map(|_| MapViewer::Master(campaign, shown.ground.scene.id));
    here.chain(master).map(|viewer| Event::Gestured { viewer, gesture }).collect()
}
