//! The ways from an entry to its form in the Forja. A browser's seat has no Forja, and so none of them.

use taverna_api::{forge::OpenRecipe, ids::HeroId};
use taverna_content::NamedEntry;
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    browser::host::is_browser_seat,
    client::use_words,
    kit::{Icon, icon_of},
    route::{ForgeEditorState, forge_route},
};

/// Returns a callback that opens a recipe. Leaving its form comes back to this page.
#[hook]
fn use_forge_opener(hero: Option<HeroId>) -> Callback<OpenRecipe> {
    let (navigator, to, current_route) = (use_navigator(), forge_route(hero), use_route());
    Callback::from(move |recipe| {
        if let Some(navigator) = &navigator {
            navigator.replace_with_state(&to, ForgeEditorState { recipe, return_to: current_route.unwrap_or(to) });
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct OpenInForgeProps {
    pub hero: HeroId,
    pub open: OpenRecipe,
}

/// A button that opens the Forja's form, to edit an entry or to start from a copy of it.
#[component]
pub fn OpenInForgeButton(OpenInForgeProps { hero, open }: &OpenInForgeProps) -> Html {
    let (words, opener, recipe) = (use_words(), use_forge_opener(Some(*hero)), open.clone());
    if is_browser_seat() {
        return html! {};
    }
    html! {
        <button class="link" data-testid="forge-this" onclick={opener.reform(move |_| recipe.clone())}>
            { if matches!(open, OpenRecipe::Edit(_)) {
                t!(words, "forge-edit-this")
            } else {
                t!(words, "forge-from-this")
            } }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct UnfinishedProps {
    #[prop_or_default]
    pub hero: Option<HeroId>,
    pub entries: Vec<NamedEntry>,
}

/// Lists homebrew that has only a name. Each row opens its form.
#[component]
pub fn UnfinishedList(UnfinishedProps { hero, entries }: &UnfinishedProps) -> Html {
    let (words, opener) = (use_words(), use_forge_opener(*hero));
    let row = |entry: &NamedEntry| {
        let id = entry.id.clone();
        html! {
            <button
                key={id.to_string()}
                class="resource"
                data-testid="finish"
                onclick={opener.reform(move |_| OpenRecipe::Edit(id.clone()))}
            >
                <Icon name={icon_of(entry)} />
                <span>
                    <b>{ words.text(&entry.name) }</b>{ " " }
                    <small>{ words.name_of(entry.id.kind) }{ " · " }{ t!(words, "forge-finish") }</small>
                </span>
                <Icon name="next" />
            </button>
        }
    };
    html! {
        if !entries.is_empty() && !is_browser_seat() {
            <section class="unfinished" data-testid="unfinished">
                <h2 class="rule">{ t!(words, "forge-to-finish") }</h2>{ for entries.iter().map(row) }
            </section>
        }
    }
}
