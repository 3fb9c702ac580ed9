//! A player's side of a table, on the hero's own sheet.

mod giving;
mod strip;

use std::rc::Rc;

use taverna_api::{
    ids::HeroId,
    live::seat::{ActOnSeat, FighterSide, GetSeat, SeatAction, SeatView, VisibleFighter},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::{connection_status, feed::Feed, use_live_query, use_local_network_if};
use crate::{
    kit::{Checkbox, Dialog, emit_both},
    link::{self, Failures, use_failures, use_words},
    sheet::PlayProps,
};

pub use giving::{PassItem, RecipientPicker};
pub use strip::TableStrip;

/// The seat of the hero whose sheet is open. The sheet provides it as a context.
#[derive(Clone, PartialEq)]
pub struct SeatHandle {
    hero: HeroId,
    view: Rc<SeatView>,
    failures: Failures,
}

#[hook]
pub fn use_seat(hero: HeroId) -> Option<SeatHandle> {
    let (result, failures) = (use_live_query(GetSeat { hero }).result, use_failures());
    let view = result.and_then(Result::ok).and_then(|it| (*it).clone());
    use_local_network_if(view.as_ref().is_some_and(|it| it.on));
    Some(SeatHandle { hero, view: Rc::new(view?), failures })
}

#[hook]
fn use_seat_context() -> Option<SeatHandle> {
    use_context::<Option<SeatHandle>>().flatten()
}

impl SeatHandle {
    pub fn is_at_table(&self) -> bool {
        self.view.on
    }

    /// Returns a callback that sends `action`.
    fn sends<E: 'static>(&self, action: SeatAction) -> Callback<E> {
        self.sends_with(move |_| action.clone())
    }

    /// Returns a callback that builds an action from its argument, and sends it.
    fn sends_with<E: 'static>(&self, make_action: impl Fn(E) -> SeatAction + 'static) -> Callback<E> {
        let hero = self.hero;
        self.failures.sends_with(move |it| ActOnSeat { id: link::new_action_id(), hero, deed: make_action(it) })
    }

    /// Returns the other members of the party, or none while the player is away from the table.
    fn allies(&self) -> impl Iterator<Item = &VisibleFighter> {
        let scene = &self.view.scene;
        scene.order.iter().filter(|it| self.view.on && it.side != FighterSide::Foe && Some(it.id) != scene.you)
    }
}

#[component]
pub fn SeatDialog(PlayProps { play }: &PlayProps) -> Html {
    let (words, seat) = (use_words(), use_seat_context());
    let Some(seat) = seat else { return html! {} };
    let view = &seat.view;
    let below = html! {
        <>
            <button class="link" data-testid="leave" onclick={emit_both(seat.sends(SeatAction::Leave), play.closes())}>
                { t!(words, "seat-leave") }
            </button>
            <button class="btn" data-testid="sit" onclick={seat.sends(SeatAction::Sit { on: !view.on })}>
                { if view.on { t!(words, "seat-away") } else { t!(words, "seat-return") } }
            </button>
        </>
    };
    html! {
        <Dialog
            title={view.scene.table.clone()}
            label={t!(words, "live-title")}
            testid="seat-dialog"
            {below}
            onclose={play.closes()}
        >
            <div role="status">{ connection_status::badge(&words, &view.contact) }{ connection_status::disconnect_hint(&words, &view.contact) }</div>
            <super::NetworkRefusedNotice />
            <super::SleepHint />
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
