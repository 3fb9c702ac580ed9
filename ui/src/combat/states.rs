//! What is switched on.

use taverna_api::{action::Action, sheet::StateView};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Relief, icon_of},
    link::use_words,
    sheet::{Panel, Play, PlayProps},
};

/// A spell that the hero concentrates on has a line of its own, and so has a form.
#[component]
pub fn States(PlayProps { play }: &PlayProps) -> Html {
    let focus = play.sheet().magic.concentration.as_ref().map(|it| &it.on.id);
    let form = play.sheet().form.as_ref().map(|it| &it.by.id);
    let is_listed = |it: &&StateView| it.awaits_form || (it.switchable && ![focus, form].contains(&Some(&it.entry.id)));
    html! {
        for state in play.sheet().states.iter().filter(is_listed) {
            <State key={state.entry.id.to_string()} {play} state={state.clone()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    play: Play,
    state: StateView,
}

#[component]
fn State(Props { play, state }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| false));
    let (toggle, is_open) = (open.setter(), *open);
    html! {
        <section class="state plate lit" data-testid={format!("state-{}", state.entry.id.id)}>
            <button aria-expanded={is_open.to_string()} onclick={move |_| toggle.set(!is_open)}>
                <Relief name={icon_of(&state.entry)} />
                <p>
                    <b>{ words.text(&state.entry.name) }if let Some(stage) = state.stage { { " " }{ stage } }</b>{ " " }
                    if is_open {
                        { words.text(&state.text) }
                    } else {
                        { state.rounds_left.map_or_else(|| t!(words, "state-until-ended"), |left| words.rounds(left)) }
                    }
                </p>
            </button>
            if state.awaits_form {
                <button
                    class="btn btn-tone"
                    data-testid="choose-form"
                    onclick={play.opens(Panel::Forms(state.entry.id.clone()))}
                >
                    { t!(words, "creator-choose") }
                </button>
            }
            <button
                class="btn"
                data-testid="end"
                onclick={play.does(Action::SwitchOff { state: state.entry.id.clone() })}
            >
                { t!(words, "state-end") }
            </button>
        </section>
    }
}
