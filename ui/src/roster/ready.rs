use taverna_api::{
    preferences::SetPreference,
    roster::{AddReadyHero, ReadyHero},
};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use super::RosterCard;
use crate::{
    client::{self, use_failures, use_preferences, use_set_preference, use_words},
    kit::RulesetSwitch,
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heroes: Vec<ReadyHero>,
    /// The names of the heroes at the player's table, so that two players do not pick the same one unawares.
    #[prop_or_default]
    pub seated: Vec<String>,
}

/// Lists the ready-made heroes. One tap adds a hero to the account and opens its sheet.
#[component]
pub fn ReadyHeroes(Props { heroes, seated }: &Props) -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let (preferences, set_preference) = (use_preferences(), use_set_preference());
    // The id is the same for the whole visit, so that a double tap creates only one hero.
    let (id, language) = (*use_state(client::new_action_id), words.language());
    let add_hero = Callback::from(move |ready| {
        let (failures, navigator) = (failures.clone(), navigator.clone());
        client::send_with_retry(AddReadyHero { id, ready, language }, move |result| {
            let Some((id, navigator)) = failures.check(result).zip(navigator) else { return };
            navigator.replace(&Route::Hero { id, tab: Tab::Combat });
        });
    });
    let render_card = |ReadyHero { card, pitch }: &ReadyHero| {
        let ready = card.id;
        let title = html! { <button onclick={add_hero.reform(move |_| ready)}>{ &card.identity.name }</button> };
        html! {
            <RosterCard hero={card.clone()} testid="ready-hero" {title}>
                <p class="pitch">
                    if seated.contains(&card.identity.name) { <b data-testid="seated">{ t!(words, "browser-seated") }{ " " }</b> }
                    { words.text(pitch) }
                </p>
            </RosterCard>
        }
    };
    html! {
        <>
            <RulesetSwitch chosen={preferences.ruleset} onchoose={set_preference.reform(SetPreference::Ruleset)} />
            <div class="roster roster-ready">{ for heroes.iter().map(render_card) }</div>
        </>
    }
}
