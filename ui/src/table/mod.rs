//! The Mesa tab: what a player reaches for whatever the scene is.

mod ask;
mod favourites;
mod inspiration;
mod tray;

use yew::prelude::*;

use crate::{
    live::TableFeed,
    rolls::LatestRolls,
    sheet::{PlayProps, Portrait},
};

#[component]
pub fn TableTab(PlayProps { play }: &PlayProps) -> Html {
    html! {
        <main class="sheet">
            <Portrait {play} />
            <div class="column"><ask::Asking {play} /><favourites::Favourites {play} /><tray::Tray {play} /></div>
            <div class="column">
                <inspiration::Inspiration {play} /><TableFeed /><LatestRolls {play} most={usize::MAX} />
            </div>
        </main>
    }
}
