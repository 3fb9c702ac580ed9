//! The Inventário tab: three containers, and moving items between them.

mod dock;
mod drag;
mod item;
mod vault;

use drag::use_drag;
pub use item::ItemDialog;
use taverna_api::{action::Action, hero::Intent, sheet::Problem, stats::Place, units::Weight};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::Caution,
    link::use_words,
    sheet::{Panel, PlayProps, Subject},
};

#[component]
pub fn InventoryTab(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    let ondrop = use_callback(play.clone(), |(item, to), play| play.send(Intent::Do(Action::MoveItem { item, to })));
    let drag = use_drag(ondrop);
    let open = use_callback(play.clone(), |item, play| play.show(Some(Panel::Item(item))));
    let capacity = words.weight(Weight::pounds(sheet.inventory.capacity.total));
    let overloaded = sheet.problems.iter().find(|problem| **problem == Problem::Overloaded);
    html! {
        <main class={classes!("inventory", drag.held.map(|_| "is-dragging"))}>
            <div class="stats purse">
                <button onclick={play.explains(Subject::ArmorClass)}>
                    <span class="label">{ t!(words, "short-armor-class") }</span>
                    <b data-testid="ac">{ sheet.armor_class.total }</b>
                </button>
                <button onclick={play.explains(Subject::Capacity)}>
                    <span class="label">{ t!(words, "figure-load") }</span>
                    <b data-testid="load">
                        { words.weight_number(sheet.inventory.load) }<small>{ "/" }{ capacity }</small>
                    </b>
                </button>
                <p class="hint">{ t!(words, "inventory-hint") }</p>
            </div>
            if let Some(problem) = overloaded.map(|problem| words.problem(problem)) {
                <Caution lead={problem.lead} detail={problem.detail} />
            }
            <div class="vaults">
                for container in &sheet.inventory.containers {
                    <vault::Vault
                        {play}
                        place={container.place}
                        held={drag.held}
                        onpress={&drag.press}
                        onopen={&open}
                    />
                }
            </div>
            <dock::Dock {play} held={drag.held} ghost={&drag.ghost} />
        </main>
    }
}

/// A place's icon and tone.
fn look(place: Place) -> (&'static str, &'static str) {
    match place {
        Place::Equipped => ("i-breastplate", "--tone: var(--metal)"),
        Place::Backpack => ("i-knapsack", "--tone: var(--accent)"),
        Place::Chest => ("i-locked-chest", "--tone: var(--rarity-very-rare)"),
    }
}
