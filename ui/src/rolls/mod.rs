//! Shows rolls: the overlay for new rolls, the list of recent ones, and the dialog that asks for real dice.

mod amend;
mod faces;
mod flat_die;
mod hit;
mod overlay;
mod pages;
mod solids;
mod tumble;

pub use faces::FacesDialog;
pub use flat_die::die;
pub use overlay::RollOverlay;
use taverna_api::roll::RollOutcome;
use taverna_i18n::{number, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    play::{Play, SheetPanel},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub limit: usize,
}

#[component]
pub fn LatestRolls(Props { play, limit }: &Props) -> Html {
    let words = use_words();
    html! {
        <section>
            <h2 class="rule">{ t!(words, "combat-rolls") }</h2>
            if play.view.rolls.is_empty() { <p class="hint">{ t!(words, "combat-no-rolls") }</p> }
            for (roll, name) in play.view.rolls.iter().take(*limit).map(|roll| (roll, words.roll_headline(roll))) {
                <button
                    class="rolled"
                    style={verdict_style(roll.verdict)}
                    data-testid="rolled"
                    onclick={play.opens(SheetPanel::Rolls { rolls: [roll.clone()].into(), fresh: false, step: None })}
                >
                    <span>{ name.lead }<small>{ " " }{ name.detail }</small></span>{ " " }<b>{ number(roll.total) }</b>
                </button>
            }
        </section>
    }
}

pub fn verdict_style(verdict: Option<RollOutcome>) -> &'static str {
    match verdict {
        Some(RollOutcome::Critical) => "--tone: var(--crit)",
        Some(RollOutcome::Fumble | RollOutcome::Failed) => "--tone: var(--damage)",
        Some(RollOutcome::Hit | RollOutcome::Passed) => "--tone: var(--heal)",
        None => "--tone: var(--metal)",
    }
}
