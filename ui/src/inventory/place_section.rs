//! The section of the inventory for one place, with a subsection for each bag there that holds something.

use std::collections::BTreeSet;

use taverna_api::{ids::ItemId, sheet::ItemView};
use taverna_content::stats::Place;
use taverna_i18n::{SearchTerms, Words, t};
use yew::prelude::*;

use super::{doll::PaperDoll, tile_group::TileGroup};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Icon, StateCallbacks, icon_of},
    play::Play,
};

const COLUMNS: usize = 4;
/// The number of tiles in a `TileGroup`. The browser neither lays out nor paints a group that is off the screen.
const TILES_PER_GROUP: usize = 4 * COLUMNS;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub place: Place,
    pub search: SearchTerms,
}

/// A drag finds its drop target by the attributes `data-place`, `data-bag` and `data-item`.
#[component]
pub fn PlaceSection(&Props { ref play, place, ref search }: &Props) -> Html {
    // `collapsed` holds the ids of the collapsed bags, and `None` if the whole section is collapsed.
    let (words, collapsed) = (use_words(), use_state(BTreeSet::<Option<ItemId>>::new));
    // This remembers the new item that was last scrolled to, so that it is scrolled to only once.
    let scrolled_to = use_mut_ref(|| None);
    let inventory = &play.sheet().inventory;
    let groups = inventory.item_groups(place);
    let count: usize = groups.iter().map(|group| group.items.len()).sum();
    let is_here = |id: &&ItemId| groups.iter().flat_map(|group| &group.items).any(|item| item.id == **id);
    let expand = collapsed.edits(|collapsed, ()| _ = collapsed.remove(&None));
    use_effect_with(
        (play.new_items.last().filter(is_here).copied(), collapsed.contains(&None)),
        move |&(new_item, is_collapsed)| {
            let unseen = new_item.filter(|id| *scrolled_to.borrow() != Some(*id));
            match unseen {
                Some(_) if is_collapsed => expand.emit(()),
                Some(id) if dom::select(".is-dragging").is_none() => {
                    scrolled_to.replace(new_item);
                    dom::scroll_into_view(&format!("[data-item='{id}']"));
                }
                _ => _ = scrolled_to.replace(new_item),
            }
        },
    );

    let (icon, style) = super::place_icon_and_style(place);
    let weight = match place {
        Place::Chest => t!(words, "inventory-unweighed"),
        _ => words.weight(inventory.weight_shown_in(place)),
    };
    let is_open = |bag_id| !collapsed.contains(&bag_id) || !search.is_empty();
    let toggle = |bag_id| collapsed.sets::<MouseEvent>(&*collapsed ^ &BTreeSet::from([bag_id]));
    let matches_search = |it: &&&ItemView| {
        search.matches([&*it.entry.name.pt, &*it.entry.name.en, &*it.note]) || search.matches_alias(&it.entry.id)
    };
    let found: Vec<_> =
        groups.iter().map(|it| (it.bag, Vec::from_iter(it.items.iter().filter(matches_search).copied()))).collect();
    let render_tiles = |items: &[&ItemView], min_slots: usize| {
        let slots_in_used_rows = items.len().div_ceil(COLUMNS).max(1) * COLUMNS;
        let slot_count = slots_in_used_rows.max(min_slots);
        let items_from = |start| Vec::from_iter(items.iter().skip(start).take(TILES_PER_GROUP).copied().cloned());
        html! {
            <div class="slots">
                for start in (0..slot_count).step_by(TILES_PER_GROUP) {
                    <TileGroup key={start} {play} items={items_from(start)}>
                        for slot in items.len().max(start)..slot_count.min(start + TILES_PER_GROUP) {
                            <i class={classes!("slot", (slot >= slots_in_used_rows).then_some("wide"))} />
                        }
                    </TileGroup>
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
                <h2>{ words.name_of(place) }</h2>
                <span>{ t!(words, "inventory-items", count = count) }{ " · " }{ weight }</span>
                <Icon name="down" />
            </button>
            if is_open(None) {
                if place == Place::Equipped && search.is_empty() {
                    <PaperDoll {play} />
                } else {
                    { render_tiles(found.first().map_or(&[], |(_, loose)| loose), 2 * COLUMNS) }
                }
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
                            <span data-testid="held">{ bag_load_text(&words, bag) }</span><Icon name="down" />
                        </button>
                        if is_open(Some(bag.id)) { { render_tiles(items, 0) } }
                    </section>
                }
            }
        </section>
    }
}

/// Returns the weight of a bag's contents over its capacity, or `None` if the item is not a bag.
pub fn bag_load_text(words: &Words, bag: &ItemView) -> Option<String> {
    bag.holds.map(|(load, capacity)| format!("{}/{}", words.weight_number(load), words.weight(capacity)))
}
