//! The handle to the seat of the hero whose sheet is open.

use std::rc::Rc;

use taverna_api::{
    action::Action,
    ids::{FighterId, HeroId},
    live::ConnectionStatus,
    live::seat::{ActOnSeat, FighterSide, SeatAction, SeatView, VisibleFighter},
    map::{ActOnMap, MapAction},
};
use yew::prelude::*;

use super::Play;
use crate::{
    client::{self, Failures},
    kit::emit_both,
};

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

    pub fn has_map(&self) -> bool {
        self.view.contact == ConnectionStatus::Live && self.view.scene.map.is_some()
    }

    /// Returns a callback that takes away the area which the player has aimed on the map, if there is one.
    pub fn cancels_aim(&self) -> Callback<()> {
        let (hero, scene) = (self.hero, self.view.scene.map.filter(|_| self.has_map()));
        let request = move |scene| ActOnMap { id: client::new_action_id(), hero, scene, action: MapAction::CancelAim };
        Callback::from(move |()| scene.into_iter().for_each(|scene| client::send(request(scene), drop)))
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

    /// Returns the round of the table's fight, if it is this hero's turn.
    pub fn own_round(&self) -> Option<u32> {
        let scene = &self.view.scene;
        scene.round.filter(|round| {
            *round > 0 && self.view.on && scene.order.iter().any(|it| it.up && Some(it.id) == scene.you)
        })
    }

    /// Returns a callback that ends the hero's turn, on the sheet and at the table.
    pub fn passes_turn<E: 'static>(&self, play: &Play, round: u32) -> Callback<E> {
        let end_on_sheet = if play.sheet().awaits_turn_end { play.does(Action::EndTurn) } else { Callback::noop() };
        emit_both(end_on_sheet, self.sends(SeatAction::EndTurn { round }))
    }

    /// Returns whether the table is running a fight, and so starts this hero's turns itself.
    pub fn counts_turns(&self) -> bool {
        let scene = &self.view.scene;
        let takes_part = scene.order.iter().any(|it| Some(it.id) == scene.you && !it.benched);
        self.view.contact == ConnectionStatus::Live && scene.round.is_some() && takes_part
    }

    /// Returns whether items and coins can pass between this hero and the table.
    pub fn can_trade(&self) -> bool {
        self.view.on && self.view.scene.you.is_some() && !self.view.is_stand_in
    }

    /// Returns a callback that names a creature as a target, or stops naming it. With `alone`, it replaces the others.
    /// With `again`, the damage that was just rolled goes to the new targets too.
    pub fn toggles_target<E: 'static>(&self, id: FighterId, alone: bool, again: bool) -> Callback<E> {
        let others = self.view.targets.iter().copied().filter(|it| *it != id && !alone);
        self.sends(SeatAction::Aim {
            again,
            targets: others.chain((!self.view.targets.contains(&id)).then_some(id)).collect(),
        })
    }

    /// Returns the other members of the party, or none while the player is away from the table.
    pub fn allies(&self) -> impl Iterator<Item = &VisibleFighter> {
        let scene = &self.view.scene;
        scene.order.iter().filter(|it| self.view.on && it.side != FighterSide::Foe && Some(it.id) != scene.you)
    }
}
