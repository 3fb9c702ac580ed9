//! What the player keeps count of: the turn, inspiration, counters and favourites.

use taverna_api::{
    Error, Refusal, Result,
    action::{Favourite, MAX_AMOUNT, MOST_KEPT},
    content::{Cost, Recovery},
    history::{Amount, Did, Label},
    ids::CounterId,
    text::Localized,
    units::Feet,
};

use super::{Turn, did, did_with, within_limits};
use crate::{derive::resources::counter_id, hero::Counter, notation, typed::required_name};

impl Turn<'_, '_> {
    pub(super) fn new_turn(&mut self) -> Label {
        let round = self.hero.turn.round.saturating_add(1);
        self.pass_time(1);
        self.hero.turn.round = round;
        did_with(Did::NewTurn, &Localized::same(&round.to_string()))
    }

    pub(super) fn end_fight(&mut self) -> Label {
        self.hero.turn = Default::default();
        self.recover(&[Recovery::Turn]);
        did(Did::EndFight)
    }

    pub(super) fn mark(&mut self, cost: Cost, used: bool) -> Result<Label> {
        if !is_of_a_turn(cost) {
            return Err(Error::NotOffered);
        }
        let _changed = if used { self.hero.turn.used.insert(cost) } else { self.hero.turn.used.remove(&cost) };
        Ok(did(if used { Did::Mark } else { Did::Unmark }).with([Amount::Cost(cost)]))
    }

    /// What the hero does in a fight marks itself.
    pub(super) fn take_up(&mut self, cost: Cost) {
        if self.hero.turn.round > 0 && is_of_a_turn(cost) {
            self.hero.turn.used.insert(cost);
        }
    }

    /// It may pass the speed, as a dash does.
    pub(super) fn walk(&mut self, Feet(feet): Feet) -> Label {
        let moved = &mut self.hero.turn.moved;
        *moved = Feet(moved.0.saturating_add(feet).clamp(0, MAX_AMOUNT));
        did(Did::Move).with([Amount::Distance(Feet(feet))])
    }

    pub(super) fn inspire(&mut self, by: i8) -> Label {
        self.hero.inspiration = self.hero.inspiration.saturating_add_signed(by).min(MOST_KEPT);
        did(if by > 0 { Did::GainInspiration } else { Did::LoseInspiration })
    }

    pub(super) fn set_counter(&mut self, id: CounterId, name: &str, max: i32, recovery: Recovery) -> Result<Label> {
        let name = required_name(name)?;
        let label = did_with(Did::SetCounter, &Localized::same(&name));
        let (counter, counters) = (Counter { id, name, max: within_limits(max)?, recovery }, &mut self.hero.counters);
        match counters.iter().position(|other| other.id == id) {
            Some(at) => counters[at] = counter,
            None if counters.len() < MOST_KEPT.into() => counters.push(counter),
            None => return Err(Refusal::TooManyKept.into()),
        }
        self.hero.spent.entry(counter_id(id)).and_modify(|spent| *spent = max.min(*spent));
        Ok(label)
    }

    pub(super) fn remove_counter(&mut self, id: CounterId) -> Result<Label> {
        let at = self.hero.counters.iter().position(|counter| counter.id == id).ok_or(Error::NotOnSheet)?;
        self.hero.spent.remove(&counter_id(id));
        Ok(did_with(Did::RemoveCounter, &Localized::same(&self.hero.counters.remove(at).name)))
    }

    pub(super) fn favour(&mut self, what: &Favourite, on: bool) -> Result<Label> {
        self.hero.favourites.retain(|other| other != what);
        if !on {
            return Ok(did(Did::Unfavour));
        }
        if let Favourite::Dice(expression) = what {
            notation::parse(expression).map_err(|why| Error::BadDice { why })?;
        }
        if self.hero.favourites.len() >= MOST_KEPT.into() {
            return Err(Refusal::TooManyKept.into());
        }
        self.hero.favourites.push(what.clone());
        Ok(did(Did::Favour))
    }
}

fn is_of_a_turn(cost: Cost) -> bool {
    matches!(cost, Cost::Action | Cost::BonusAction | Cost::Reaction)
}
