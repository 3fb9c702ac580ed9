//! One open hero: the header, the tabs, and the dialog on top of them.

mod abilities;
mod awake;
mod explain;
mod favourite;
mod features;
mod grants;
mod history;
mod hud;
mod inside;
mod menu;
mod overview;
mod play;
mod problems;
mod progress;
mod reveal;
mod shortcuts;
mod state;
mod subject;
mod terms;
mod tour;
mod viewer;

pub use abilities::Portrait;
pub use awake::use_awake;
pub use favourite::Star;
pub use features::Feature;
pub use play::{Play, PlayProps};
pub use problems::Problems;
pub use reveal::Arrival;
pub use state::Panel;
use state::{Message, State};
pub use subject::Subject;
use taverna_api::{
    Event,
    hero::GetHero,
    ids::{HeroId, ItemId, PageId},
};
use taverna_locales::t;
pub use terms::{Edges, Explanation, Unit};
pub use viewer::Viewer;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    kit::{Announcer, Loading, Unanswered, use_part, use_usable_mark},
    link::{self, use_events, use_failures, use_preferences, use_words},
    live::{self, Seat},
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: HeroId,
    pub tab: Tab,
    /// Of the journal.
    pub page: Option<PageId>,
}

#[component]
pub fn HeroPage(&Props { id, tab, page }: &Props) -> Html {
    let (arrival, navigator) = (use_location().and_then(|location| location.state::<Arrival>()), use_navigator());
    // The Forja sends along the item that it has just given.
    let (given, failures) = (use_location().and_then(|location| location.state::<ItemId>()), use_failures());
    let state = use_reducer(|| State {
        panel: arrival.as_deref().copied().map(Panel::Reveal),
        arrived: given.as_deref().copied().into_iter().collect(),
        ..State::default()
    });
    // Or coming back to this page would reveal the hero again.
    use_effect_with((), move |()| {
        navigator.iter().filter(|_| arrival.is_some()).for_each(|it| it.replace(&Route::Hero { id, tab }))
    });
    let dispatcher = state.dispatcher();
    let load = use_callback(id, move |(), &hero| {
        let dispatcher = dispatcher.clone();
        // Behind any action on its way, whose own answer may then make this one needless.
        link::send(GetHero { hero }, move |result| dispatcher.dispatch(Message::Loaded(result.map(Box::new))));
    });
    use_effect_with(load.clone(), |load| load.emit(()));
    let (reload, shown, acting) = (load.clone(), state.view.as_ref().map(|view| view.revision), state.acting > 0);
    let announced = use_state_eq(|| 0);
    let announce = announced.setter();
    use_events(move |event| match *event {
        Event::HeroChanged { hero, revision } if hero == id => announce.set(revision),
        Event::Resumed => reload.emit(()),
        _ => {}
    });
    // This window's own actions are announced too, and their answers bring the view.
    let behind = (!acting && shown.is_some_and(|shown| shown < *announced)).then_some(*announced);
    use_effect_with((behind, load.clone()), |(behind, load)| behind.iter().for_each(|_| load.emit(())));

    let preferences = use_preferences();
    let play = state.view.clone().map(|view| Play::new(view, &state, preferences.dice, failures));
    shortcuts::use_shortcuts(play.clone());
    let (words, seat) = (use_words(), live::use_seat(id));
    awake::use_awake(preferences.stay_awake || seat.as_ref().is_some_and(Seat::is_on));
    let page = use_part(inside::tab(play.clone(), tab, page));
    let dialog = use_part(inside::dialog(play.clone().zip(state.panel.clone())));
    use_usable_mark(play.is_some() && page.is_some());

    let Some(play) = play else {
        return html! { <Unanswered error={state.error.clone()} retry={load} back={Route::Heroes} /> };
    };
    let points = &play.sheet().hit_points;
    let life = t!(words, "life-announced", now = points.current, max = points.max.total, temporary = points.temporary);
    html! {
        <ContextProvider<Option<Seat>> context={seat}>
            <div class="screen screen-tabs">
                <hud::Hud play={&play} {tab} />
                <live::Strip play={&play} />
                <live::SheetNotices hero={id} />
                if !preferences.tour_offered { <tour::Offer play={&play} /> }
                { page.unwrap_or_else(|| html! { <Loading /> }) }
                <history::Toast
                    play={&play}
                    step={state.step.clone().filter(|_| state.panel.is_none())}
                    idle={state.idle.filter(|_| state.panel.is_none())}
                />
                <Announcer text={life} testid="life-news" />
                { dialog.unwrap_or_default() }
            </div>
        </ContextProvider<Option<Seat>>>
    }
}
