//! The button that shows the options of 2014 to a 2024 hero.

use taverna_i18n::t;
use yew::prelude::*;

use crate::{client::use_words, kit::StateCallbacks};

/// Returns whether the older options are shown, and the button that shows them. They always are if one is chosen.
#[hook]
pub fn use_older_options(has_any: bool, is_chosen: bool) -> (bool, Html) {
    let (words, asked) = (use_words(), use_state(|| false));
    let is_shown = *asked || is_chosen;
    let button = html! {
        if has_any && !is_shown {
            <button class="link" data-testid="older-options" onclick={asked.sets(true)}>
                { t!(words, "creator-older") }
            </button>
        }
    };
    (is_shown, button)
}
