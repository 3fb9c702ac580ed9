//! The fields of an amount: its numbers and dice as one text, and each other part below.

use serde_json::{Value, json};
use taverna_api::forge::{QUANTITY, TYPED, TYPED_ONE};
use taverna_content::AmountPart;
use taverna_i18n::t;
use yew::prelude::*;

use super::{JsonField, blank, cell, item, key_select, push, remove_item, render};
use crate::{
    forge::field::FormField,
    kit::{Icon, StateCallbacks},
};

pub(super) fn amount(field: &JsonField, label: String, onremove: Option<Callback<()>>) -> Html {
    let parts = field.value.as_array().cloned().unwrap_or_default();
    let mut text = String::new();
    for part in parts.iter().filter_map(text_of) {
        text = [&*text, if text.is_empty() || part.starts_with('-') { "" } else { "+" }, &part].concat();
    }
    let typed = field.part("", text, |value, text| {
        let quantities = value.as_array().into_iter().flatten().filter(|it| text_of(it).is_none()).cloned();
        *value = [json!({ TYPED: text })].into_iter().chain(quantities).collect();
    });
    let add = key_select(field, "+ …".to_owned(), QUANTITY.keys().iter().collect(), |value, key| {
        push(value, blank::variant(key))
    });
    let quantities = (0..parts.len()).filter(|index| text_of(&parts[*index]).is_none());
    html! {
        <>
            { cell(field, typed_beside(&typed, &label, add), &label, onremove, true) }
            for index in quantities {
                <QuantityLine key={index} field={item(field, index)} onremove={remove_item(field, index)} />
            }
        </>
    }
}

pub(super) fn part(field: &JsonField, label: String, onremove: Option<Callback<()>>) -> Html {
    if text_of(&field.value).is_none() {
        return render(field, &QUANTITY, label, onremove.or(Some(field.set.reform(|()| json!({ TYPED_ONE: "" })))));
    }
    let replace = key_select(field, "…".to_owned(), QUANTITY.keys().iter().collect(), |value, key| {
        *value = blank::variant(key)
    });
    cell(field, typed_beside(&single_text(field), &label, replace), &label, onremove, false)
}

#[derive(PartialEq, Properties)]
struct Props {
    field: JsonField,
    onremove: Callback<()>,
}

/// Shows a part of an amount in a few words, which open to its fields. One that was just added starts open.
#[component]
fn QuantityLine(Props { field, onremove }: &Props) -> Html {
    let kind = QUANTITY.keys().iter().find(|key| field.value == key.name || field.value.get(key.name).is_some());
    let is_open = use_state(|| kind.is_some_and(|key| !field.value.is_string() && field.value == blank::variant(key)));
    let name = kind.map(|key| field.words().key_label(key.label)).unwrap_or_default();
    let part = AmountPart::try_from(field.value.clone()).ok();
    let summary = part.map_or(name.clone(), |part| field.with_wording(|wording| wording.part(&part)));
    let shows_fields = *is_open || field.needs_attention();
    let line = html! {
        <button
            class="boon-line"
            aria-expanded={shows_fields.to_string()}
            data-testid={format!("line-{}", field.path)}
            onclick={is_open.sets(!shows_fields)}
        >
            <Icon name="down" /><span>{ "+ " }{ summary }</span>
        </button>
    };
    html! {
        <>
            { cell(field, line, &name, Some(onremove.clone()), true) }
            if shows_fields { { render(field, &QUANTITY, t!(field.words(), "form-add-amount"), None) } }
        </>
    }
}

/// Returns the text field of one number or one group of dice.
pub(super) fn single_text(field: &JsonField) -> FormField<String> {
    field.variant(text_of(&field.value).unwrap_or_default(), |text| json!({ TYPED_ONE: text }))
}

fn typed_beside(typed: &FormField<String>, label: &str, select: Html) -> Html {
    html! {
        <div class="field amount">
            <span class="label" aria-hidden="true">{ label }</span>
            <div><label><span class="unseen">{ label }</span>{ typed.input("") }</label>{ select }</div>
            { typed.error_message() }
        </div>
    }
}

/// Returns the text of a number, of dice, or of what was typed. Any other part has none.
fn text_of(part: &Value) -> Option<String> {
    match part {
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) => text.contains(|it: char| it.is_ascii_digit()).then(|| text.clone()),
        _ => part[TYPED].as_str().or(part[TYPED_ONE].as_str()).map(str::to_owned),
    }
}
