//! A player's side of a table, on the hero's own sheet.

mod handouts;
mod map;
mod party;
mod strip;

use std::rc::Rc;

use taverna_api::{
    ids::HeroId,
    live::{
        ConnectionStatus,
        seat::{GetSeat, SeatAction},
    },
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{connection_status, feed::Feed, use_live_query, use_local_network_if};
use crate::{
    browser::host::is_browser_seat,
    client::{use_failures, use_is_cut_off, use_words},
    kit::{Checkbox, Dialog, NavLink, emit_both},
    play::{PlayProps, SeatHandle, use_seat_context},
    route::Route,
};

pub use handouts::HandoutDialog;
pub use map::SeatMap;
pub(super) use map::who_is_inside;
pub(super) use party::health;
pub use strip::TableStrip;

#[hook]
pub fn use_seat(hero: HeroId) -> Option<SeatHandle> {
    let (result, failures) = (use_live_query(GetSeat { hero }).result, use_failures());
    let (mut view, is_cut_off) = (result.and_then(Result::ok).and_then(|it| (*it).clone()), use_is_cut_off());
    view.iter_mut().filter(|_| is_cut_off).for_each(|it| it.contact = ConnectionStatus::Calling);
    use_local_network_if(view.as_ref().is_some_and(|it| it.on));
    Some(SeatHandle { hero, view: Rc::new(view?), failures })
}

#[component]
pub fn SeatDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, seat) = (use_words(), use_seat_context());
    let Some(seat) = seat else { return html! {} };
    let view = &seat.view;
    let below = html! {
        if is_browser_seat() {
            <NavLink class="btn" to={Route::Heroes} testid="to-browser-seat">{ t!(words, "browser-place") }</NavLink>
        } else {
            <button class="link" data-testid="leave" onclick={emit_both(seat.sends(SeatAction::Leave), play.closes())}>
                { t!(words, "seat-leave") }
            </button>
            if let Some(id) = view.hosted_in {
                <NavLink class="btn" to={Route::Campaign { id }}>{ t!(words, "seat-to-console") }</NavLink>
            } else {
                <button class="btn" data-testid="sit" onclick={seat.sends(SeatAction::Sit { on: !view.on })}>
                    { if view.on { t!(words, "seat-away") } else { t!(words, "seat-return") } }
                </button>
            }
        }
    };
    html! {
        <Dialog
            title={view.scene.table.clone()}
            label={t!(words, "live-title")}
            testid="seat-dialog"
            {below}
            onclose={play.closes()}
        >
            <div role="status">
                { connection_status::badge(&words, &view.contact) }
                { connection_status::disconnect_hint(&words, &view.contact) }
            </div>
            if is_browser_seat() { <p class="hint">{ t!(words, "browser-kept") }</p> }
            <super::NetworkRefusedNotice />
            <super::SleepHint />
            { handouts::list(&words, play, &seat) }
            <party::PartySection />
            <TableFeed />
        </Dialog>
    }
}

#[component]
pub fn TableFeed() -> Html {
    let (words, seat) = (use_words(), use_seat_context());
    let Some(seat) = seat else { return html! {} };
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "feed-table") }</h2>
            <Checkbox
                on={seat.view.secret_rolls}
                testid="secret-rolls"
                onchange={seat.sends_with(|on| SeatAction::SecretRolls { on })}
            >
                { t!(words, "seat-secret") }
            </Checkbox>
            <Feed lines={seat.view.scene.feed.clone()} />
        </section>
    }
}
