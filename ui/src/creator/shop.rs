//! Starting gold, the cart, and the shop.

use taverna_api::creator::{Edit, MissingStep, ShopItem, ShopView};
use taverna_content::{
    ItemCategory,
    units::{Coin, Copper},
};
use taverna_i18n::{SearchTerms, Words, t};
use yew::prelude::*;

use super::{DraftHandle, gain_method::GainMethodPicker};
use crate::{
    browser::dom,
    client::use_words,
    kit::{
        Caution, Chip, Dialog, EmbossedIcon, HomebrewBadge, Icon, RadioGroup, SearchField, StatCell, StateCallbacks,
        Stepper, icon_of,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: DraftHandle,
    pub shop: ShopView,
}

#[component]
pub fn StartingGold(Props { draft, shop }: &Props) -> Html {
    let (words, shopping, (dice, multiplier)) = (use_words(), use_state(|| false), shop.dice);
    let formula = if multiplier > 1 { format!("{dice} × {multiplier}") } else { dice.to_string() };
    html! {
        <section class="stack" data-lacks={draft.missing_attribute(&MissingStep::Gold)}>
            <h2 class="rule">{ t!(words, "shop-gold") }<small>{ formula }</small></h2>
            <div class="stack">
                <GainMethodPicker
                    key={draft.fields_version()}
                    {draft}
                    method={shop.gain}
                    value={shop.gold.0 / Coin::Gp.worth().0}
                    fixed_label={t!(words, "shop-average")}
                    label={t!(words, "shop-typed")}
                />
            </div>
            <dl class="stats stats-words">
                <StatCell label={t!(words, "shop-gold")}>
                    <span data-testid="gold">{ words.price(shop.gold) }</span>
                </StatCell>
                <StatCell label={t!(words, "shop-left")}>
                    <span data-testid="gold-left">{ gold_left(&words, shop) }</span>
                </StatCell>
            </dl>
            if shop.spent > shop.gold { <Caution lead={t!(words, "shop-overspent")} /> }
            <ul class="wares">
                for item in shop.wares.iter().filter(|it| it.in_cart > 0) { { shop_row(&words, draft, item) } }
            </ul>
            <button class="btn btn-tone" data-testid="open-shop" onclick={shopping.sets(true)}>
                <Icon name="i-two-coins" />{ t!(words, "shop-open") }
            </button>
            if *shopping { <ShopDialog {draft} shop={shop.clone()} onclose={shopping.sets(false)} /> }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ShopProps {
    draft: DraftHandle,
    shop: ShopView,
    onclose: Callback<()>,
}

#[component]
fn ShopDialog(ShopProps { draft, shop, onclose }: &ShopProps) -> Html {
    let (words, search, open_category) =
        (use_words(), use_state(SearchTerms::default), use_state(|| ItemCategory::Weapon));
    let mut categories: Vec<_> = shop.wares.iter().map(|it| it.category).collect();
    categories.sort();
    categories.dedup();
    let is_found = |item: &&ShopItem| match search.is_empty() {
        true => item.category == *open_category,
        false => search.matches_entry(&item.entry),
    };
    let mut found: Vec<_> = shop.wares.iter().filter(is_found).collect();
    dom::sort_by_name(&words, &mut found, |it| words.text(&it.entry.name));
    let set_search = search.setter();
    let above = html! {
        <>
            <SearchField
                label={t!(words, "search")}
                onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
            />
            if search.is_empty() {
                <RadioGroup class="chips chips-row" label={t!(words, "shop-shelves")}>
                    for category in categories {
                        <Chip
                            on={category == *open_category}
                            testid={format!("shelf-{category}")}
                            onclick={open_category.sets(category)}
                        >
                            { words.name_of(category) }
                        </Chip>
                    }
                </RadioGroup>
            }
        </>
    };
    let below = html! {
        <>
            <span role="status">{ t!(words, "shop-left") }{ ": " }{ gold_left(&words, shop) }</span>
            <button class="btn" data-testid="done" onclick={onclose.reform(drop)}>{ t!(words, "done") }</button>
        </>
    };
    html! {
        <Dialog title={t!(words, "shop-title")} testid="shop" {above} {below} {onclose}>
            if found.is_empty() { <p class="hint">{ t!(words, "none-found") }</p> }
            <ul class="wares">for item in found { { shop_row(&words, draft, item) } }</ul>
        </Dialog>
    }
}

fn gold_left(words: &Words, shop: &ShopView) -> String {
    let sign = if shop.spent > shop.gold { "−" } else { "" };
    format!("{sign}{}", words.price(Copper(shop.gold.0.abs_diff(shop.spent.0))))
}

fn shop_row(words: &Words, draft: &DraftHandle, item: &ShopItem) -> Html {
    let buy = |count| draft.edit_callback(Edit::Buy { item: item.entry.id.clone(), by: count });
    let name = words.text(&item.entry.name);
    let facts = [words.price(item.price), words.weight(item.weight)]
        .into_iter()
        .chain(item.gist.iter().flat_map(|it| words.item_summary(it)));
    html! {
        <li key={item.entry.id.id.as_str()} class="option" data-testid={format!("ware-{}", item.entry.id.id)}>
            <EmbossedIcon name={icon_of(&item.entry)} />
            <span>
                <b>
                    { &name }
                    if item.bundle > 1 { { format!(" ({})", item.bundle) } }
                    <HomebrewBadge of={item.entry.id.clone()} />
                </b>
                <small>{ facts.collect::<Vec<_>>().join(" · ") }</small>
                if item.untrained { <small class="asks">{ t!(words, "shop-untrained") }</small> }
            </span>
            <Stepper label={name} less={(item.in_cart > 0).then(|| buy(-1))} more={item.affordable.then(|| buy(1))}>
                { item.in_cart }
            </Stepper>
        </li>
    }
}
