//! The turn tracker, which shows the actions and the movement that the hero has left this turn.

use taverna_api::action::Action;
use taverna_content::{Cost, units::Feet};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Dialog, Stepper},
    play::{PlayProps, SheetPanel},
};

/// The side of one square of a battle map, in feet.
const FEET_PER_SQUARE: i32 = 5;

#[component]
pub fn TurnTracker(PlayProps { play }: &PlayProps) -> Html {
    let (words, turn, speed) = (use_words(), &play.sheet().turn, play.sheet().speed.total());
    let costs = [
        (Cost::Action, t!(words, "cost-action")),
        (Cost::BonusAction, t!(words, "turn-bonus")),
        (Cost::Reaction, t!(words, "cost-reaction")),
    ];
    let (movement_left, speed_text) =
        (words.distance_number(Feet((speed - turn.moved.0).max(0))), words.distance(Feet(speed)));
    html! {
        <section>
            <h2 class="rule">
                <span data-testid="round">
                    { if turn.round > 0 {
                        t!(words, "turn-round", round = turn.round)
                    } else {
                        t!(words, "turn-title")
                    } }
                </span>
                if turn.round > 0 {
                    <button data-testid="end-fight" onclick={play.does(Action::EndFight)}>
                        { t!(words, "turn-end-fight") }
                    </button>
                }
                <button class="link" data-testid="new-turn" onclick={play.does(Action::NewTurn)}>
                    { t!(words, "turn-new") }
                </button>
            </h2>
            <div class="turn">
                for (cost, name, used) in costs.map(|(cost, name)| (cost, name, turn.used.contains(&cost))) {
                    <button
                        class="plate"
                        aria-pressed={used.to_string()}
                        data-testid={format!("turn-{cost}")}
                        onclick={play.does(Action::Mark { cost, used: !used })}
                    >
                        <i class={format!("gem gem-{cost}")} />{ name }
                    </button>
                }
                <button class="plate" style="--tone: var(--temp)" onclick={play.opens(SheetPanel::Movement)}>
                    <b
                        class={classes!((movement_left.len() + speed_text.chars().count() > 8).then_some("turn-long"))}
                        data-testid="movement"
                    >
                        { movement_left }
                        <small>{ "/" }{ speed_text }</small>
                    </b>
                    { t!(words, "turn-movement") }
                </button>
            </div>
            if play.sheet().awaits_turn_end {
                <button class="btn turn-end" data-testid="finish-turn" onclick={play.does(Action::EndTurn)}>
                    { t!(words, "did-end-turn") }
                </button>
            }
        </section>
    }
}

#[component]
pub fn MovementDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, moved, speed) = (use_words(), play.sheet().turn.moved, play.sheet().speed.total());
    let move_by = |feet| play.does(Action::Move { feet: Feet(feet) });
    html! {
        <Dialog title={t!(words, "turn-movement")} testid="movement-dialog" onclose={play.closes()}>
            <Stepper
                label={t!(words, "turn-movement")}
                less={(moved.0 > 0).then(|| move_by(-FEET_PER_SQUARE))}
                more={move_by(FEET_PER_SQUARE)}
            >
                { t!(words, "turn-moved", moved = words.distance_number(moved), speed = words.distance(Feet(speed))) }
            </Stepper>
            if moved.0 > speed { <p class="hint">{ t!(words, "turn-dash") }</p> }
            if moved.0 < speed {
                <button
                    class="btn"
                    data-testid="move-all"
                    onclick={play.submits(Action::Move { feet: Feet(speed - moved.0) })}
                >
                    { t!(words, "turn-move-all") }
                </button>
            }
        </Dialog>
    }
}
