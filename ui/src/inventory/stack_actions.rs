//! The controls that split, sell or discard part of an item stack.

use taverna_api::{
    action::{Action, MAX_AMOUNT, Price},
    ids::ItemId,
    sheet::ItemView,
};
use taverna_content::units::Copper;
use taverna_i18n::{parse_price, t};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_words,
    kit::{ActionPreview, Caution, Chip, QuantityField, RadioGroup, StateCallbacks},
    play::Play,
};

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Split,
    Sell,
    Discard,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub item: ItemView,
}

#[component]
pub fn StackActions(Props { play, item }: &Props) -> Html {
    let (words, operation, count, price) =
        (use_words(), use_state(|| None), use_state(|| 1), use_state(|| Some(Price::Listed)));
    let (stack_size, new_id) =
        (i32::try_from(item.quantity).unwrap_or(MAX_AMOUNT), *use_state(|| ItemId(Uuid::new_v4())));
    let choose = use_callback(
        (operation.setter(), count.setter(), stack_size),
        |option: Operation, (operation, count, stack_size)| {
            operation.set(Some(option));
            count.set(if option == Operation::Split { stack_size / 2 } else { *stack_size });
        },
    );
    use_effect_with(*operation, |operation| {
        operation.iter().for_each(|_| dom::scroll_and_focus("[data-testid=trade]"))
    });
    let operations = [
        (Operation::Split, "split", t!(words, "trade-split")),
        (Operation::Sell, "sell", t!(words, "trade-sell")),
        (Operation::Discard, "discard", t!(words, "trade-discard")),
    ];
    let (id, quantity) = (item.id, *count);
    let action = operation.and_then(|operation| match operation {
        Operation::Split => Some(Action::SplitItem { item: id, id: new_id, quantity }),
        Operation::Sell => price.map(|price| Action::SellItem { item: id, quantity, price }),
        Operation::Discard => Some(Action::RemoveItem { item: id, quantity }),
    });
    html! {
        <>
            <RadioGroup class="chips chips-even" label={words.text(&item.entry.name)}>
                for (option, testid, name) in
                    operations.iter().filter(|(option, ..)| *option != Operation::Split || stack_size > 1).cloned()
                {
                    <Chip on={*operation == Some(option)} {testid} onclick={choose.reform(move |_| option)}>
                        { name }
                    </Chip>
                }
            </RadioGroup>
            if let Some((current, _, submit_label)) = operations.iter().find(|(it, ..)| Some(*it) == *operation) {
                if stack_size > 1 {
                    <QuantityField
                        value={quantity}
                        max={stack_size - i32::from(*current == Operation::Split)}
                        onchange={count.set_callback()}
                    />
                }
                if *current == Operation::Sell {
                    <PriceField placeholder={t!(words, "trade-usual")} onchange={price.set_callback()} />
                }
                if let Some(action) = action.clone().filter(|_| *current != Operation::Split) {
                    <ActionPreview hero={play.view.id} revision={play.view.revision} {action} show_all=true />
                }
                <button
                    class="btn btn-tone"
                    disabled={action.is_none()}
                    data-testid="trade"
                    onclick={action.map(|it| play.submits(it))}
                >
                    { submit_label }
                </button>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PriceProps {
    /// The text that says which price applies while none is typed.
    pub placeholder: AttrValue,
    /// Receives the price, or `None` if the typed text is not a valid price.
    pub onchange: Callback<Option<Price>>,
}

#[component]
pub fn PriceField(PriceProps { placeholder, onchange }: &PriceProps) -> Html {
    let (words, is_invalid, onchange) = (use_words(), use_state_eq(|| false), onchange.clone());
    let language = words.language();
    let (set_invalid, reset) = (is_invalid.setter(), onchange.clone());
    use_effect_with((), move |()| reset.emit(Some(Price::Listed)));
    let oninput = move |event: InputEvent| {
        let typed = dom::input_value(&event);
        let price = if typed.trim().is_empty() {
            Some(Price::Listed)
        } else {
            parse_price(&typed, language).map(Copper).map(Price::Agreed)
        };
        set_invalid.set(price.is_none());
        onchange.emit(price);
    };
    html! {
        <>
            <label class="tally field price">
                <span>{ t!(words, "trade-price") }</span>
                <input inputmode="decimal" autocomplete="off" {placeholder} data-testid="price" {oninput} />
            </label>
            if *is_invalid { <Caution lead={t!(words, "trade-no-price")} /> }
        </>
    }
}
