//! Typing damage or healing, on keys of our own so that no keyboard covers the preview.

use strum::VariantArray;
use taverna_api::{action::Action, content::Trait, ids::CompanionId, stats::DamageType};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Check, Chip, Dialog, Icon, Radios, dom},
    link::use_words,
    sheet::Play,
};

/// Enough to pass the backend's limit, which then says what it is.
const LONGEST: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub healing: bool,
    /// Whose hit points, where not the hero's.
    #[prop_or_default]
    pub companion: Option<CompanionId>,
}

#[component]
pub fn Keypad(Props { play, healing, companion }: &Props) -> Html {
    let words = use_words();
    let (typed, kind) = (use_state(String::new), use_state(|| None::<DamageType>));
    let (temporary, critical, magical) = (use_state(|| false), use_state(|| false), use_state(|| false));
    // What is no whole number goes as 0, which the backend refuses in so many words.
    let amount = (!typed.trim().is_empty()).then(|| typed.trim().parse().unwrap_or(0));
    let action = amount.map(|amount| match (*healing, *temporary) {
        (true, false) => Action::Heal { amount },
        (true, true) => Action::GainTemporary { amount, replace: false },
        (false, _) => Action::Damage { amount, kind: *kind, critical: *critical, magical: *magical },
    });
    let other = play.sheet().companions.iter().find(|it| Some(it.id) == *companion);
    let action = action.map(|action| match *companion {
        Some(id) => Action::Companion { id, does: Box::new(action) },
        None => action,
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
    let oninput = move |event: InputEvent| setter.set(dom::typed(&event));
    let onsubmit = {
        let (play, action) = (play.clone(), action.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            action.iter().for_each(|action| play.submit(action.clone()));
        }
    };

    // The types that the hero takes differently come first.
    let traits = other.map_or(&play.sheet().traits, |it| &it.traits);
    let is_special = |kind| {
        [Trait::Resistance, Trait::MundaneResistance, Trait::Immunity, Trait::MundaneImmunity, Trait::Vulnerability]
            .iter()
            .any(|it| traits.contains(&it(kind)))
    };
    let minds_magic =
        |kind| [Trait::MundaneResistance, Trait::MundaneImmunity].iter().any(|it| traits.contains(&it(kind)));
    let mut kinds = DamageType::VARIANTS.to_vec();
    dom::sort_by_name(&words, &mut kinds, |kind| words.of(*kind));
    kinds.sort_by_key(|kind| !is_special(*kind));
    let choose = use_callback(kind.setter(), |of, kind| kind.set(of));
    let set = |state: &UseStateHandle<bool>| {
        let setter = state.setter();
        Callback::from(move |on| setter.set(on))
    };
    let (title, verb, tone) = match healing {
        true if *temporary => (t!(words, "rule-temporary-hit-points"), t!(words, "life-take-temporary"), "life-shield"),
        true => (t!(words, "life-heal"), t!(words, "life-take-healing"), "life-heal"),
        false => (t!(words, "life-damage"), t!(words, "life-take-damage"), "life-damage"),
    };
    // All that comes and goes is above all that is tapped, so nothing moves under a finger.
    let below = html! {
        <form class={classes!("keypad", tone)} {onsubmit}>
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
            if *healing {
                <Radios class="chips chips-even" label={t!(words, "life-heal")}>
                    <Chip on={!*temporary} testid="mode-heal" onclick={set(&temporary).reform(|_| false)}>
                        { t!(words, "life-heal") }
                    </Chip>
                    <Chip on={*temporary} testid="mode-temporary" onclick={set(&temporary).reform(|_| true)}>
                        { t!(words, "rule-temporary-hit-points") }
                    </Chip>
                </Radios>
            } else {
                if kind.is_some_and(minds_magic) {
                    <Check on={*magical} testid="magical" onchange={set(&magical)}>
                        { t!(words, "life-magical") }
                    </Check>
                }
                if other.is_none() && play.sheet().hit_points.current == 0 {
                    <Check on={*critical} testid="critical" onchange={set(&critical)}>
                        { t!(words, "roll-critical") }
                    </Check>
                }
                <Radios class="chips chips-row" label={t!(words, "life-kind")}>
                    <Chip on={kind.is_none()} testid="kind-none" onclick={choose.reform(|_| None)}>
                        { t!(words, "life-no-kind") }
                    </Chip>
                    for of in kinds {
                        <Chip
                            on={*kind == Some(of)}
                            testid={format!("kind-{of}")}
                            onclick={choose.reform(move |_| Some(of))}
                        >
                            { words.of(of) }
                        </Chip>
                    }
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
    };
    let label = other.map(|it| words.text(&it.name));
    html! {
        <Dialog {title} {label} keyed=true testid="keypad" {below} onclose={play.closes()}>
            <div class="keypad-preview">if let Some(action) = action { { play.preview(action, None) } }</div>
        </Dialog>
    }
}
