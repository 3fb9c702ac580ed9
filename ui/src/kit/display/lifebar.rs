use taverna_i18n::t;
use yew::prelude::*;

use crate::client::use_words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub now: i32,
    pub max: i32,
    pub temporary: i32,
    /// The hit points before the last damage. The part that was lost stays on the bar, hatched.
    #[prop_or_default]
    pub previous: i32,
}

#[component]
pub fn LifeBar(&Props { now, max, temporary, previous }: &Props) -> Html {
    let words = use_words();
    let share = |points: i32| (f64::from(points) / f64::from(max.max(1))).min(1.0);
    let colour = match share(now) {
        ..=0.25 => "low",
        ..=0.5 => "middling",
        _ => "high",
    };
    let [filled, lost, shield] = [now, previous.max(now), temporary].map(share);
    html! {
        <div
            class="lifebar"
            role="meter"
            aria-label={t!(words, "figure-hit-points")}
            aria-valuemin="0"
            aria-valuemax={max.to_string()}
            aria-valuenow={now.to_string()}
            data-share={colour}
            style={format!("--now: {filled:.3}; --was: {lost:.3}; --temporary: {shield:.3}")}
        >
            <i class="lifebar-lost" /><i class="lifebar-now" /><i class="lifebar-temporary" />
        </div>
    }
}
