//! Showing rolls: the overlay of those just made, the list of the latest, and asking for real dice.

mod amend;
mod faces;
mod flat;
mod hit;
mod overlay;
mod pages;
mod solids;
mod tumble;

pub use faces::FacesDialog;
pub use flat::die;
pub use overlay::RollOverlay;
use taverna_api::roll::Verdict;
use taverna_locales::{number, t};
use yew::prelude::*;

use crate::{
    link::use_words,
    sheet::{Panel, Play},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub most: usize,
}

#[component]
pub fn LatestRolls(Props { play, most }: &Props) -> Html {
    let words = use_words();
    html! {
        <section>
            <h2 class="rule">{ t!(words, "combat-rolls") }</h2>
            if play.view.rolls.is_empty() { <p class="hint">{ t!(words, "combat-no-rolls") }</p> }
            for (roll, name) in play.view.rolls.iter().take(*most).map(|roll| (roll, words.roll(roll))) {
                <button
                    class="rolled"
                    style={tone(roll.verdict)}
                    data-testid="rolled"
                    onclick={play.opens(Panel::Rolls { rolls: [roll.clone()].into(), fresh: false, step: None })}
                >
                    <span>{ name.lead }<small>{ " " }{ name.detail }</small></span>{ " " }<b>{ number(roll.total) }</b>
                </button>
            }
        </section>
    }
}

pub fn tone(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Critical) => "--tone: var(--crit)",
        Some(Verdict::Fumble | Verdict::Failed) => "--tone: var(--damage)",
        Some(Verdict::Hit | Verdict::Passed) => "--tone: var(--heal)",
        None => "--tone: var(--metal)",
    }
}
