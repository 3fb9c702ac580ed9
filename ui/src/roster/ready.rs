use taverna_api::roster::{ReadyHero, TakeReady};
use yew::prelude::*;
use yew_router::prelude::*;

use super::Card;
use crate::{
    link::{self, use_failures, use_words},
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heroes: Vec<ReadyHero>,
}

/// One tap takes a hero to the table.
#[component]
pub fn ReadyHeroes(Props { heroes }: &Props) -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    // One for the whole visit, so that a double tap makes one hero.
    let (id, language) = (*use_state(link::new_action_id), words.language());
    let take = Callback::from(move |ready| {
        let (failures, navigator) = (failures.clone(), navigator.clone());
        link::send_surely(TakeReady { id, ready, language }, move |result| {
            let Some((id, navigator)) = failures.check(result).zip(navigator) else { return };
            navigator.replace(&Route::Hero { id, tab: Tab::Combat });
        });
    });
    let card = |ReadyHero { card, pitch }: &ReadyHero| {
        let ready = card.id;
        let title = html! { <button onclick={take.reform(move |_| ready)}>{ &card.identity.name }</button> };
        html! {
            <Card hero={card.clone()} testid="ready-hero" {title}><p class="pitch">{ words.text(pitch) }</p></Card>
        }
    };
    html! { <div class="roster roster-ready">{ for heroes.iter().map(card) }</div> }
}
