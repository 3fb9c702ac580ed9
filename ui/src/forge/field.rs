//! A part of the recipe, with the way to change it, and the controls that show it with its mistakes.

use std::{fmt::Display, rc::Rc};

use taverna_api::{
    content::{EntryKind, EntryRef},
    forge::{Index, Mistake},
    text::Localized,
    units::{Copper, Feet, Weight},
};
use taverna_locales::{Worded, Words, copper, decimal_number, t, whole_number};
use yew::prelude::*;

use crate::kit::{Check, Select, dom};

/// What is no number goes as this, which the backend names as a mistake.
const UNREADABLE: u32 = u32::MAX;

pub struct Context {
    pub words: Words,
    pub index: Rc<Index>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone)]
pub struct Field<T> {
    pub value: T,
    pub set: Callback<T>,
    /// As a [`Mistake`] names it.
    pub path: String,
    pub context: Rc<Context>,
}

/// A new context is made for each render of the form.
impl<T> PartialEq for Field<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.context, &other.context) && self.path == other.path
    }
}

/// The field of a struct's member.
macro_rules! part {
    ($field:expr, $name:ident) => {
        $field.part(stringify!($name), $field.value.$name.clone(), |whole, part| whole.$name = part)
    };
}
pub(crate) use part;

impl<T: Clone + 'static> Field<T> {
    /// With an empty `name`, it has this field's path.
    pub fn part<U: 'static>(&self, name: impl Display, value: U, put: impl Fn(&mut T, U) + 'static) -> Field<U> {
        let (whole, path) = (self.value.clone(), format!("{}.{name}", self.path).trim_matches('.').to_owned());
        let set = self.set.reform(move |part| {
            let mut whole = whole.clone();
            put(&mut whole, part);
            whole
        });
        Field { value, set, path, context: self.context.clone() }
    }

    /// The field of what one variant holds.
    pub fn variant<U: 'static>(&self, value: U, wrap: impl Fn(U) -> T + 'static) -> Field<U> {
        Field { value, set: self.set.reform(wrap), path: self.path.clone(), context: self.context.clone() }
    }

    pub fn changes<E: 'static>(&self, change: impl Fn(&mut T) + 'static) -> Callback<E> {
        self.part("", (), move |whole, ()| change(whole)).set.reform(drop)
    }

    pub fn words(&self) -> &Words {
        &self.context.words
    }

    pub fn mistake(&self) -> Html {
        html! {
            for mistake in self.context.mistakes.iter().filter(|it| it.field == self.path).take(1) {
                <p class="mistake" role="alert" data-testid={format!("mistake-{}", self.path)}>
                    { self.words().slip(mistake.why) }
                </p>
            }
        }
    }

    pub fn labelled(&self, label: String, control: Html) -> Html {
        html! { <label class="field"><span class="label">{ label }</span>{ control }{ self.mistake() }</label> }
    }

    /// A value that is not among the options is added to them, under `name`.
    pub fn select(&self, label: String, options: impl IntoIterator<Item = T>, name: impl Fn(&T) -> String) -> Html
    where
        T: PartialEq,
    {
        let mut options: Vec<_> = options.into_iter().collect();
        options.extend((!options.contains(&self.value)).then(|| self.value.clone()));
        let (names, chosen): (Vec<_>, _) =
            (options.iter().map(name).collect(), options.iter().position(|it| *it == self.value));
        let set = self.set.clone();
        let onchoose = move |at: usize| options.get(at).into_iter().for_each(|it| set.emit(it.clone()));
        self.labelled(
            label,
            html! { <Select options={names} {chosen} invalid={self.is_wrong()} testid={self.testid()} {onchoose} /> },
        )
    }

    pub fn one_of(&self, label: String) -> Html
    where
        T: PartialEq + Worded + strum::VariantArray,
    {
        self.select(label, T::VARIANTS.iter().copied(), |it| self.words().of(*it))
    }

    /// Every entry of a kind, by name.
    pub fn entries(&self, kind: EntryKind) -> Vec<EntryRef> {
        let mut all: Vec<_> = self.context.index.entries.iter().filter(|it| it.id.kind == kind).collect();
        dom::sort_by_name(self.words(), &mut all, |it| self.words().text(&it.name));
        all.into_iter().map(|it| it.id.clone()).collect()
    }

    pub fn name_of(&self, entry: &EntryRef) -> String {
        let named = self.context.index.entries.iter().find(|it| it.id == *entry);
        named.map_or_else(|| t!(self.words(), "form-deleted"), |it| self.words().text(&it.name))
    }

    pub fn testid(&self) -> String {
        format!("field-{}", self.path)
    }

    pub fn is_wrong(&self) -> bool {
        self.context.mistakes.iter().any(|it| it.field == self.path)
    }

    /// The field keeps its own text, so that "1," is not rewritten while it is typed.
    fn number(&self, label: String, shown: Option<String>, read: impl Fn(&str) -> T + 'static) -> Html {
        let onchange = self.set.reform(move |typed: String| read(if typed.trim().is_empty() { "0" } else { &typed }));
        let first = shown.map_or_else(|| "?".to_owned(), |it| if it == "0" { String::new() } else { it });
        let (key, invalid) = (self.path.clone(), self.is_wrong());
        self.labelled(label, html! { <Typed {key} {first} {invalid} testid={self.testid()} {onchange} /> })
    }
}

