//! Shows the map's tiles and its tokens' pictures. They are fetched one at a time, so that a roll never waits for more
//! than one.

use std::{cell::LazyCell, rc::Rc};

use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{UnboundedSender, unbounded},
    future::LocalBoxFuture,
};
use taverna_api::{
    Event,
    ids::PictureId,
    map::{GetMapImage, MapView, MapViewer, TileView, TvFraming},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::shapes::placed;
use crate::client::{self, use_events};

thread_local! {
    static QUEUE: LazyCell<UnboundedSender<LocalBoxFuture<'static, ()>>> = LazyCell::new(|| {
        let (sender, receiver) = unbounded();
        spawn_local(receiver.for_each(|fetch| fetch));
        sender
    });
}

#[derive(PartialEq, Properties)]
pub struct TilesProps {
    pub viewer: MapViewer,
    pub view: Rc<MapView>,
    /// The part of the map that needs its full detail, if the overview is too coarse.
    pub detailed: Option<TvFraming>,
}

#[component]
pub fn Tiles(&TilesProps { viewer, ref view, detailed }: &TilesProps) -> Html {
    let is_needed = |tile: &&TileView| {
        detailed.is_some_and(|it| {
            tile.from.0 < it.to.0 && tile.to.0 > it.from.0 && tile.from.1 < it.to.1 && tile.to.1 > it.from.1
        })
    };
    let tile = |&TileView { image, from, to }: &TileView| {
        html! { <MapImage key={format!("{} {}", from.0, from.1)} {viewer} {image} class="map-tile" style={placed(view.size, from, to)} /> }
    };
    html! {
        <>
            <div data-testid="overview">{ for view.overview.iter().map(tile) }</div>
            <div data-testid="detail">{ for view.detail.iter().filter(is_needed).map(tile) }</div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub viewer: MapViewer,
    pub image: PictureId,
    pub class: &'static str,
    #[prop_or_default]
    pub style: Option<AttrValue>,
}

/// The last image stays until its replacement has arrived.
#[component]
pub fn MapImage(&Props { viewer, image, class, ref style }: &Props) -> Html {
    let (url, attempt, has_failed) = (use_state(|| None::<AttrValue>), use_state(|| 0_u32), use_mut_ref(|| false));
    let (set_url, failure) = (url.setter(), has_failed.clone());
    use_effect_with((viewer, image, *attempt), move |_| {
        let is_wanted = Rc::new(());
        let still_wanted = Rc::downgrade(&is_wanted);
        let fetch = async move {
            if still_wanted.strong_count() > 0 {
                let result = client::call_command(&GetMapImage { viewer, image }).await;
                failure.replace(result.map(|it| set_url.set(Some(it.into()))).is_err());
            }
        };
        QUEUE.with(|queue| drop(queue.unbounded_send(fetch.boxed_local())));
        move || drop(is_wanted)
    });
    // An image may still be on its way from the master's device.
    use_events(move |event| {
        if matches!(event, Event::MapChanged { .. } | Event::Resumed) && has_failed.take() {
            attempt.set(attempt.wrapping_add(1));
        }
    });
    html! { if let Some(src) = &*url { <img {class} {src} {style} alt="" draggable="false" /> } }
}
