use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    fn mark(name: &str);
}

/// Adds a `usable` mark to the page's performance timeline once the screen has been painted. The benchmark reads it.
#[hook]
pub fn use_usable_mark(is_drawn: bool) {
    use_effect_with(is_drawn, |&is_drawn| {
        let frame = is_drawn.then(|| request_animation_frame(|_| drop(Timeout::new(0, || mark("usable")).forget())));
        move || drop(frame)
    });
}
