//! The fields that choose an item, with the base of a magic one or the spell of a scroll.

use taverna_api::{action::MAX_AMOUNT, compendium::CompendiumSection};
use taverna_i18n::t;
use yew::prelude::*;

use super::forms::{Props, QuickActionForm};
use crate::{
    client::{use_catalogue, use_item_listings, use_words},
    compendium::EntryPicker,
    inventory::item_options,
    kit::{Icon, QuantityField, Select, StateCallbacks, icon_of},
};

#[component]
pub fn ItemFields(Props { form, .. }: &Props) -> Html {
    let (words, listings, picking) = (use_words(), use_item_listings(), use_state(|| false));
    let listing = listings.iter().flat_map(|it| it.iter()).find(|it| form.entry.as_ref() == Some(&it.entry.id));
    let catalogue = use_catalogue();
    let options =
        listing.map(|it| item_options(&words, it, listings.as_deref(), catalogue.as_deref())).unwrap_or_default();
    let (ids, is_scroll) =
        (Vec::from_iter(options.iter().map(|it| it.id.clone())), listing.is_some_and(|it| it.scroll.is_some()));
    let chosen = ids.iter().position(|id| [&form.base, &form.spell].iter().any(|it| it.as_ref() == Some(id)));
    let has_choice = ids.len() > usize::from(!is_scroll);
    let choose = form.edits(move |it: &mut QuickActionForm, index: usize| {
        *if is_scroll { &mut it.spell } else { &mut it.base } = ids.get(index).cloned()
    });
    let choose_first = choose.clone();
    use_effect_with(has_choice && chosen.is_none(), move |needs_one| _ = needs_one.then(|| choose_first.emit(0)));
    html! {
        <>
            <button class="btn" data-testid="pick-item" onclick={picking.sets(true)}>
                if let Some(item) = listing.map(|it| &it.entry) {
                    <Icon name={icon_of(item)} />{ words.text(&item.name) }
                } else {
                    <Icon name="search" />{ t!(words, "order-pick-item") }
                }
            </button>
            if has_choice {
                <label class="field">
                    <span class="label">{ if is_scroll { t!(words, "kind-spell") } else { t!(words, "wares-base") } }</span>
                    <Select options={Vec::from_iter(options.iter().map(|it| words.text(&it.name)))} {chosen} testid="option" onchoose={choose} />
                </label>
            }
            <QuantityField value={form.quantity} max={MAX_AMOUNT} onchange={form.edits(|it, to| it.quantity = to)} />
            if *picking {
                <EntryPicker
                    section={CompendiumSection::Items}
                    onpick={form.edits(|it, to| (it.entry, it.base, it.spell) = (Some(to), None, None))}
                    onclose={picking.sets(false)}
                />
            }
        </>
    }
}
