//! The choices that the rules let a hero change after a rest, such as weapon masteries.

use taverna_api::creator::Edit;
use taverna_content::Recovery;
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{client::use_words, kit::Icon, play::Play, route::Route};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub rest: Recovery,
}

#[component]
pub fn RestChoices(Props { play, rest }: &Props) -> Html {
    let (words, navigator, id) = (use_words(), use_navigator(), play.view.id);
    let change = Callback::from(move |choice| {
        let edit = Edit::OpenChoice { choice };
        navigator.iter().for_each(|it| it.replace_with_state(&Route::Revise { id }, edit.clone()));
    });
    html! {
        for choice in play.sheet().rest_choices.iter().filter(|it| it.rest == *rest).cloned() {
            <div class="resource" data-testid="rest-choice">
                <Icon name="i-card-exchange" />
                <span>
                    <b>{ words.text(&choice.name) }</b>
                    <small>{ choice.picks.iter().map(|it| words.text(it)).collect::<Vec<_>>().join(", ") }</small>
                </span>
                <button class="btn" data-testid="change" onclick={change.reform(move |_| choice.id.clone())}>
                    { t!(words, "rest-change") }
                </button>
            </div>
        }
    }
}
