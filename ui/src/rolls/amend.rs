//! Buttons for the powers that can still change a d20 after it has been rolled.

use taverna_api::{
    action::Action,
    hero::{AmendmentOffer, Intent},
    roll::Roll,
};
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Icon, icon_of},
    play::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub roll: Roll,
}

#[component]
pub fn AmendButtons(Props { play, roll }: &Props) -> Html {
    let words = use_words();
    // The view's offers are for the hero's latest roll.
    if play.view.rolls.first() != Some(roll) {
        return html! {};
    }
    let render_offer = |offer: &AmendmentOffer| {
        let power = play.sheet().powers.iter().find(|power| power.id == offer.power)?;
        let action = Action::Amend { roll: Box::new(roll.clone()), power: power.id.clone() };
        let onclick = play.callback(move |play| play.submit_without_closing(Intent::Do(action.clone())));
        Some(html! {
            <button class="btn rider" data-testid={format!("amend-{}", power.id.entry.id)} {onclick}>
                <Icon name={icon_of(&power.source)} />{ words.text(&power.name) }{ " " }
                <small>{ words.name_of(offer.how) }</small>
            </button>
        })
    };
    play.view.amendments.iter().filter_map(render_offer).collect()
}
