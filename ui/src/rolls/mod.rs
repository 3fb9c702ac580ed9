//! Shows rolls: the attack panel, the overlay for other rolls, the list of recent ones, and the dialog that asks for real dice.

mod after_attack;
mod amend;
mod attack_panel;
mod faces;
mod flat_die;
mod hit;
mod overlay;
mod pages;
mod result;
mod solids;
mod tumble;

pub use attack_panel::AttackPanel;
pub use faces::FacesDialog;
pub use flat_die::die;
pub use overlay::RollOverlay;
use taverna_api::{
    preferences::DiceMode,
    roll::{Roll, RollOutcome},
};
use taverna_i18n::{number, t};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    play::{AttackRolls, Play, SheetPanel},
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
                    onclick={play.opens(reopened(play, roll))}
                >
                    <span>{ name.lead }<small>{ " " }{ name.detail }</small></span>{ " " }<b>{ number(roll.total) }</b>
                </button>
            }
        </section>
    }
}

/// A weapon's attack opens in its panel, so that its damage can still be rolled.
fn reopened(play: &Play, roll: &Roll) -> SheetPanel {
    let rolls = [roll.clone()].into();
    match hit::attack_of(play, roll) {
        Some(_) => SheetPanel::Attack(AttackRolls { attack: rolls, later: [].into(), number: 1, has_landed: true }),
        None => SheetPanel::Rolls { rolls, fresh: false, step: None },
    }
}

fn is_cinematic(play: &Play) -> bool {
    play.dice == DiceMode::Cinematic && !dom::prefers_reduced_motion()
}

pub fn verdict_style(verdict: Option<RollOutcome>) -> &'static str {
    match verdict {
        Some(RollOutcome::Critical) => "--tone: var(--crit)",
        Some(RollOutcome::Fumble | RollOutcome::Failed) => "--tone: var(--damage)",
        Some(RollOutcome::Hit | RollOutcome::Passed) => "--tone: var(--heal)",
        None => "--tone: var(--metal)",
    }
}
