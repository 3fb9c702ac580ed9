//! What the player keeps count of: the turn, inspiration, counters and favourites.

use taverna_api::{
    Error, Refusal, Result,
    action::{Favourite, MAX_AMOUNT, MAX_SMALL_COUNT},
    history::{Label, StepAmount, StepKind},
    ids::CounterId,
};
use taverna_content::{Circumstance, Cost, Moment, Predicate, Recovery, When, language::Localized, units::Feet};

use super::{ActionRunner, checked_amount, label_with_subject, plain_label, triggers::Occurrence};
use crate::{derive::resources::counter_id, hero::Counter, notation, user_input::required_name};

impl ActionRunner<'_, '_> {
    pub(super) fn mark_turn_cost(&mut self, cost: Cost, used: bool) -> Result<Label> {
        if !is_turn_cost(cost) {
            return Err(Error::NotOffered);
        }
        if used {
            self.reach(Occurrence::at(Moment::Act));
        }
        if cost == Cost::Action {
            self.hero.turn.attacks_left = 0;
        }
        let _changed = if used { self.hero.turn.used.insert(cost) } else { self.hero.turn.used.remove(&cost) };
        Ok(plain_label(if used { StepKind::Mark } else { StepKind::Unmark }).with_amounts([StepAmount::Cost(cost)]))
    }

    /// Takes an action, a bonus action or a reaction. In a fight, it is marked as used.
    pub(super) fn spend_turn_cost(&mut self, cost: Cost) {
        if is_turn_cost(cost) {
            self.hero.turn.used.extend((self.hero.turn.round > 0).then_some(cost));
            self.reach(Occurrence::at(Moment::Act));
        }
    }

    /// Takes one attack: one that is left over, or else the first of a new Attack action.
    pub(super) fn spend_attack(&mut self) {
        if let Some(left) = self.hero.turn.attacks_left.checked_sub(1) {
            self.hero.turn.attacks_left = left;
            return self.reach(Occurrence::at(Moment::Act));
        }
        if !self.hero.turn.used.contains(&Cost::Action) {
            self.hero.turn.fired.clear();
            self.gain_attacks(self.sheet.attacks_per_action.total().saturating_sub(1));
        }
        self.spend_turn_cost(Cost::Action);
    }

    /// Attacks are counted only in a fight.
    pub(super) fn gain_attacks(&mut self, count: i32) {
        let turn = &mut self.hero.turn;
        if turn.round > 0 {
            turn.attacks_left = turn.attacks_left.saturating_add(count.max(0).try_into().unwrap_or(u8::MAX));
        }
    }

    /// Notes that the hero has pressed an enemy in this turn. It is stored only if a state asks, so that a plain
    /// attack roll makes no step of its own.
    pub(super) fn press(&mut self) {
        let asks = self.numbers.triggers.iter().any(|it| it.effect.when.iter().any(asks_if_pressed));
        self.hero.turn.pressed |= asks && self.hero.turn.round > 0;
    }

    /// Records movement. The distance may exceed the hero's speed, as it does with a Dash.
    pub(super) fn record_movement(&mut self, Feet(feet): Feet) -> Label {
        if feet > 0 {
            self.reach(Occurrence::at(Moment::Move));
        }
        let moved = &mut self.hero.turn.moved;
        *moved = Feet(moved.0.saturating_add(feet).clamp(0, MAX_AMOUNT));
        plain_label(StepKind::Move).with_amounts([StepAmount::Distance(Feet(feet))])
    }

    pub(super) fn adjust_inspiration(&mut self, by: i8) -> Label {
        let max = if self.numbers.pack.procedures().inspiration_rerolls { 1 } else { MAX_SMALL_COUNT };
        self.hero.inspiration = self.hero.inspiration.saturating_add_signed(by).min(max);
        plain_label(if by > 0 { StepKind::GainInspiration } else { StepKind::LoseInspiration })
    }

    pub(super) fn set_counter(&mut self, id: CounterId, name: &str, max: i32, recovery: Recovery) -> Result<Label> {
        let name = required_name(name)?;
        let label = label_with_subject(StepKind::SetCounter, &Localized::same(&name));
        let (counter, counters) = (Counter { id, name, max: checked_amount(max)?, recovery }, &mut self.hero.counters);
        match counters.iter().position(|other| other.id == id) {
            Some(index) => counters[index] = counter,
            None if counters.len() < MAX_SMALL_COUNT.into() => counters.push(counter),
            None => return Err(Refusal::TooManyKept.into()),
        }
        self.hero.spent.entry(counter_id(id)).and_modify(|spent| *spent = max.min(*spent));
        Ok(label)
    }

    pub(super) fn remove_counter(&mut self, id: CounterId) -> Result<Label> {
        let index = self.hero.counters.iter().position(|counter| counter.id == id).ok_or(Error::NotOnSheet)?;
        self.hero.spent.remove(&counter_id(id));
        Ok(label_with_subject(StepKind::RemoveCounter, &Localized::same(&self.hero.counters.remove(index).name)))
    }

    pub(super) fn set_favourite(&mut self, what: &Favourite, on: bool) -> Result<Label> {
        // The suggested favourites become the player's own with the first change.
        if self.hero.favourites.is_empty() {
            self.hero.favourites.clone_from(&self.sheet.favourites);
        }
        self.hero.favourites.retain(|other| other != what);
        self.hero.cleared_favourites = !on && self.hero.favourites.is_empty();
        if !on {
            return Ok(plain_label(StepKind::Unfavour));
        }
        if let Favourite::Dice(expression) = what {
            notation::parse(expression).map_err(|why| Error::BadDice { why })?;
        }
        if self.hero.favourites.len() >= MAX_SMALL_COUNT.into() {
            return Err(Refusal::TooManyKept.into());
        }
        self.hero.favourites.push(what.clone());
        Ok(plain_label(StepKind::Favour))
    }
}

fn is_turn_cost(cost: Cost) -> bool {
    matches!(cost, Cost::Action | Cost::BonusAction | Cost::Reaction)
}

fn asks_if_pressed(condition: &When) -> bool {
    match condition {
        When::Is(it) => *it == Circumstance::Pressed,
        When::That(Predicate::Not(inner)) => asks_if_pressed(inner),
        When::That(Predicate::Any(inner) | Predicate::All(inner)) => inner.iter().any(asks_if_pressed),
        When::That(_) => false,
    }
}
