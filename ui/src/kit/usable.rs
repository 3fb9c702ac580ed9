use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    fn mark(name: &str);
}

/// Marks the page's timeline with `usable` once what is drawn has been painted. The benchmark reads it.
#[hook]
pub fn use_usable_mark(is_drawn: bool) {
    use_effect_with(is_drawn, |&is_drawn| {
        let frame = is_drawn.then(|| request_animation_frame(|_| drop(Timeout::new(0, || mark("usable")).forget())));
        move || drop(frame)
    });
}
