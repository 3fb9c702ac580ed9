//! The Forja: the shelf of what the player has made, and the form.

mod background;
mod boons;
mod class;
mod creature;
mod deed;
mod editor;
mod facts;
mod features;
pub mod field;
mod gifts;
mod item;
mod pickers;
mod presets;
mod shelf;
mod spell;

pub use class::HIT_DICE;
pub use gifts::trainings;
use taverna_api::{
    content::Named,
    forge::{OpenRecipe, Recipe},
    ids::{HeroId, ItemId},
};
use taverna_locales::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    kit::{Sets, dom},
    link::{self, use_failures, use_words},
    route::{Route, Tab},
};

/// The state of the route while the form is open.
#[derive(Clone, PartialEq)]
struct Opening {
    recipe: OpenRecipe,
    /// Where leaving the form leads.
    from: Route,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// To try things on, and to go back to.
    #[prop_or_default]
    pub hero: Option<HeroId>,
}

#[component]
pub fn ForgePage(&Props { hero }: &Props) -> Html {
    let (navigator, failures) = (use_navigator(), use_failures());
    let asked = use_location().and_then(|location| location.state::<Opening>());
    let (recipe, forged) = (use_state(|| None::<Recipe>), use_state(|| None::<(Named, bool)>));

    let (set_recipe, reopenings) = (recipe.setter(), use_state(|| 0_u32));
    use_effect_with((asked.clone(), *reopenings), move |(asked, _)| {
        dom::scroll_to_top();
        set_recipe.set(None);
        if let Some(asked) = asked {
            link::send(asked.recipe.clone(), move |result| set_recipe.set(failures.check(result)));
        }
    });
    let (opener, leaver, set_forged) = (navigator.clone(), navigator.clone(), forged.setter());
    let onopen = move |recipe: OpenRecipe| {
        let opening = Opening { recipe, from: route(hero) };
        opener.iter().for_each(|it| it.replace_with_state(&route(hero), opening.clone()));
    };
    let from = asked.as_ref().map_or(route(hero), |asked| asked.from);
    let onleave = move |done: Option<(Named, bool)>| {
        set_forged.set(done);
        leaver.iter().for_each(|it| it.replace(&from));
    };
    let ongiven = move |(id, item): (HeroId, ItemId)| {
        navigator.iter().for_each(|it| it.replace_with_state(&Route::Hero { id, tab: Tab::Inventory }, item));
    };
    html! {
        <div class="screen forge">
            if let Some(recipe) = (*recipe).clone().filter(|_| asked.is_some()) {
                <editor::Editor
                    key={recipe.id.to_string()}
                    first={recipe.clone()}
                    {hero}
                    {onleave}
                    {ongiven}
                    onreopen={reopenings.sets(reopenings.wrapping_add(1))}
                />
            } else {
                <shelf::Shelf {hero} forged={(*forged).clone()} {onopen} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToForgeProps {
    pub hero: HeroId,
    pub open: OpenRecipe,
}

/// A link to the form.
#[component]
pub fn ToForge(ToForgeProps { hero, open }: &ToForgeProps) -> Html {
    let (words, navigator, to, here) = (use_words(), use_navigator(), route(Some(*hero)), use_route());
    let state = Opening { recipe: open.clone(), from: here.unwrap_or(to) };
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

fn route(hero: Option<HeroId>) -> Route {
    hero.map_or(Route::Forge, |id| Route::HeroForge { id })
}
