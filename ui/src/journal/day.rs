//! A page's date, typed.

use taverna_api::{Refusal, journal::Day};
use taverna_locales::t;
use yew::prelude::*;

use crate::{kit::dom, link::use_words};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub day: Option<Day>,
    pub onchange: Callback<Option<Day>>,
}

/// What is typed is stored whenever it is a day, and complained of only once the field is left.
#[component]
pub(super) fn DayField(Props { day, onchange }: &Props) -> Html {
    let (words, typed, left) = (use_words(), use_state(|| None::<String>), use_state_eq(|| true));
    let is_bad = typed.as_ref().is_some_and(|it| !it.trim().is_empty() && words.typed_day(it, today()).is_none());
    let (reading, set_typed, set_left, onchange) = (words.clone(), typed.setter(), left.setter(), onchange.clone());
    let oninput = move |event: InputEvent| {
        let text = dom::typed(&event);
        let day = reading.typed_day(&text, today());
        if day.is_some() || text.trim().is_empty() {
            onchange.emit(day);
        }
        set_typed.set(Some(text));
        set_left.set(false);
    };
    let (set_typed, set_left) = (typed.setter(), left.setter());
    let onblur = move |_| if is_bad { set_left.set(true) } else { set_typed.set(None) };
    let complains = is_bad && *left;
    html! {
        <div class="field journal-day">
            <input
                autocomplete="off"
                placeholder={t!(words, "journal-date")}
                aria-label={t!(words, "journal-date")}
                aria-invalid={complains.to_string()}
                aria-describedby="day-read"
                data-testid="date"
                value={(*typed).clone().or(day.map(|day| words.short_day(day))).unwrap_or_default()}
                {oninput}
                {onblur}
            />
            <p id="day-read" class="hint" data-testid="date-read">
                if complains { { words.of(Refusal::NoSuchDay) } } else if let Some(day) = day { { words.day(*day) } }
            </p>
        </div>
    }
}

/// On this device's calendar.
pub(super) fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day { year: now.get_full_year() as u16, month: now.get_month() as u8 + 1, day: now.get_date() as u8 }
}
