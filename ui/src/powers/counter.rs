use taverna_api::{action::Action, content::Recovery, figure::Role, ids::CounterId};
use taverna_locales::{t, whole_number};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    kit::{Chip, Dialog, Line, Radios, Sets},
    link::use_words,
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// Absent from a new one.
    pub id: Option<CounterId>,
}

#[component]
pub fn CounterDialog(Props { play, id: known }: &Props) -> Html {
    let words = use_words();
    let pool = play.sheet().resources.iter().find(|pool| known.is_some() && pool.counter == *known);
    let id = *use_state(|| known.unwrap_or_else(|| CounterId(Uuid::new_v4())));
    let name = use_state(|| pool.map(|pool| words.text(&pool.source.entry.name)).unwrap_or_default());
    let own_max = pool.and_then(|pool| pool.max.terms.iter().find(|term| term.role == Role::Base));
    let max = use_state(|| own_max.map_or(1, |term| term.value).to_string());
    let recovery = use_state(|| pool.map_or(Recovery::LongRest, |pool| pool.recovery));
    // What is no whole number goes as 0, which the backend refuses in so many words.
    let action =
        Action::SetCounter { id, name: (*name).clone(), max: whole_number(&max).unwrap_or(0), recovery: *recovery };
    let onsubmit = play.submits(action).reform(|event: SubmitEvent| event.prevent_default());
    let title = if known.is_some() { t!(words, "counter-edit") } else { t!(words, "counter-new") };
    html! {
        <Dialog {title} testid="counter-dialog" onclose={play.closes()}>
            <form class="stack" {onsubmit}>
                <Line
                    label={t!(words, "counter-name")}
                    value={(*name).clone()}
                    first=true
                    testid="counter-name"
                    oninput={name.setting()}
                />
                <Line
                    label={t!(words, "counter-max")}
                    value={(*max).clone()}
                    mode="numeric"
                    testid="counter-max"
                    oninput={max.setting()}
                />
                <p class="label">{ t!(words, "counter-recovery") }</p>
                <Radios class="pair" label={t!(words, "counter-recovery")}>
                    for each in [Recovery::ShortRest, Recovery::LongRest, Recovery::Dawn, Recovery::Never] {
                        <Chip
                            on={each == *recovery}
                            testid={format!("recovery-{each}")}
                            onclick={recovery.sets(each)}
                        >
                            { words.of(each) }
                        </Chip>
                    }
                </Radios>
                <button class="cta" type="submit" data-testid="save">{ t!(words, "counter-save") }</button>
                if known.is_some() {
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
