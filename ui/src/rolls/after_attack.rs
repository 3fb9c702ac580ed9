//! What the attack panel offers once an attack is settled: the next attack while any is left, and the end of the turn.

use taverna_api::{
    action::{Action, Test},
    sheet::{Attack, AttackId},
    turn::OptionSubject,
};
use taverna_content::{Cost, stats::Edge};
use taverna_i18n::{signed, t};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Chip, Icon, RadioGroup, StateCallbacks, emit_both},
    play::{EdgeChips, InspirationToggle, Play, use_seat_context},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// The attack that was just made. This is `None` for a spell's.
    pub last: Option<AttackId>,
    /// How many attacks the panel has shown.
    pub made: u32,
    /// The last attack's situation, which the next one starts with.
    pub edge: Option<Edge>,
    pub shows_edge: bool,
}

#[component]
pub fn AfterAttack(&Props { ref play, last, made, edge: last_edge, shows_edge }: &Props) -> Html {
    let (words, seat, sheet) = (use_words(), use_seat_context(), play.sheet());
    let (chosen, chosen_edge) = (use_state(|| None), use_state(|| None));
    let (edge, in_fight) = (chosen_edge.unwrap_or(last_edge), sheet.turn.round > 0);
    // The engine counts attacks only in a fight. Outside one, the panel counts its own.
    let has_more = match in_fight {
        true => sheet.turn.attacks_left > 0,
        false => last.is_some() && i64::from(made) < sheet.attacks_per_action.total().into(),
    };
    let payable = play.view.options.iter().filter(|option| option.obstacle.is_none());
    let payable = payable.filter_map(|option| match option.what {
        OptionSubject::Attack(index) => sheet.attacks.get(index as usize),
        _ => None,
    });
    let payable = payable.filter(|attack| in_fight || !attack.needs_loading || Some(attack.id) != last);
    let (own, off_hand): (Vec<&Attack>, Vec<_>) = payable.partition(|attack| attack.cost == Cost::Action);
    let next = [*chosen, last].into_iter().find_map(|id| own.iter().find(|it| Some(it.id) == id)).or(own.first());
    let next = next.filter(|_| has_more);
    let off_hand = off_hand.first().filter(|it| last.is_some_and(|last| last != it.id));
    let rolls = |attack: &Attack| play.submits(Action::Roll { test: Test::Attack(attack.id), edge });

    let pass_turn = match seat.as_ref().filter(|it| it.is_at_table() && it.view.scene.round.is_some()) {
        Some(seat) => seat.own_round().map(|round| emit_both(play.closes(), seat.passes_turn(play, round))),
        None => (in_fight && !sheet.turn.ended).then(|| play.submits(Action::EndTurn)),
    };
    let has_other_button = next.is_some() || pass_turn.is_some();
    html! {
        <>
            if shows_edge && (next.is_some() || off_hand.is_some()) {
                <div class="attack-edge">
                    <EdgeChips {edge} onchoose={chosen_edge.set_callback().reform(Some)} /><InspirationToggle {play} />
                </div>
            }
            if let Some(next) = next.filter(|_| own.len() > 1) {
                <RadioGroup class="chips chips-row" label={t!(words, "attack-next")}>
                    for (index, attack) in own.iter().enumerate() {
                        <Chip on={attack.id == next.id} testid={format!("next-with-{index}")} onclick={chosen.sets(Some(attack.id))}>
                            { words.attack(attack) }
                        </Chip>
                    }
                </RadioGroup>
            }
            if let Some(attack) = off_hand {
                <button class="btn rider" data-testid="next-off-hand" onclick={rolls(attack)}>
                    { words.attack(attack) }{ " " }<b>{ signed(attack.hit.total()) }</b>
                    if attack.cost == Cost::BonusAction { <small>{ words.name_of(attack.cost) }</small> }
                </button>
            }
            <div class="hit-actions">
                <button class={if has_other_button { "btn" } else { "cta" }} data-testid="roll-done" onclick={play.closes()}>
                    { if has_other_button { t!(words, "close") } else { t!(words, "roll-done") } }
                </button>
                if let Some(next) = next {
                    <button class="cta" data-testid="next-attack" onclick={rolls(next)}>
                        { t!(words, "attack-next") }{ " " }<b>{ signed(next.hit.total()) }</b>
                    </button>
                } else if let Some(onclick) = pass_turn {
                    <button class="cta" data-testid="pass-turn" {onclick}>
                        { t!(words, "seat-end-turn") }<Icon name="next" />
                    </button>
                }
            </div>
        </>
    }
}
