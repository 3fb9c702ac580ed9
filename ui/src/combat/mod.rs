//! The Combate tab.

mod attacks;
mod dying;
mod keypad;
mod life;
mod states;
mod turn;

pub use attacks::attack_row;
pub use keypad::Keypad;
pub use life::Life;
pub use states::States;
use taverna_api::{content::Cost, sheet};
use taverna_locales::t;
pub use turn::MovementDialog;
use yew::prelude::*;

use crate::{
    link::use_words,
    magic::Focus,
    powers::{PowerRow, Resources},
    rolls::LatestRolls,
    sheet::{Panel, PlayProps, Portrait},
};

const ROLLS_LISTED: usize = 4;

#[component]
pub fn Combat(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    // The rest are reached through their pool, a hit, a casting or the Magias tab.
    let free = sheet
        .powers
        .iter()
        .filter(|it| it.spends.is_none() && it.cost != Cost::OnHit && it.shapes.is_none() && it.casts.is_none());
    html! {
        <main class="sheet">
            <Portrait {play} />
            <div class="column">
                <Life {play} />
                if sheet.hit_points.life == sheet::Life::Up {
                    <Focus {play} /><States {play} /><turn::Turn {play} /><attacks::Attacks {play} />
                } else {
                    <dying::Dying {play} /><States {play} />
                }
            </div>
            <div class="column">
                <Resources {play} />
                <section>
                    <h2 class="rule">{ t!(words, "combat-actions") }</h2>
                    for power in free { <PowerRow {play} power={power.clone()} /> }
                    <button class="link" data-testid="effects" onclick={play.opens(Panel::Effects)}>
                        { t!(words, "effects-open") }
                    </button>
                </section>
                <LatestRolls {play} most={ROLLS_LISTED} />
            </div>
        </main>
    }
}
