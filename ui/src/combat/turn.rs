//! The turn: the round, the action, the bonus action, the reaction and the movement, and what each can be spent on.

use taverna_api::{
    action::{Action, Test},
    sheet::Sheet,
};
use taverna_content::{Cost, units::Feet};
use taverna_i18n::t;
use yew::prelude::*;

use super::options::OptionList;
use crate::{
    client::use_words,
    kit::{Dialog, Icon, RadioGroup, StateCallbacks, Stepper, ToggleChip},
    play::{EdgeToggles, PlayProps, SheetPanel, use_seat_context},
};

/// The side of one square of a battle map, in feet.
const FEET_PER_SQUARE: i32 = 5;

#[component]
pub fn RoundHeading(PlayProps { play }: &PlayProps) -> Html {
    let (words, round) = (use_words(), play.sheet().turn.round);
    let counts_own_turns = !use_seat_context().is_some_and(|it| it.counts_turns());
    html! {
        <h2 class="rule round">
            <span data-testid="round">
                { if round > 0 { t!(words, "turn-round", round = round) } else { t!(words, "turn-title") } }
            </span>
            if round > 0 && counts_own_turns {
                <button data-testid="end-fight" onclick={play.does(Action::EndFight)}>{ t!(words, "turn-end-fight") }</button>
            } else if round == 0 {
                <button data-testid="roll-initiative" onclick={play.rolls(Test::Initiative)}>
                    { t!(words, "turn-roll-initiative") }
                </button>
            }
            if play.sheet().awaits_turn_end && counts_own_turns {
                <button class="link" data-testid="finish-turn" onclick={play.does(Action::EndTurn)}>
                    { t!(words, "did-end-turn") }
                </button>
            }
            if counts_own_turns {
                <button class="link" data-testid="new-turn" onclick={play.does(Action::NewTurn)}>{ t!(words, "turn-new") }</button>
            }
        </h2>
    }
}

#[component]
pub fn TurnPanel(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet, turn) = (use_words(), play.sheet(), &play.sheet().turn);
    // The choice holds for one round, so that each turn starts on the actions.
    let chosen = use_state(|| None);
    let shown = chosen.filter(|(round, _)| *round == turn.round).map_or(Cost::Action, |(_, cost)| cost);
    let has_free_options = shown == Cost::Free || play.view.options.iter().any(|it| it.cost == Cost::Free);
    let costs = [
        (Cost::Action, t!(words, "cost-action")),
        (Cost::BonusAction, t!(words, "turn-bonus")),
        (Cost::Reaction, t!(words, "cost-reaction")),
        (Cost::Free, t!(words, "turn-other")),
    ];
    let costs = costs.into_iter().filter(|(cost, _)| *cost != Cost::Free || has_free_options);
    let (left, total) = (Feet((movement(sheet) - turn.moved.0).max(0)), Feet(movement(sheet)));
    let is_spent = turn.used.contains(&shown);
    let mut switches: Vec<_> = sheet.attacks.iter().flat_map(|attack| &attack.switches).collect();
    switches.sort_by_key(|it| &it.state);
    switches.dedup_by_key(|it| &it.state);
    html! {
        <section class="turn-panel">
            <div class="turn">
                <RadioGroup class="turn-costs" label={t!(words, "turn-title")}>
                    for (cost, name) in costs {
                        <button
                            class="plate"
                            role="radio"
                            aria-checked={(cost == shown).to_string()}
                            data-spent={turn.used.contains(&cost).to_string()}
                            data-testid={format!("turn-{cost}")}
                            onclick={chosen.sets(Some((turn.round, cost)))}
                        >
                            <i class={format!("gem gem-{cost}")} />{ name }
                            if turn.used.contains(&cost) { <span class="unseen">{ " " }{ t!(words, "turn-spent") }</span> }
                        </button>
                    }
                </RadioGroup>
                <button class="plate turn-movement" onclick={play.opens(SheetPanel::Movement)}>
                    <b data-testid="movement">{ words.distance_number(left) }<small>{ "/" }{ words.distance(total) }</small></b>
                    { t!(words, "turn-movement") }
                </button>
            </div>
            <div class="turn-tools">
                <div class="chips chips-row">
                    <EdgeToggles edge={play.edge} onchoose={play.arms_edge()} testid="arm" />
                    for switch in switches {
                        <ToggleChip on={switch.on} testid={format!("arm-{}", switch.state.id)} onclick={play.does(switch.flip())}>
                            { words.text(&switch.name) }
                        </ToggleChip>
                    }
                </div>
                if let Some(set) = sheet.inventory.other_set().filter(|_| sheet.form.is_none()) {
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "doll-draw", set = set.to_string())}
                        data-testid="swap-sets"
                        onclick={play.does(Action::DrawWeapons { set: Some(set) })}
                    >
                        <Icon name="swap" />
                    </button>
                }
                if shown != Cost::Free {
                    <button
                        class="turn-mark"
                        role="switch"
                        aria-checked={is_spent.to_string()}
                        data-testid="mark-spent"
                        onclick={play.does(Action::Mark { cost: shown, used: !is_spent })}
                    >
                        <i><Icon name="check" /></i>{ t!(words, "turn-spent") }
                    </button>
                }
            </div>
            <OptionList {play} cost={shown} />
        </section>
    }
}

fn movement(sheet: &Sheet) -> i32 {
    sheet.turn.movement(Feet(sheet.speed.total())).0
}

#[component]
pub fn MovementDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, moved, speed) = (use_words(), play.sheet().turn.moved, movement(play.sheet()));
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
