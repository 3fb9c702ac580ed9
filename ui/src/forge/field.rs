//! A form's field: one part of the value being edited, a callback that changes it, and the controls that show it with
//! its errors.

use std::{fmt::Display, rc::Rc};

use taverna_api::forge::{ForgeIndex, InvalidField};
use taverna_content::{
    EntryKind, EntryRef,
    language::Localized,
    units::{Copper, Feet, Weight},
};
use taverna_i18n::{NamedVariant, Words, decimal_number, parse_price, parse_whole_number, t};
use yew::prelude::*;

use super::context::RecipeContext;
use crate::{
    browser::dom,
    kit::{Checkbox, Select},
};

/// Text that is not a number is sent as this value, which the backend reports as an error.
const INVALID_NUMBER: u32 = u32::MAX;

pub struct FormContext {
    pub words: Words,
    pub index: Rc<ForgeIndex>,
    pub errors: Vec<InvalidField>,
    pub recipe: RecipeContext,
}

#[derive(Clone)]
pub struct FormField<T> {
    pub value: T,
    pub set: Callback<T>,
    /// The field's path, in the form that an [`InvalidField`] uses.
    pub path: String,
    pub context: Rc<FormContext>,
}

/// Each render of the form makes a new context, so two fields with the same context and path are equal.
impl<T> PartialEq for FormField<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.context, &other.context) && self.path == other.path
    }
}

/// Returns the field for a member of the struct that `$field` holds.
macro_rules! part {
    ($field:expr, $name:ident) => {
        $field.part(stringify!($name), $field.value.$name.clone(), |parent, part| parent.$name = part)
    };
}
pub(crate) use part;

impl<T: Clone + 'static> FormField<T> {
    /// Returns the field for a part of this value, which `write` stores back. If `name` is empty, it keeps this field's
    /// path.
    pub fn part<U: 'static>(&self, name: impl Display, value: U, write: impl Fn(&mut T, U) + 'static) -> FormField<U> {
        let (parent, path) = (self.value.clone(), format!("{}.{name}", self.path).trim_matches('.').to_owned());
        let set = self.set.reform(move |part| {
            let mut parent = parent.clone();
            write(&mut parent, part);
            parent
        });
        FormField { value, set, path, context: self.context.clone() }
    }

    /// Returns the field for the data of one enum variant.
    pub fn variant<U: 'static>(&self, value: U, wrap: impl Fn(U) -> T + 'static) -> FormField<U> {
        FormField { value, set: self.set.reform(wrap), path: self.path.clone(), context: self.context.clone() }
    }

    pub fn edit_callback<E: 'static>(&self, change: impl Fn(&mut T) + 'static) -> Callback<E> {
        self.part("", (), move |parent, ()| change(parent)).set.reform(drop)
    }

    pub fn words(&self) -> &Words {
        &self.context.words
    }

    pub fn error_message(&self) -> Html {
        html! {
            for error in self.context.errors.iter().filter(|it| it.field == self.path).take(1) {
                <p class="mistake" role="alert" data-testid={format!("mistake-{}", self.path)}>
                    { self.words().field_error(error.why) }
                </p>
            }
        }
    }

    pub fn labelled(&self, label: String, control: Html) -> Html {
        html! { <label class="field"><span class="label">{ label }</span>{ control }{ self.error_message() }</label> }
    }

    /// Renders a drop-down list. If the current value is not among the options, it is added to them.
    pub fn select(&self, label: String, options: impl IntoIterator<Item = T>, name: impl Fn(&T) -> String) -> Html
    where
        T: PartialEq,
    {
        let mut options: Vec<_> = options.into_iter().collect();
        options.extend((!options.contains(&self.value)).then(|| self.value.clone()));
        let (names, chosen): (Vec<_>, _) =
            (options.iter().map(name).collect(), options.iter().position(|it| *it == self.value));
        let set = self.set.clone();
        let onchoose = move |index: usize| options.get(index).into_iter().for_each(|it| set.emit(it.clone()));
        self.labelled(
            label,
            html! { <Select options={names} {chosen} invalid={self.is_invalid()} testid={self.testid()} {onchoose} /> },
        )
    }

    pub fn enum_select(&self, label: String) -> Html
    where
        T: PartialEq + NamedVariant + strum::VariantArray,
    {
        self.select(label, T::VARIANTS.iter().copied(), |it| self.words().name_of(*it))
    }

    /// Returns every entry of a kind, sorted by name.
    pub fn entries(&self, kind: EntryKind) -> Vec<EntryRef> {
        let mut entries: Vec<_> = self.context.index.entries.iter().filter(|it| it.id.kind == kind).collect();
        dom::sort_by_name(self.words(), &mut entries, |it| self.words().text(&it.name));
        entries.into_iter().map(|it| it.id.clone()).collect()
    }

    pub fn name_of(&self, entry: &EntryRef) -> String {
        let named = self.context.recipe.entries.iter().chain(&self.context.index.entries).find(|it| it.id == *entry);
        named.map_or_else(|| t!(self.words(), "form-deleted"), |it| self.words().text(&it.name))
    }

    pub fn testid(&self) -> String {
        format!("field-{}", self.path)
    }

    pub fn is_invalid(&self) -> bool {
        self.context.errors.iter().any(|it| it.field == self.path)
    }

    /// Renders a number input. It keeps its own text, so that "1," is not rewritten while it is being typed.
    fn number_input(&self, label: String, shown: Option<String>, parse: impl Fn(&str) -> T + 'static) -> Html {
        let onchange = self.set.reform(move |typed: String| parse(if typed.trim().is_empty() { "0" } else { &typed }));
        let initial = shown.map_or_else(|| "?".to_owned(), |it| if it == "0" { String::new() } else { it });
        let (key, invalid) = (self.path.clone(), self.is_invalid());
        self.labelled(label, html! { <NumberInput {key} {initial} {invalid} testid={self.testid()} {onchange} /> })
    }
}

