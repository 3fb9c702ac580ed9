//! The Combat tab of the sheet. On a phone, all that a turn needs is on its first screen.

mod attacks;
mod damage_save;
mod dying;
mod hit_points;
mod keypad;
mod options;
mod reactions;
mod states;
mod turn;

pub use attacks::attack_row;
pub use hit_points::HitPointsPanel;
pub use keypad::Keypad;
pub use reactions::ReactionsDialog;
pub use states::ActiveStateList;
use taverna_api::{hero::HeroView, sheet::LifeState};
use taverna_i18n::t;
pub use turn::MovementDialog;
use yew::prelude::*;

use crate::{
    bestiary::{CompanionList, FormCard},
    browser::dom,
    client::use_words,
    kit::use_is_wide,
    magic::ConcentrationCard,
    play::{Play, PlayProps, PortraitColumn, QuestionList, Section, SheetPanel, use_seat_context},
    powers::{PoolBar, ResourceList},
    rolls::LatestRolls,
};

const ROLLS_LISTED: usize = 4;

#[component]
pub fn CombatTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet, is_wide) = (use_words(), play.sheet(), use_is_wide());
    // A new creature form is shown at the top of the page, but the player most likely chose it from the bottom.
    use_effect_with(sheet.form.as_ref().map(|it| it.creature.id.clone()), |form| {
        form.iter().for_each(|_| dom::scroll_to_top())
    });
    // The table's strip shows the round, and the master starts each turn.
    let follows_table = use_seat_context().is_some_and(|it| it.is_at_table());
    let is_up = sheet.hit_points.life == LifeState::Up;
    let pools = html! { <Section {play} same={same_pools as fn(&_, &_) -> _} draw={draw_pools as fn(&_) -> _} /> };
    html! {
        <main class="sheet combat">
            <PortraitColumn {play} />
            <div class="column">
                <HitPointsPanel {play} />
                <QuestionList {play} />
                if is_up { <FormCard {play} /> } else { <dying::DyingPanel {play} /> }
                <div class="in-effect" data-testid="in-effect"><ConcentrationCard {play} /><ActiveStateList {play} /></div>
                if !is_wide { { pools } }
                if is_up {
                    if !follows_table { <turn::RoundHeading {play} /> }
                    <Section {play} same={same_turn as fn(&_, &_) -> _} draw={draw_turn as fn(&_) -> _} />
                    if follows_table { <turn::RoundHeading {play} /> }
                }
            </div>
            <div class="column">
                if is_wide { <ResourceList {play} /> }
                <div class="combat-links">
                    <button class="link" data-testid="effects" onclick={play.opens(SheetPanel::Effects)}>
                        { t!(words, "effects-open") }
                    </button>
                    <button class="link" data-testid="new-counter" onclick={play.opens(SheetPanel::Counter(None))}>
                        { t!(words, "counter-new") }
                    </button>
                </div>
                <CompanionList {play} />
                <LatestRolls {play} limit={ROLLS_LISTED} />
            </div>
        </main>
    }
}

fn draw_pools(play: &Play) -> Html {
    html! { <PoolBar {play} /> }
}

fn same_pools(HeroView { sheet: a, .. }: &HeroView, HeroView { sheet: b, .. }: &HeroView) -> bool {
    (&a.resources, &a.magic.slots, &a.magic.pact) == (&b.resources, &b.magic.slots, &b.magic.pact)
}

fn draw_turn(play: &Play) -> Html {
    html! { <turn::TurnPanel {play} /> }
}

fn same_turn(one: &HeroView, other: &HeroView) -> bool {
    let (a, b) = (&one.sheet, &other.sheet);
    let (turn, later) = (&a.turn, &b.turn);
    (&one.options, &a.attacks, &a.magic.spells, &a.powers) == (&other.options, &b.attacks, &b.magic.spells, &b.powers)
        && (turn.round, &turn.used, turn.moved, turn.dashes, turn.attacks_left)
            == (later.round, &later.used, later.moved, later.dashes, later.attacks_left)
        && (&a.speed, &a.attacks_per_action, &a.problems) == (&b.speed, &b.attacks_per_action, &b.problems)
        && (a.form.is_some(), a.inventory.other_set()) == (b.form.is_some(), b.inventory.other_set())
}
