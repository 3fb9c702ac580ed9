//! Components for lists of content entries.

use taverna_content::{EntryRef, Rarity};
use taverna_i18n::t;
use yew::prelude::*;

use crate::client::{use_index, use_words};

/// The number of rows that are drawn at first, and that each "show more" adds.
const PAGE_SIZE: usize = 48;

#[derive(PartialEq, Properties)]
pub struct HomebrewBadgeProps {
    pub of: EntryRef,
}

/// A badge on a homebrew entry. It renders nothing for any other entry.
#[component]
pub fn HomebrewBadge(HomebrewBadgeProps { of }: &HomebrewBadgeProps) -> Html {
    html! { if of.is_homebrew() { <BadgeOfHomebrew of={of.clone()} /> } }
}

/// This is a component of its own, so that only homebrew needs the index.
#[component]
fn BadgeOfHomebrew(HomebrewBadgeProps { of }: &HomebrewBadgeProps) -> Html {
    let (words, index) = (use_words(), use_index());
    let on = index.iter().flat_map(|index| &index.entries).any(|it| it.unfinished && it.id == *of);
    html! { <><i class="brewed" data-testid="homebrew">{ t!(words, "forge-mark") }</i><UnfinishedBadge {on} /></> }
}

#[derive(PartialEq, Properties)]
pub struct UnfinishedBadgeProps {
    pub on: bool,
}

#[component]
pub fn UnfinishedBadge(UnfinishedBadgeProps { on }: &UnfinishedBadgeProps) -> Html {
    let words = use_words();
    html! {
        if *on {
            <i class="brewed brewed-unfinished" data-testid="only-named">{ t!(words, "forge-only-named") }</i>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PagedListProps {
    pub class: Classes,
    pub count: usize,
    pub row: Callback<usize, Html>,
}

/// A long list, drawn a page at a time.
#[component]
pub fn PagedList(PagedListProps { class, count, row }: &PagedListProps) -> Html {
    let (words, shown) = (use_words(), use_state(|| PAGE_SIZE));
    let (set_shown, shown_count) = (shown.setter(), *shown);
    html! {
        <>
            if *count == 0 { <p class="hint">{ t!(words, "none-found") }</p> }
            <div class={class.clone()}>{ for (0..shown_count.min(*count)).map(|index| row.emit(index)) }</div>
            if *count > shown_count {
                <button
                    class="btn"
                    type="button"
                    data-testid="show-more"
                    onclick={move |_| set_shown.set(shown_count + PAGE_SIZE)}
                >
                    { t!(words, "show-more", count = count - shown_count) }
                </button>
            }
        </>
    }
}

/// Returns a `style` attribute that sets the accent colour to that of the rarity.
pub fn rarity_style(rarity: Option<Rarity>) -> String {
    format!("--tone: var(--rarity-{})", rarity.filter(|it| *it != Rarity::Varies).unwrap_or(Rarity::Common))
}
