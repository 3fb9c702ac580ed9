use taverna_api::{action::Action, catalogue::ConditionCard, sheet::StateView};
use taverna_content::NamedEntry;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_catalogue, use_words},
    kit::{Icon, Stepper, icon_of},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub states: Vec<StateView>,
    pub immune_to: Vec<NamedEntry>,
    pub onact: Callback<Action>,
}

/// Shows a switch for each condition. A switch is disabled if its condition follows from something else, or if the
/// creature is immune to it.
#[component]
pub fn ConditionSwitches(Props { states, immune_to, onact }: &Props) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let mut cards: Vec<_> = catalogue.iter().flat_map(|it| &it.conditions).collect();
    dom::sort_by_name(&words, &mut cards, |card| words.text(&card.entry.name));
    let (staged, unstaged): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.stages.is_some());
    let active_state = |card: &ConditionCard| states.iter().find(|it| it.entry.id == card.entry.id);
    let switch_callback = |card: &ConditionCard, on: bool, level: Option<u8>| {
        let state = card.entry.id.clone();
        let action = if on {
            Action::SwitchOn { state, level, weapon: None, modifier: None }
        } else {
            Action::SwitchOff { state }
        };
        onact.reform(move |_| action.clone())
    };
    let render_toggle = |card: &ConditionCard| {
        let is_locked = active_state(card).is_some_and(|it| !it.switchable) || immune_to.contains(&card.entry);
        html! {
            <button
                class="chip"
                role="checkbox"
                aria-checked={active_state(card).is_some().to_string()}
                disabled={is_locked}
                data-testid={format!("condition-{}", card.entry.id.id)}
                onclick={switch_callback(card, active_state(card).is_none(), None)}
            >
                <Icon name={icon_of(&card.entry)} />{ words.text(&card.entry.name) }
            </button>
        }
    };
    let render_stepper = |card: &ConditionCard| {
        let (label, stage) = (words.text(&card.entry.name), active_state(card).and_then(|it| it.stage).unwrap_or(0));
        let less = stage.checked_sub(1).map(|lower| switch_callback(card, lower > 0, Some(lower)));
        let more = (Some(stage) < card.stages).then(|| switch_callback(card, true, None));
        html! {
            <div class="tally" data-testid={format!("condition-{}", card.entry.id.id)}>
                <span>{ &label }</span><Stepper {label} {less} {more}>{ stage }</Stepper>
            </div>
        }
    };
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "rest-conditions") }</h2>
            for card in staged { { render_stepper(card) } }
            <div class="conditions chips-icons" role="group" aria-label={t!(words, "rest-conditions")}>
                for card in unstaged { { render_toggle(card) } }
            </div>
        </section>
    }
}
