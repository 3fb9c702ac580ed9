//! Entries in a list.

use taverna_api::content::{EntryRef, Rarity};
use taverna_locales::t;
use yew::prelude::*;

use crate::link::use_words;

/// So many rows are drawn at first, and so many more each time.
const PAGE: usize = 48;

#[derive(PartialEq, Properties)]
pub struct BrewedProps {
    pub of: EntryRef,
}

/// The mark of what a player made. Anything else has none.
#[component]
pub fn Brewed(BrewedProps { of }: &BrewedProps) -> Html {
    let words = use_words();
    html! { if of.is_homebrew() { <i class="brewed" data-testid="homebrew">{ t!(words, "forge-mark") }</i> } }
}

#[derive(PartialEq, Properties)]
pub struct ListingProps {
    pub class: Classes,
    pub count: usize,
    pub row: Callback<usize, Html>,
}

/// A long list, drawn a page at a time.
#[component]
pub fn Listing(ListingProps { class, count, row }: &ListingProps) -> Html {
    let (words, shown) = (use_words(), use_state(|| PAGE));
    let (more, now) = (shown.setter(), *shown);
    html! {
        <>
            if *count == 0 { <p class="hint">{ t!(words, "none-found") }</p> }
            <div class={class.clone()}>{ for (0..now.min(*count)).map(|at| row.emit(at)) }</div>
            if *count > now {
                <button class="btn" type="button" data-testid="show-more" onclick={move |_| more.set(now + PAGE)}>
                    { t!(words, "show-more", count = count - now) }
                </button>
            }
        </>
    }
}

/// A `style`.
pub fn rarity_tone(rarity: Option<Rarity>) -> String {
    format!("--tone: var(--rarity-{})", rarity.filter(|it| *it != Rarity::Varies).unwrap_or(Rarity::Common))
}
