//! One open hero: the header, the tabs, and the dialog on top of them.

mod explain;
mod grants;
mod history;
mod hud;
mod menu;
mod overview;
mod progress;
mod reveal;
mod shortcuts;
mod tabs_and_dialogs;
mod tour;

use gloo_timers::callback::Timeout;
use taverna_api::{
    Event,
    hero::GetHero,
    ids::{HeroId, ItemId, PageId},
};
use taverna_i18n::t;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    browser::host::is_browser_seat,
    client::{self, use_events, use_failures, use_preferences, use_words},
    kit::{Announcer, Loading, LoadingOrError, use_lazy_part, use_usable_mark},
    live,
    play::{
        Play, SeatHandle, SheetPanel,
        state::{SheetMessage, SheetState},
    },
    route::{RevealReason, Route, Tab},
};

const FETCH_TABS_AFTER_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: HeroId,
    pub tab: Tab,
    /// The journal page to open.
    pub page: Option<PageId>,
}

#[component]
pub fn HeroPage(&Props { id, tab, page }: &Props) -> Html {
    let (reason, navigator) = (use_location().and_then(|location| location.state::<RevealReason>()), use_navigator());
    // The Forja passes the id of the item that it has just given the hero in the route's state.
    let (given_item, failures) = (use_location().and_then(|location| location.state::<ItemId>()), use_failures());
    let state = use_reducer(|| SheetState {
        panel: reason.as_deref().copied().map(SheetPanel::Reveal),
        new_items: given_item.as_deref().copied().into_iter().collect(),
        ..SheetState::default()
    });
    // This clears the route's state, or coming back to this page would show the reveal overlay again.
    use_effect_with((), move |()| {
        navigator.iter().filter(|_| reason.is_some()).for_each(|it| it.replace(&Route::Hero { id, tab }))
    });
    let dispatcher = state.dispatcher();
    let load = use_callback(id, move |(), &hero| {
        let dispatcher = dispatcher.clone();
        // This is queued behind any pending action, whose response may make this one redundant.
        client::send(GetHero { hero }, move |result| dispatcher.dispatch(SheetMessage::Loaded(result.map(Box::new))));
    });
    use_effect_with(load.clone(), |load| load.emit(()));
    let (reload, shown_revision, is_acting) =
        (load.clone(), state.view.as_ref().map(|view| view.revision), state.pending_actions > 0);
    let announced = use_state_eq(|| 0);
    let announce = announced.setter();
    use_events(move |event| match *event {
        Event::HeroChanged { hero, revision } if hero == id => announce.set(revision),
        Event::Resumed => reload.emit(()),
        _ => {}
    });
    // This window's own actions raise the event too, but their responses carry the view, so they need no reload.
    let missed_revision = (!is_acting && shown_revision.is_some_and(|shown| shown < *announced)).then_some(*announced);
    use_effect_with((missed_revision, load.clone()), |(missed_revision, load)| {
        missed_revision.iter().for_each(|_| load.emit(()))
    });

    let preferences = use_preferences();
    let play = state.view.clone().map(|view| Play::new(view, &state, preferences.dice, failures));
    shortcuts::use_shortcuts(play.clone());
    let (words, seat) = (use_words(), live::use_seat(id));
    crate::kit::use_wake_lock(preferences.stay_awake || seat.as_ref().is_some_and(SeatHandle::is_at_table));
    let page = use_lazy_part(tabs_and_dialogs::render_tab(play.clone(), tab, page));
    let dialog = use_lazy_part(tabs_and_dialogs::render_dialog(play.clone().zip(state.shown_panel())));
    // A browser that is cut off can still show every tab, if their parts have been fetched.
    let to_fetch = play.clone().filter(|_| page.is_some() && is_browser_seat());
    use_effect_with(to_fetch.is_some(), move |_| {
        let timer =
            to_fetch.map(|play| Timeout::new(FETCH_TABS_AFTER_MS, || spawn_local(tabs_and_dialogs::fetch_tabs(play))));
        move || drop(timer)
    });
    use_usable_mark(play.is_some() && page.is_some());

    let Some(play) = play else {
        return html! { <LoadingOrError error={state.error.clone()} retry={load} back={Route::Heroes} /> };
    };
    let points = &play.sheet().hit_points;
    let hit_points_text =
        t!(words, "life-announced", now = points.current, max = points.max.total(), temporary = points.temporary);
    html! {
        <ContextProvider<Option<SeatHandle>> context={seat}>
            <client::WithRules ruleset={play.sheet().identity.ruleset} mixed={play.sheet().mixes_rulesets}>
            <div class="screen screen-tabs">
                <hud::Hud play={&play} {tab} />
                <live::TableStrip play={&play} />
                <live::SheetNotices hero={id} />
                if !preferences.tour_offered { <tour::TourOffer play={&play} /> }
                { page.unwrap_or_else(|| html! { <Loading /> }) }
                <history::StepToast
                    play={&play}
                    step={state.step.clone().filter(|_| state.panel.is_none())}
                    no_change={state.no_change.filter(|_| state.panel.is_none())}
                />
                <Announcer text={hit_points_text} testid="life-news" />
                { dialog.unwrap_or_default() }
            </div>
            </client::WithRules>
        </ContextProvider<Option<SeatHandle>>>
    }
}
