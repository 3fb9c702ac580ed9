//! The field that refers to an entry, or to several. There are too many for a drop-down list, so it opens a search.

use serde_json::{Value, from_value, json};
use taverna_content::{EntryKind, EntryRef, NamedEntry};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use super::JsonField;
use crate::{
    browser::dom,
    kit::{Dialog, Icon, PagedList, SearchField, StateCallbacks, emit_both, icon_of},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: JsonField,
    pub kinds: &'static [EntryKind],
    pub label: String,
    pub is_list: bool,
}

#[component]
pub fn EntryField(props @ Props { field, label, is_list, .. }: &Props) -> Html {
    let (words, search) = (field.words(), use_state(|| None::<SearchTerms>));
    let values = field.value.as_array().map_or(std::slice::from_ref(&field.value), Vec::as_slice);
    let chosen: Vec<EntryRef> = values.iter().filter_map(|it| from_value(it.clone()).ok()).collect();
    let names = chosen.iter().map(|it| field.name_of(it)).reduce(|all, next| format!("{all}, {next}"));
    let button = html! {
        <button
            class="btn entry-button"
            data-testid={field.testid()}
            onclick={search.sets(Some(SearchTerms::default()))}
        >
            <span>{ names.unwrap_or_else(|| t!(words, "form-pick")) }</span><Icon name="search" />
        </button>
    };
    let dialog = search.as_ref().map(|terms| {
        let (found, onclose) = (matching(props, terms), search.sets::<()>(None));
        let (count, field, is_list, close) = (found.len(), field.clone(), *is_list, onclose.clone());
        let shows_kind = props.kinds.len() > 1;
        let row = move |index: usize| {
            found
                .get(index)
                .map(|it| row(&field, it, &chosen, shows_kind, (!is_list).then(|| close.clone())))
                .unwrap_or_default()
        };
        let onsearch = search.set_callback().reform(|typed: String| Some(SearchTerms::new(&typed)));
        let above = html! { <SearchField label={t!(words, "search")} {onsearch} /> };
        let below = is_list.then(|| {
            html! {
                <button class="cta" data-testid="done" onclick={onclose.reform(drop)}>{ t!(words, "done") }</button>
            }
        });
        html! {
            <Dialog title={label.clone()} testid="entries" {above} {below} {onclose}>
                <PagedList class="options" {count} {row} />
            </Dialog>
        }
    });
    html! {
        <div>
            <div class="field" role="group" aria-label={label.clone()}>
                <span class="label">{ label }</span>{ button }{ field.error_message() }
                if *is_list { { super::item(field, 0).error_message() } }
            </div>
            if let Some(dialog) = dialog { { dialog } }
        </div>
    }
}

/// Returns the recipe's own entries first. A part of other homebrew is left out, since an edit there may remove it.
fn matching(Props { field, kinds, .. }: &Props, terms: &SearchTerms) -> Vec<NamedEntry> {
    let (words, index) = (field.words(), &field.context.index);
    let fits = |it: &&NamedEntry| kinds.contains(&it.id.kind) && terms.matches_entry(it);
    let own = &field.context.recipe.entries;
    let is_apart = |it: &&NamedEntry| {
        !it.id.is_homebrew()
            || own.iter().all(|own| own.id != it.id)
                && !index.entries.iter().any(|owner| it.id.is_part_of(&owner.id.id))
    };
    let mut others: Vec<_> = index.entries.iter().filter(fits).filter(is_apart).collect();
    dom::sort_by_name(words, &mut others, |it| words.text(&it.name));
    others.sort_by_key(|it| kinds.iter().position(|kind| *kind == it.id.kind));
    own.iter().filter(fits).chain(others).cloned().collect()
}

/// `close` is given if only one entry can be chosen.
fn row(
    field: &JsonField,
    entry: &NamedEntry,
    chosen: &[EntryRef],
    shows_kind: bool,
    close: Option<Callback<()>>,
) -> Html {
    let (words, is_chosen) = (field.words(), chosen.contains(&entry.id));
    let toggled: Vec<_> =
        chosen.iter().filter(|it| **it != entry.id).chain((!is_chosen).then_some(&entry.id)).collect();
    let value = match close {
        Some(_) => json!(entry.id),
        None if toggled.is_empty() => json!([Value::Null]),
        None => json!(toggled),
    };
    html! {
        <button
            key={entry.id.to_string()}
            class="option"
            role="checkbox"
            aria-checked={is_chosen.to_string()}
            data-testid={format!("option-{}", entry.id.id)}
            onclick={emit_both(field.set.reform(move |()| value.clone()), close.unwrap_or_default())}
        >
            <Icon name={icon_of(entry)} />
            <span>
                <b>{ words.text(&entry.name) }</b>{ " " }
                if shows_kind { <small>{ words.name_of(entry.id.kind) }</small> }
            </span>
        </button>
    }
}
