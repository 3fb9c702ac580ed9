//! The notices about other devices that a sheet shows, with or without a seat: sync conflicts and items in transit.

use taverna_api::{
    ids::HeroId,
    live::{
        GetNotices,
        seat::{ActOnSeat, ItemOffer, SeatAction},
    },
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{item_with_quantity, use_live_query};
use crate::{
    client::{self, use_failures, use_words},
    kit::{Caution, Dialog, NavLink, StateCallbacks},
    route::Route,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hero: HeroId,
}

#[component]
pub fn SheetNotices(&Props { hero }: &Props) -> Html {
    let (words, result) = (use_words(), use_live_query(GetNotices { hero }).result);
    let Some(Ok(notices)) = result else { return html! {} };
    html! {
        <>
            if notices.conflict {
                <div class="notices">
                    <Caution lead={t!(words, "conflict-on-sheet")}>
                        <NavLink class="btn" to={Route::Devices} testid="to-conflicts">
                            { t!(words, "conflict-choose") }
                        </NavLink>
                    </Caution>
                </div>
            }
            if !notices.in_transit.is_empty() {
                <aside class="notices in-transit plate" aria-label={t!(words, "pass-in-transit")}>
                    for offer in &notices.in_transit {
                        <ItemInTransit
                            key={offer.id.to_string()}
                            {hero}
                            offer={offer.clone()}
                            is_table_reachable=false
                        />
                    }
                </aside>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ItemInTransitProps {
    pub hero: HeroId,
    pub offer: ItemOffer,
    /// Whether this device is connected to the table that holds the item.
    pub is_table_reachable: bool,
}

/// An item that the hero has offered, with a button to take it back. If possible, the button asks the table to withdraw
/// the offer, since that never duplicates the item. Otherwise the player is asked whether to reclaim it.
#[component]
pub(super) fn ItemInTransit(&ItemInTransitProps { hero, ref offer, is_table_reachable }: &ItemInTransitProps) -> Html {
    let (words, failures, confirming) = (use_words(), use_failures(), use_state(|| false));
    // Each action keeps one id while this component is shown, so that a double tap applies it once.
    let [withdraw_id, reclaim_id] = *use_state(|| [(); 2].map(|()| client::new_action_id()));
    let (item, name) = (item_with_quantity(&words, &offer.item, offer.quantity), words.text(&offer.other));
    let onclick = if is_table_reachable && !offer.answered {
        failures.sends(ActOnSeat { id: withdraw_id, hero, deed: SeatAction::Answer { offer: offer.id, accept: false } })
    } else {
        confirming.sets(true)
    };
    let reclaim = failures.sends(ActOnSeat { id: reclaim_id, hero, deed: SeatAction::Reclaim { offer: offer.id } });
    let below = html! {
        <>
            <button class="link" data-testid="wait" onclick={confirming.sets(false)}>{ t!(words, "pass-wait") }</button>
            <button class="cta" data-testid="reclaim" onclick={reclaim}>{ t!(words, "pass-reclaim") }</button>
        </>
    };
    html! {
        <div class="strip-ask" data-testid="held">
            <p>
                <b>{ &item }</b>{ " " }
                <small>
                    { if offer.answered { t!(words, "pass-settling") } else { t!(words, "pass-held", name = &name) } }
                </small>
            </p>
            <button class="btn" data-testid="take-back" {onclick}>{ t!(words, "pass-take-back") }</button>
            if *confirming {
                <Dialog
                    title={item.clone()}
                    label={t!(words, "pass-take-back")}
                    testid="reclaim-dialog"
                    {below}
                    onclose={confirming.sets(false)}
                >
                    <p>{ t!(words, "pass-reclaim-hint", name = &name) }</p>
                </Dialog>
            }
        </div>
    }
}
