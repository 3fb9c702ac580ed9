//! Showing rolls: the overlay of the one just made, and the list of the latest.

mod overlay;

use std::rc::Rc;

pub use overlay::{RollOverlay, die};
use taverna_api::roll::{Roll, Verdict};
use taverna_locales::{number, t};
use yew::prelude::*;

use crate::{
    link::use_words,
    sheet::{Panel, PlayProps},
};

const LISTED: usize = 7;

#[component]
pub fn LatestRolls(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    html! {
        <section>
            <h2 class="rule">{ t!(words, "combat-rolls") }</h2>
            if play.view.rolls.is_empty() { <p class="hint">{ t!(words, "combat-no-rolls") }</p> }
            for (roll, name) in play.view.rolls.iter().take(LISTED).map(|roll| (roll, words.roll(roll))) {
                <button
                    class="rolled"
                    style={tone(roll)}
                    data-testid="rolled"
                    onclick={play.opens(Panel::Roll(Rc::new(roll.clone())))}
                >
                    <span>
                        { name.lead }
                        <small>
                            { " " }
                            { if roll.verdict == Some(Verdict::Critical) { t!(words, "roll-critical") } else { name.detail } }
                        </small>
                    </span>
                    { " " }<b>{ number(roll.total) }</b>
                </button>
            }
        </section>
    }
}

fn tone(roll: &Roll) -> &'static str {
    match roll.verdict {
        Some(Verdict::Critical) => "--tone: var(--crit)",
        Some(Verdict::Fumble) => "--tone: var(--damage)",
        None => "--tone: var(--metal)",
    }
}
