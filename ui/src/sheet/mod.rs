//! One open hero: the header, the tabs, and the dialog on top of them.

mod abilities;
mod explain;
mod history;
mod hud;
mod overview;
mod play;
mod progress;
mod reveal;
mod terms;

pub use abilities::Portrait;
pub use explain::Subject;
pub use overview::Feature;
use play::{Message, State};
pub use play::{Panel, Play, PlayProps};
pub use reveal::Arrival;
use taverna_api::{Event, hero::GetHero, ids::HeroId};
pub use terms::{Edges, Explanation, Unit};
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    combat::{Combat, Keypad, ResourceDialog},
    inventory::{InventoryTab, ItemDialog},
    kit::Unanswered,
    link::{self, use_events, use_failures},
    rolls::RollOverlay,
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: HeroId,
    pub tab: Tab,
}

#[component]
pub fn HeroPage(&Props { id, tab }: &Props) -> Html {
    let (arrival, navigator) = (use_location().and_then(|location| location.state::<Arrival>()), use_navigator());
    let (state, failures) = (
        use_reducer(|| State { panel: arrival.as_deref().copied().map(Panel::Reveal), ..State::default() }),
        use_failures(),
    );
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

    let Some(view) = state.view.clone() else {
        return html! { <Unanswered error={state.error.clone()} retry={load} back={Route::Heroes} /> };
    };
    let play = Play::new(view, &state, failures);
    let page = match tab {
        Tab::Sheet => html! { <overview::Overview play={&play} /> },
        Tab::Combat => html! { <Combat play={&play} /> },
        Tab::Inventory => html! { <InventoryTab play={&play} /> },
    };
    let panel = state.panel.clone().map(|panel| match panel {
        Panel::Explain(subject) => html! { <explain::Explain play={&play} {subject} /> },
        Panel::Keypad { healing } => html! { <Keypad play={&play} {healing} /> },
        Panel::Resource(id) => html! { <ResourceDialog play={&play} id={id.to_string()} /> },
        Panel::Item(id) => html! { <ItemDialog play={&play} {id} /> },
        Panel::Roll(roll) => html! { <RollOverlay play={&play} {roll} /> },
        Panel::Progress => html! { <progress::Progress play={&play} /> },
        Panel::LevelDown => html! { <progress::LevelDown play={&play} /> },
        Panel::Reveal(arrival) => html! { <reveal::Reveal play={&play} {arrival} /> },
        Panel::History => html! { <history::HistoryDialog play={&play} /> },
    });
    html! {
        <div class="screen screen-tabs">
            <hud::Hud play={&play} {tab} />
            { page }
            <history::Toast play={&play} step={state.step.clone().filter(|_| state.panel.is_none())} />
            if let Some(panel) = panel { { panel } }
        </div>
    }
}
