//! Forging a hero, changing one, and taking a level. The draft lives in the backend, which says what is on offer and
//! what is open.

mod awakening;
mod cards;
mod chapters;
mod choice;
mod drafts;
mod forging;
mod gains;
mod gear;
mod identity;
mod inventing;
mod level;
mod level_up;
mod lineage;
mod notice;
mod option;
mod picker;
mod portrait;
mod scores;
mod shop;
mod skills;
mod summary;
mod typing;

use forging::{Forging, ForgingProps, use_forging, way_out};
use taverna_api::creator::{Chapter, DraftOf};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    compendium::LookUp,
    kit::{Go, Unanswered, dom},
    link::use_words,
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: DraftOf,
}

#[component]
pub fn Creator(&Props { of }: &Props) -> Html {
    match (use_forging(of), of) {
        (Ok(forging), DraftOf::NextLevel(_)) => html! { <level_up::LevelUp {forging} /> },
        (Ok(forging), _) => html! { <Page {forging} /> },
        (Err((error, retry)), _) => html! { <Unanswered {error} {retry} back={way_out(of)} /> },
    }
}

#[component]
fn Page(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, chapter) = (use_words(), forging.view.chapter);
    use_effect_with(chapter, |_| dom::scroll_to_top());
    let body = match chapter {
        Chapter::Identity => html! { <identity::Identity {forging} /> },
        Chapter::Origin => html! { <lineage::Origin {forging} /> },
        Chapter::Path => html! { <lineage::Path {forging} /> },
        Chapter::Abilities => html! { <scores::Scores {forging} /> },
        Chapter::Skills => html! { <skills::Skills {forging} /> },
        Chapter::Gear => html! { <gear::Gear {forging} /> },
        Chapter::Awakening => html! { <awakening::Awakening {forging} /> },
    };
    html! {
        <div class="screen screen-creator">
            <chapters::Header {forging} />
            <drafts::KeptDraftNotice {forging} />
            <main key={chapter.to_string()} class="creator">
                { body }
                <aside class={classes!("summary", "panel", (chapter != Chapter::Awakening).then_some("wide"))}>
                    <summary::Summary {forging} />
                </aside>
            </main>
            <nav class="creator-ways">
                if forging.is_new() && chapter == Chapter::Identity {
                    <Go class="link look-up" to={Route::Paper} testid="from-paper">{ t!(words, "paper-title") }</Go>
                }
                <LookUp />
            </nav>
            <chapters::Footer {forging} />
            <notice::Notice {forging} />
            <drafts::Arrival {forging} />
        </div>
    }
}
