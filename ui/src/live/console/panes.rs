//! The console's panes. On a phone they stand in a row that is swiped. A desktop shows the order and, beside it, one
//! pane of each of two groups. The map takes the room of two, and any one pane stands beside it.

use strum::{Display, VariantArray};
use taverna_i18n::{Words, t};
use web_sys::Element;
use yew::prelude::*;

use crate::kit::{Chip, RadioGroup, StateCallbacks, use_is_wide};

/// The order of the variants is their order on a phone.
#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pane {
    Board,
    Stage,
    Backstage,
    Party,
    Feed,
    Map,
}

const MIDDLE: [Pane; 3] = [Pane::Stage, Pane::Backstage, Pane::Map];
const BESIDE_MAP: [Pane; 4] = [Pane::Board, Pane::Stage, Pane::Feed, Pane::Party];
const SIDE: [Pane; 2] = [Pane::Feed, Pane::Party];

pub struct Panes {
    is_wide: bool,
    row: NodeRef,
    swiped_to: UseStateHandle<Pane>,
    middle: Pane,
    side: Pane,
    beside_map: Pane,
    /// The map is loaded only once it has been asked for.
    pub has_shown_map: bool,
    leave_map: Callback<Pane>,
    pub show: Callback<Pane>,
    /// Is told at each turn whether a fight is on. A fight brings up the stat block, and its end the notes.
    pub follow_fight: Callback<bool>,
}

#[hook]
pub fn use_panes() -> Panes {
    let (is_wide, row, swiped_to) = (use_is_wide(), use_node_ref(), use_state_eq(|| Pane::Board));
    let (middle, side) = (use_state_eq(|| Pane::Backstage), use_state_eq(|| Pane::Feed));
    let (beside_map, has_shown_map) = (use_state_eq(|| Pane::Board), use_mut_ref(|| false));
    let is_on_map = Pane::Map == if is_wide { *middle } else { *swiped_to };
    *has_shown_map.borrow_mut() |= is_on_map;
    let (set_middle, set_side, set_beside, scrolled) =
        (middle.setter(), side.setter(), beside_map.setter(), row.clone());
    let show = Callback::from(move |pane: Pane| {
        if is_wide && is_on_map && BESIDE_MAP.contains(&pane) {
            return set_beside.set(pane);
        }
        MIDDLE.contains(&pane).then(|| set_middle.set(pane));
        SIDE.contains(&pane).then(|| set_side.set(pane));
        if let Some((row, index)) = scrolled.cast::<Element>().zip(Pane::VARIANTS.iter().position(|it| *it == pane)) {
            row.scroll_to_with_x_and_y(f64::from(row.client_width()) * index as f64, 0.0);
        }
    });
    let (set_middle, was_on, show_pane) = (middle.setter(), use_mut_ref(|| false), show.clone());
    let follow_fight = Callback::from(move |is_on| {
        if was_on.replace(is_on) != is_on && (is_wide || !is_on_map) {
            show_pane.emit(Pane::Board);
        }
        (!is_on_map).then(|| set_middle.set(if is_on { Pane::Stage } else { Pane::Backstage }));
    });
    let (leave_map, has_shown_map) = (middle.set_callback(), *has_shown_map.borrow());
    Panes {
        is_wide,
        row,
        swiped_to,
        middle: *middle,
        side: *side,
        beside_map: *beside_map,
        has_shown_map,
        leave_map,
        show,
        follow_fight,
    }
}

impl Panes {
    pub fn is_swiped_to_map(&self) -> bool {
        !self.is_wide && *self.swiped_to == Pane::Map
    }

    pub fn is_map_in_front(&self) -> bool {
        self.is_wide && self.middle == Pane::Map
    }

    pub fn render(&self, words: &Words, unread_whispers: usize, content: impl Fn(Pane) -> Html) -> Html {
        let tabs = |class: &'static str, panes: &[Pane], chosen: Pane, show: &Callback<Pane>| {
            html! {
                <RadioGroup class={classes!("chips", "chips-even", "console-tabs", class)} label={t!(words, "console-panes")}>
                    for &pane in panes {
                        <Chip on={pane == chosen} testid={format!("side-{pane}")} onclick={show.reform(move |_| pane)}>
                            { name(words, pane) }
                            if pane == Pane::Party && unread_whispers > 0 { <b class="unread">{ unread_whispers }</b> }
                        </Chip>
                    }
                </RadioGroup>
            }
        };
        let set_swiped_to = self.swiped_to.setter();
        let onscroll = move |event: Event| {
            let row: Element = event.target_unchecked_into();
            let index = (f64::from(row.scroll_left()) / f64::from(row.client_width().max(1))).round() as usize;
            Pane::VARIANTS.get(index).into_iter().for_each(|it| set_swiped_to.set(*it));
        };
        let shown = if self.is_map_in_front() {
            vec![self.beside_map, Pane::Map]
        } else {
            vec![Pane::Board, self.middle, self.side]
        };
        let is_shown = |pane: Pane| !self.is_wide || shown.contains(&pane);
        html! {
            <>
                if self.is_map_in_front() {
                    { tabs("tabs-middle", &MIDDLE, self.middle, &self.leave_map) }{ tabs("tabs-side", &BESIDE_MAP, self.beside_map, &self.show) }
                } else if self.is_wide {
                    { tabs("tabs-middle", &MIDDLE, self.middle, &self.show) }{ tabs("tabs-side", &SIDE, self.side, &self.show) }
                } else {
                    { tabs("tabs-all", Pane::VARIANTS, *self.swiped_to, &self.show) }
                }
                <div ref={self.row.clone()} class="console-panes" data-testid="panes" {onscroll}>
                    for &pane in Pane::VARIANTS {
                        <section
                            class={classes!("pane", format!("pane-{pane}"))}
                            aria-label={name(words, pane)}
                            tabindex="0"
                            hidden={!is_shown(pane)}
                            data-testid={format!("pane-{pane}")}
                        >
                            { content(pane) }
                        </section>
                    }
                </div>
            </>
        }
    }
}

fn name(words: &Words, pane: Pane) -> String {
    match pane {
        Pane::Board => t!(words, "console-board"),
        Pane::Stage => t!(words, "stage-title"),
        Pane::Backstage => t!(words, "backstage-title"),
        Pane::Party => t!(words, "party-title"),
        Pane::Feed => t!(words, "feed-title"),
        Pane::Map => t!(words, "map-title"),
    }
}
