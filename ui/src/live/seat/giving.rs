//! What a player sends to allies: a spell's or a power's good, and items.

use taverna_api::{
    action::{MAX_AMOUNT, Usage},
    live::seat::{SeatAct, SeatDeed, Side},
    sheet::ItemView,
};
use taverna_locales::t;
use yew::prelude::*;

use super::use_own_seat;
use crate::{
    inventory::Count,
    kit::{Chip, Radios, Sets, Toggle},
    link::{self, use_words},
    sheet::Play,
};

#[derive(PartialEq, Properties)]
pub struct RecipientsProps {
    pub with: Usage,
    /// Whether it usually goes to the hero. Absent where it cannot.
    pub on_self: Option<bool>,
    pub onchange: Callback<Usage>,
}

/// Who gets it: the hero or someone else, and at a table any of the party.
#[component]
pub fn Recipients(RecipientsProps { with, on_self, onchange }: &RecipientsProps) -> Html {
    let (words, seat) = (use_words(), use_own_seat());
    let allies: Vec<_> = seat.iter().flat_map(|it| it.allies()).collect();
    let to = |next: Usage| onchange.reform(move |_| next.clone());
    let (aims, on_self) =
        (|it| to(Usage { on_self: Some(it), ..with.clone() }), on_self.map(|it| with.on_self.unwrap_or(it)));
    // The first ally takes the hero's place, as with a healing touch. The hero can then be added again.
    let toggles = |id| {
        let mut next = Usage { on_self: with.on_self.or(on_self.and(Some(false))), ..with.clone() };
        if with.allies.contains(&id) {
            next.allies.retain(|it| *it != id)
        } else {
            next.allies.push(id)
        }
        to(next)
    };
    html! {
        if !allies.is_empty() {
            <div class="any-of" role="group" aria-label={t!(words, "power-target")}>
                if let Some(on) = on_self {
                    <Toggle {on} testid="on-self" onclick={aims(!on)}>{ t!(words, "power-on-self") }</Toggle>
                }
                for it in allies {
                    <Toggle
                        key={it.id.to_string()}
                        on={with.allies.contains(&it.id)}
                        testid="ally"
                        onclick={toggles(it.id)}
                    >
                        { words.text(&it.name) }
                    </Toggle>
                }
            </div>
        } else if let Some(on) = on_self {
            <Radios class="chips chips-even" label={t!(words, "power-target")}>
                <Chip {on} testid="on-self" onclick={aims(true)}>{ t!(words, "power-on-self") }</Chip>
                <Chip on={!on} testid="on-other" onclick={aims(false)}>{ t!(words, "power-on-other") }</Chip>
            </Radios>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PassProps {
    pub play: Play,
    pub item: ItemView,
}

#[component]
pub fn PassItem(PassProps { play, item }: &PassProps) -> Html {
    let (words, seat, chosen, count) = (use_words(), use_own_seat(), use_state(|| None), use_state(|| 1));
    // One id for as long as this is open, so that a double tap offers once.
    let id = *use_state(link::new_action_id);
    let allies: Vec<_> = seat.iter().flat_map(|it| it.allies()).filter(|it| it.side == Side::Seated).collect();
    let Some(seat) = seat.as_ref().filter(|_| !allies.is_empty()) else { return html! {} };
    let offer = |to| {
        let deed = SeatDeed::Offer { item: item.id, quantity: u32::try_from(*count).unwrap_or(0), to };
        let (request, failures) = (SeatAct { id, hero: seat.hero, deed }, seat.failures.clone());
        play.callback(move |play| {
            let play = play.clone();
            failures.send(request.clone(), move |()| play.show(None));
        })
    };
    html! {
        <section class="stack" data-testid="pass">
            <h3 class="rule">{ t!(words, "pass-title") }</h3>
            <Radios class="any-of" label={t!(words, "pass-title")}>
                for it in allies {
                    <Chip
                        key={it.id.to_string()}
                        on={*chosen == Some(it.id)}
                        testid="ally"
                        onclick={chosen.sets(Some(it.id))}
                    >
                        { words.text(&it.name) }
                    </Chip>
                }
            </Radios>
            if let Some(to) = *chosen {
                if item.quantity > 1 {
                    <Count
                        value={*count}
                        most={i32::try_from(item.quantity).unwrap_or(MAX_AMOUNT)}
                        onchange={count.setting()}
                    />
                }
                <p class="hint">{ t!(words, "pass-hint") }</p>
                <button class="btn btn-tone" data-testid="offer-item" onclick={offer(to)}>
                    { t!(words, "pass-offer") }
                </button>
            }
        </section>
    }
}
