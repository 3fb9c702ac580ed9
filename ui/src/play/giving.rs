//! The controls with which a player gives allies the benefit of a spell or power, passes them an item, or names a
//! foe as a target.

use taverna_api::{
    action::{MAX_AMOUNT, UsageOptions},
    live::{
        party::STASH,
        seat::{ActOnSeat, FighterSide, SeatAction},
    },
    sheet::ItemView,
};
use taverna_i18n::t;
use yew::prelude::*;

use super::use_seat_context;
use crate::{
    client::{self, use_words},
    kit::{Chip, QuantityField, RadioGroup, StateCallbacks, ToggleChip},
    play::Play,
};

#[derive(PartialEq, Properties)]
pub struct RecipientPickerProps {
    pub options: UsageOptions,
    /// Whether the spell or power targets the hero by default. This is `None` if it cannot target the hero.
    pub on_self: Option<bool>,
    pub onchange: Callback<UsageOptions>,
}

/// Chooses who receives a spell or power. Away from a table, that is the hero or someone else. At a table, it can be
/// any members of the party.
#[component]
pub fn RecipientPicker(RecipientPickerProps { options, on_self, onchange }: &RecipientPickerProps) -> Html {
    let (words, seat) = (use_words(), use_seat_context());
    let allies: Vec<_> = seat.iter().flat_map(|it| it.allies()).collect();
    let changes_to = |next: UsageOptions| onchange.reform(move |_| next.clone());
    let (sets_on_self, on_self) = (
        |it| changes_to(UsageOptions { on_self: Some(it), ..options.clone() }),
        on_self.map(|it| options.on_self.unwrap_or(it)),
    );
    // Picking the first ally deselects the hero, as suits a healing touch. The hero can then be selected again.
    let toggles_ally = |id| {
        let mut next = UsageOptions { on_self: options.on_self.or(on_self.and(Some(false))), ..options.clone() };
        if options.allies.contains(&id) {
            next.allies.retain(|it| *it != id)
        } else {
            next.allies.push(id)
        }
        changes_to(next)
    };
    html! {
        if !allies.is_empty() {
            <div class="any-of" role="group" aria-label={t!(words, "power-target")}>
                if let Some(on) = on_self {
                    <ToggleChip {on} testid="on-self" onclick={sets_on_self(!on)}>
                        { t!(words, "power-on-self") }
                    </ToggleChip>
                }
                for ally in allies {
                    <ToggleChip
                        key={ally.id.to_string()}
                        on={options.allies.contains(&ally.id)}
                        testid="ally"
                        onclick={toggles_ally(ally.id)}
                    >
                        { words.text(&ally.name) }
                    </ToggleChip>
                }
            </div>
        } else if let Some(on) = on_self {
            <RadioGroup class="chips chips-even" label={t!(words, "power-target")}>
                <Chip {on} testid="on-self" onclick={sets_on_self(true)}>{ t!(words, "power-on-self") }</Chip>
                <Chip on={!on} testid="on-other" onclick={sets_on_self(false)}>{ t!(words, "power-on-other") }</Chip>
            </RadioGroup>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TargetPickerProps {
    /// Whether several creatures can be named, as for an area.
    #[prop_or_default]
    pub many: bool,
    /// Whether the damage has already been rolled, as a spell attack's has.
    #[prop_or_default]
    pub after_damage: bool,
}

/// Names the creatures that the hero's damage or save is for. It shows only in a table's fight.
#[component]
pub fn TargetPicker(&TargetPickerProps { many, after_damage }: &TargetPickerProps) -> Html {
    let (words, seat) = (use_words(), use_seat_context().filter(|it| it.view.on));
    let foes = Vec::from_iter(
        seat.iter().flat_map(|it| &it.view.scene.order).filter(|it| it.side == FighterSide::Foe && !it.down),
    );
    let Some(seat) = seat.as_ref().filter(|_| !foes.is_empty()) else { return html! {} };
    html! {
        <div class="chips chips-row foe-targets" role="group" aria-label={t!(words, "seat-target")}>
            <span class="label">{ t!(words, "seat-target") }</span>
            for foe in foes {
                <ToggleChip on={seat.view.targets.contains(&foe.id)} testid="foe-target" onclick={seat.toggles_target(foe.id, !many, after_damage)}>{ words.text(&foe.name) }</ToggleChip>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PassItemProps {
    pub play: Play,
    pub item: ItemView,
}

#[component]
pub fn PassItem(PassItemProps { play, item }: &PassItemProps) -> Html {
    let (words, seat, chosen, quantity) = (use_words(), use_seat_context(), use_state(|| None), use_state(|| 1));
    // The action keeps one id while this component is shown, so that a double tap makes only one offer.
    let id = *use_state(client::new_action_id);
    let allies: Vec<_> = seat.iter().flat_map(|it| it.allies()).filter(|it| it.side == FighterSide::Seated).collect();
    let Some(seat) = seat.as_ref().filter(|it| it.can_trade()) else { return html! {} };
    let offer = |to| {
        let action = SeatAction::Offer { item: item.id, quantity: u32::try_from(*quantity).unwrap_or(0), to };
        let (request, failures) = (ActOnSeat { id, hero: seat.hero, deed: action }, seat.failures.clone());
        play.callback(move |play| {
            let play = play.clone();
            failures.send(request.clone(), move |()| play.show(None));
        })
    };
    html! {
        <section class="stack" data-testid="pass">
            <h3 class="rule">{ t!(words, "pass-title") }</h3>
            <RadioGroup class="any-of" label={t!(words, "pass-title")}>
                for ally in allies {
                    <Chip
                        on={*chosen == Some(ally.id)}
                        testid="ally"
                        onclick={chosen.sets(Some(ally.id))}
                    >
                        { words.text(&ally.name) }
                    </Chip>
                }
                <Chip on={*chosen == Some(STASH)} testid="to-stash" onclick={chosen.sets(Some(STASH))}>{ t!(words, "stash-title") }</Chip>
            </RadioGroup>
            if let Some(to) = *chosen {
                if item.quantity > 1 {
                    <QuantityField
                        value={*quantity}
                        max={i32::try_from(item.quantity).unwrap_or(MAX_AMOUNT)}
                        onchange={quantity.set_callback()}
                    />
                }
                <p class="hint">{ if to == STASH { t!(words, "stash-pass-hint") } else { t!(words, "pass-hint") } }</p>
                <button class="btn btn-tone" data-testid="offer-item" onclick={offer(to)}>
                    { if to == STASH { t!(words, "stash-put") } else { t!(words, "pass-offer") } }
                </button>
            }
        </section>
    }
}
