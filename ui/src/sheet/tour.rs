//! A short tour of the sheet. It is offered once, in a strip that blocks nothing.

use gloo_events::EventListener;
use taverna_api::preferences::SetPreference;
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    browser::dom,
    client::{use_set_preference, use_words},
    kit::{Icon, Modal},
    play::{PlayProps, SheetPanel},
    route::{Route, Tab},
};

#[component]
pub fn TourOffer(PlayProps { play }: &PlayProps) -> Html {
    let (words, set) = (use_words(), use_set_preference());
    html! {
        <aside class="tour-offer plate" data-testid="tour-offer">
            <Icon name="i-compass" /><p>{ t!(words, "tour-offer") }</p>
            <button class="link" data-testid="tour-start" onclick={play.opens(SheetPanel::Tour)}>
                { t!(words, "tour-start") }
            </button>
            <button
                class="icon-btn"
                aria-label={t!(words, "tour-skip")}
                data-testid="tour-decline"
                onclick={set.reform(|_| SetPreference::TourOffered(true))}
            >
                <Icon name="close" />
            </button>
        </aside>
    }
}

#[component]
pub fn Tour(PlayProps { play }: &PlayProps) -> Html {
    let (words, set, navigator, id) = (use_words(), use_set_preference(), use_navigator(), play.view.id);
    let (stop_index, highlight) = (use_state(|| 0), use_state_eq(|| None));
    let stops = [
        (".vitals", t!(words, "tour-numbers")),
        (".life", t!(words, "tour-life")),
        (".attack", t!(words, "tour-attacks")),
        ("[data-testid=undo]", t!(words, "tour-undo")),
        ("[data-testid=tab-table]", t!(words, "tour-table")),
    ];
    use_effect_with((), move |()| {
        navigator.iter().for_each(|navigator| navigator.replace(&Route::Hero { id, tab: Tab::Combat }));
        set.emit(SetPreference::TourOffered(true));
    });
    let ((selector, text), last) = (stops[*stop_index].clone(), *stop_index + 1 == stops.len());
    // The highlight is measured again when the layout shifts, as the tab changes and the tour's offer disappears.
    let (setter, settled) = (highlight.setter(), (use_route::<Route>(), crate::client::use_preferences().tour_offered));
    use_effect_with((selector, settled), move |&(selector, _)| {
        let measure = move || setter.set(dom::bounding_rect(selector));
        dom::scroll_to_top();
        measure();
        let listeners = web_sys::window().map(|window| {
            ["resize", "animationend"].map(|name| {
                let measure = measure.clone();
                EventListener::new(&window, name, move |_| measure())
            })
        });
        move || drop(listeners)
    });
    let (set_stop, current) = (stop_index.setter(), *stop_index);
    html! {
        <Modal
            class="overlay tour"
            name={t!(words, "tour-replay")}
            testid="tour-dialog"
            ignores_outside_tap=true
            onclose={play.closes()}
        >
            if let Some([left, top, width, height]) = *highlight {
                <i
                    class="tour-light"
                    style={format!("left: {left}px; top: {top}px; width: {width}px; height: {height}px")}
                />
            }
            <div class="tour-card panel">
                <p class="label">{ t!(words, "creator-picked", picked = current + 1, count = stops.len()) }</p>
                <p role="status">{ text }</p>
                <div class="pair">
                    <button class="btn" data-testid="tour-skip" onclick={play.closes()}>
                        { t!(words, "tour-skip") }
                    </button>
                    <button
                        class="btn btn-tone"
                        data-testid="tour-next"
                        onclick={if last { play.closes() } else { Callback::from(move |_| set_stop.set(current + 1)) }}
                    >
                        { if last { t!(words, "done") } else { t!(words, "tour-next") } }
                    </button>
                </div>
            </div>
        </Modal>
    }
}
