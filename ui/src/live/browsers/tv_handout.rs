//! A handout that fills the TV.

use taverna_api::live::handouts::Handout;
use yew::prelude::*;

use crate::kit::StoredPicture;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handout: Handout,
    pub ondblclick: Callback<MouseEvent>,
}

/// Nobody can scroll a TV, so the text is made as large as fits.
#[component]
pub fn TvHandout(Props { handout, ondblclick }: &Props) -> Html {
    let (text, has_text) = (use_node_ref(), !handout.text.trim().is_empty());
    use_effect_with(text.clone(), |text| text.cast().iter().for_each(shrink_to_fit));
    html! {
        <main class={classes!("tv-handout", has_text.then_some("tv-letter"))} data-testid="tv-handout" {ondblclick}>
            if let Some(id) = handout.picture { <StoredPicture {id} alt={handout.title.clone()} /> }
            if has_text {
                <article ref={text} class="panel">
                    if !handout.title.is_empty() { <h1>{ &handout.title }</h1> }
                    <p class="handout-text" data-testid="handout-text">{ &handout.text }</p>
                </article>
            }
        </main>
    }
}

fn shrink_to_fit(article: &web_sys::Element) {
    // A TV may crop its picture's edges.
    let room = article.parent_element().map_or(0, |screen| screen.client_height() * 9 / 10);
    for tenths in (4..=24).rev() {
        let is_set = article.set_attribute("style", &format!("font-size: {}em", f64::from(tenths) / 10.0)).is_ok();
        if !is_set || article.client_height() <= room {
            return;
        }
    }
}