impl<T: Clone + PartialEq + NamedVariant + strum::VariantArray + 'static> FormField<Option<T>> {
    pub fn optional_enum_select(&self, label: String, none_label: String) -> Html {
        let options = [None].into_iter().chain(T::VARIANTS.iter().copied().map(Some));
        self.select(label, options, |it| it.map_or_else(|| none_label.clone(), |it| self.words().name_of(it)))
    }
}

impl FormField<Option<EntryRef>> {
    pub fn entry_select(&self, label: String, none_label: String, options: Vec<EntryRef>) -> Html {
        let options = [None].into_iter().chain(options.into_iter().map(Some));
        self.select(label, options, |it| it.as_ref().map_or_else(|| none_label.clone(), |it| self.name_of(it)))
    }
}

impl<T: Clone + PartialEq + 'static> FormField<Vec<T>> {
    pub fn item(&self, index: usize, value: T) -> FormField<T> {
        self.part(index, value, move |items, item| items.get_mut(index).into_iter().for_each(|it| *it = item.clone()))
    }

    pub fn multi_select(
        &self,
        label: String,
        options: impl IntoIterator<Item = T>,
        name: impl Fn(&T) -> String,
    ) -> Html {
        let chip = |option: T| {
            let (on, name) = (self.value.contains(&option), name(&option));
            let onclick =
                self.edit_callback(
                    move |items| if on { items.retain(|it| *it != option) } else { items.push(option.clone()) },
                );
            html! {
                <button class="chip" type="button" role="checkbox" aria-checked={on.to_string()} {onclick}>
                    { name }
                </button>
            }
        };
        html! {
            <div class="field whole" role="group" aria-label={label.clone()} data-testid={self.testid()}>
                <span class="label">{ label }</span><div class="any-of">{ for options.into_iter().map(chip) }</div>
            </div>
        }
    }
}

