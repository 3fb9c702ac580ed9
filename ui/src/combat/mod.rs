//! The Combate tab.

mod attacks;
mod keypad;
mod life;
mod resources;

pub use keypad::Keypad;
pub use resources::ResourceDialog;
use yew::prelude::*;

use crate::{
    rolls::LatestRolls,
    sheet::{PlayProps, Portrait},
};

#[component]
pub fn Combat(PlayProps { play }: &PlayProps) -> Html {
    html! {
        <main class="sheet">
            <Portrait {play} />
            <div class="column"><life::Life {play} /><resources::States {play} /><attacks::Attacks {play} /></div>
            <div class="column"><resources::Resources {play} /><LatestRolls {play} /></div>
        </main>
    }
}
