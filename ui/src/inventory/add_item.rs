//! The showcase that describes an item, and the dialog that takes or buys the item.

use taverna_api::{
    action::{Action, MAX_AMOUNT, Price},
    catalogue::{Catalogue, ItemListing},
    forge::OpenRecipe,
    hero::Intent,
    ids::ItemId,
    sheet::ItemSummary,
};
use taverna_content::{EntryRef, NamedEntry, units::Copper};
use taverna_i18n::{Words, t};
use uuid::Uuid;
use yew::prelude::*;

use super::stack_actions::PriceField;
use crate::{
    browser::dom,
    client::{use_catalogue, use_item_listings, use_words},
    kit::{
        ActionPreview, Dialog, EmbossedIcon, HomebrewBadge, OpenInForgeButton, QuantityField, Select, StateCallbacks,
        icon_of, rarity_style,
    },
    play::Play,
};

#[derive(PartialEq, Properties)]
pub struct ShowcaseProps {
    pub entry: NamedEntry,
    /// The item's listing. This is `None` while the listings are being fetched.
    pub listing: Option<ItemListing>,
    pub summary: Option<ItemSummary>,
    pub facts: Vec<String>,
}

#[component]
pub fn ItemShowcase(ShowcaseProps { entry, listing, summary, facts }: &ShowcaseProps) -> Html {
    let words = use_words();
    let rarity = listing.as_ref().and_then(|listing| listing.rarity);
    let price = listing.iter().filter(|listing| listing.price > Copper(0)).map(|listing| match listing.bundle {
        1 => words.price(listing.price),
        count => t!(words, "wares-bundle-price", price = words.price(listing.price), count = count),
    });
    let attunement = listing.iter().filter(|listing| listing.attunement).map(|_| t!(words, "item-needs-attunement"));
    let facts = summary
        .iter()
        .flat_map(|summary| words.item_summary(summary))
        .chain(facts.iter().cloned())
        .chain(price)
        .chain(attunement);
    html! {
        <div class="item-showcase">
            <span class="item-plinth" style={rarity_style(rarity)}><EmbossedIcon name={icon_of(entry)} /></span>
            <ul class="tags">
                if let Some(rarity) = rarity {
                    <li class="toned" style={rarity_style(Some(rarity))}>{ words.name_of(rarity) }</li>
                }
                for fact in facts { <li>{ fact }</li> }
                if entry.id.is_homebrew() { <li><HomebrewBadge of={entry.id.clone()} /></li> }
            </ul>
            if let Some(listing) = listing.as_ref().filter(|listing| !listing.text.is_empty()) {
                <p>{ words.text(&listing.text) }</p>
            }
        </div>
    }
}

/// What the player has already typed about the item.
#[derive(Clone, Default, PartialEq)]
pub struct Preset {
    pub quantity: Option<u32>,
    /// The base item, or the spell of a scroll.
    pub option: Option<EntryRef>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub listing: ItemListing,
    #[prop_or_default]
    pub preset: Preset,
    pub onclose: Callback<()>,
}

