//! Typing damage or healing, on keys of our own so that no keyboard covers the preview.

use taverna_api::{action::Action, content::Trait, stats::DamageType};
use taverna_locales::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    kit::{Dialog, Icon, Radios},
    link::use_words,
    sheet::Play,
};

/// Enough to pass the backend's limit, which then says what it is.
const LONGEST: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub healing: bool,
}

#[component]
pub fn Keypad(Props { play, healing }: &Props) -> Html {
    let words = use_words();
    let (typed, kind) = (use_state(String::new), use_state(|| None::<DamageType>));
    // What is no whole number goes as 0, which the backend refuses in so many words.
    let amount = (!typed.trim().is_empty()).then(|| typed.trim().parse().unwrap_or(0));
    let action = amount.map(|amount| {
        if *healing {
            Action::Heal { amount }
        } else {
            Action::Damage { amount, kind: *kind, critical: false, magical: false }
        }
    });

    let edits = |edit: fn(&mut String, char), key: char| {
        let typed = typed.clone();
        Callback::from(move |_: MouseEvent| {
            let mut text = (*typed).clone();
            edit(&mut text, key);
            typed.set(text.chars().take(LONGEST).collect());
        })
    };
    let digit = |key| {
        html! {
            <button type="button" class="plate" data-testid={format!("key-{key}")} onclick={edits(String::push, key)}>
                { key }
            </button>
        }
    };
    let setter = typed.setter();
    let oninput = move |event: InputEvent| setter.set(event.target_unchecked_into::<HtmlInputElement>().value());
    let onsubmit = {
        let (play, action) = (play.clone(), action.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            action.iter().for_each(|action| play.submit(action.clone()));
        }
    };

    // The type matters only where the hero takes it differently.
    let mut kinds = Vec::new();
    for held in play.sheet().traits.iter().filter(|_| !healing) {
        if let Trait::Resistance(it) | Trait::MundaneResistance(it) | Trait::Immunity(it) | Trait::Vulnerability(it) =
            *held
            && !kinds.contains(&Some(it))
        {
            kinds.push(Some(it));
        }
    }
    let chip = |of: Option<DamageType>| {
        let setter = kind.setter();
        html! {
            <button
                type="button"
                class="chip"
                role="radio"
                aria-checked={(of == *kind).to_string()}
                onclick={move |_| setter.set(of)}
            >
                { of.map_or_else(|| t!(words, "life-other-kind"), |of| words.of(of)) }
            </button>
        }
    };
    let (title, verb, tone) = match healing {
        true => (t!(words, "life-heal"), t!(words, "life-take-healing"), "life-heal"),
        false => (t!(words, "life-damage"), t!(words, "life-take-damage"), "life-damage"),
    };
    html! {
        <Dialog {title} testid="keypad" onclose={play.closes()}>
            <form class={classes!("keypad", tone)} {onsubmit}>
                <div class="keypad-read">
                    <input
                        inputmode="none"
                        autocomplete="off"
                        placeholder="0"
                        maxlength={LONGEST.to_string()}
                        aria-label={t!(words, "life-amount")}
                        data-focus=""
                        data-testid="amount"
                        value={(*typed).clone()}
                        {oninput}
                    />
                    if let Some(action) = action.clone() { { play.preview(action, None) } }
                </div>
                if !kinds.is_empty() {
                    <Radios class="chips" label={t!(words, "life-kind")}>
                        { for kinds.into_iter().chain([None]).map(chip) }
                    </Radios>
                }
                <div class="keys">
                    { for "1234567890".chars().map(digit) }
                    <button
                        type="button"
                        class="plate"
                        aria-label={t!(words, "life-erase")}
                        onclick={edits(|text, _| _ = text.pop(), ' ')}
                    >
                        <Icon name="erase" />
                    </button>
                </div>
                <button class="cta" disabled={action.is_none()} data-testid="apply">{ verb }</button>
            </form>
        </Dialog>
    }
}
