//! Keeps one viewer's map up to date.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use taverna_api::{
    Event,
    map::{Gesture, GetMap, MapView, MapViewer, SendGesture},
};
use yew::prelude::*;

use crate::client::{self, use_events, use_last_good, use_query};

/// How long a ping stays, and how long a dragged token waits for more news before it goes back.
const GESTURE_MS: u32 = 2500;

#[derive(Clone, PartialEq)]
pub struct MapHandle {
    pub viewer: MapViewer,
    pub view: Rc<MapView>,
    /// The latest ping, and the token that someone else is dragging.
    pub ping: UseStateHandle<Option<Gesture>>,
    pub drag: Option<Gesture>,
}

impl html::ImplicitClone for MapHandle {}

impl MapHandle {
    /// Nobody waits for a gesture, so one that fails is dropped.
    pub fn send(&self, gesture: Gesture) {
        client::send_query(SendGesture { viewer: self.viewer, gesture }, drop);
    }
}

/// Returns `None` while the map is loading, and while the viewer is being shown none.
#[hook]
pub fn use_map(viewer: MapViewer) -> Option<MapHandle> {
    let (query, ping, drag) = (use_query(GetMap { viewer }, 0), use_state_eq(|| None), use_state_eq(|| None));
    let answer = use_last_good(&query);
    let view = use_memo(answer, |answer| answer.as_deref().cloned().flatten().map(Rc::new));
    // A scene that is on show is kept up to date by the table. Any other follows the board by itself.
    let follows_board = (*view).as_ref().is_none_or(|it| it.master.as_ref().is_some_and(|it| !it.is_shown));
    let (set_ping, set_drag) = (ping.setter(), drag.setter());
    use_events(move |event| match *event {
        Event::MapChanged { viewer: changed } if changed == viewer => query.refetch.emit(()),
        Event::LiveChanged if follows_board => query.refetch.emit(()),
        Event::Resumed => query.refetch.emit(()),
        Event::Gestured { viewer: told, gesture } if told == viewer => match gesture {
            Gesture::Ping { .. } => set_ping.set(Some(gesture)),
            Gesture::Drag { .. } => set_drag.set(Some(gesture)),
        },
        _ => {}
    });
    use_expiry(&ping);
    use_expiry(&drag);
    let (places, set_drag) =
        ((*view).as_ref().map(|it| Vec::from_iter(it.tokens.iter().map(|it| it.at))), drag.setter());
    use_effect_with(places, move |_| set_drag.set(None));
    let is_for_viewer = |view: &Rc<MapView>| !matches!(viewer, MapViewer::Master(_, scene) if scene != view.scene);
    Some(MapHandle { viewer, view: (*view).clone().filter(is_for_viewer)?, ping, drag: *drag })
}

#[hook]
fn use_expiry(gesture: &UseStateHandle<Option<Gesture>>) {
    let setter = gesture.setter();
    use_effect_with(**gesture, move |gesture| {
        let timer = gesture.map(|_| Timeout::new(GESTURE_MS, move || setter.set(None)));
        move || drop(timer)
    });
}
