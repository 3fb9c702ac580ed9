//! The powers that can still change a d20 that has just fallen.

use taverna_api::{
    action::{Action, Test},
    hero::Intent,
    history::Label,
    roll::{Purpose, Roll, RollPart, Verdict},
    sheet::PowerView,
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
    let (words, sent) = (use_words(), use_mut_ref(|| None));
    let took_effect = matches!(roll.purpose, Purpose::Test(Test::DeathSave | Test::Concentration));
    // Its step is undone first, so it has to be the last one, and the save's own.
    let is_last = matches!(step, Some(Label::Did { .. })) && play.view.history.undo.first() == step.as_ref();
    if roll.by.is_some() || roll.verdict.is_some_and(|it| it != Verdict::Fumble) || (took_effect && !is_last) {
        return html! {};
    }
    let offer = |power: &PowerView| {
        let how = power.at.as_ref()?.amendment(roll.purpose).filter(|_| power.blocked.is_none())?;
        let is_used = |part: &RollPart| words.source(&part.source) == words.text(&power.source.name);
        if roll.parts.iter().any(is_used) {
            return None;
        }
        let (action, sent) = (Action::Amend { roll: Box::new(roll.clone()), power: power.id.clone() }, sent.clone());
        let onclick = play.callback(move |play| {
            if sent.replace(Some(play.view.revision)) != Some(play.view.revision) {
                took_effect
                    .then_some(Intent::Undo)
                    .into_iter()
                    .chain([Intent::Do(action.clone())])
                    .for_each(|it| play.send(it));
            }
        });
        Some(html! {
            <button class="btn rider" data-testid={format!("amend-{}", power.id.entry.id)} {onclick}>
                <Icon name={icon_of(&power.source)} />{ words.text(&power.source.name) }{ " " }
                <small>{ words.of(how) }</small>
            </button>
        })
    };
    play.sheet().powers.iter().filter_map(offer).collect()
}
