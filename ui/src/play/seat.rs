//! The handle to the seat of the hero whose sheet is open.

use std::rc::Rc;

use taverna_api::{
    ids::HeroId,
    live::seat::{ActOnSeat, FighterSide, SeatAction, SeatView, VisibleFighter},
};
use yew::prelude::*;

use crate::client::{self, Failures};

/// The seat of the hero whose sheet is open. The sheet provides it as a context.
#[derive(Clone, PartialEq)]
pub struct SeatHandle {
    pub hero: HeroId,
    pub view: Rc<SeatView>,
    pub failures: Failures,
}

#[hook]
pub fn use_seat_context() -> Option<SeatHandle> {
    use_context::<Option<SeatHandle>>().flatten()
}

impl SeatHandle {
    pub fn is_at_table(&self) -> bool {
        self.view.on
    }

    /// Returns a callback that sends `action`.
    pub fn sends<E: 'static>(&self, action: SeatAction) -> Callback<E> {
        self.sends_with(move |_| action.clone())
    }

    /// Returns a callback that builds an action from its argument, and sends it.
    pub fn sends_with<E: 'static>(&self, make_action: impl Fn(E) -> SeatAction + 'static) -> Callback<E> {
        let hero = self.hero;
        self.failures.sends_with(move |it| ActOnSeat { id: client::new_action_id(), hero, deed: make_action(it) })
    }

    /// Returns the other members of the party, or none while the player is away from the table.
    pub fn allies(&self) -> impl Iterator<Item = &VisibleFighter> {
        let scene = &self.view.scene;
        scene.order.iter().filter(|it| self.view.on && it.side != FighterSide::Foe && Some(it.id) != scene.you)
    }
}
