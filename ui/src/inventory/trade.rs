//! Parting with some of a stack: splitting it, selling it or throwing it away.

use taverna_api::{
    action::{Action, MAX_AMOUNT, Price},
    ids::ItemId,
    sheet::ItemView,
    units::Copper,
};
use taverna_locales::{copper, t, whole_number};
use uuid::Uuid;
use yew::prelude::*;

use crate::{
    kit::{Caution, Changes, Chip, Radios, Sets, Stepper, dom},
    link::use_words,
    sheet::Play,
};

#[derive(Clone, Copy, PartialEq)]
enum Way {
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
pub fn Trade(Props { play, item }: &Props) -> Html {
    let (words, way, count, price) =
        (use_words(), use_state(|| None), use_state(|| 1), use_state(|| Some(Price::Listed)));
    let (all, new_id) = (i32::try_from(item.quantity).unwrap_or(MAX_AMOUNT), *use_state(|| ItemId(Uuid::new_v4())));
    let choose = use_callback((way.setter(), count.setter(), all), |to: Way, (way, count, all)| {
        way.set(Some(to));
        count.set(if to == Way::Split { all / 2 } else { *all });
    });
    use_effect_with(*way, |way| way.iter().for_each(|_| dom::point_at("[data-testid=trade]")));
    let ways = [
        (Way::Split, "split", t!(words, "trade-split")),
        (Way::Sell, "sell", t!(words, "trade-sell")),
        (Way::Discard, "discard", t!(words, "trade-discard")),
    ];
    let (id, quantity) = (item.id, *count);
    let action = way.and_then(|way| match way {
        Way::Split => Some(Action::SplitItem { item: id, id: new_id, quantity }),
        Way::Sell => price.map(|price| Action::SellItem { item: id, quantity, price }),
        Way::Discard => Some(Action::RemoveItem { item: id, quantity }),
    });
    html! {
        <>
            <Radios class="chips chips-even" label={words.text(&item.entry.name)}>
                for (to, testid, name) in ways.iter().filter(|(to, ..)| *to != Way::Split || all > 1).cloned() {
                    <Chip on={*way == Some(to)} {testid} onclick={choose.reform(move |_| to)}>{ name }</Chip>
                }
            </Radios>
            if let Some((now, _, verb)) = ways.iter().find(|(to, ..)| Some(*to) == *way) {
                if all > 1 {
                    <Count
                        value={quantity}
                        most={all - i32::from(*now == Way::Split)}
                        onchange={count.setting()}
                    />
                }
                if *now == Way::Sell {
                    <PriceField listed={t!(words, "trade-half")} onchange={price.setting()} />
                }
                if let Some(action) = action.clone().filter(|_| *now != Way::Split) {
                    <Changes hero={play.view.id} revision={play.view.revision} {action} listed=true />
                }
                <button
                    class="btn btn-tone"
                    disabled={action.is_none()}
                    data-testid="trade"
                    onclick={action.map(|it| play.submits(it))}
                >
                    { verb }
                </button>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CountProps {
    pub value: i32,
    #[prop_or(1)]
    pub step: i32,
    pub most: i32,
    /// What is no whole number goes as 0, which the backend refuses in so many words.
    pub onchange: Callback<i32>,
}

#[component]
pub fn Count(&CountProps { value, step, most, ref onchange }: &CountProps) -> Html {
    let words = use_words();
    let to = |next: i32| (1..=most).contains(&next).then(|| onchange.reform(move |_| next));
    let oninput = onchange.reform(|event: InputEvent| whole_number(&dom::typed(&event)).unwrap_or(0));
    html! {
        <div class="tally count" data-testid="count">
            <span>{ t!(words, "tray-count") }</span>
            <Stepper
                label={t!(words, "tray-count")}
                less={to(value.saturating_sub(step))}
                more={to(value.saturating_add(step))}
            >
                <input
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label={t!(words, "tray-count")}
                    value={if value == 0 { String::new() } else { value.to_string() }}
                    {oninput}
                />
            </Stepper>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PriceProps {
    /// What the price is while none is typed.
    pub listed: AttrValue,
    /// None for what is no price.
    pub onchange: Callback<Option<Price>>,
}

#[component]
pub fn PriceField(PriceProps { listed, onchange }: &PriceProps) -> Html {
    let (words, unreadable, onchange) = (use_words(), use_state_eq(|| false), onchange.clone());
    let language = words.language();
    let (set_unreadable, reset) = (unreadable.setter(), onchange.clone());
    use_effect_with((), move |()| reset.emit(Some(Price::Listed)));
    let oninput = move |event: InputEvent| {
        let typed = dom::typed(&event);
        let price = if typed.trim().is_empty() {
            Some(Price::Listed)
        } else {
            copper(&typed, language).map(Copper).map(Price::Agreed)
        };
        set_unreadable.set(price.is_none());
        onchange.emit(price);
    };
    html! {
        <>
            <label class="tally field price">
                <span>{ t!(words, "trade-price") }</span>
                <input inputmode="decimal" autocomplete="off" placeholder={listed} data-testid="price" {oninput} />
            </label>
            if *unreadable { <Caution lead={t!(words, "trade-no-price")} /> }
        </>
    }
}
