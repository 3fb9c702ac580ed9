//! The text field for a page's date.

use taverna_api::{Refusal, journal::Day};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{browser::dom, client::use_words};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub day: Option<Day>,
    pub onchange: Callback<Option<Day>>,
}

/// The text is saved whenever it is a valid date or empty. An error is shown only after the field has lost the focus.
#[component]
pub(super) fn DayField(Props { day, onchange }: &Props) -> Html {
    let (words, typed, is_blurred) = (use_words(), use_state(|| None::<String>), use_state_eq(|| true));
    let is_invalid = typed.as_ref().is_some_and(|it| !it.trim().is_empty() && words.parse_day(it, today()).is_none());
    let (parser, set_typed, set_blurred, onchange) =
        (words.clone(), typed.setter(), is_blurred.setter(), onchange.clone());
    let oninput = move |event: InputEvent| {
        let text = dom::input_value(&event);
        let day = parser.parse_day(&text, today());
        if day.is_some() || text.trim().is_empty() {
            onchange.emit(day);
        }
        set_typed.set(Some(text));
        set_blurred.set(false);
    };
    let (set_typed, set_blurred) = (typed.setter(), is_blurred.setter());
    let onblur = move |_| if is_invalid { set_blurred.set(true) } else { set_typed.set(None) };
    let shows_error = is_invalid && *is_blurred;
    html! {
        <div class="field journal-day">
            <input
                autocomplete="off"
                placeholder={t!(words, "journal-date")}
                aria-label={t!(words, "journal-date")}
                aria-invalid={shows_error.to_string()}
                aria-describedby="day-read"
                data-testid="date"
                value={(*typed).clone().or(day.map(|day| words.short_day(day))).unwrap_or_default()}
                {oninput}
                {onblur}
            />
            <p id="day-read" class="hint" data-testid="date-read">
                if shows_error {
                    { words.name_of(Refusal::NoSuchDay) }
                } else if let Some(day) = day {
                    { words.day(*day) }
                }
            </p>
        </div>
    }
}

/// Returns today's date in this device's time zone.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day { year: now.get_full_year() as u16, month: now.get_month() as u8 + 1, day: now.get_date() as u8 }
}
