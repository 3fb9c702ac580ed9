//! The dialog that adds or removes coins, in the hero's purse or in a bag.

use strum::VariantArray;
use taverna_api::{action::Action, ids::ItemId};
use taverna_content::units::{Coin, Coins, Copper};
use taverna_i18n::{parse_whole_number, t};
use yew::prelude::*;

use super::find_item;
use crate::{
    browser::dom,
    client::use_words,
    kit::{ActionPreview, Caution, Chip, Dialog, Icon, RadioGroup, StateCallbacks},
    play::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub bag: Option<ItemId>,
}

#[component]
pub fn PurseDialog(Props { play, bag }: &Props) -> Html {
    let (words, coin, is_outgoing, typed) =
        (use_words(), use_state(|| Coin::Gp), use_state(|| bag.is_none()), use_state(String::new));
    let bag = bag.and_then(|id| find_item(play.sheet(), id)).map(|(_, bag)| bag);
    let balance = bag.map_or(play.sheet().inventory.coins, |bag| bag.coins);
    let count = parse_whole_number(&typed).and_then(|it| u32::try_from(it).ok()).filter(|count| *count > 0);
    let action =
        count.map(|count| (count, Coins::only(*coin, count))).and_then(|(count, coins)| match (bag, *is_outgoing) {
            (Some(bag), is_outgoing) => Some(Action::StowCoins { container: bag.id, coins, out: is_outgoing }),
            (None, true) => count.checked_mul(coin.worth().0).map(|price| Action::Pay { price: Copper(price) }),
            (None, false) => Some(Action::GainCoins { coins }),
        });
    let direction_label = |is_outgoing| match (bag.is_some(), is_outgoing) {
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
                <RadioGroup class="chips chips-even coins" label={t!(words, "purse-title")}>
                    for &option in Coin::VARIANTS {
                        <Chip on={option == *coin} testid={format!("coin-{option}")} onclick={coin.sets(option)}>
                            <span data-coin={option.to_string()}><Icon name="i-two-coins" /></span>
                            <b>{ words.grouped_number(balance.count(option)) }</b>{ " " }{ words.name_of(option) }
                        </Chip>
                    }
                </RadioGroup>
                <RadioGroup class="chips chips-even" label={t!(words, "purse-title")}>
                    for (outgoing, testid) in [(true, "coins-out"), (false, "coins-in")] {
                        <Chip on={outgoing == *is_outgoing} {testid} onclick={is_outgoing.sets(outgoing)}>
                            { direction_label(outgoing) }
                        </Chip>
                    }
                </RadioGroup>
                <label class="field">
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        placeholder={t!(words, "purse-amount")}
                        aria-label={t!(words, "purse-amount")}
                        data-testid="amount"
                        value={(*typed).clone()}
                        oninput={move |event: InputEvent| set_typed.set(
                            dom::input_value(&event),
                        )}
                    />
                </label>
                if let Some(action) = action.clone() {
                    <ActionPreview hero={play.view.id} revision={play.view.revision} {action} show_all=true />
                } else if !typed.trim().is_empty() {
                    <Caution lead={t!(words, "purse-unreadable")} />
                }
                <button class="cta" disabled={action.is_none()} data-testid="apply">
                    { direction_label(*is_outgoing) }
                </button>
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
