use taverna_api::action::{Action, Favourite};
use taverna_i18n::t;
use yew::prelude::*;

use super::Play;
use crate::{client::use_words, kit::Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub what: Favourite,
}

/// A star that adds something to the favourites, or removes it.
#[component]
pub fn FavouriteButton(Props { play, what }: &Props) -> Html {
    let (words, on) = (use_words(), play.sheet().favourites.contains(what));
    html! {
        <button
            class="icon-btn star"
            type="button"
            aria-label={t!(words, "favourite")}
            aria-pressed={on.to_string()}
            data-testid="favour"
            onclick={play.does(Action::Favour { what: what.clone(), on: !on })}
        >
            <Icon name="i-round-star" />
        </button>
    }
}
