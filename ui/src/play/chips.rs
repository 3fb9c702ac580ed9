//! The chips that choose a spell slot to pay with, advantage or disadvantage to roll with, and a condition to end.

use taverna_api::{action::Slot, sheet::PowerView, sheet::Sheet};
use taverna_content::{EntryRef, NamedEntry, stats::Edge};
use taverna_i18n::t;
use yew::prelude::*;

use super::{Play, PlayProps};
use crate::{
    client::use_words,
    kit::{Chip, Icon, RadioGroup},
};

/// Returns each kind of spell slot of `min_level` or higher that the hero has left, lowest level first. Each comes with
/// its level and the number left.
pub fn available_slots(sheet: &Sheet, min_level: u8) -> Vec<(Slot, u8, i32)> {
    let pact = sheet.magic.pact.iter().map(|it| (Slot::Pact, it.level, it.left));
    let mut slots: Vec<_> =
        pact.chain(sheet.magic.slots.iter().map(|it| (Slot::Level(it.level), it.level, it.left))).collect();
    slots.retain(|&(_, level, left)| level >= min_level && left > 0);
    slots.sort_by_key(|(_, level, _)| *level);
    slots
}

/// Returns the slots that a power can spend, as [`available_slots`] does.
pub fn slots_for_power(sheet: &Sheet, power: &PowerView) -> Vec<(Slot, u8, i32)> {
    let mut slots = available_slots(sheet, power.slot_from);
    slots.retain(|(slot, ..)| !power.pact_slot || *slot == Slot::Pact);
    slots
}

#[derive(PartialEq, Properties)]
pub struct SlotProps {
    pub slots: Vec<(Slot, u8, i32)>,
    pub chosen: Option<Slot>,
    pub onchoose: Callback<Slot>,
    /// The chips for other ways to pay, which are shown before the slots.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SlotChips(SlotProps { slots, chosen, onchoose, children }: &SlotProps) -> Html {
    let words = use_words();
    html! {
        <RadioGroup class="chips chips-slots" label={t!(words, "magic-slot")}>
            { children.clone() }
            for &(slot, level, left) in slots {
                <Chip
                    on={*chosen == Some(slot)}
                    testid={if slot == Slot::Pact { "pay-pact".to_owned() } else { format!("pay-{level}") }}
                    onclick={onchoose.reform(move |_| slot)}
                >
                    if slot == Slot::Pact { { t!(words, "magic-pact") }{ " " } }
                    { t!(words, "magic-slot-level", level = level) }
                    <small>{ t!(words, "magic-slots-left", count = left) }</small>
                </Chip>
            }
        </RadioGroup>
    }
}

#[derive(PartialEq, Properties)]
pub struct EdgeProps {
    pub edge: Option<Edge>,
    pub onchoose: Callback<Option<Edge>>,
}

#[component]
pub fn EdgeChips(EdgeProps { edge, onchoose }: &EdgeProps) -> Html {
    let words = use_words();
    html! {
        <RadioGroup class="chips chips-even" label={t!(words, "rule-situation")}>
            for option in [Some(Edge::Disadvantage), None, Some(Edge::Advantage)] {
                <Chip
                    on={option == *edge}
                    testid={option.map_or("edge-none".to_owned(), |it| format!("edge-{it}"))}
                    onclick={onchoose.reform(move |_| option)}
                >
                    { option.map_or_else(|| t!(words, "edge-none"), |it| words.name_of(it)) }
                </Chip>
            }
        </RadioGroup>
    }
}

#[derive(PartialEq, Properties)]
pub struct EdgeToggleProps {
    pub edge: Option<Edge>,
    pub onchoose: Callback<Option<Edge>>,
    /// The start of each chip's test id.
    pub testid: &'static str,
}

/// Two chips of which one or neither is on. Where there is no room for their names, the styles leave only the arrows.
#[component]
pub fn EdgeToggles(EdgeToggleProps { edge, onchoose, testid }: &EdgeToggleProps) -> Html {
    let words = use_words();
    html! {
        for (option, on) in [Edge::Advantage, Edge::Disadvantage].map(|it| (it, *edge == Some(it))) {
            <button
                class="chip edge-toggle"
                role="checkbox"
                aria-checked={on.to_string()}
                aria-label={words.name_of(option)}
                data-edge={option.to_string()}
                data-testid={format!("{testid}-{option}")}
                onclick={onchoose.reform(move |_| (!on).then_some(option))}
            >
                <span>{ words.name_of(option) }</span>
            </button>
        }
    }
}

/// Arms a point of inspiration for the next d20. Inspiration that rerolls a die is offered on the result instead.
#[component]
pub fn InspirationToggle(PlayProps { play }: &PlayProps) -> Html {
    let (words, sheet) = (use_words(), play.sheet());
    html! {
        if sheet.inspiration > 0 && !sheet.inspiration_rerolls {
            <button
                class="chip inspiration-toggle"
                role="checkbox"
                aria-checked={play.inspiration_armed.to_string()}
                aria-label={t!(words, "rule-inspiration")}
                data-testid="use-inspiration"
                onclick={play.callback(Play::toggle_inspiration)}
            >
                <Icon name="star" />
            </button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct EndingProps {
    pub play: Play,
    pub options: Vec<NamedEntry>,
    pub chosen: Option<EntryRef>,
    pub onchoose: Callback<EntryRef>,
}

/// Chooses the one condition that an activity ends. Those that the hero has come first, and the first is the default.
#[component]
pub fn EndingChips(EndingProps { play, options, chosen, onchoose }: &EndingProps) -> Html {
    let (words, mut options) = (use_words(), options.clone());
    options.sort_by_key(|option| play.sheet().states.iter().all(|it| it.entry.id != option.id));
    let Some(chosen) = chosen.clone().or(options.first().map(|it| it.id.clone())) else { return html! {} };
    html! {
        <RadioGroup class="chips chips-row" label={t!(words, "ending-label")}>
            for NamedEntry { id, name, .. } in options {
                <Chip
                    on={id == chosen}
                    testid={format!("ending-{}", id.id)}
                    onclick={onchoose.reform({ let id = id.clone(); move |_| id.clone() })}
                >
                    { words.text(&name) }
                </Chip>
            }
        </RadioGroup>
    }
}
