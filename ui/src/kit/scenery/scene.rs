use yew::prelude::*;

use super::ambience::use_ambience;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub prominent: bool,
}

/// The picture of a hall behind every screen. It appears once `page/boot.js` has seen the controls painted.
#[component]
pub fn Scenery(&Props { prominent }: &Props) -> Html {
    use_ambience();
    html! {
        <div class={classes!("scene", prominent.then_some("scene-grand"))} aria-hidden="true">
            <svg class="scene-hall"><use href="#hall" /></svg>
            <div class="scene-shafts" />
            <svg class="scene-embers"><use href="#embers" /></svg>
            <canvas id="motes" class="scene-motes" />
        </div>
    }
}
