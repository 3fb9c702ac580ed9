use taverna_api::{action::Action, figure::TermRole, ids::CounterId};
use taverna_content::Recovery;
use taverna_i18n::{parse_whole_number, t};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Chip, Dialog, RadioGroup, StateCallbacks, TextInput},
    play::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// The counter to edit. This is `None` when a new counter is being created.
    pub id: Option<CounterId>,
}

#[component]
pub fn CounterDialog(Props { play, id: existing_id }: &Props) -> Html {
    let words = use_words();
    let pool = play.sheet().resources.iter().find(|pool| existing_id.is_some() && pool.counter == *existing_id);
    let id = *use_state(|| existing_id.unwrap_or_else(|| CounterId(Uuid::new_v4())));
    let name = use_state(|| pool.map(|pool| words.text(&pool.source.entry.name)).unwrap_or_default());
    let base_max = pool.and_then(|pool| pool.max.terms().iter().find(|term| term.role == TermRole::Base));
    let max = use_state(|| base_max.map_or(1, |term| term.value).to_string());
    let recovery = use_state(|| pool.map_or(Recovery::LongRest, |pool| pool.recovery));
    // Text that is not a whole number is sent as 0, which the backend refuses with a clear message.
    let action = Action::SetCounter {
        id,
        name: (*name).clone(),
        max: parse_whole_number(&max).unwrap_or(0),
        recovery: *recovery,
    };
    let onsubmit = play.submits(action).reform(|event: SubmitEvent| event.prevent_default());
    let title = if existing_id.is_some() { t!(words, "counter-edit") } else { t!(words, "counter-new") };
    html! {
        <Dialog {title} testid="counter-dialog" onclose={play.closes()}>
            <form class="stack" {onsubmit}>
                <TextInput
                    label={t!(words, "counter-name")}
                    value={(*name).clone()}
                    autofocus=true
                    testid="counter-name"
                    oninput={name.set_callback()}
                />
                <TextInput
                    label={t!(words, "counter-max")}
                    value={(*max).clone()}
                    mode="numeric"
                    testid="counter-max"
                    oninput={max.set_callback()}
                />
                <p class="label">{ t!(words, "counter-recovery") }</p>
                <RadioGroup class="pair" label={t!(words, "counter-recovery")}>
                    for option in [Recovery::ShortRest, Recovery::LongRest, Recovery::Dawn, Recovery::Never] {
                        <Chip
                            on={option == *recovery}
                            testid={format!("recovery-{option}")}
                            onclick={recovery.sets(option)}
                        >
                            { words.name_of(option) }
                        </Chip>
                    }
                </RadioGroup>
                <button class="cta" type="submit" data-testid="save">{ t!(words, "counter-save") }</button>
                if existing_id.is_some() {
                    <button
                        class="link"
                        type="button"
                        data-testid="remove-counter"
                        onclick={play.submits(Action::RemoveCounter { id })}
                    >
                        { t!(words, "counter-remove") }
                    </button>
                }
            </form>
        </Dialog>
    }
}
