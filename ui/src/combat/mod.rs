//! The Combat tab of the sheet.

mod attacks;
mod damage_save;
mod dying;
mod hit_points;
mod keypad;
mod states;
mod turn;

pub use attacks::attack_row;
pub use hit_points::HitPointsPanel;
pub use keypad::Keypad;
pub use states::ActiveStateList;
use taverna_api::sheet;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    bestiary::{CompanionList, FormCard},
    browser::dom,
    client::use_words,
    magic::ConcentrationCard,
    play::{PlayProps, PortraitColumn, QuestionList, SheetPanel},
    powers::{PowerRow, ResourceList},
    rolls::LatestRolls,
};
pub use turn::MovementDialog;

const ROLLS_LISTED: usize = 4;

#[component]
pub fn CombatTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    // A new creature form is shown at the top of the page, but the player most likely chose it from the bottom.
    use_effect_with(sheet.form.as_ref().map(|it| it.creature.id.clone()), |form| {
        form.iter().for_each(|_| dom::scroll_to_top())
    });
    // The other powers are reached through their resource, a hit, a casting or the Spells tab.
    let listed_powers = sheet.powers.iter().filter(|it| it.spends.is_none() && it.stands_alone() && it.casts.is_none());
    html! {
        <main class="sheet">
            <PortraitColumn {play} />
            <div class="column">
                <HitPointsPanel {play} />
                <QuestionList {play} />
                if sheet.hit_points.life == sheet::LifeState::Up {
                    <FormCard {play} />
                    <ConcentrationCard {play} />
                    <ActiveStateList {play} />
                    <turn::TurnTracker {play} />
                    <attacks::AttackList {play} />
                } else {
                    <dying::DyingPanel {play} /><ActiveStateList {play} />
                }
            if !sheet.companions.is_empty() { <CompanionList {play} /> }
            </div>
            <div class="column">
                <ResourceList {play} />
                <section>
                    <h2 class="rule">{ t!(words, "combat-actions") }</h2>
                    for power in listed_powers { <PowerRow {play} power={power.clone()} /> }
                    <button class="link" data-testid="effects" onclick={play.opens(SheetPanel::Effects)}>
                        { t!(words, "effects-open") }
                    </button>
                </section>
                if sheet.companions.is_empty() { <CompanionList {play} /> }
                <LatestRolls {play} limit={ROLLS_LISTED} />
            </div>
        </main>
    }
}
