//! The way from an item to its form in the Forja.

use taverna_api::{forge::OpenRecipe, ids::HeroId};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    client::use_words,
    route::{ForgeEditorState, forge_route},
};

#[derive(PartialEq, Properties)]
pub struct OpenInForgeProps {
    pub hero: HeroId,
    pub open: OpenRecipe,
}

/// A button that opens the Forja's form, to edit an entry or to start from a copy of it.
#[component]
pub fn OpenInForgeButton(OpenInForgeProps { hero, open }: &OpenInForgeProps) -> Html {
    let (words, navigator, to, current_route) = (use_words(), use_navigator(), forge_route(Some(*hero)), use_route());
    let state = ForgeEditorState { recipe: open.clone(), return_to: current_route.unwrap_or(to) };
    html! {
        <button
            class="link"
            data-testid="forge-this"
            onclick={move |_| navigator.iter().for_each(|it| it.replace_with_state(&to, state.clone()))}
        >
            { if matches!(open, OpenRecipe::Edit(_)) {
                t!(words, "forge-edit-this")
            } else {
                t!(words, "forge-from-this")
            } }
        </button>
    }
}
