//! Choosing the slot to pay with, and the edge to roll with.

use taverna_api::{action::Slot, sheet::Sheet, stats::Edge};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Chip, Radios},
    link::use_words,
};

/// Each kind of slot that is left and is at least of that level, the lowest first: its level, and how many.
pub fn slots_from(sheet: &Sheet, least: u8) -> Vec<(Slot, u8, i32)> {
    let pact = sheet.magic.pact.iter().map(|it| (Slot::Pact, it.level, it.left));
    let mut all: Vec<_> =
        pact.chain(sheet.magic.slots.iter().map(|it| (Slot::Level(it.level), it.level, it.left))).collect();
    all.retain(|&(_, level, left)| level >= least && left > 0);
    all.sort_by_key(|(_, level, _)| *level);
    all
}

#[derive(PartialEq, Properties)]
pub struct SlotProps {
    pub slots: Vec<(Slot, u8, i32)>,
    pub chosen: Option<Slot>,
    pub onchoose: Callback<Slot>,
    /// Other ways to pay.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SlotChips(SlotProps { slots, chosen, onchoose, children }: &SlotProps) -> Html {
    let words = use_words();
    html! {
        <Radios class="chips chips-slots" label={t!(words, "magic-slot")}>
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
        </Radios>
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
        <Radios class="chips chips-even" label={t!(words, "rule-situation")}>
            for each in [Some(Edge::Disadvantage), None, Some(Edge::Advantage)] {
                <Chip
                    on={each == *edge}
                    testid={each.map_or("edge-none".to_owned(), |it| format!("edge-{it}"))}
                    onclick={onchoose.reform(move |_| each)}
                >
                    { each.map_or_else(|| t!(words, "edge-none"), |it| words.of(it)) }
                </Chip>
            }
        </Radios>
    }
}
