//! The Forja, the homebrew editor: the list of the player's homebrew, and the form that edits one entry.

mod activity;
mod background;
mod class;
mod context;
mod creature;
mod editor;
mod effect_fields;
mod effects;
mod facts;
mod features;
pub mod field;
mod homebrew_list;
mod item;
mod packs;
mod paste;
mod pickers;
mod presets;
mod shaped;
mod spell;
mod templates;

pub use class::HIT_DICE;
pub use effect_fields::non_item_trainings;
use taverna_api::{
    forge::{OpenRecipe, Recipe},
    hero::GetHero,
    ids::{HeroId, ItemId},
};
use taverna_content::NamedEntry;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    browser::dom,
    client::{self, use_failures},
    kit::StateCallbacks,
    route::{ForgeEditorState, Route, Tab, forge_route},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The hero on whom recipes are previewed, and to whom the back button leads.
    #[prop_or_default]
    pub hero: Option<HeroId>,
}

#[derive(PartialEq, Properties)]
pub struct HeroProps {
    pub hero: HeroId,
}

/// The Forja with the entries of a hero's own rules.
#[component]
pub fn HeroForgePage(&HeroProps { hero }: &HeroProps) -> Html {
    let (preferred, view) = (client::use_rules().ruleset, client::use_query(GetHero { hero }, 0).result);
    html! {
        if let Some(view) = view {
            <client::WithRules ruleset={view.map_or(preferred, |it| it.sheet.identity.ruleset)}>
                <ForgePage {hero} />
            </client::WithRules>
        }
    }
}

#[component]
pub fn ForgePage(&Props { hero }: &Props) -> Html {
    let (navigator, failures) = (use_navigator(), use_failures());
    let route_state = use_location().and_then(|location| location.state::<ForgeEditorState>());
    let (recipe, just_saved) = (use_state(|| None::<Recipe>), use_state(|| None::<(NamedEntry, bool)>));

    let (set_recipe, reopen_count) = (recipe.setter(), use_state(|| 0_u32));
    use_effect_with((route_state.clone(), *reopen_count), move |(route_state, _)| {
        dom::scroll_to_top();
        set_recipe.set(None);
        if let Some(route_state) = route_state {
            client::send(route_state.recipe.clone(), move |result| set_recipe.set(failures.check(result)));
        }
    });
    let (open_navigator, leave_navigator, set_just_saved) = (navigator.clone(), navigator.clone(), just_saved.setter());
    let onopen = move |recipe: OpenRecipe| {
        let state = ForgeEditorState { recipe, return_to: forge_route(hero) };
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