impl FormField<String> {
    pub fn input(&self, placeholder: &str) -> Html {
        let oninput = self.set.reform(|event: InputEvent| dom::input_value(&event));
        html! {
            <input
                autocomplete="off"
                placeholder={placeholder.to_owned()}
                aria-invalid={self.is_invalid().then_some("true")}
                data-testid={self.testid()}
                value={self.value.clone()}
                {oninput}
            />
        }
    }

    pub fn text_input(&self, label: String, placeholder: &str) -> Html {
        self.labelled(label, self.input(placeholder))
    }
}

impl FormField<Localized> {
    pub fn text_input(&self, label: String, placeholder: &str) -> Html {
        self.variant(self.words().text(&self.value), |typed| Localized::same(&typed)).text_input(label, placeholder)
    }

    pub fn text_area(&self, label: String) -> Html {
        let oninput = self.set.reform(|event: InputEvent| Localized::same(&dom::input_value(&event)));
        let (value, invalid) = (self.words().text(&self.value), self.is_invalid().then_some("true"));
        let text_area =
            html! { <textarea rows="3" aria-invalid={invalid} data-testid={self.testid()} {value} {oninput} /> };
        html! { <div class="whole">{ self.labelled(label, text_area) }</div> }
    }
}

impl FormField<bool> {
    pub fn checkbox(&self, label: String) -> Html {
        html! { <Checkbox on={self.value} testid={self.testid()} onchange={&self.set}>{ label }</Checkbox> }
    }
}

impl FormField<i32> {
    pub fn integer_input(&self, label: String) -> Html {
        let shown = (self.value != i32::MIN).then(|| self.value.to_string());
        self.number_input(label, shown, |typed| parse_whole_number(typed).unwrap_or(i32::MIN))
    }
}

impl FormField<Weight> {
    pub fn weight_input(&self, label: String) -> Html {
        let (words, shown) =
            (self.words().clone(), (self.value.0 != INVALID_NUMBER).then(|| self.words().weight_number(self.value)));
        let parse = move |typed: &str| {
            // A comma is always a decimal point here, since nothing weighs so much that "0,125" could mean thousands.
            let number = typed.trim().replace(',', ".").parse().ok().filter(|it: &f64| *it >= 0.0);
            number.map_or(Weight(INVALID_NUMBER), |it| words.to_weight(it))
        };
        self.number_input(format!("{label} ({})", self.words().weight_unit()), shown, parse)
    }
}

impl FormField<Copper> {
    pub fn gold_input(&self, label: String) -> Html {
        let shown = (self.value.0 != INVALID_NUMBER).then(|| self.words().decimal(f64::from(self.value.0) / 100.0));
        let language = self.words().language();
        self.number_input(label, shown, move |typed| Copper(parse_price(typed, language).unwrap_or(INVALID_NUMBER)))
    }
}

impl FormField<Feet> {
    pub fn distance_input(&self, label: String) -> Html {
        let (words, shown) =
            (self.words().clone(), (self.value.0 >= 0).then(|| self.words().distance_number(self.value)));
        let parse = move |typed: &str| Feet(decimal_number(typed).map_or(-1, |it| words.to_feet(it)));
        self.number_input(format!("{label} ({})", self.words().distance_unit()), shown, parse)
    }
}

#[derive(PartialEq, Properties)]
struct NumberInputProps {
    initial: String,
    invalid: bool,
    testid: String,
    onchange: Callback<String>,
}

#[component]
fn NumberInput(NumberInputProps { initial, invalid, testid, onchange }: &NumberInputProps) -> Html {
    let text = use_state(|| initial.clone());
    let set_text = text.setter();
    let oninput = onchange.reform(move |event: InputEvent| {
        let typed = dom::input_value(&event);
        set_text.set(typed.clone());
        typed
    });
    html! {
        <input
            inputmode="decimal"
            autocomplete="off"
            placeholder="0"
            aria-invalid={invalid.then_some("true")}
            data-testid={testid.clone()}
            value={(*text).clone()}
            {oninput}
        />
    }
}
