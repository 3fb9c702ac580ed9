//! Edits any JSON of the pack's format as a form, by its [`Shape`]. A record shows the keys that it has, and one list
//! offers the others.

mod amounts;
mod blank;
mod choices;
mod entries;

pub use blank::blank_effect;
use serde_json::{Map, Value, json};
use taverna_api::forge::{CONDITIONS, EFFECTS, Key, Shape, more_of};
use taverna_content::{EntryKind, language::Localized};
use taverna_i18n::t;
use yew::prelude::*;

use super::field::FormField;
use crate::kit::{Icon, Select};
use blank::blank;

type JsonField = FormField<Value>;

/// Returns the key that describes an effect's kind.
pub fn kind_of_effect(json: &str) -> Option<&'static Key> {
    let effect: Value = serde_json::from_str(json).ok()?;
    EFFECTS.keys().iter().find(|it| effect["effect"] == it.name)
}

pub fn render_effect(field: &FormField<String>) -> Html {
    let keys = kind_of_effect(&field.value).into_iter().flat_map(|kind| kind.shape.keys());
    let field = parsed(field);
    html! {
        <>
            if choices::is_a_distance(&field.value["target"]) && !field.value["amount"].is_null() {
                <p class="hint whole">{ t!(field.words(), "form-in-feet") }</p>
            }
            { record(&field, keys.chain([&CONDITIONS]).collect(), t!(field.words(), "form-add")) }
        </>
    }
}

/// Renders the rarer keys of an entry, apart from the one that has fields of its own.
pub fn render_more(field: &FormField<Option<String>>, kind: EntryKind, left_out: Option<&str>) -> Html {
    let keys = more_of(kind).keys().iter().filter(|it| Some(it.name) != left_out).collect();
    let field = parsed(&field.variant(field.value.clone().unwrap_or_else(|| "{}".to_owned()), Some));
    html! { <>{ record(&field, keys, t!(field.words(), "form-more-options")) }{ field.error_message() }</> }
}

fn parsed(field: &FormField<String>) -> JsonField {
    field.variant(serde_json::from_str(&field.value).unwrap_or_default(), |value: Value| value.to_string())
}

/// Renders a value as cells of a `.fields` grid. `onremove` is given if the value is optional.
fn render(field: &JsonField, shape: &'static Shape, label: String, onremove: Option<Callback<()>>) -> Html {
    let control = match shape {
        Shape::Id => return html! {},
        Shape::Flag => {
            let set = onremove.map_or_else(Callback::noop, |it| it.reform(drop));
            let flag = FormField { value: true, set, path: field.path.clone(), context: field.context.clone() };
            return html! { <div class="whole">{ flag.checkbox(label) }</div> };
        }
        Shape::Record(keys) => {
            let add_label = if label.is_empty() {
                t!(field.words(), "form-add")
            } else {
                t!(field.words(), "form-add-to", name = &label)
            };
            return group(field, label, onremove, record(field, keys.iter().collect(), add_label));
        }
        Shape::Tuple(keys) => {
            let cells = keys
                .iter()
                .enumerate()
                .map(|(index, key)| render(&item(field, index), key.shape, field.words().key_label(key.label), None));
            return group(field, label, onremove, cells.collect());
        }
        Shape::OneOf(names, keys) => return one_of(field, *names, keys, label, onremove),
        Shape::Amount => return amounts::amount(field, label, onremove),
        Shape::Part => return amounts::part(field, label, onremove),
        Shape::List(Shape::Entry(kinds)) => {
            html! { <entries::EntryField field={field.clone()} kinds={*kinds} label={label.clone()} is_list=true /> }
        }
        Shape::List(name @ Shape::Name(..)) => choices::several(field, name, label.clone()),
        Shape::List(inner) => return list(field, inner, label, onremove),
        Shape::Entry(kinds) => {
            html! { <entries::EntryField field={field.clone()} kinds={*kinds} label={label.clone()} is_list=false /> }
        }
        Shape::Integer => amounts::single_text(field).text_input(label.clone(), ""),
        Shape::Text => {
            let text: Localized = serde_json::from_value(field.value.clone()).unwrap_or_default();
            field.variant(text, |text: Localized| json!(text)).text_input(label.clone(), "")
        }
        Shape::Target | Shape::Training | Shape::Challenge | Shape::Name(..) | Shape::Resource | Shape::Tag => {
            choices::one(field, shape, label.clone())
        }
    };
    cell(field, control, &label, onremove, !matches!(shape, Shape::Integer | Shape::Name(..)))
}

/// Lays out a control, with its button if it can be removed.
fn cell(field: &JsonField, control: Html, label: &str, onremove: Option<Callback<()>>, is_wide: bool) -> Html {
    let class = classes!("keyed", (is_wide || onremove.is_some()).then_some("whole"));
    html! { <div {class}>{ control }{ remove_button(field, label, onremove) }</div> }
}

fn remove_button(field: &JsonField, label: &str, onremove: Option<Callback<()>>) -> Html {
    html! {
        if let Some(onremove) = onremove {
            <button
                class="icon-btn"
                aria-label={t!(field.words(), "form-remove-key", name = label)}
                data-testid={format!("remove-{}", field.path)}
                onclick={onremove.reform(drop)}
            >
                <Icon name="close" />
            </button>
        }
    }
}

