use taverna_api::{action::Action, catalogue::ConditionCard, content::Named, sheet::StateView};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Icon, Stepper, dom, icon_of},
    link::{use_catalogue, use_words},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub states: Vec<StateView>,
    pub immune_to: Vec<Named>,
    pub onact: Callback<Action>,
}

/// One that comes with another, or that the hero is immune to, cannot be switched.
#[component]
pub fn ConditionSwitches(Props { states, immune_to, onact }: &Props) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let mut cards: Vec<_> = catalogue.iter().flat_map(|it| &it.conditions).collect();
    dom::sort_by_name(&words, &mut cards, |card| words.text(&card.entry.name));
    let (staged, plain): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.stages.is_some());
    let view = |card: &ConditionCard| states.iter().find(|on| on.entry.id == card.entry.id);
    let setting = |card: &ConditionCard, on: bool, level: Option<u8>| {
        let state = card.entry.id.clone();
        let action = if on { Action::SwitchOn { state, level, weapon: None } } else { Action::SwitchOff { state } };
        onact.reform(move |_| action.clone())
    };
    let toggle = |card: &ConditionCard| {
        let fixed = view(card).is_some_and(|on| !on.switchable) || immune_to.contains(&card.entry);
        html! {
            <button
                class="chip"
                role="checkbox"
                aria-checked={view(card).is_some().to_string()}
                disabled={fixed}
                data-testid={format!("condition-{}", card.entry.id.id)}
                onclick={setting(card, view(card).is_none(), None)}
            >
                <Icon name={icon_of(&card.entry)} />{ words.text(&card.entry.name) }
            </button>
        }
    };
    let stages = |card: &ConditionCard| {
        let (label, stage) = (words.text(&card.entry.name), view(card).and_then(|on| on.stage).unwrap_or(0));
        let less = stage.checked_sub(1).map(|to| setting(card, to > 0, Some(to)));
        let more = (Some(stage) < card.stages).then(|| setting(card, true, None));
        html! {
            <div class="tally" data-testid={format!("condition-{}", card.entry.id.id)}>
                <span>{ &label }</span><Stepper {label} {less} {more}>{ stage }</Stepper>
            </div>
        }
    };
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "rest-conditions") }</h2>
            for card in staged { { stages(card) } }
            <div class="conditions chips-icons" role="group" aria-label={t!(words, "rest-conditions")}>
                for card in plain { { toggle(card) } }
            </div>
        </section>
    }
}
