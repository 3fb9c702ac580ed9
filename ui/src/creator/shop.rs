//! Starting gold, the cart, and the shop.

use taverna_api::{
    content::ItemCategory,
    creator::{Edit, Lack, ShopView, Ware},
    units::{Coin, Copper},
};
use taverna_locales::{Wanted, Words, t};
use yew::prelude::*;

use super::{Forging, gains::Gains};
use crate::{
    kit::{Brewed, Caution, Chip, Dialog, Icon, Radios, Relief, Search, Sets, Stat, Stepper, dom, icon_of},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forging: Forging,
    pub shop: ShopView,
}

#[component]
pub fn Purse(Props { forging, shop }: &Props) -> Html {
    let (words, shopping, (dice, times)) = (use_words(), use_state(|| false), shop.dice);
    let formula = if times > 1 { format!("{dice} × {times}") } else { dice.to_string() };
    html! {
        <section class="stack" data-lacks={forging.lacks(&Lack::Gold)}>
            <h2 class="rule">{ t!(words, "shop-gold") }<small>{ formula }</small></h2>
            <div class="stack">
                <Gains
                    key={forging.rewrites()}
                    {forging}
                    now={shop.gain}
                    value={shop.gold.0 / Coin::Gp.worth().0}
                    fixed={t!(words, "shop-average")}
                    label={t!(words, "shop-typed")}
                />
            </div>
            <dl class="stats stats-words">
                <Stat label={t!(words, "shop-gold")}><span data-testid="gold">{ words.price(shop.gold) }</span></Stat>
                <Stat label={t!(words, "shop-left")}><span data-testid="gold-left">{ left(&words, shop) }</span></Stat>
            </dl>
            if shop.spent > shop.gold { <Caution lead={t!(words, "shop-overspent")} /> }
            <ul class="wares">
                for it in shop.wares.iter().filter(|it| it.in_cart > 0) { { ware(&words, forging, it) } }
            </ul>
            <button class="btn btn-tone" data-testid="open-shop" onclick={shopping.sets(true)}>
                <Icon name="i-two-coins" />{ t!(words, "shop-open") }
            </button>
            if *shopping { <Shop {forging} shop={shop.clone()} onclose={shopping.sets(false)} /> }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ShopProps {
    forging: Forging,
    shop: ShopView,
    onclose: Callback<()>,
}

#[component]
fn Shop(ShopProps { forging, shop, onclose }: &ShopProps) -> Html {
    let (words, wanted, shelf) = (use_words(), use_state(Wanted::default), use_state(|| ItemCategory::Weapon));
    let mut shelves: Vec<_> = shop.wares.iter().map(|it| it.category).collect();
    shelves.sort();
    shelves.dedup();
    let is_found = |it: &&Ware| match wanted.is_empty() {
        true => it.category == *shelf,
        false => wanted.finds([&*it.entry.name.pt, &*it.entry.name.en]),
    };
    let mut found: Vec<_> = shop.wares.iter().filter(is_found).collect();
    dom::sort_by_name(&words, &mut found, |it| words.text(&it.entry.name));
    let set_wanted = wanted.setter();
    let above = html! {
        <>
            <Search label={t!(words, "search")} onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))} />
            if wanted.is_empty() {
                <Radios class="chips chips-row" label={t!(words, "shop-shelves")}>
                    for each in shelves {
                        <Chip on={each == *shelf} testid={format!("shelf-{each}")} onclick={shelf.sets(each)}>
                            { words.of(each) }
                        </Chip>
                    }
                </Radios>
            }
        </>
    };
    let below = html! {
        <>
            <span role="status">{ t!(words, "shop-left") }{ ": " }{ left(&words, shop) }</span>
            <button class="btn" data-testid="done" onclick={onclose.reform(drop)}>{ t!(words, "done") }</button>
        </>
    };
    html! {
        <Dialog title={t!(words, "shop-title")} testid="shop" {above} {below} {onclose}>
            if found.is_empty() { <p class="hint">{ t!(words, "none-found") }</p> }
            <ul class="wares">for it in found { { ware(&words, forging, it) } }</ul>
        </Dialog>
    }
}

fn left(words: &Words, shop: &ShopView) -> String {
    let sign = if shop.spent > shop.gold { "−" } else { "" };
    format!("{sign}{}", words.price(Copper(shop.gold.0.abs_diff(shop.spent.0))))
}

fn ware(words: &Words, forging: &Forging, ware: &Ware) -> Html {
    let buy = |by| forging.edits(Edit::Buy { item: ware.entry.id.clone(), by });
    let name = words.text(&ware.entry.name);
    let facts = [words.price(ware.price), words.weight(ware.weight)]
        .into_iter()
        .chain(ware.gist.iter().flat_map(|it| words.gist(it)));
    html! {
        <li key={ware.entry.id.id.as_str()} class="option" data-testid={format!("ware-{}", ware.entry.id.id)}>
            <Relief name={icon_of(&ware.entry)} />
            <span>
                <b>
                    { &name }
                    if ware.bundle > 1 { { format!(" ({})", ware.bundle) } }
                    <Brewed of={ware.entry.id.clone()} />
                </b>
                <small>{ facts.collect::<Vec<_>>().join(" · ") }</small>
                if ware.untrained { <small class="asks">{ t!(words, "shop-untrained") }</small> }
            </span>
            <Stepper label={name} less={(ware.in_cart > 0).then(|| buy(-1))} more={ware.affordable.then(|| buy(1))}>
                { ware.in_cart }
            </Stepper>
        </li>
    }
}
