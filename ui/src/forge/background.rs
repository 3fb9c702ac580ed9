//! A background's part of the form.

use taverna_api::forge::BackgroundForm;
use taverna_content::{EntryKind, EntryRef};
use taverna_i18n::t;
use yew::prelude::*;

use super::field::{FormField, part};
use crate::kit::Icon;

pub fn render_facts(background: &FormField<BackgroundForm>) -> Html {
    let (words, gear, choices) = (background.words(), part!(background, gear), part!(background, choices));
    let items = background.entries(EntryKind::Item);
    let remove_button = |onclick: Callback<MouseEvent>| {
        html! {
            <button class="icon-btn" aria-label={t!(words, "form-remove-item")} data-testid="remove" {onclick}>
                <Icon name="close" />
            </button>
        }
    };
    let render_stack = |(index, stack): (usize, &(Option<EntryRef>, u32))| {
        let row = gear.item(index, stack.clone());
        let item = row.part("item", stack.0.clone(), |stack, item| stack.0 = item);
        let count = row.part("count", stack.1, |stack, count| stack.1 = count);
        html! {
            <div class="gear-row whole" data-testid="gear-row">
                { item.entry_select(t!(words, "kind-item"), t!(words, "form-pick"), items.clone()) }
                { count.select(t!(words, "form-count"), (1..=10).chain([20, 50]), u32::to_string) }
                { remove_button(gear.edit_callback(move |list| drop(list.remove(index)))) }
            </div>
        }
    };
    html! {
        <>
            <div class="whole">{ part!(background, purse).gold_input(t!(words, "form-purse")) }</div>
            for (index, (_, name)) in choices.value.iter().enumerate() {
                <div class="gear-row whole" data-testid="gear-choice">
                    <p class="hint">{ t!(words, "form-gear-choice", name = words.text(name)) }</p>
                    { remove_button(choices.edit_callback(move |list| drop(list.remove(index)))) }
                </div>
            }
            { for gear.value.iter().enumerate().map(render_stack) }
            <button class="btn whole" data-testid="add-gear" onclick={gear.edit_callback(|list| list.push((None, 1)))}>
                <Icon name="plus" />{ t!(words, "form-add-gear") }
            </button>
            { gear.error_message() }
        </>
    }
}
