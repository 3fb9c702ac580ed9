//! The party's stash, under a seated hero's own inventory.

use strum::VariantArray;
use taverna_api::{
    ids::ItemId,
    live::{
        party::{STASH, StashItem, StashShare},
        seat::SeatAction,
    },
};
use taverna_content::units::{Coin, Coins};
use taverna_i18n::{Words, parse_whole_number, t};
use yew::prelude::*;

use super::find_item;
use crate::{
    client::use_words,
    kit::{Icon, Select, StateCallbacks, TextInput, emit_both},
    play::{Play, SeatHandle, use_seat_context},
};

pub fn icon(item: &StashItem) -> String {
    format!("i-{}", item.icon.as_deref().unwrap_or("knapsack"))
}

pub fn find(seat: &SeatHandle, id: ItemId) -> Option<&StashItem> {
    seat.view.scene.stash.items.iter().find(|it| it.id == id)
}

/// Gives one of the hero's stacks to the stash, or takes one of the stash's.
pub fn move_whole_stack(play: &Play, seat: &SeatHandle, item: ItemId) {
    let given =
        find_item(play.sheet(), item).map(|(_, it)| SeatAction::Offer { item, quantity: it.quantity, to: STASH });
    let taken = find(seat, item).map(|it| SeatAction::Take { what: StashShare::Item { item, quantity: it.quantity } });
    given.or(taken).into_iter().for_each(|action| seat.sends(action).emit(()));
}

#[component]
pub fn StashSection() -> Html {
    let (words, seat) = (use_words(), use_seat_context().filter(SeatHandle::can_trade));
    let (typed, coin) = (use_state(String::new), use_state(|| Coin::Gp));
    let Some(seat) = seat else { return html! {} };
    let stash = &seat.view.scene.stash;
    let coins = parse_whole_number(&typed)
        .and_then(|it| u32::try_from(it).ok())
        .filter(|it| *it > 0)
        .map(|it| Coins::only(*coin, it));
    let sends = |action: Option<SeatAction>| action.map(|it| emit_both(seat.sends(it), typed.sets(String::new())));
    html! {
        <section class="stash panel stack" data-stash="" data-testid="stash">
            <h2 class="rule">{ t!(words, "stash-title") }</h2>
            if stash.items.is_empty() { <p class="hint">{ t!(words, "stash-hint") }</p> }
            <ul class="loot">for item in &stash.items { { item_row(&words, &seat, item) } }</ul>
            <details>
                <summary class="stash-coins" data-testid="stash-purse">
                    <Icon name="i-two-coins" />
                    <b data-testid="stash-coins">{ if stash.coins == Coins::default() { t!(words, "stash-no-coins") } else { words.coin_sums(stash.coins) } }</b>
                    <span class="link">{ t!(words, "stash-move-coins") }</span>
                </summary>
                <div class="pair">
                    <TextInput label={t!(words, "purse-amount")} value={(*typed).clone()} mode="numeric" testid="stash-amount" oninput={typed.set_callback()} />
                    <label class="field">
                        <span class="label">{ t!(words, "order-coins") }</span>
                        <Select
                            options={Vec::from_iter(Coin::VARIANTS.iter().map(|it| words.name_of(*it)))}
                            chosen={Coin::VARIANTS.iter().position(|it| *it == *coin)}
                            testid="stash-coin"
                            onchoose={coin.edits(|it, index: usize| *it = Coin::VARIANTS.get(index).copied().unwrap_or(*it))}
                        />
                    </label>
                    <button class="btn" disabled={coins.is_none()} data-testid="put-coins" onclick={sends(coins.map(|coins| SeatAction::StashCoins { coins }))}>{ t!(words, "stash-put") }</button>
                    <button class="btn" disabled={coins.is_none()} data-testid="take-coins" onclick={sends(coins.map(|it| SeatAction::Take { what: StashShare::Coins(it) }))}>{ t!(words, "stash-take") }</button>
                </div>
            </details>
        </section>
    }
}

fn item_row(words: &Words, seat: &SeatHandle, item: &StashItem) -> Html {
    let takes = |quantity| seat.sends(SeatAction::Take { what: StashShare::Item { item: item.id, quantity } });
    html! {
        <li key={item.id.to_string()} data-testid="stash-item">
            <span class="stash-handle" data-item={item.id.to_string()} data-testid="stash-handle">
                <Icon name={icon(item)} /><b>{ words.text(&item.name) }if item.quantity > 1 { { " ×" }{ item.quantity } }</b>
            </span>
            if item.quantity > 1 {
                <button class="btn" data-testid="take-one" onclick={takes(1)}>{ t!(words, "stash-take-one") }</button>
            }
            <button class="btn" data-testid="take" onclick={takes(item.quantity)}>
                { if item.quantity > 1 { t!(words, "stash-take-all") } else { t!(words, "stash-take") } }
            </button>
        </li>
    }
}
