//! One of the three containers, with a tray for each bag in it that holds something.

use std::{collections::BTreeSet, rc::Rc};

use taverna_api::{
    action::Favourite,
    ids::ItemId,
    preview::Measure,
    sheet::{GearHint, ItemView},
    stats::Place,
};
use taverna_locales::{Wanted, Words, t};
use yew::prelude::*;

use crate::{
    kit::{Icon, Relief, icon_of, mark, rarity_tone},
    link::use_words,
    sheet::{Panel, Play},
};

const COLUMNS: usize = 4;
/// Tiles come in racks of so many, and the browser neither lays out nor paints a rack that is off the screen.
const RACK: usize = 4 * COLUMNS;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub place: Place,
    pub wanted: Wanted,
    pub hints: Rc<Vec<GearHint>>,
}

/// `data-place`, `data-bag` and `data-item` are what a drag looks for.
#[component]
pub fn Vault(&Props { ref play, place, ref wanted, ref hints }: &Props) -> Html {
    // The bags that are shut, and as None the container itself.
    let (words, shut) = (use_words(), use_state(BTreeSet::<Option<ItemId>>::new));
    let Some(container) = play.sheet().inventory.containers.iter().find(|it| it.place == place) else {
        return html! {};
    };
    let (icon, style) = super::look(place);
    let weight = if place == Place::Chest { t!(words, "inventory-unweighed") } else { words.weight(container.weight) };
    let is_open = |which| !shut.contains(&which) || !wanted.is_empty();
    let toggle = |which| {
        let (next, setter) = (&*shut ^ &BTreeSet::from([which]), shut.setter());
        Callback::from(move |_| setter.set(next.clone()))
    };
    let found: Vec<_> =
        container.items.iter().filter(|it| wanted.finds([&*it.entry.name.pt, &*it.entry.name.en, &*it.note])).collect();
    let inside = |bag| found.iter().copied().filter(move |item| item.inside == bag);
    let tiles = |bag, least: usize| {
        let items: Vec<_> = inside(bag).collect();
        let filled = items.len().div_ceil(COLUMNS).max(1) * COLUMNS;
        let places = filled.max(least);
        let hinted = |item: &&ItemView| tile(&words, play, item, hints.iter().find(|it| it.item == item.id));
        html! {
            <div class="slots">
                for first in (0..places).step_by(RACK) {
                    <div key={first} class="rack">
                        <>{ for items.iter().skip(first).take(RACK).map(hinted) }</>
                        for slot in items.len().max(first)..places.min(first + RACK) {
                            <i class={classes!("slot", (slot >= filled).then_some("wide"))} />
                        }
                    </div>
                }
            </div>
        }
    };
    let is_used = |bag: &&ItemView| inside(Some(bag.id)).next().is_some();
    html! {
        <section class="vault" {style} data-place={place.to_string()} data-testid={format!("vault-{place}")}>
            <button
                class="vault-head"
                aria-expanded={is_open(None).to_string()}
                data-testid="fold"
                onclick={toggle(None)}
            >
                <span class="holo"><Icon name={icon} /></span>
                <h2>{ words.of(place) }</h2>
                <span>{ t!(words, "inventory-items", count = container.items.len()) }{ " · " }{ weight }</span>
                <Icon name="down" />
            </button>
            if is_open(None) {
                { tiles(None, 2 * COLUMNS) }
                for bag in container.items.iter().filter(is_used) {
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
                            <span data-testid="held">{ held(&words, bag) }</span><Icon name="down" />
                        </button>
                        if is_open(Some(bag.id)) { { tiles(Some(bag.id), 0) } }
                    </section>
                }
            }
        </section>
    }
}

pub fn held(words: &Words, bag: &ItemView) -> Option<String> {
    bag.holds.map(|(held, most)| format!("{}/{}", words.weight_number(held), words.weight(most)))
}

fn tile(words: &Words, play: &Play, item: &ItemView, hint: Option<&GearHint>) -> Html {
    let (sheet, name) = (play.sheet(), words.text(&item.entry.name));
    let conflict = sheet.problems.iter().any(|problem| problem.item() == Some(item.id)).then_some("item-conflict");
    let change = hint.and_then(|hint| hint.change.as_ref()).and_then(|change| {
        let reading = words.reading(change.after.as_ref()?);
        let what = if let Measure::Damage(_) = change.of { String::new() } else { words.measure(&change.of).0 };
        Some((change.trend, what, format!("{reading}{}", mark(change))))
    });
    html! {
        <div key={item.id.to_string()} class="tile" style={rarity_tone(item.rarity)} data-item={item.id.to_string()}>
            <button
                class={classes!("item", item.rarity.map(|_| "item-magic"), conflict)}
                data-testid={format!("item-{}", item.entry.id.id)}
                onclick={play.opens(Panel::Item(item.id))}
            >
                <Relief name={icon_of(&item.entry)} />
                if item.quantity > 1 { <em>{ item.quantity }</em> }
                <span class="item-name">{ &name }</span>
                <span class="item-marks">
                    if let Some(rarity) = item.rarity {
                        <i
                            class={classes!("item-gem", (item.attuned == Some(true)).then_some("attuned"))}
                            role="img"
                            aria-label={words.of(rarity)}
                        />
                    }
                    if item.attuned == Some(true) { <span class="unseen">{ t!(words, "item-attuned") }</span> }
                    if sheet.favourites.contains(&Favourite::Item(item.id)) { <Icon name="i-round-star" /> }
                    if !item.note.is_empty() { <Icon name="i-quill-ink" /> }
                </span>
                if let Some((trend, what, reading)) = change {
                    <small class="item-hint" data-trend={trend.to_string()} data-testid="hint">
                        <span>{ what }</span>{ " " }<b>{ reading }</b>
                    </small>
                }
                if let Some((held, most)) = item.holds {
                    <i
                        class="item-fill"
                        style={format!("--share: {:.2}", (f64::from(held.0) / f64::from(most.0.max(1))).min(1.0))}
                    />
                }
            </button>
            <button
                class="grip"
                aria-label={t!(words, "inventory-moving", item = name)}
                data-testid={format!("grip-{}", item.entry.id.id)}
            >
                { "⠿" }
            </button>
        </div>
    }
}
