//! The catalogue of all items, from which the player takes or buys one.

use strum::VariantArray;
use taverna_api::{
    catalogue::{ItemListing, ReadItem},
    journal::LootKind,
};
use taverna_content::{ItemCategory, Rarity, units::Copper};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use super::add_item::{AddItemDialog, Preset};
use crate::{
    browser::dom,
    client::{use_item_listings, use_optional_query, use_rules, use_words},
    kit::{Dialog, EmbossedIcon, HomebrewBadge, PagedList, SearchField, Select, StateCallbacks, icon_of, rarity_style},
    play::PlayProps,
};

#[derive(Clone, Copy, PartialEq)]
enum RarityFilter {
    Any,
    Mundane,
    Magic,
    Exactly(Rarity),
    Homebrew,
}

impl RarityFilter {
    fn passes(self, listing: &ItemListing) -> bool {
        match self {
            Self::Any => true,
            Self::Mundane => listing.rarity.is_none(),
            Self::Magic => listing.rarity.is_some(),
            Self::Exactly(rarity) => listing.rarity == Some(rarity),
            Self::Homebrew => listing.entry.id.is_homebrew(),
        }
    }
}

#[component]
pub fn ItemCatalogueDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, listings, search) = (use_words(), use_item_listings(), use_state(SearchTerms::default));
    let (category_index, rarity_index, open_listing) =
        (use_state(|| 0_usize), use_state(|| 0_usize), use_state(|| None::<(ItemListing, Preset)>));
    let opening_revision = *use_state(|| play.view.revision);
    // Homebrew items come first. Then priced items come before unpriced ones, and mundane items before magic ones.
    let sorted = use_memo((listings.as_ref().map(std::rc::Rc::as_ptr), words.language()), |_| {
        let mut offered: Vec<_> = listings.iter().flat_map(|it| it.iter()).filter(|it| it.offered).cloned().collect();
        dom::sort_by_name(&words, &mut offered, |listing| words.text(&listing.entry.name));
        offered.sort_by_key(|listing| {
            (!listing.entry.id.is_homebrew(), listing.price == Copper(0), listing.rarity.is_some())
        });
        offered
    });
    let mut categories: Vec<_> = ItemCategory::VARIANTS.iter().map(|it| (Some(*it), words.name_of(*it))).collect();
    categories.insert(0, (None, t!(words, "wares-any-category")));
    let mut rarity_filters = vec![
        (RarityFilter::Any, t!(words, "wares-any-rarity")),
        (RarityFilter::Mundane, t!(words, "rarity-none")),
        (RarityFilter::Magic, t!(words, "wares-magic")),
        (RarityFilter::Homebrew, t!(words, "forge-mark")),
    ];
    rarity_filters.extend(
        Rarity::VARIANTS
            .iter()
            .filter(|it| **it != Rarity::Varies)
            .map(|it| (RarityFilter::Exactly(*it), words.name_of(*it))),
    );
    let passes = |listing: &ItemListing| {
        categories.get(*category_index).and_then(|(it, _)| *it).is_none_or(|it| it == listing.category)
            && rarity_filters.get(*rarity_index).is_none_or(|(it, _)| it.passes(listing))
            && search.matches_entry(&listing.entry)
    };
    let found: Vec<_> = (0..sorted.len()).filter(|index| passes(&sorted[*index])).collect();
    // What matches no name may still be an item as people write it, such as "2 espadas longas +1".
    let (typed, ruleset) = (use_state(String::new), use_rules().ruleset);
    let read = use_optional_query(
        (found.is_empty() && !search.is_empty()).then(|| ReadItem { ruleset, text: (*typed).clone() }),
        0,
    );
    let (count, set_open_listing, row_words) = (found.len(), open_listing.set_callback(), words.clone());
    let row = move |position: usize| {
        let Some(listing) = found.get(position).and_then(|index| sorted.get(*index)).cloned() else { return html! {} };
        let kind = listing.rarity.map_or_else(|| row_words.name_of(listing.category), |it| row_words.name_of(it));
        let facts: Vec<_> = [kind]
            .into_iter()
            .chain(listing.gist.iter().flat_map(|summary| row_words.item_summary(summary)).take(1))
            .collect();
        let chosen = listing.clone();
        html! {
            <button
                key={listing.entry.id.to_string()}
                class="resource ware"
                style={rarity_style(listing.rarity)}
                data-testid={format!("ware-{}", listing.entry.id.id)}
                onclick={set_open_listing.reform(move |_| Some((chosen.clone(), Preset::default())))}
            >
                <EmbossedIcon name={icon_of(&listing.entry)} />
                <span>
                    <b>
                        { row_words.text(&listing.entry.name) }
                        if listing.bundle > 1 { { format!(" × {}", listing.bundle) } }
                        <HomebrewBadge of={listing.entry.id.clone()} />
                    </b>
                    <small>{ facts.join(" · ") }</small>
                </span>
                if listing.price > Copper(0) { <em>{ row_words.price(listing.price) }</em> }
            </button>
        }
    };
    let (set_search, set_typed) = (search.setter(), typed.setter());
    let onsearch = move |text: String| {
        set_search.set(SearchTerms::new(&text));
        set_typed.set(text);
    };
    let as_read = read.result.and_then(Result::ok).filter(|_| count == 0).and_then(|read| {
        let (meant, preset, is_a_guess) = match (*read).clone()? {
            LootKind::Item { entry, quantity, base, spell } => (entry, Preset { quantity: Some(quantity), option: base.or(spell) }, false),
            LootKind::Unknown { meant, quantity, .. } => (meant?, Preset { quantity: Some(quantity), option: None }, true),
            LootKind::Coins(_) => return None,
        };
        let listing = listings.as_ref()?.iter().find(|it| it.entry.id == meant.id)?.clone();
        let name = preset.quantity.filter(|it| *it > 1).map_or(words.text(&meant.name), |it| format!("{} × {it}", words.text(&meant.name)));
        Some(html! {
            <button class="resource ware" style={rarity_style(listing.rarity)} data-testid="as-read" onclick={open_listing.sets(Some((listing.clone(), preset)))}>
                <EmbossedIcon name={icon_of(&meant)} />
                <span><b>{ if is_a_guess { t!(words, "did-you-mean", name = name) } else { name } }</b></span>
            </button>
        })
    });
    let above = html! {
        <>
            <SearchField
                label={t!(words, "search")}
                {onsearch}
            />
            <div class="pair filters">
                <label>
                    <span class="unseen">{ t!(words, "form-category") }</span>
                    <Select
                        options={categories.into_iter().map(|(_, name)| name).collect::<Vec<_>>()}
                        chosen={*category_index}
                        testid="filter-category"
                        onchoose={category_index.set_callback()}
                    />
                </label>
                <label>
                    <span class="unseen">{ t!(words, "form-rarity") }</span>
                    <Select
                        options={rarity_filters.into_iter().map(|(_, name)| name).collect::<Vec<_>>()}
                        chosen={*rarity_index}
                        testid="filter-rarity"
                        onchoose={rarity_index.set_callback()}
                    />
                </label>
            </div>
        </>
    };
    let last_step = play
        .view
        .history
        .undo
        .first()
        .filter(|_| play.view.revision > opening_revision)
        .map(|label| words.step_label(label));
    let below = html! {
        <>
            <p class="wares-last" role="status">
                if let Some(last_step) = last_step { <b>{ last_step.lead }</b>{ " " }{ last_step.detail } }
            </p>
            <button class="btn" data-testid="done" onclick={play.closes()}>{ t!(words, "done") }</button>
        </>
    };
    html! {
        <>
            <Dialog title={t!(words, "wares-title")} testid="wares" {above} {below} onclose={play.closes()}>
                if let Some(as_read) = as_read { { as_read } } else if listings.is_some() { <PagedList class="" {count} {row} /> }
            </Dialog>
            if let Some((listing, preset)) = (*open_listing).clone() {
                <AddItemDialog {play} {listing} {preset} onclose={open_listing.sets(None)} />
            }
        </>
    }
}
