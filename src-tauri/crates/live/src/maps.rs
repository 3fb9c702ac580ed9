//! The commands that any viewer of a map calls. Each goes to the master's scenes or to what a player was sent.

use std::collections::BTreeMap;

use taverna_api::{
    Error, Result,
    caller::Caller,
    ids::{CampaignId, FighterId, HeroId, PictureId, SceneId},
    map::{Gesture, MapView, MapViewer},
};
use taverna_core::{AccountTx, portraits};

use crate::{
    Live,
    guest::{self, map::ReceivedMaps},
    host::map::{self, ShownViews},
    map_images::{ImageJob, ImageMaker},
    network_loop,
    state::LiveState,
    with_state,
};
pub use crate::{
    guest::map::act,
    host::map::{edit, import, list, receive_part},
};

#[derive(Default)]
pub(crate) struct MapState {
    pub shown: BTreeMap<CampaignId, ShownViews>,
    pub images: ImageMaker,
    pub received: ReceivedMaps,
}

/// Where a viewer's map comes from.
pub(crate) enum MapOrigin {
    Master(CampaignId, SceneId),
    /// A seat at a table on this device, or with `None` its TV.
    Table(CampaignId, Option<FighterId>),
    OtherDevice(HeroId),
    Nowhere,
}

pub fn get(live: &Live, caller: Caller, viewer: MapViewer) -> Result<Option<MapView>> {
    network_loop::start(live);
    with_origin(live, caller, viewer, |state, account, origin| match origin {
        MapOrigin::Master(campaign, scene) => map::master_view(state, account, campaign, scene).map(Some),
        MapOrigin::Table(campaign, seat) => {
            map::refresh(state, account)?;
            Ok(state.maps.shown.get(&campaign).and_then(|it| it.view(seat)).cloned())
        }
        MapOrigin::OtherDevice(hero) => Ok(state.maps.received.view(hero).cloned()),
        MapOrigin::Nowhere => Ok(None),
    })
}

pub fn image(live: &Live, caller: Caller, viewer: MapViewer, id: PictureId) -> Result<String> {
    let (maker, job) = with_origin(live, caller, viewer, |state, account, origin| {
        let job = match origin {
            MapOrigin::Master(campaign, _) => map::master_image(state, account, campaign, id)?,
            MapOrigin::Table(campaign, seat) => {
                state.maps.shown.get(&campaign).ok_or(Error::PictureNotFound)?.image(account, seat, id)?
            }
            MapOrigin::OtherDevice(_) => {
                ImageJob::ready(id, state.maps.received.image(id).ok_or(Error::PictureNotFound)?)
            }
            MapOrigin::Nowhere => return Err(Error::PictureNotFound),
        };
        Ok((state.maps.images.clone(), job))
    })?;
    Ok(portraits::data_url(&maker.make(job)?))
}

pub fn gesture(live: &Live, caller: Caller, viewer: MapViewer, gesture: Gesture) -> Result<()> {
    let events = with_origin(live, caller, viewer, |state, _, origin| {
        Ok(match origin {
            MapOrigin::Master(campaign, scene) => map::relay(state, campaign, Some(scene), None, gesture),
            MapOrigin::Table(campaign, seat @ Some(_)) => map::relay(state, campaign, None, seat, gesture),
            MapOrigin::OtherDevice(hero) => {
                guest::map::send_gesture(state, hero, gesture);
                Vec::new()
            }
            MapOrigin::Table(_, None) | MapOrigin::Nowhere => Vec::new(),
        })
    })?;
    events.into_iter().for_each(|event| live.core.publish_without_waking(event));
    Ok(())
}

/// A browser is shown what is the master's, so the transaction is the owner's.
fn with_origin<T>(
    live: &Live,
    caller: Caller,
    viewer: MapViewer,
    work: impl FnOnce(&mut LiveState, &AccountTx, MapOrigin) -> Result<T>,
) -> Result<T> {
    let owner = live.core.owner(caller)?;
    with_state(live, Caller::Owner, |state, account| {
        let origin = match (viewer, caller) {
            _ if account.owner != owner => return Err(Error::SignedOut),
            (MapViewer::Master(campaign, scene), _) => MapOrigin::Master(campaign, scene),
            (MapViewer::Hero(hero), _) => guest::map::origin(account, hero)?,
            (MapViewer::Screen, Caller::Screen { campaign, .. }) => MapOrigin::Table(campaign, None),
            (MapViewer::Screen, _) => MapOrigin::Nowhere,
        };
        work(state, account, origin)
    })
}
