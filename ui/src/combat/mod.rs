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
use taverna_api::sheet;
use taverna_locales::t;
pub use turn::MovementDialog;
use yew::prelude::*;

use crate::{
    bestiary::{Companions, FormCard},
    kit::dom,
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
    // A new body shows at the top, and was most likely chosen from the foot.
    use_effect_with(sheet.form.as_ref().map(|it| it.creature.id.clone()), |form| {
        form.iter().for_each(|_| dom::scroll_to_top())
    });
    // The rest are reached through their pool, a hit, a casting or the Magias tab.
    let free = sheet.powers.iter().filter(|it| it.spends.is_none() && it.stands_alone() && it.casts.is_none());
    html! {
        <main class="sheet">
            <Portrait {play} />
            <div class="column">
                <Life {play} />
                if sheet.hit_points.life == sheet::Life::Up {
                    <FormCard {play} /><Focus {play} /><States {play} /><turn::Turn {play} /><attacks::Attacks {play} />
                } else {
                    <dying::Dying {play} /><States {play} />
                }
            if !sheet.companions.is_empty() { <Companions {play} /> }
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
                if sheet.companions.is_empty() { <Companions {play} /> }
                <LatestRolls {play} most={ROLLS_LISTED} />
            </div>
        </main>
    }
}
