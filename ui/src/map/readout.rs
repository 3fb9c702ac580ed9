//! The stage's words: the measure of a drag, what the cursor is on, and the buttons that zoom.

use std::rc::Rc;

use taverna_api::map::{MapView, Point};
use taverna_content::units::Feet;
use taverna_i18n::t;
use taverna_map::{grid, region};
use yew::prelude::*;

use super::{keys::ZOOM_STEP, stage::door_at, tokens};
use crate::{client::use_words, kit::Icon};

#[derive(Clone, PartialEq)]
pub(super) enum Measure {
    Distance(Feet),
    /// A move, with what was walked before it in this turn and the fighter's speed.
    Walk(Feet, (Feet, Feet)),
    Text(String),
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub view: Rc<MapView>,
    pub measure: Option<Measure>,
    pub cursor: Option<Point>,
    /// Receives a factor, or `None` to show the whole map.
    pub onzoom: Callback<Option<f64>>,
}

#[component]
pub(super) fn Readout(Props { view, measure, cursor, onzoom }: &Props) -> Html {
    let words = use_words();
    let is_too_far = matches!(measure, Some(Measure::Walk(feet, (walked, speed))) if feet.0 + walked.0 > speed.0);
    let measured = measure.as_ref().map(|it| match *it {
        Measure::Distance(feet) => words.distance(feet),
        Measure::Walk(feet, (walked, speed)) => match speed.0 - walked.0 - feet.0 {
            left @ 0.. => {
                t!(words, "map-walk-left", distance = words.distance(feet), left = words.distance(Feet(left)))
            }
            over => t!(words, "map-walk-over", distance = words.distance(feet), over = words.distance(Feet(-over))),
        },
        Measure::Text(ref text) => text.clone(),
    });
    let under_cursor = cursor.map(|at| {
        let (column, row) = grid::column_and_row(view.grid, at);
        let parts = [
            tokens::at(view, at).map(|it| tokens::describe(&words, it)),
            door_at(view, at).map(|it| words.name_of(it.state)),
            (!region::contains(&view.revealed, at)).then(|| t!(words, "map-under-fog")),
            Some(t!(words, "map-square", column = column, row = row)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    });
    let text = Vec::from_iter(measured.into_iter().chain(under_cursor)).join(" · ");
    let button = |icon: &'static str, label: String, testid: &'static str, factor: Option<f64>| {
        html! {
            <button class="icon-btn" aria-label={label.clone()} title={label} data-repeats="" data-testid={testid} onclick={onzoom.reform(move |_| factor)}>
                <Icon name={icon} />
            </button>
        }
    };
    html! {
        <>
            <p class={classes!("map-readout", is_too_far.then_some("map-warning"))} role="status" data-testid="readout">{ text }</p>
            <p class="map-keys" id="map-keys">{ t!(words, "map-keys") }</p>
            <div class="map-zoom">
                { button("plus", t!(words, "map-zoom-in"), "zoom-in", Some(ZOOM_STEP)) }
                { button("minus", t!(words, "map-zoom-out"), "zoom-out", Some(1.0 / ZOOM_STEP)) }
                { button("i-expand", t!(words, "map-show-all"), "show-all", None) }
            </div>
        </>
    }
}
