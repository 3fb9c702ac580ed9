//! The five coins: in the purse, or in a bag.

use strum::VariantArray;
use taverna_api::{
    action::Action,
    ids::ItemId,
    units::{Coin, Coins, Copper},
};
use taverna_locales::{t, whole_number};
use yew::prelude::*;

use super::find;
use crate::{
    kit::{Caution, Changes, Chip, Dialog, Icon, Radios, Sets, dom},
    link::use_words,
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub bag: Option<ItemId>,
}

#[component]
pub fn PurseDialog(Props { play, bag }: &Props) -> Html {
    let (words, coin, out, typed) =
        (use_words(), use_state(|| Coin::Gp), use_state(|| bag.is_none()), use_state(String::new));
    let bag = bag.and_then(|id| find(play.sheet(), id)).map(|(_, bag)| bag);
    let held = bag.map_or(play.sheet().inventory.coins, |bag| bag.coins);
    let count = whole_number(&typed).and_then(|it| u32::try_from(it).ok()).filter(|count| *count > 0);
    let action = count.map(|count| (count, Coins::only(*coin, count))).and_then(|(count, coins)| match (bag, *out) {
        (Some(bag), out) => Some(Action::StowCoins { container: bag.id, coins, out }),
        (None, true) => count.checked_mul(coin.worth().0).map(|price| Action::Pay { price: Copper(price) }),
        (None, false) => Some(Action::GainCoins { coins }),
    });
    let verb = |out| match (bag.is_some(), out) {
        (true, true) => t!(words, "purse-take-out"),
        (true, false) => t!(words, "purse-stow"),
        (false, true) => t!(words, "purse-pay"),
        (false, false) => t!(words, "purse-gain"),
    };
    let (set_typed, submit) = (typed.setter(), action.clone().map(|action| play.submits::<()>(action)));
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        submit.iter().for_each(|submit| submit.emit(()));
    };
    let label = bag.map(|bag| AttrValue::from(words.text(&bag.entry.name)));
    html! {
        <Dialog title={t!(words, "purse-title")} {label} testid="purse" onclose={play.closes()}>
            <form class="stack" {onsubmit}>
                <Radios class="chips chips-even coins" label={t!(words, "purse-title")}>
                    for &each in Coin::VARIANTS {
                        <Chip on={each == *coin} testid={format!("coin-{each}")} onclick={coin.sets(each)}>
                            <span data-coin={each.to_string()}><Icon name="i-two-coins" /></span>
                            <b>{ words.large(held.count(each)) }</b>{ " " }{ words.of(each) }
                        </Chip>
                    }
                </Radios>
                <Radios class="chips chips-even" label={t!(words, "purse-title")}>
                    for (to, testid) in [(true, "coins-out"), (false, "coins-in")] {
                        <Chip on={to == *out} {testid} onclick={out.sets(to)}>{ verb(to) }</Chip>
                    }
                </Radios>
                <label class="field">
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        placeholder={t!(words, "purse-amount")}
                        aria-label={t!(words, "purse-amount")}
                        data-testid="amount"
                        value={(*typed).clone()}
                        oninput={move |event: InputEvent| set_typed.set(
                            dom::typed(&event),
                        )}
                    />
                </label>
                if let Some(action) = action.clone() {
                    <Changes hero={play.view.id} revision={play.view.revision} {action} listed=true />
                } else if !typed.trim().is_empty() {
                    <Caution lead={t!(words, "purse-unreadable")} />
                }
                <button class="cta" disabled={action.is_none()} data-testid="apply">{ verb(*out) }</button>
                if bag.is_none() {
                    <button
                        class="link"
                        type="button"
                        data-testid="consolidate"
                        onclick={play.does(Action::ConsolidateCoins)}
                    >
                        { t!(words, "purse-consolidate") }
                    </button>
                }
            </form>
        </Dialog>
    }
}