#[component]
pub fn AddItemDialog(Props { play, listing, preset, onclose }: &Props) -> Html {
    let (words, listings, catalogue) = (use_words(), use_item_listings(), use_catalogue());
    let bundle = i32::try_from(listing.bundle).unwrap_or(1);
    let (count, price, option_index) = (
        use_state(|| preset.quantity.filter(|it| *it > 1).map_or(bundle, u32::cast_signed)),
        use_state(|| Some(Price::Listed)),
        use_state(|| None),
    );
    let id = *use_state(|| ItemId(Uuid::new_v4()));
    // The dialog closes once the item has been added, and stays open to show an error.
    let (opening_revision, close) = (*use_state(|| play.view.revision), onclose.clone());
    use_effect_with(play.view.revision > opening_revision, move |changed| {
        if *changed {
            close.emit(());
        }
    });

    let find_listing = |id: &EntryRef| listings.iter().flat_map(|it| it.iter()).find(|it| it.entry.id == *id);
    let options = item_options(&words, listing, listings.as_deref(), catalogue.as_deref());
    let chosen_index =
        option_index.or(options.iter().position(|it| Some(&it.id) == preset.option.as_ref())).unwrap_or(0);
    let chosen = options.get(chosen_index).map(|it| it.id.clone());
    let (base, spell) =
        if listing.scroll.is_some() { (None, chosen) } else { (chosen.filter(|_| listing.bases.len() > 1), None) };
    let add_action = |payment| Action::AddItem {
        id,
        entry: listing.entry.id.clone(),
        quantity: *count,
        base: base.clone(),
        spell: spell.clone(),
        paying: payment,
    };
    let payment = price.filter(|price| *price != Price::Listed || listing.price > Copper(0));
    let base_listing = base.as_ref().and_then(find_listing).unwrap_or(listing);
    let submit_callback = |payment| {
        let (action, has_spell) = (add_action(payment), listing.scroll.is_none() || spell.is_some());
        has_spell.then(|| play.callback(move |play| play.submit_without_closing(Intent::Do(action.clone()))))
    };
    // Each preview is shown above the button that it belongs to.
    let preview = |payment, label: String, testid: &'static str| {
        html! {
            <div data-testid={testid}>
                <ActionPreview
                    hero={play.view.id}
                    revision={play.view.revision}
                    action={add_action(payment)}
                    {label}
                    show_all=true
                />
            </div>
        }
    };
    let below = html! {
        <>
            <button
                class="btn item-move"
                disabled={payment.is_none()}
                data-testid="buy"
                onclick={submit_callback(payment)}
            >
                { t!(words, "wares-buy") }
            </button>
            <button class="cta" data-testid="take" onclick={submit_callback(None)}>{ t!(words, "wares-take") }</button>
        </>
    };
    html! {
        <Dialog
            title={words.text(&listing.entry.name)}
            label={words.name_of(listing.category)}
            testid="ware-dialog"
            {below}
            {onclose}
        >
            <ItemShowcase
                entry={listing.entry.clone()}
                listing={listing.clone()}
                summary={base_listing.gist.clone()}
                facts={vec![words.weight(base_listing.weight)]}
            />
            if options.len() > 1 {
                <label class="field">
                    <span class="label">
                        { if listing.scroll.is_some() { t!(words, "kind-spell") } else { t!(words, "wares-base") } }
                    </span>
                    <Select
                        options={options.iter().map(|it| words.text(&it.name)).collect::<Vec<_>>()}
                        chosen={chosen_index}
                        testid="made-of"
                        onchoose={option_index.set_callback().reform(Some)}
                    />
                </label>
            }
            <QuantityField value={*count} increment={bundle} max={MAX_AMOUNT} onchange={count.set_callback()} />
            <PriceField
                placeholder={if listing.price > Copper(0) {
                    t!(words, "wares-listed")
                } else {
                    t!(words, "wares-unlisted")
                }}
                onchange={price.set_callback()}
            />
            <div class={classes!("ware-previews", payment.map(|_| "pair"))}>
                if payment.is_some() { { preview(payment, t!(words, "wares-on-buy"), "on-buy") } }
                { preview(None, t!(words, "wares-on-take"), "on-take") }
            </div>
            <OpenInForgeButton
                hero={play.view.id}
                open={OpenRecipe::Copy(listing.entry.id.clone(), play.sheet().identity.ruleset)}
            />
        </Dialog>
    }
}

/// Lists what a magic item can be made from, or the spells that a scroll can hold.
pub fn item_options<'a>(
    words: &Words,
    listing: &ItemListing,
    listings: Option<&'a Vec<ItemListing>>,
    catalogue: Option<&'a Catalogue>,
) -> Vec<&'a NamedEntry> {
    let bases =
        listing.bases.iter().filter_map(|id| listings?.iter().find(|it| it.entry.id == *id)).map(|it| &it.entry);
    let spells = catalogue.into_iter().flat_map(|it| &it.spells).filter(|card| Some(card.level) == listing.scroll);
    let mut options = Vec::from_iter(bases.chain(spells.map(|it| &it.entry)));
    // The usual base item is listed first, so it is left out of the sorting.
    let first_sorted = usize::from(!listing.bases.is_empty()).min(options.len());
    dom::sort_by_name(words, &mut options[first_sorted..], |it| words.text(&it.name));
    options
}
