//! Picking what to start from, and an icon.

use std::collections::HashSet;

use smol_str::SmolStr;
use taverna_api::{
    content::{EntryKind, Named},
    forge::{Index, OpenRecipe},
};
use taverna_locales::{Wanted, t};
use yew::prelude::*;

use crate::{
    kit::{Brewed, Dialog, Icon, Listing, Relief, Search, Sets, both, dom, icon_of},
    link::{use_index, use_words},
};

#[derive(PartialEq, Properties)]
pub struct StartProps {
    pub kind: EntryKind,
    pub onopen: Callback<OpenRecipe>,
    pub onclose: Callback<()>,
}

#[component]
pub fn StartPicker(&StartProps { kind, ref onopen, ref onclose }: &StartProps) -> Html {
    let (words, index, wanted) = (use_words(), use_index(), use_state(Wanted::default));
    let mut found: Vec<_> = matching(index.as_deref(), &wanted).filter(|it| it.id.kind == kind).cloned().collect();
    found.retain(|it| index.iter().all(|index| !index.uncopied.contains(&it.id)));
    dom::sort_by_name(&words, &mut found, |it| words.text(&it.name));
    let (count, wording, opens, set_wanted) = (found.len(), words.clone(), onopen.clone(), wanted.setter());
    let row = move |at: usize| {
        let Some(entry) = found.get(at) else { return html! {} };
        let id = entry.id.clone();
        html! {
            <button
                class="resource"
                data-testid={format!("from-{}", entry.id.id)}
                onclick={opens.reform(move |_| OpenRecipe::Copy(id.clone()))}
            >
                <Icon name={icon_of(entry)} />
                <span><b>{ wording.text(&entry.name) }<Brewed of={entry.id.clone()} /></b></span>
            </button>
        }
    };
    let above = html! {
        <Search label={t!(words, "search")} onsearch={move |typed: String| set_wanted.set(Wanted::new(&typed))} />
    };
    let below = html! {
        <button class="cta" data-testid="from-nothing" onclick={onopen.reform(move |_| OpenRecipe::Blank(kind))}>
            { t!(words, "forge-from-nothing") }
        </button>
    };
    html! {
        <Dialog title={t!(words, "forge-start-from")} label={words.of(kind)} testid="start" {above} {below} {onclose}>
            if index.is_some() { <Listing class="" {count} {row} /> }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub icon: SmolStr,
    pub kind: EntryKind,
    pub onpick: Callback<SmolStr>,
}

/// Among the icons that the content has, each found by the names of the entries that use it.
#[component]
pub fn IconPicker(IconProps { icon, kind, onpick }: &IconProps) -> Html {
    let (words, index, wanted) = (use_words(), use_index(), use_state(|| None::<Wanted>));
    let want = wanted.setting();
    let dialog = wanted.as_ref().map(|wanted| {
        let (mut found, mut seen): (Vec<_>, _) =
            (matching(index.as_deref(), wanted).cloned().collect(), HashSet::new());
        found.sort_by_key(|it| it.id.kind != *kind);
        found.retain(|it| seen.insert(it.icon.clone()));
        let (count, wording, onpick, close) = (found.len(), words.clone(), onpick.clone(), want.reform(|()| None));
        let row = move |at: usize| {
            let Some(Named { name, icon, .. }) = found.get(at).cloned() else { return html! {} };
            let (symbol, testid) = (format!("i-{icon}"), format!("icon-{icon}"));
            html! {
                <button
                    class="plate"
                    aria-label={wording.text(&name)}
                    data-testid={testid}
                    onclick={both(onpick.reform(move |()| icon.clone()), close.clone())}
                >
                    <Relief name={symbol} />
                </button>
            }
        };
        let above = html! {
            <Search
                label={t!(words, "forge-icon-hint")}
                onsearch={want.reform(|typed: String| Some(Wanted::new(&typed)))}
            />
        };
        html! {
            <Dialog title={t!(words, "forge-icon")} testid="icons" {above} onclose={want.reform(|()| None)}>
                <Listing class="icon-grid" {count} {row} />
            </Dialog>
        }
    });
    html! {
        <>
            <button
                class="item-plinth"
                aria-label={t!(words, "forge-icon")}
                data-testid="icon"
                onclick={want.reform(|_| Some(Wanted::default()))}
            >
                <Relief name={format!("i-{icon}")} /><Icon name="i-quill-ink" />
            </button>
            if let Some(dialog) = dialog { { dialog } }
        </>
    }
}

fn matching<'a>(index: Option<&'a Index>, wanted: &'a Wanted) -> impl Iterator<Item = &'a Named> {
    index.into_iter().flat_map(|it| &it.entries).filter(|it| wanted.finds([&*it.name.pt, &*it.name.en]))
}
