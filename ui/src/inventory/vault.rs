//! One of the three containers, with a tray for each bag in it that holds something.

use std::collections::BTreeSet;

use taverna_api::{ids::ItemId, sheet::ItemView, stats::Place};
use taverna_locales::{Wanted, Words, t};
use yew::prelude::*;

use super::rack::Rack;
use crate::{
    kit::{Icon, Sets, dom, icon_of},
    link::use_words,
    sheet::Play,
};

const COLUMNS: usize = 4;
/// Tiles come in racks of so many, and the browser neither lays out nor paints a rack that is off the screen.
const RACK: usize = 4 * COLUMNS;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub place: Place,
    pub wanted: Wanted,
}

/// `data-place`, `data-bag` and `data-item` are what a drag looks for.
#[component]
pub fn Vault(&Props { ref play, place, ref wanted }: &Props) -> Html {
    // The bags that are shut, and as None the container itself.
    let (words, shut) = (use_words(), use_state(BTreeSet::<Option<ItemId>>::new));
    // The item that was last scrolled to.
    let shown = use_mut_ref(|| None);
    let inventory = &play.sheet().inventory;
    let trays = inventory.trays(place);
    let count: usize = trays.iter().map(|tray| tray.items.len()).sum();
    let is_here = |id: &&ItemId| trays.iter().flat_map(|tray| &tray.items).any(|item| item.id == **id);
    let unfold = shut.edits(|shut, ()| _ = shut.remove(&None));
    use_effect_with(
        (play.arrived.last().filter(is_here).copied(), shut.contains(&None)),
        move |&(arrived, is_shut)| {
            let unseen = arrived.filter(|id| *shown.borrow() != Some(*id));
            match unseen {
                Some(_) if is_shut => unfold.emit(()),
                Some(id) if dom::select(".is-dragging").is_none() => {
                    shown.replace(arrived);
                    dom::reveal(&format!("[data-item='{id}']"));
                }
                _ => _ = shown.replace(arrived),
            }
        },
    );

    let (icon, style) = super::look(place);
    let weight = match place {
        Place::Chest => t!(words, "inventory-unweighed"),
        _ => words.weight(inventory.weight_drawn_in(place)),
    };
    let is_open = |which| !shut.contains(&which) || !wanted.is_empty();
    let toggle = |which| shut.sets::<MouseEvent>(&*shut ^ &BTreeSet::from([which]));
    let is_wanted = |it: &&&ItemView| wanted.finds([&*it.entry.name.pt, &*it.entry.name.en, &*it.note]);
    let found: Vec<_> =
        trays.iter().map(|it| (it.bag, Vec::from_iter(it.items.iter().filter(is_wanted).copied()))).collect();
    let tiles = |items: &[&ItemView], least: usize| {
        let filled = items.len().div_ceil(COLUMNS).max(1) * COLUMNS;
        let places = filled.max(least);
        let racked = |first| Vec::from_iter(items.iter().skip(first).take(RACK).copied().cloned());
        html! {
            <div class="slots">
                for first in (0..places).step_by(RACK) {
                    <Rack key={first} {play} items={racked(first)}>
                        for slot in items.len().max(first)..places.min(first + RACK) {
                            <i class={classes!("slot", (slot >= filled).then_some("wide"))} />
                        }
                    </Rack>
                }
            </div>
        }
    };
    let bags = found.iter().filter(|(_, items)| !items.is_empty()).filter_map(|(bag, items)| Some(((*bag)?, items)));
    html! {
        <section class="vault" {style} data-place={place.to_string()} data-testid={format!("vault-{place}")}>
            <button
                class="vault-head"
                aria-expanded={is_open(None).to_string()}
                data-testid="fold"
                onclick={toggle(None)}
            >
                <span class="holo"><Icon name={icon} /></span>
                <h2>{ words.of(place) }</h2>
                <span>{ t!(words, "inventory-items", count = count) }{ " · " }{ weight }</span>
                <Icon name="down" />
            </button>
            if is_open(None) {
                { tiles(found.first().map_or(&[], |(_, loose)| loose), 2 * COLUMNS) }
                for (bag, items) in bags {
                    <section
                        key={bag.id.to_string()}
                        class="tray-bag"
                        data-bag={bag.id.to_string()}
                        data-testid={format!("bag-{}", bag.entry.id.id)}
                    >
                        <button
                            class="vault-head"
                            aria-expanded={is_open(Some(bag.id)).to_string()}
                            onclick={toggle(Some(bag.id))}
                        >
                            <Icon name={icon_of(&bag.entry)} /><h3>{ words.text(&bag.entry.name) }</h3>
                            <span data-testid="held">{ held(&words, bag) }</span><Icon name="down" />
                        </button>
                        if is_open(Some(bag.id)) { { tiles(items, 0) } }
                    </section>
                }
            }
        </section>
    }
}

pub fn held(words: &Words, bag: &ItemView) -> Option<String> {
    bag.holds.map(|(held, most)| format!("{}/{}", words.weight_number(held), words.weight(most)))
}
