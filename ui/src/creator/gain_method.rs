//! The choice between a fixed, a rolled and a typed value, for a level's hit points or for the starting gold.

use taverna_api::{action::GainMethod, creator::Edit};
use taverna_i18n::{parse_whole_number, t};
use yew::prelude::*;

use super::{DraftHandle, draft_handle::DraftField};
use crate::{
    browser::dom,
    client::{self, use_words},
    kit::{Caution, Chip, RadioGroup},
};

#[derive(PartialEq, Properties)]
pub struct GainMethodPickerProps {
    pub draft: DraftHandle,
    /// The level whose hit die this sets. With `None`, it sets the starting gold.
    #[prop_or_default]
    pub level: Option<u8>,
    pub method: GainMethod,
    /// The number that the current method gives.
    pub value: u32,
    /// The label of the chip for the fixed value.
    pub fixed_label: AttrValue,
    /// The label of the field for a typed value.
    pub label: AttrValue,
}

/// Offers the three methods. A typed number is sent as it is typed. Give the component a `key` that changes whenever
/// something else changes the number.
#[component]
pub fn GainMethodPicker(
    &GainMethodPickerProps { ref draft, level, method, value, ref fixed_label, ref label }: &GainMethodPickerProps,
) -> Html {
    let (words, typed) = (use_words(), use_state(|| None::<String>));
    let edit = move |gain| level.map_or(Edit::Wealth { gain }, |level| Edit::HitPoints { level, gain });
    // This is the method that applied before the typing began. It is restored if the field is emptied, or leaves the
    // screen with an invalid number.
    let previous = use_mut_ref(|| method);
    if typed.is_none() {
        previous.replace(if method == GainMethod::Rolled {
            GainMethod::Typed(value.try_into().unwrap_or_default())
        } else {
            method
        });
    }
    let (unmount_draft, unmount_previous) = (draft.clone(), previous.clone());
    use_effect_with((), move |()| {
        move || {
            client::after_changes(move || {
                if unmount_draft.field_error(DraftField::HitDieOrGold).is_some() {
                    unmount_draft.edit_field(DraftField::HitDieOrGold, edit(*unmount_previous.borrow()));
                    unmount_draft.clear_field_error(DraftField::HitDieOrGold);
                }
            });
        }
    });

    let text = (*typed).clone().or_else(|| matches!(method, GainMethod::Typed(_)).then(|| value.to_string()));
    let choose = |gain: Option<GainMethod>| {
        let (typed, text) = (typed.setter(), text.clone().unwrap_or_default());
        draft.callback(move |draft| {
            typed.set(gain.is_none().then(|| text.clone()));
            gain.into_iter().for_each(|gain| draft.edit_field(DraftField::HitDieOrGold, edit(gain)));
        })
    };
    let (input_draft, set_typed) = (draft.clone(), typed.setter());
    let oninput = move |event: InputEvent| {
        let text = dom::input_value(&event);
        // Text that is not a number is sent as 0, which the backend rejects with an error that gives the valid range.
        let number = GainMethod::Typed(parse_whole_number(&text).and_then(|it| it.try_into().ok()).unwrap_or(0));
        input_draft.edit_field(
            DraftField::HitDieOrGold,
            edit(if text.trim().is_empty() { *previous.borrow() } else { number }),
        );
        set_typed.set(Some(text));
    };
    let (is_typed, field_error) = (text.is_some(), draft.field_error(DraftField::HitDieOrGold));
    html! {
        <>
            <RadioGroup class="chips chips-even" {label}>
                <Chip
                    on={!is_typed && method == GainMethod::Fixed}
                    testid="gain-fixed"
                    onclick={choose(Some(GainMethod::Fixed))}
                >
                    { fixed_label }
                </Chip>
                <Chip
                    on={!is_typed && method == GainMethod::Rolled}
                    testid="gain-rolled"
                    onclick={choose(Some(GainMethod::Rolled))}
                >
                    { t!(words, "gain-rolled") }
                </Chip>
                <Chip on={is_typed} testid="gain-typed" onclick={choose(None)}>{ t!(words, "gain-typed") }</Chip>
            </RadioGroup>
            if let Some(value) = text.clone() {
                <label class="field">
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        placeholder={label}
                        aria-label={label}
                        aria-invalid={field_error.is_some().to_string()}
                        data-testid="gain"
                        {value}
                        {oninput}
                    />
                </label>
            }
            if let Some(error) = field_error { <div role="alert"><Caution lead={words.error(&error)} /></div> }
        </>
    }
}
