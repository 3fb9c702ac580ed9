//! The states that are switched on for the hero, such as conditions and spell effects.

use taverna_api::{action::Action, sheet::StateView};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{EmbossedIcon, Icon, icon_of},
    play::{Play, PlayProps, SheetPanel},
};

/// Lists the active states, except the spell that the hero concentrates on and the state that gives the current
/// creature form. Each of those has its own card.
#[component]
pub fn ActiveStateList(PlayProps { play }: &PlayProps) -> Html {
    let concentration = play.sheet().magic.concentration.as_ref().map(|it| &it.on.id);
    let form = play.sheet().form.as_ref().map(|it| &it.by.id);
    let has_a_card =
        |it: &StateView| (it.concentrated && concentration == Some(&it.entry.id)) || form == Some(&it.entry.id);
    let is_listed = |it: &&StateView| it.awaits_form || (it.switchable && !has_a_card(it));
    html! {
        for state in play.sheet().states.iter().filter(is_listed) {
            <StateRow key={format!("{}#{}", state.entry.id, state.number)} {play} state={state.clone()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    play: Play,
    state: StateView,
}

#[component]
fn StateRow(Props { play, state }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| false));
    let (set_open, is_open) = (open.setter(), *open);
    let facts = [
        state.upcast.map(|level| t!(words, "spell-level", level = level)),
        state.caster.as_ref().map(|caster| t!(words, "state-from", caster = words.text(caster))),
        Some(state.rounds_left.map_or_else(|| t!(words, "state-until-ended"), |left| words.rounds(left))),
        state.dormant.map(|reason| words.name_of(reason)),
    ];
    html! {
        <section
            class={classes!("state", "plate", if state.dormant.is_some() { "state-dormant" } else { "lit" }, (is_open || state.awaits_form).then_some("state-open"))}
            data-testid={format!("state-{}", state.entry.id.id)}
        >
            <button aria-expanded={is_open.to_string()} onclick={move |_| set_open.set(!is_open)}>
                <EmbossedIcon name={icon_of(&state.entry)} />
                <p>
                    <b>{ words.text(&state.entry.name) }if let Some(stage) = state.stage { { " " }{ stage } }</b>{ " " }
                    if is_open {
                        { words.text(&state.text) }
                    } else {
                        { facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }
                    }
                </p>
            </button>
            if state.awaits_form {
                <button
                    class="btn btn-tone"
                    data-testid="choose-form"
                    onclick={play.opens(SheetPanel::FormPicker(state.entry.id.clone()))}
                >
                    { t!(words, "creator-choose") }
                </button>
            }
            <button
                class="icon-btn"
                aria-label={t!(words, "state-end")}
                data-testid="end"
                onclick={play.does(Action::EndInstance { state: state.entry.id.clone(), number: state.number })}
            >
                <Icon name="close" />
            </button>
        </section>
    }
}
