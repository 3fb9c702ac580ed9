use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::host::{CONNECTION_EVENT, is_cut_off};

/// Returns whether a page that a master's device serves has lost that device.
#[hook]
pub fn use_is_cut_off() -> bool {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listen =
            |window: web_sys::Window| EventListener::new(&window, CONNECTION_EVENT, move |_| redraw.force_update());
        let listener = web_sys::window().map(listen);
        move || drop(listener)
    });
    is_cut_off()
}
