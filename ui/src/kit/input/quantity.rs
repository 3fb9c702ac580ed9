//! A field for a quantity, with buttons that step it.

use taverna_i18n::{parse_whole_number, t};
use yew::prelude::*;

use crate::{browser::dom, client::use_words, kit::Stepper};

#[derive(PartialEq, Properties)]
pub struct QuantityProps {
    pub value: i32,
    #[prop_or(1)]
    pub increment: i32,
    pub max: i32,
    /// Receives the new quantity. Text that is not a whole number becomes 0, which the backend refuses with a clear
    /// message.
    pub onchange: Callback<i32>,
}

#[component]
pub fn QuantityField(&QuantityProps { value, increment, max, ref onchange }: &QuantityProps) -> Html {
    let words = use_words();
    let set_value = |next: i32| (1..=max).contains(&next).then(|| onchange.reform(move |_| next));
    let oninput = onchange.reform(|event: InputEvent| parse_whole_number(&dom::input_value(&event)).unwrap_or(0));
    html! {
        <div class="tally count" data-testid="count">
            <span>{ t!(words, "tray-count") }</span>
            <Stepper
                label={t!(words, "tray-count")}
                less={set_value(value.saturating_sub(increment))}
                more={set_value(value.saturating_add(increment))}
            >
                <input
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label={t!(words, "tray-count")}
                    value={if value == 0 { String::new() } else { value.to_string() }}
                    {oninput}
                />
            </Stepper>
        </div>
    }
}
