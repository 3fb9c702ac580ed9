use gloo_events::EventListener;
use taverna_api::Refusal;
use yew::prelude::*;
use yew_router::prelude::*;

use super::use_failures;
use crate::{
    browser::host::{CONNECTION_EVENT, is_cut_off},
    route::Route,
};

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

/// Returns the route to show. A page that is cut off stays on its sheet, since it could load no other screen, nor the
/// sheet again.
#[hook]
pub fn use_reachable_route() -> Option<Route> {
    let (wanted, navigator, failures) = (use_route::<Route>(), use_navigator(), use_failures());
    let (shown, is_sheet) =
        (use_mut_ref(|| wanted), |it: &Route| matches!(it, Route::Hero { .. } | Route::JournalPage { .. }));
    let kept = shown.borrow().filter(|it| is_cut_off() && is_sheet(it) && !wanted.as_ref().is_some_and(is_sheet));
    use_effect_with(kept, move |kept| {
        if let Some((route, navigator)) = kept.zip(navigator) {
            navigator.replace(&route);
            failures.check::<()>(Err(Refusal::CutOff.into()));
        }
    });
    shown.replace(kept.or(wanted));
    kept.or(wanted)
}