impl<T: Clone + PartialEq + Worded + strum::VariantArray + 'static> Field<Option<T>> {
    pub fn one_of_or(&self, label: String, none: String) -> Html {
        let options = [None].into_iter().chain(T::VARIANTS.iter().copied().map(Some));
        self.select(label, options, |it| it.map_or_else(|| none.clone(), |it| self.words().of(it)))
    }
}

impl Field<Option<EntryRef>> {
    pub fn entry(&self, label: String, none: String, options: Vec<EntryRef>) -> Html {
        let options = [None].into_iter().chain(options.into_iter().map(Some));
        self.select(label, options, |it| it.as_ref().map_or_else(|| none.clone(), |it| self.name_of(it)))
    }
}

impl<T: Clone + PartialEq + 'static> Field<Vec<T>> {
    pub fn item(&self, at: usize, value: T) -> Field<T> {
        self.part(at, value, move |all, item| all.get_mut(at).into_iter().for_each(|it| *it = item.clone()))
    }

    pub fn any_of(&self, label: String, options: impl IntoIterator<Item = T>, name: impl Fn(&T) -> String) -> Html {
        let chip = |option: T| {
            let (on, name) = (self.value.contains(&option), name(&option));
            let onclick =
                self.changes(move |all| if on { all.retain(|it| *it != option) } else { all.push(option.clone()) });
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

impl Field<String> {
    pub fn input(&self, placeholder: &str) -> Html {
        let oninput = self.set.reform(|event: InputEvent| dom::typed(&event));
        html! {
            <input
                autocomplete="off"
                placeholder={placeholder.to_owned()}
                aria-invalid={self.is_wrong().then_some("true")}
                data-testid={self.testid()}
                value={self.value.clone()}
                {oninput}
            />
        }
    }

    pub fn line(&self, label: String, placeholder: &str) -> Html {
        self.labelled(label, self.input(placeholder))
    }
}

impl Field<Localized> {
    pub fn line(&self, label: String, placeholder: &str) -> Html {
        self.variant(self.words().text(&self.value), |typed| Localized::same(&typed)).line(label, placeholder)
    }

    pub fn prose(&self, label: String) -> Html {
        let oninput = self.set.reform(|event: InputEvent| Localized::same(&dom::typed(&event)));
        let (value, invalid) = (self.words().text(&self.value), self.is_wrong().then_some("true"));
        let area = html! { <textarea rows="3" aria-invalid={invalid} data-testid={self.testid()} {value} {oninput} /> };
        html! { <div class="whole">{ self.labelled(label, area) }</div> }
    }
}

impl Field<bool> {
    pub fn check(&self, label: String) -> Html {
        html! { <Check on={self.value} testid={self.testid()} onchange={&self.set}>{ label }</Check> }
    }
}

impl Field<i32> {
    pub fn whole_number(&self, label: String) -> Html {
        let shown = (self.value != i32::MIN).then(|| self.value.to_string());
        self.number(label, shown, |typed| whole_number(typed).unwrap_or(i32::MIN))
    }
}

impl Field<Weight> {
    pub fn weight(&self, label: String) -> Html {
        let (words, shown) =
            (self.words().clone(), (self.value.0 != UNREADABLE).then(|| self.words().weight_number(self.value)));
        let read = move |typed: &str| {
            // Nothing weighs so much that "0,125" could mean thousands.
            let number = typed.trim().replace(',', ".").parse().ok().filter(|it: &f64| *it >= 0.0);
            number.map_or(Weight(UNREADABLE), |it| words.to_weight(it))
        };
        self.number(format!("{label} ({})", self.words().weight_unit()), shown, read)
    }
}

impl Field<Copper> {
    pub fn gold(&self, label: String) -> Html {
        let shown = (self.value.0 != UNREADABLE).then(|| self.words().decimal(f64::from(self.value.0) / 100.0));
        let language = self.words().language();
        self.number(label, shown, move |typed| Copper(copper(typed, language).unwrap_or(UNREADABLE)))
    }
}

impl Field<Feet> {
    pub fn distance(&self, label: String) -> Html {
        let (words, shown) =
            (self.words().clone(), (self.value.0 >= 0).then(|| self.words().distance_number(self.value)));
        let read = move |typed: &str| Feet(decimal_number(typed).map_or(-1, |it| words.to_feet(it)));
        self.number(format!("{label} ({})", self.words().distance_unit()), shown, read)
    }
}

#[derive(PartialEq, Properties)]
struct TypedProps {
    first: String,
    invalid: bool,
    testid: String,
    onchange: Callback<String>,
}

#[component]
fn Typed(TypedProps { first, invalid, testid, onchange }: &TypedProps) -> Html {
    let text = use_state(|| first.clone());
    let set_text = text.setter();
    let oninput = onchange.reform(move |event: InputEvent| {
        let typed = dom::typed(&event);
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
