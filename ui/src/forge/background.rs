//! A background's part of the form.

use taverna_api::{
    content::{EntryKind, EntryRef},
    forge::BackgroundForm,
};
use taverna_locales::t;
use yew::prelude::*;

use super::field::{Field, part};
use crate::kit::Icon;

pub fn facts(it: &Field<BackgroundForm>) -> Html {
    let (words, gear, choices) = (it.words(), part!(it, gear), part!(it, choices));
    let items = it.entries(EntryKind::Item);
    let remove = |onclick: Callback<MouseEvent>| {
        html! {
            <button class="icon-btn" aria-label={t!(words, "form-remove-item")} data-testid="remove" {onclick}>
                <Icon name="close" />
            </button>
        }
    };
    let stack = |(at, stack): (usize, &(Option<EntryRef>, u32))| {
        let row = gear.item(at, stack.clone());
        let item = row.part("item", stack.0.clone(), |stack, item| stack.0 = item);
        let count = row.part("count", stack.1, |stack, count| stack.1 = count);
        html! {
            <div class="gear-row whole" data-testid="gear-row">
                { item.entry(t!(words, "kind-item"), t!(words, "form-pick"), items.clone()) }
                { count.select(t!(words, "form-count"), (1..=10).chain([20, 50]), u32::to_string) }
                { remove(gear.changes(move |all| drop(all.remove(at)))) }
            </div>
        }
    };
    html! {
        <>
            <div class="whole">{ part!(it, purse).gold(t!(words, "form-purse")) }</div>
            for (at, (_, name)) in choices.value.iter().enumerate() {
                <div class="gear-row whole" data-testid="gear-choice">
                    <p class="hint">{ t!(words, "form-gear-choice", name = words.text(name)) }</p>
                    { remove(choices.changes(move |all| drop(all.remove(at)))) }
                </div>
            }
            { for gear.value.iter().enumerate().map(stack) }
            <button class="btn whole" data-testid="add-gear" onclick={gear.changes(|all| all.push((None, 1)))}>
                <Icon name="plus" />{ t!(words, "form-add-gear") }
            </button>
            { gear.mistake() }
        </>
    }
}
