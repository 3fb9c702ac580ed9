//! Items as lists: those that ask for attunement, and the orders to sort them in.

use std::cmp::Reverse;

use taverna_api::{
    action::{Action, Favourite},
    sheet::{ItemView, MOST_ATTUNED},
};
use taverna_locales::{Words, t};
use yew::prelude::*;

use super::all_items;
use crate::{
    kit::{Check, Dialog, Icon, Sets, dom, icon_of},
    link::{use_wares, use_words},
    sheet::{Panel, Play, PlayProps},
};

/// A line that opens it.
pub fn item_row(words: &Words, play: &Play, item: &ItemView) -> Html {
    html! {
        <button
            class="resource"
            data-testid={format!("item-{}", item.entry.id.id)}
            onclick={play.opens(Panel::Item(item.id))}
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
    let label = t!(words, "creator-picked", picked = play.sheet().inventory.attuned, count = MOST_ATTUNED);
    html! {
        <Dialog title={t!(words, "item-attunement")} {label} testid="attunement" onclose={play.closes()}>
            <p class="hint">
                { if items.is_empty() { t!(words, "attunement-none") } else { t!(words, "attunement-hint") } }
            </p>
            <div class="options options-wide">
                for (item, on) in items {
                    <button
                        class="option"
                        role="checkbox"
                        aria-checked={on.to_string()}
                        data-testid={format!("attune-{}", item.entry.id.id)}
                        onclick={play.does(Action::Attune { item: item.id, attuned: !on })}
                    >
                        <Icon name={icon_of(&item.entry)} /><span><b>{ words.text(&item.entry.name) }</b></span>
                    </button>
                }
            </div>
        </Dialog>
    }
}

/// Sorting is a step like any other, and so can be undone.
#[component]
pub fn SortDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, wares, stars_first) = (use_words(), use_wares(), use_state(|| true));
    let ware = |item: &ItemView| wares.iter().flat_map(|it| it.iter()).find(|ware| ware.entry.id == item.entry.id);
    let mut by_name: Vec<_> = all_items(play.sheet()).map(|(_, item)| item).collect();
    dom::sort_by_name(&words, &mut by_name, |item| words.text(&item.entry.name));
    let button = |testid: &'static str, name: String, greatest: &dyn Fn(&ItemView) -> i64| {
        let (mut items, favourites) = (by_name.clone(), &play.sheet().favourites);
        items.sort_by_cached_key(|it| {
            Reverse((*stars_first && favourites.contains(&Favourite::Item(it.id)), greatest(it)))
        });
        let action = Action::SortItems { order: items.iter().map(|item| item.id).collect() };
        html! {
            <button class="btn" disabled={wares.is_none()} data-testid={testid} onclick={play.submits(action)}>
                { name }
            </button>
        }
    };
    let value = |it: &ItemView| {
        ware(it).map_or(0, |ware| i64::from(ware.price.0) * i64::from(it.quantity) / i64::from(ware.bundle.max(1)))
    };
    html! {
        <Dialog title={t!(words, "sort-title")} testid="sort-dialog" onclose={play.closes()}>
            { button(
                "by-category",
                t!(words, "form-category"),
                &|it| ware(it).map_or(0, |ware| -(ware.category as i64)),
            ) }
            <div class="pair">
                { button("by-name", t!(words, "counter-name"), &|_| 0) }
                { button("by-rarity", t!(words, "form-rarity"), &|it| it.rarity.map_or(-1, |rarity| rarity as i64)) }
                { button("by-weight", t!(words, "form-weight"), &|it| it.weight.0.into()) }
                { button("by-value", t!(words, "sort-value"), &value) }
            </div>
            <Check on={*stars_first} testid="stars-first" onchange={stars_first.setting()}>
                { t!(words, "sort-stars") }
            </Check>
        </Dialog>
    }
}
