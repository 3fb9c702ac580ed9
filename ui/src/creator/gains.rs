//! How a number that dice could give is come by: a level's hit points, or the starting gold.

use taverna_api::action::Gain;
use taverna_locales::{t, whole_number};
use yew::prelude::*;

use crate::{
    kit::{Chip, NumberForm, Radios},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct GainsProps {
    pub now: Gain,
    /// What the fixed value is called.
    pub fixed: AttrValue,
    /// Of the field for a typed one.
    pub label: AttrValue,
    pub ongain: Callback<Gain>,
}

/// Fixed, rolled or typed.
#[component]
pub fn Gains(GainsProps { now, fixed, label, ongain }: &GainsProps) -> Html {
    let (words, typing) = (use_words(), use_state(|| false));
    let is_typed = *typing || matches!(now, Gain::Typed(_));
    let choose = |gain: Option<Gain>| {
        let (typing, ongain) = (typing.setter(), ongain.clone());
        Callback::from(move |_| {
            typing.set(gain.is_none());
            gain.into_iter().for_each(|gain| ongain.emit(gain));
        })
    };
    // The backend refuses a 0, and says what it takes.
    let onnumber =
        ongain.reform(|typed: String| Gain::Typed(whole_number(&typed).and_then(|it| it.try_into().ok()).unwrap_or(0)));
    html! {
        <>
            <Radios class="chips chips-even" {label}>
                <Chip on={!is_typed && *now == Gain::Fixed} testid="gain-fixed" onclick={choose(Some(Gain::Fixed))}>
                    { fixed }
                </Chip>
                <Chip on={!is_typed && *now == Gain::Rolled} testid="gain-rolled" onclick={choose(Some(Gain::Rolled))}>
                    { t!(words, "gain-rolled") }
                </Chip>
                <Chip on={is_typed} testid="gain-typed" onclick={choose(None)}>{ t!(words, "gain-typed") }</Chip>
            </Radios>
            if is_typed { <NumberForm {label} verb={t!(words, "gain-use")} testid="gain" {onnumber} /> }
        </>
    }
}
