use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::ambience::use_ambience;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grand: bool,
}

/// The hall behind every screen. It is the dearest thing to paint, so it waits until the controls are up.
#[component]
pub fn Scene(&Props { grand }: &Props) -> Html {
    use_ambience();
    let shown = use_state(|| false);
    let setter = shown.setter();
    use_effect_with((), move |()| {
        let frame = request_animation_frame(move |_| drop(Timeout::new(0, move || setter.set(true)).forget()));
        move || drop(frame)
    });
    html! {
        if *shown {
            <div class={classes!("scene", grand.then_some("scene-grand"))} aria-hidden="true">
                <svg class="scene-hall"><use href="#hall" /></svg>
                <div class="scene-shafts" />
                <svg class="scene-embers"><use href="#embers" /></svg>
                <canvas id="motes" class="scene-motes" />
            </div>
        }
    }
}
