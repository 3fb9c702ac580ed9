//! How a number that dice could give is come by: a level's hit points, or the starting gold.

use taverna_api::{action::Gain, creator::Edit};
use taverna_locales::{t, whole_number};
use yew::prelude::*;

use super::{Forging, forging::Field};
use crate::{
    kit::{Caution, Chip, Radios, dom},
    link::{self, use_words},
};

#[derive(PartialEq, Properties)]
pub struct GainsProps {
    pub forging: Forging,
    /// The level whose hit die it is. Without one, it is the starting gold.
    #[prop_or_default]
    pub level: Option<u8>,
    pub now: Gain,
    /// The number that it gives now.
    pub value: u32,
    /// What the fixed value is called.
    pub fixed: AttrValue,
    /// Of the field for a typed one.
    pub label: AttrValue,
}

/// Fixed, rolled or typed. A typed number counts as it is typed. Key it by whatever else changes that number.
#[component]
pub fn Gains(&GainsProps { ref forging, level, now, value, ref fixed, ref label }: &GainsProps) -> Html {
    let (words, typed) = (use_words(), use_state(|| None::<String>));
    let edit = move |gain| level.map_or(Edit::Wealth { gain }, |level| Edit::HitPoints { level, gain });
    // What counted before the typing began. It counts again if the field is emptied, or left with a wrong number.
    let earlier = use_mut_ref(|| now);
    if typed.is_none() {
        earlier.replace(if now == Gain::Rolled { Gain::Typed(value.try_into().unwrap_or_default()) } else { now });
    }
    let (leaving, before) = (forging.clone(), earlier.clone());
    use_effect_with((), move |()| {
        move || {
            link::after_changes(move || {
                if leaving.refusal(Field::Gain).is_some() {
                    leaving.types(Field::Gain, edit(*before.borrow()));
                    leaving.forget_refusal(Field::Gain);
                }
            });
        }
    });

    let text = (*typed).clone().or_else(|| matches!(now, Gain::Typed(_)).then(|| value.to_string()));
    let choose = |gain: Option<Gain>| {
        let (typed, text) = (typed.setter(), text.clone().unwrap_or_default());
        forging.callback(move |forging| {
            typed.set(gain.is_none().then(|| text.clone()));
            gain.into_iter().for_each(|gain| forging.types(Field::Gain, edit(gain)));
        })
    };
    let (typing, set_typed) = (forging.clone(), typed.setter());
    let oninput = move |event: InputEvent| {
        let text = dom::typed(&event);
        // The backend refuses a 0, and says what it takes.
        let number = Gain::Typed(whole_number(&text).and_then(|it| it.try_into().ok()).unwrap_or(0));
        typing.types(Field::Gain, edit(if text.trim().is_empty() { *earlier.borrow() } else { number }));
        set_typed.set(Some(text));
    };
    let (is_typed, refusal) = (text.is_some(), forging.refusal(Field::Gain));
    html! {
        <>
            <Radios class="chips chips-even" {label}>
                <Chip on={!is_typed && now == Gain::Fixed} testid="gain-fixed" onclick={choose(Some(Gain::Fixed))}>
                    { fixed }
                </Chip>
                <Chip on={!is_typed && now == Gain::Rolled} testid="gain-rolled" onclick={choose(Some(Gain::Rolled))}>
                    { t!(words, "gain-rolled") }
                </Chip>
                <Chip on={is_typed} testid="gain-typed" onclick={choose(None)}>{ t!(words, "gain-typed") }</Chip>
            </Radios>
            if let Some(value) = text.clone() {
                <label class="field">
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        placeholder={label}
                        aria-label={label}
                        aria-invalid={refusal.is_some().to_string()}
                        data-testid="gain"
                        {value}
                        {oninput}
                    />
                </label>
            }
            if let Some(error) = refusal { <div role="alert"><Caution lead={words.error(&error)} /></div> }
        </>
    }
}
