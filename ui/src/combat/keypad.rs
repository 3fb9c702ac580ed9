//! The dialog for entering damage or healing. It has its own keys, so that no system keyboard covers the preview.

use strum::VariantArray;
use taverna_api::{
    action::{Action, DamageSave},
    ids::CompanionId,
};
use taverna_content::{Trait, stats::DamageType};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    damage_save::{DamageSaveFields, USUAL_SAVE},
    reactions::{may_make_it_miss, reaction_chips},
};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Checkbox, Chip, Dialog, Icon, RadioGroup, StateCallbacks, ToggleChip},
    play::Play,
};

/// This many digits can exceed the backend's limit on an amount, so that the backend's error can state the limit.
const MAX_DIGITS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub healing: bool,
    /// The companion whose hit points change. This is `None` for the hero's own hit points.
    #[prop_or_default]
    pub companion: Option<CompanionId>,
}

#[component]
pub fn Keypad(Props { play, healing, companion }: &Props) -> Html {
    let words = use_words();
    let (typed, kind) = (use_state(String::new), use_state(|| None::<DamageType>));
    let (temporary, critical, magical) = (use_state(|| false), use_state(|| false), use_state(|| false));
    let (save, chosen_reaction) = (use_state(|| None::<DamageSave>), use_state(|| None::<Action>));

    // Text that is not a whole number is sent as 0, which the backend refuses with a clear message.
    let amount = (!typed.trim().is_empty()).then(|| typed.trim().parse().unwrap_or(0));
    let action = amount.map(|amount| match (*healing, *temporary) {
        (true, false) => Action::Heal { amount },
        (true, true) => Action::GainTemporary { amount, replace: false },
        (false, _) => Action::Damage {
            amount,
            kind: *kind,
            critical: *critical,
            magical: *magical,
            save: *save,
            extra: Vec::new(),
        },
    });
    let companion_view = play.sheet().companions.iter().find(|it| Some(it.id) == *companion);
    let reactions = if *healing || companion.is_some() { &[][..] } else { &play.view.reactions };
    let reaction = reactions.iter().find(|it| Some(&it.action) == chosen_reaction.as_ref());
    let action = action.map(|action| match (*companion, reaction) {
        (Some(id), _) => Action::Companion { id, does: Box::new(action) },
        (_, Some(reaction)) => Action::React { reaction: Box::new(reaction.action.clone()), damage: Box::new(action) },
        _ => action,
    });

    let edit_callback = |edit: fn(&mut String, char), key: char| {
        let typed = typed.clone();
        Callback::from(move |_: MouseEvent| {
            let mut text = (*typed).clone();
            edit(&mut text, key);
            typed.set(text.chars().take(MAX_DIGITS).collect());
        })
    };
    let digit_key = |key| {
        html! {
            <button
                type="button"
                class="plate"
                data-testid={format!("key-{key}")}
                onclick={edit_callback(String::push, key)}
            >
                { key }
            </button>
        }
    };
    let setter = typed.setter();
    let oninput = move |event: InputEvent| setter.set(dom::input_value(&event));
    let onsubmit = {
        let (play, action) = (play.clone(), action.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            action.iter().for_each(|action| play.submit(action.clone()));
        }
    };

    // The damage types to which the target is resistant, immune or vulnerable come first.
    let traits = companion_view.map_or(&play.sheet().traits, |it| &it.traits);
    let has_trait_for = |kind| {
        [Trait::Resistance, Trait::MundaneResistance, Trait::Immunity, Trait::MundaneImmunity, Trait::Vulnerability]
            .iter()
            .any(|it| traits.contains(&it(kind)))
    };
    let depends_on_magic =
        |kind| [Trait::MundaneResistance, Trait::MundaneImmunity].iter().any(|it| traits.contains(&it(kind)));
    let mut kinds = DamageType::VARIANTS.to_vec();
    dom::sort_by_name(&words, &mut kinds, |kind| words.name_of(*kind));
    kinds.sort_by_key(|kind| !has_trait_for(*kind));
    let choose_kind = use_callback(kind.setter(), |chosen, setter| setter.set(chosen));
    let set_flag = |state: &UseStateHandle<bool>| {
        let setter = state.setter();
        Callback::from(move |on| setter.set(on))
    };
    let (title, submit_label, form_class) = match healing {
        true if *temporary => (t!(words, "rule-temporary-hit-points"), t!(words, "life-take-temporary"), "life-shield"),
        true => (t!(words, "life-heal"), t!(words, "life-take-healing"), "life-heal"),
        false => (t!(words, "life-damage"), t!(words, "life-take-damage"), "life-damage"),
    };
    // Everything that appears or disappears is above the controls, so nothing moves under a finger.
    let below = html! {
        <form class={classes!("keypad", form_class)} {onsubmit}>
            <input
                inputmode="none"
                autocomplete="off"
                placeholder="0"
                maxlength={MAX_DIGITS.to_string()}
                aria-label={t!(words, "life-amount")}
                data-focus=""
                data-testid="amount"
                value={(*typed).clone()}
                {oninput}
            />
            if *healing {
                <RadioGroup class="chips chips-even" label={t!(words, "life-heal")}>
                    <Chip on={!*temporary} testid="mode-heal" onclick={set_flag(&temporary).reform(|_| false)}>
                        { t!(words, "life-heal") }
                    </Chip>
                    <Chip on={*temporary} testid="mode-temporary" onclick={set_flag(&temporary).reform(|_| true)}>
                        { t!(words, "rule-temporary-hit-points") }
                    </Chip>
                </RadioGroup>
            } else {
                if kind.is_some_and(depends_on_magic) {
                    <Checkbox on={*magical} testid="magical" onchange={set_flag(&magical)}>
                        { t!(words, "life-magical") }
                    </Checkbox>
                }
                if companion_view.is_none() && play.sheet().hit_points.current == 0 {
                    <Checkbox on={*critical} testid="critical" onchange={set_flag(&critical)}>
                        { t!(words, "roll-critical") }
                    </Checkbox>
                }
                if let Some(chosen) = *save {
                    <DamageSaveFields save={chosen} onchange={save.set_callback().reform(Some)} />
                }
                if !reactions.is_empty() {
                    { reaction_chips(&words, reactions, reaction, &chosen_reaction.edits(|chosen, tapped: Action| {
                        *chosen = Some(tapped).filter(|tapped| chosen.as_ref() != Some(tapped));
                    })) }
                }
                <div class="keypad-kinds">
                    <ToggleChip
                        on={save.is_some()}
                        testid="with-save"
                        onclick={save.sets(save.is_none().then_some(USUAL_SAVE))}
                    >
                        { t!(words, "save-with") }
                    </ToggleChip>
                    <RadioGroup class="chips chips-row" label={t!(words, "life-kind")}>
                        <Chip on={kind.is_none()} testid="kind-none" onclick={choose_kind.reform(|_| None)}>
                            { t!(words, "life-no-kind") }
                        </Chip>
                        for damage_type in kinds {
                            <Chip
                                on={*kind == Some(damage_type)}
                                testid={format!("kind-{damage_type}")}
                                onclick={choose_kind.reform(move |_| Some(damage_type))}
                            >
                                { words.name_of(damage_type) }
                            </Chip>
                        }
                    </RadioGroup>
                </div>
            }
            <div class="keys">
                { for "1234567890".chars().map(digit_key) }
                <button
                    type="button"
                    class="plate"
                    aria-label={t!(words, "life-erase")}
                    onclick={edit_callback(|text, _| _ = text.pop(), ' ')}
                >
                    <Icon name="erase" />
                </button>
            </div>
            <div class="hit-actions">
                if let Some(reaction) = reaction.filter(|it| may_make_it_miss(it)) {
                    <button type="button" class="btn" data-testid="missed" onclick={play.submits(reaction.action.clone())}>
                        { t!(words, "roll-missed") }
                    </button>
                }
                <button class="cta" disabled={action.is_none()} data-testid="apply">{ submit_label }</button>
            </div>
        </form>
    };
    let label = companion_view.map(|it| words.text(&it.name));
    html! {
        <Dialog {title} {label} has_keypad=true testid="keypad" {below} onclose={play.closes()}>
            <div class="keypad-preview">if let Some(action) = action { { play.preview(action, None) } }</div>
        </Dialog>
    }
}
