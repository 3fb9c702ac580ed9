//! The Forja, the homebrew editor: the list of the player's homebrew, and the form that edits one entry.

mod activity;
mod background;
mod class;
mod creature;
mod editor;
mod effect_fields;
mod effects;
mod facts;
mod features;
pub mod field;
mod homebrew_list;
mod item;
mod pickers;
mod presets;
mod spell;

pub use class::HIT_DICE;
pub use effect_fields::non_item_trainings;
use taverna_api::{
    forge::{OpenRecipe, Recipe},
    ids::{HeroId, ItemId},
};
use taverna_content::NamedEntry;
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    kit::{StateCallbacks, dom},
    link::{self, use_failures, use_words},
    route::{Route, Tab},
};

/// The state of the route while the form is open.
#[derive(Clone, PartialEq)]
struct EditorRouteState {
    recipe: OpenRecipe,
    /// The route to go back to when the player leaves the form.
    return_to: Route,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The hero on whom recipes are previewed, and to whom the back button leads.
    #[prop_or_default]
    pub hero: Option<HeroId>,
}

#[component]
pub fn ForgePage(&Props { hero }: &Props) -> Html {
    let (navigator, failures) = (use_navigator(), use_failures());
    let route_state = use_location().and_then(|location| location.state::<EditorRouteState>());
    let (recipe, just_saved) = (use_state(|| None::<Recipe>), use_state(|| None::<(NamedEntry, bool)>));

    let (set_recipe, reopen_count) = (recipe.setter(), use_state(|| 0_u32));
    use_effect_with((route_state.clone(), *reopen_count), move |(route_state, _)| {
        dom::scroll_to_top();
        set_recipe.set(None);
        if let Some(route_state) = route_state {
            link::send(route_state.recipe.clone(), move |result| set_recipe.set(failures.check(result)));
        }
    });
    let (open_navigator, leave_navigator, set_just_saved) = (navigator.clone(), navigator.clone(), just_saved.setter());
    let onopen = move |recipe: OpenRecipe| {
        let state = EditorRouteState { recipe, return_to: forge_route(hero) };
        open_navigator.iter().for_each(|it| it.replace_with_state(&forge_route(hero), state.clone()));
    };
    let return_to = route_state.as_ref().map_or(forge_route(hero), |route_state| route_state.return_to);
    let onleave = move |saved: Option<(NamedEntry, bool)>| {
        set_just_saved.set(saved);
        leave_navigator.iter().for_each(|it| it.replace(&return_to));
    };
    let onitemadded = move |(id, item): (HeroId, ItemId)| {
        navigator.iter().for_each(|it| it.replace_with_state(&Route::Hero { id, tab: Tab::Inventory }, item));
    };
    html! {
        <div class="screen forge">
            if let Some(recipe) = (*recipe).clone().filter(|_| route_state.is_some()) {
                <editor::RecipeEditor
                    key={recipe.id.to_string()}
                    initial={recipe.clone()}
                    {hero}
                    {onleave}
                    {onitemadded}
                    onreopen={reopen_count.sets(reopen_count.wrapping_add(1))}
                />
            } else {
                <homebrew_list::HomebrewList {hero} just_saved={(*just_saved).clone()} {onopen} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OpenInForgeProps {
    pub hero: HeroId,
    pub open: OpenRecipe,
}

/// A button that opens the Forja's form, to edit an entry or to start from a copy of it.
#[component]
pub fn OpenInForgeButton(OpenInForgeProps { hero, open }: &OpenInForgeProps) -> Html {
    let (words, navigator, to, current_route) = (use_words(), use_navigator(), forge_route(Some(*hero)), use_route());
    let state = EditorRouteState { recipe: open.clone(), return_to: current_route.unwrap_or(to) };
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

fn forge_route(hero: Option<HeroId>) -> Route {
    hero.map_or(Route::Forge, |id| Route::HeroForge { id })
}
