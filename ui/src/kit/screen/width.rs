use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::dom;

/// Returns whether the stylesheet's desktop layout applies, for markup that stands in another place there.
#[hook]
pub fn use_is_wide() -> bool {
    let is_wide = use_state_eq(dom::is_wide);
    use_effect_with(is_wide.setter(), |setter| {
        let setter = setter.clone();
        let listener =
            web_sys::window().map(|it| EventListener::new(&it, "resize", move |_| setter.set(dom::is_wide())));
        move || drop(listener)
    });
    *is_wide
}
