//! An item's row in a list, the dialog of items that require attunement, and the dialog that sorts the inventory.

use std::cmp::Reverse;

use taverna_api::{
    action::{Action, Favourite},
    sheet::ItemView,
};
use taverna_content::Rarity;
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::all_items;
use crate::{
    browser::dom,
    client::{use_item_listings, use_words},
    kit::{Checkbox, Dialog, Icon, StateCallbacks, icon_of},
    play::{Play, PlayProps, SheetPanel},
};

/// Renders a row that opens the item's dialog.
pub fn item_row(words: &Words, play: &Play, item: &ItemView) -> Html {
    html! {
        <button
            class="resource"
            data-testid={format!("item-{}", item.entry.id.id)}
            onclick={play.opens(SheetPanel::Item(item.id))}
        >
            <Icon name={icon_of(&item.entry)} /><span><b>{ words.text(&item.entry.name) }</b></span>
            if item.quantity > 1 { <em class="uses">{ item.quantity }</em> }
        </button>
    }
}

#[component]
pub fn AttunementDialog(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    let items: Vec<_> = all_items(play.sheet()).filter_map(|(_, item)| Some((item, item.attuned?))).collect();
    let label = t!(
        words,
        "creator-picked",
        picked = play.sheet().inventory.attuned,
        count = play.sheet().inventory.max_attuned
    );
    html! {
        <Dialog title={t!(words, "item-attunement")} {label} testid="attunement" onclose={play.closes()}>
            <p class="hint">
                { if items.is_empty() { t!(words, "attunement-none") } else { t!(words, "attunement-hint") } }
            </p>
            <div class="options options-wide">
                for (item, is_attuned) in items {
                    <button
                        class="option"
                        role="checkbox"
                        aria-checked={is_attuned.to_string()}
                        data-testid={format!("attune-{}", item.entry.id.id)}
                        onclick={play.does(Action::Attune { item: item.id, attuned: !is_attuned })}
                    >
                        <Icon name={icon_of(&item.entry)} /><span><b>{ words.text(&item.entry.name) }</b></span>
                    </button>
                }
            </div>
        </Dialog>
    }
}

/// Sorting is an ordinary step in the hero's history, so it can be undone.
#[component]
pub fn SortDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, listings, favourites_first) = (use_words(), use_item_listings(), use_state(|| true));
    let listing_of =
        |item: &ItemView| listings.iter().flat_map(|it| it.iter()).find(|listing| listing.entry.id == item.entry.id);
    let mut by_name: Vec<_> = all_items(play.sheet()).map(|(_, item)| item).collect();
    dom::sort_by_name(&words, &mut by_name, |item| words.text(&item.entry.name));
    // The item with the greatest `sort_key` comes first. Items with equal keys stay in order of name. Categories and
    // rarities are ranked by the order of their enums' variants.
    let sort_button = |testid: &'static str, name: String, sort_key: &dyn Fn(&ItemView) -> i64| {
        let (mut items, favourites) = (by_name.clone(), &play.sheet().favourites);
        items.sort_by_cached_key(|item| {
            Reverse((*favourites_first && favourites.contains(&Favourite::Item(item.id)), sort_key(item)))
        });
        let action = Action::SortItems { order: items.iter().map(|item| item.id).collect() };
        html! {
            <button class="btn" disabled={listings.is_none()} data-testid={testid} onclick={play.submits(action)}>
                { name }
            </button>
        }
    };
    let total_price = |item: &ItemView| {
        listing_of(item).map_or(0, |listing| {
            i64::from(listing.price.0) * i64::from(item.quantity) / i64::from(listing.bundle.max(1))
        })
    };
    html! {
        <Dialog title={t!(words, "sort-title")} testid="sort-dialog" onclose={play.closes()}>
            { sort_button(
                "by-category",
                t!(words, "form-category"),
                &|it| listing_of(it).map_or(0, |listing| -(listing.category as i64)),
            ) }
            <div class="pair">
                { sort_button("by-name", t!(words, "counter-name"), &|_| 0) }
                { sort_button(
                    "by-rarity",
                    t!(words, "form-rarity"),
                    &|it| it.rarity.filter(|it| *it != Rarity::Varies).map_or(-1, |rarity| rarity as i64),
                ) }
                { sort_button("by-weight", t!(words, "form-weight"), &|it| it.weight.0.into()) }
                { sort_button("by-value", t!(words, "sort-value"), &total_price) }
            </div>
            <Checkbox on={*favourites_first} testid="stars-first" onchange={favourites_first.set_callback()}>
                { t!(words, "sort-stars") }
            </Checkbox>
        </Dialog>
    }
}
