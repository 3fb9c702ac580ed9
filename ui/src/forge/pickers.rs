//! The pickers for the entry that a new recipe starts from, and for its icon.

use std::collections::HashSet;

use smol_str::SmolStr;
use taverna_api::forge::{ForgeIndex, OpenRecipe};
use taverna_content::{EntryKind, NamedEntry};
use taverna_i18n::{SearchTerms, t};
use yew::prelude::*;

use super::{paste::PasteDialog, templates::template_buttons};
use crate::{
    browser::dom,
    client::{use_index, use_rules, use_words},
    kit::{Dialog, EmbossedIcon, HomebrewBadge, Icon, PagedList, SearchField, StateCallbacks, emit_both, icon_of},
};

#[derive(PartialEq, Properties)]
pub struct StartProps {
    pub kind: EntryKind,
    pub onopen: Callback<OpenRecipe>,
    pub onclose: Callback<()>,
}

#[component]
pub fn StartPicker(&StartProps { kind, ref onopen, ref onclose }: &StartProps) -> Html {
    let (words, index, search) = (use_words(), use_index(), use_state(SearchTerms::default));
    let (ruleset, is_pasting) = (use_rules().ruleset, use_state(|| false));
    if *is_pasting {
        return html! { <PasteDialog {onopen} onclose={is_pasting.sets(false)} /> };
    }
    let mut found: Vec<_> = matching(index.as_deref(), &search).filter(|it| it.id.kind == kind).cloned().collect();
    found.retain(|it| index.iter().all(|index| !index.uncopied.contains(&it.id)));
    dom::sort_by_name(&words, &mut found, |it| words.text(&it.name));
    let (count, row_words, row_onopen, set_search) = (found.len(), words.clone(), onopen.clone(), search.setter());
    let row = move |position: usize| {
        let Some(entry) = found.get(position) else { return html! {} };
        let id = entry.id.clone();
        html! {
            <button
                class="resource"
                data-testid={format!("from-{}", entry.id.id)}
                onclick={row_onopen.reform(move |_| OpenRecipe::Copy(id.clone(), ruleset))}
            >
                <Icon name={icon_of(entry)} />
                <span><b>{ row_words.text(&entry.name) }<HomebrewBadge of={entry.id.clone()} /></b></span>
            </button>
        }
    };
    let above = html! {
        <SearchField
            label={t!(words, "search")}
            onsearch={move |typed: String| set_search.set(SearchTerms::new(&typed))}
        />
    };
    let ontemplate = onopen.reform(move |id| OpenRecipe::Template(kind, id));
    let templates =
        index.as_ref().map(|index| template_buttons(&words, index, kind, &search, &ontemplate)).unwrap_or_default();
    let below = html! {
        <button class="cta" data-testid="from-nothing" onclick={onopen.reform(move |_| OpenRecipe::Blank(kind))}>
            { t!(words, "forge-from-nothing") }
        </button>
    };
    html! {
        <Dialog
            title={t!(words, "forge-start-from")}
            label={words.name_of(kind)}
            testid="start"
            {above}
            {below}
            {onclose}
        >
            if kind == EntryKind::Creature && search.is_empty() {
                <button class="btn" data-testid="paste" onclick={is_pasting.sets(true)}><Icon name="i-scroll-quill" />{ t!(words, "forge-paste") }</button>
            }
            if !templates.is_empty() {
                <section><h3 class="rule">{ t!(words, "forge-templates") }</h3>{ templates.clone() }</section>
                if count > 0 { <h3 class="rule">{ t!(words, "forge-or-copy") }</h3> }
            }
            if index.is_some() && (count > 0 || templates.is_empty()) { <PagedList class="" {count} {row} /> }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub icon: SmolStr,
    pub kind: EntryKind,
    pub onpick: Callback<SmolStr>,
}

/// Picks one of the icons that the content uses. An icon is searched for by the names of the entries that use it.
#[component]
pub fn IconPicker(IconProps { icon, kind, onpick }: &IconProps) -> Html {
    let (words, index, search) = (use_words(), use_index(), use_state(|| None::<SearchTerms>));
    let set_search = search.set_callback();
    let dialog = search.as_ref().map(|search| {
        let (mut found, mut seen): (Vec<_>, _) =
            (matching(index.as_deref(), search).cloned().collect(), HashSet::new());
        found.sort_by_key(|it| it.id.kind != *kind);
        found.retain(|it| seen.insert(it.icon.clone()));
        let (count, row_words, onpick, close) =
            (found.len(), words.clone(), onpick.clone(), set_search.reform(|()| None));
        let row = move |position: usize| {
            let Some(NamedEntry { name, icon, .. }) = found.get(position).cloned() else { return html! {} };
            let (symbol, testid) = (format!("i-{icon}"), format!("icon-{icon}"));
            html! {
                <button
                    class="plate"
                    aria-label={row_words.text(&name)}
                    data-testid={testid}
                    onclick={emit_both(onpick.reform(move |()| icon.clone()), close.clone())}
                >
                    <EmbossedIcon name={symbol} />
                </button>
            }
        };
        let above = html! {
            <SearchField
                label={t!(words, "forge-icon-hint")}
                onsearch={set_search.reform(|typed: String| Some(SearchTerms::new(&typed)))}
            />
        };
        html! {
            <Dialog title={t!(words, "forge-icon")} testid="icons" {above} onclose={set_search.reform(|()| None)}>
                <PagedList class="icon-grid" {count} {row} />
            </Dialog>
        }
    });
    html! {
        <>
            <button
                class="item-plinth"
                aria-label={t!(words, "forge-icon")}
                data-testid="icon"
                onclick={set_search.reform(|_| Some(SearchTerms::default()))}
            >
                <EmbossedIcon name={format!("i-{icon}")} /><Icon name="i-quill-ink" />
            </button>
            if let Some(dialog) = dialog { { dialog } }
        </>
    }
}

fn matching<'a>(index: Option<&'a ForgeIndex>, search: &'a SearchTerms) -> impl Iterator<Item = &'a NamedEntry> {
    index.into_iter().flat_map(|it| &it.entries).filter(|it| search.matches_entry(it))
}
