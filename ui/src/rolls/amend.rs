//! The powers that can still change a d20 that has just fallen.

use taverna_api::{
    action::Action,
    content::Amendment,
    hero::Intent,
    history::Label,
    roll::{Roll, RollPart, Verdict},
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
pub fn Amends(Props { play, roll, step }: &Props) -> Html {
    let words = use_words();
    // The backend undoes the step of a save that took effect, so that has to be the last one.
    let is_last = matches!(step, Some(Label::Did { .. })) && play.view.history.undo.first() == step.as_ref();
    let is_settled = roll.edge == Some(Edge::Failure) || roll.verdict.is_some_and(|it| it != Verdict::Fumble);
    if roll.by.is_some() || is_settled || (roll.took_effect() && !is_last) {
        return html! {};
    }
    let could_help = |how: &Amendment| match how {
        Amendment::Add => roll.verdict != Some(Verdict::Fumble),
        Amendment::Reroll | Amendment::Succeed => roll.parts.first().is_some_and(|d20| d20.value < 20),
    };
    let offer = |power: &PowerView| {
        let how = power.at.as_ref()?.amendment(roll.purpose).filter(|it| power.blocked.is_none() && could_help(it))?;
        let is_used = |part: &RollPart| words.source(&part.source) == words.text(&power.source.name);
        let action = Action::Amend { roll: Box::new(roll.clone()), power: power.id.clone() };
        let onclick = play.callback(move |play| play.once(Intent::Do(action.clone())));
        (!roll.parts.iter().any(is_used)).then(|| {
            html! {
                <button class="btn rider" data-testid={format!("amend-{}", power.id.entry.id)} {onclick}>
                    <Icon name={icon_of(&power.source)} />{ words.text(&power.name) }{ " " }
                    <small>{ words.of(how) }</small>
                </button>
            }
        })
    };
    play.sheet().powers.iter().filter_map(offer).collect()
}
