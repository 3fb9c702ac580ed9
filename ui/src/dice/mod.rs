//! The Dice tab, with the tools that a player needs in any scene: roll search, favourites, dice and inspiration.

mod favourites;
mod inspiration;
mod roll_search;
mod tray;

use yew::prelude::*;

use crate::{
    live::TableFeed,
    play::{PlayProps, PortraitColumn},
    rolls::LatestRolls,
};

#[component]
pub fn DiceTab(PlayProps { play }: &PlayProps) -> Html {
    html! {
        <main class="sheet">
            <PortraitColumn {play} />
            <div class="column">
                <roll_search::RollSearch {play} /><favourites::Favourites {play} /><tray::DiceTray {play} />
            </div>
            <div class="column">
                <inspiration::Inspiration {play} /><TableFeed /><LatestRolls {play} limit={usize::MAX} />
            </div>
        </main>
    }
}
