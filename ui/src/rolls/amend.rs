//! Buttons for the powers that can still change a d20 after it has been rolled.

use taverna_api::{
    action::Action,
    content::RollAmendment,
    hero::Intent,
    history::Label,
    roll::{Roll, RollOutcome, RollPart},
    sheet::PowerView,
    stats::Edge,
};
use yew::prelude::*;

use crate::{
    kit::{Icon, icon_of},
    link::use_words,
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub roll: Roll,
    /// The step that the roll made.
    pub step: Option<Label>,
}

#[component]
pub fn AmendButtons(Props { play, roll, step }: &Props) -> Html {
    let words = use_words();
    // To amend a save that already changed the sheet, the backend undoes its step, so that step must be the last one.
    let is_last = matches!(step, Some(Label::Did { .. })) && play.view.history.undo.first() == step.as_ref();
    let is_settled = roll.edge == Some(Edge::Failure) || roll.verdict.is_some_and(|it| it != RollOutcome::Fumble);
    if roll.by.is_some() || is_settled || (roll.affects_sheet() && !is_last) {
        return html! {};
    }
    let could_help = |amendment: &RollAmendment| match amendment {
        RollAmendment::Add => roll.verdict != Some(RollOutcome::Fumble),
        RollAmendment::Reroll | RollAmendment::Succeed => roll.parts.first().is_some_and(|d20| d20.value < 20),
    };
    let offer = |power: &PowerView| {
        let amendment =
            power.at.as_ref()?.amendment(roll.purpose).filter(|it| power.blocked.is_none() && could_help(it))?;
        let is_used = |part: &RollPart| words.term_source(&part.source) == words.text(&power.source.name);
        let action = Action::Amend { roll: Box::new(roll.clone()), power: power.id.clone() };
        let onclick = play.callback(move |play| play.submit_without_closing(Intent::Do(action.clone())));
        (!roll.parts.iter().any(is_used)).then(|| {
            html! {
                <button class="btn rider" data-testid={format!("amend-{}", power.id.entry.id)} {onclick}>
                    <Icon name={icon_of(&power.source)} />{ words.text(&power.name) }{ " " }
                    <small>{ words.name_of(amendment) }</small>
                </button>
            }
        })
    };
    play.sheet().powers.iter().filter_map(offer).collect()
}