/// Renders cells under a heading. A group without a label, such as a row of a table, has only its cells.
fn group(field: &JsonField, label: String, onremove: Option<Callback<()>>, cells: Html) -> Html {
    if label.is_empty() {
        return cell(
            field,
            html! { <div class="fields">{ cells }</div> },
            &t!(field.words(), "key-entry"),
            onremove,
            true,
        );
    }
    html! {
        <div class="nest whole" role="group" aria-label={label.clone()}>
            <div class="nest-title"><b>{ &label }</b>{ remove_button(field, &label, onremove) }</div>
            <div class="fields">{ cells }</div>
        </div>
    }
}

fn record(field: &JsonField, keys: Vec<&'static Key>, add_label: String) -> Html {
    let (shown, absent): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|key| key.is_required || field.value.get(key.name).is_some());
    let render_key = |key: &'static Key| {
        let onremove = field.edit_callback(|value| drop(value.as_object_mut().and_then(|it| it.remove(key.name))));
        let cell = render(
            &member(field, key.name),
            key.shape,
            field.words().key_label(key.label),
            (!key.is_required).then_some(onremove),
        );
        html! { <key={key.name}>{ cell }</> }
    };
    let add_label = match absent[..] {
        [only] => format!("{}…", field.words().key_label(only.label)),
        _ => add_label,
    };
    let add = key_select(field, add_label, absent, |value, key| set_member(value, key.name, blank(key.shape)));
    html! { <><>{ for shown.into_iter().map(render_key) }</><div class="whole adder">{ add }</div></> }
}

/// Renders a list of keys. Choosing one changes the value, and the list then shows its label again.
fn key_select(field: &JsonField, label: String, keys: Vec<&'static Key>, change: fn(&mut Value, &Key)) -> Html {
    if keys.is_empty() {
        return html! {};
    }
    let options: Vec<_> =
        [label.clone()].into_iter().chain(keys.iter().map(|it| field.words().key_label(it.label))).collect();
    let choose = move |value: &mut Value, index: usize| {
        keys.get(index.wrapping_sub(1)).into_iter().for_each(|key| change(value, key))
    };
    html! {
        <label class="field">
            <span class="unseen">{ label }</span>
            <Select
                {options}
                chosen={0}
                testid={format!("add-to-{}", field.path)}
                onchoose={field.part("", 0, choose).set}
            />
        </label>
    }
}

fn list(field: &JsonField, shape: &'static Shape, label: String, onremove: Option<Callback<()>>) -> Html {
    let count = field.value.as_array().map_or(0, Vec::len);
    let row = |index| render(&item(field, index), shape, String::new(), (count > 1).then(|| remove_item(field, index)));
    let add = field.edit_callback(|value| push(value, blank(shape)));
    let cells = html! {
        <>
            for index in 0..count { <key={index}>{ row(index) }</> }
            <button class="link whole" data-testid={format!("add-to-{}", field.path)} onclick={add}>
                { t!(field.words(), "form-one-more", name = &label) }
            </button>
        </>
    };
    group(field, label, onremove, cells)
}

fn one_of(
    field: &JsonField,
    names: Option<&'static Shape>,
    keys: &'static [Key],
    label: String,
    onremove: Option<Callback<()>>,
) -> Html {
    let current = keys.iter().find(|key| field.value == key.name || field.value.get(key.name).is_some());
    let mut options = names.map(|names| choices::options(field, names)).unwrap_or_default();
    options.extend(keys.iter().map(|key| {
        let is_current = current.is_some_and(|it| it.name == key.name);
        (if is_current { field.value.clone() } else { blank::variant(key) }, field.words().key_label(key.label))
    }));
    let label = if label.is_empty() { t!(field.words(), "key-entry") } else { label };
    html! {
        <>
            { cell(field, choices::select(field, options, label.clone()), &label, onremove, true) }
            if let Some(key) = current.filter(|key| !matches!(key.shape, Shape::Flag)) {
                <div class="nest payload whole">
                    <div class="fields">
                        { render(
                            &member(field, key.name),
                            key.shape,
                            if key.shape.keys().is_empty() {
                                field.words().key_label(key.label)
                            } else {
                                String::new()
                            },
                            None,
                        ) }
                    </div>
                </div>
            }
        </>
    }
}

fn member(field: &JsonField, name: &'static str) -> JsonField {
    field.part(name, field.value[name].clone(), move |parent, value| set_member(parent, name, value))
}

fn item(field: &JsonField, index: usize) -> JsonField {
    field.part(index, field.value[index].clone(), move |parent, value| {
        if let Some(item) = parent.get_mut(index) {
            *item = value;
        }
    })
}

fn remove_item(field: &JsonField, index: usize) -> Callback<()> {
    field.edit_callback(move |value| {
        value.as_array_mut().filter(|it| index < it.len()).into_iter().for_each(|it| drop(it.remove(index)))
    })
}

fn set_member(parent: &mut Value, name: &str, value: Value) {
    let mut object: Map<_, _> = parent.as_object().cloned().unwrap_or_default();
    object.insert(name.to_owned(), value);
    *parent = object.into();
}

fn push(list: &mut Value, value: Value) {
    *list = list.as_array().into_iter().flatten().cloned().chain([value]).collect();
}
