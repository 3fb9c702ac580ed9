//! One open hero: the header, the tabs, and the dialog on top of them.

mod abilities;
mod awake;
mod explain;
mod favourite;
mod features;
mod grants;
mod history;
mod hud;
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
    ids::{HeroId, PageId},
};
use taverna_locales::t;
pub use terms::{Edges, Explanation, Unit};
pub use viewer::Viewer;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    bestiary,
    combat::{self, Combat},
    compendium::CompendiumDialog,
    files::ExportDialog,
    inventory::{self, InventoryTab, ItemDialog},
    journal::{JournalTab, QuickNote},
    kit::{Announcer, Unanswered, use_usable_mark},
    link::{self, use_events, use_failures, use_preferences, use_words},
    live::{self, Seat},
    magic::{self, SpellsTab},
    powers,
    rest::RestTab,
    rolls,
    route::{Route, Tab},
    table::TableTab,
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

    let preferences = use_preferences();
    awake::use_awake(preferences.stay_awake);
    let play = state.view.clone().map(|view| Play::new(view, &state, preferences.dice, failures));
    shortcuts::use_shortcuts(play.clone());
    let (words, seat) = (use_words(), live::use_seat(id));
    use_usable_mark(play.is_some());

    let Some(play) = play else {
        return html! { <Unanswered error={state.error.clone()} retry={load} back={Route::Heroes} /> };
    };
    let page = match tab {
        Tab::Table => html! { <TableTab play={&play} /> },
        Tab::Spells => html! { <SpellsTab play={&play} /> },
        Tab::Rest => html! { <RestTab play={&play} /> },
        Tab::Journal => html! { <JournalTab play={&play} {page} /> },
        Tab::Sheet => html! { <overview::Overview play={&play} /> },
        Tab::Combat => html! { <Combat play={&play} /> },
        Tab::Inventory => html! { <InventoryTab play={&play} /> },
    };
    let points = &play.sheet().hit_points;
    let life = t!(words, "life-announced", now = points.current, max = points.max.total, temporary = points.temporary);
    let panel = state.panel.clone().map(|panel| dialog(play.clone(), panel));
    html! {
        <ContextProvider<Option<Seat>> context={seat}>
            <div class="screen screen-tabs">
                <hud::Hud play={&play} {tab} />
                <live::Strip play={&play} />
                if !preferences.tour_offered { <tour::Offer play={&play} /> }
                { page }
                <history::Toast play={&play} step={state.step.clone().filter(|_| state.panel.is_none())} />
                <Announcer text={life} testid="life-news" />
                if let Some(panel) = panel { { panel } }
            </div>
        </ContextProvider<Option<Seat>>>
    }
}

fn dialog(play: Play, panel: Panel) -> Html {
    match panel {
        Panel::Explain(subject) => html! { <explain::Explain {play} {subject} /> },
        Panel::Keypad { healing } => html! { <combat::Keypad {play} {healing} /> },
        Panel::CompanionKeypad { id, healing } => html! { <combat::Keypad {play} {healing} companion={id} /> },
        Panel::Companion(id) => html! { <bestiary::CompanionDialog {play} {id} /> },
        Panel::Form => html! { <bestiary::FormDialog {play} /> },
        Panel::Forms(state) => html! { <bestiary::FormPicker {play} {state} /> },
        Panel::Compendium(shelf) => html! { <CompendiumDialog play={play.clone()} {shelf} onclose={play.closes()} /> },
        Panel::Grant => html! { <grants::GrantDialog {play} /> },
        Panel::Write(id) => html! { <grants::WriteDialog {play} {id} /> },
        Panel::Movement => html! { <combat::MovementDialog {play} /> },
        Panel::Concentration => html! { <magic::ConcentrationDialog {play} /> },
        Panel::Effects => html! { <magic::EffectsDialog {play} /> },
        Panel::Resource(id) => html! { <powers::ResourceDialog {play} {id} /> },
        Panel::Power(id) => html! { <powers::PowerDialog {play} {id} /> },
        Panel::Counter(id) => html! { <powers::CounterDialog {play} {id} /> },
        Panel::Spell { spell, class } => html! { <magic::SpellDialog {play} {spell} {class} /> },
        Panel::Prepare { class, copying } => html! { <magic::PrepareDialog {play} {class} {copying} /> },
        Panel::Item(id) => html! { <ItemDialog {play} {id} /> },
        Panel::Wares => html! { <inventory::WaresDialog {play} /> },
        Panel::Purse(bag) => html! { <inventory::PurseDialog {play} {bag} /> },
        Panel::Attunement => html! { <inventory::AttunementDialog {play} /> },
        Panel::Sort => html! { <inventory::SortDialog {play} /> },
        Panel::Rolls { rolls, fresh, step } => {
            // New rolls get new nodes, so that their dice tumble and the focus returns to the top.
            let key = rolls.as_ptr() as usize;
            html! { <rolls::RollOverlay {key} {play} {rolls} {fresh} {step} /> }
        }
        Panel::Faces { throw, sides, count } => {
            let key = throw.faces.len();
            html! { <rolls::FacesDialog {key} {play} throw={*throw} {sides} {count} /> }
        }
        Panel::History => html! { <history::HistoryDialog {play} /> },
        Panel::QuickNote => html! { <QuickNote {play} /> },
        Panel::Export => {
            html! {
                <ExportDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
            }
        }
        Panel::Share => html! {
            <live::ShareDialog hero={play.view.id} name={play.sheet().identity.name.clone()} onclose={play.closes()} />
        },
        Panel::Seat => html! { <live::SeatDialog {play} /> },
        Panel::Menu => html! { <menu::Menu {play} /> },
        Panel::Shortcuts => html! { <shortcuts::ShortcutsDialog {play} /> },
        Panel::Tour => html! { <tour::Tour {play} /> },
        Panel::Progress => html! { <progress::Progress {play} /> },
        Panel::LevelDown => html! { <progress::LevelDown {play} /> },
        Panel::Reveal(arrival) => html! { <reveal::Reveal {play} {arrival} /> },
    }
}
