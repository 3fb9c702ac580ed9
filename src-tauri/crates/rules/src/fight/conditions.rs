//! Conditions that last until a moment of somebody's turn, or until a save.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    ids::FighterId,
    live::{
        board::{QuickAction, RequiredSave},
        strikes::{AnswerState, RollCall, SaveStake},
        turns::{ConditionEnd, TurnMoment},
    },
};
use taverna_content::EntryRef;

use super::{Board, MoveRunner, StoredFighterKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConditionTimer {
    pub target: FighterId,
    pub condition: EntryRef,
    pub until: ConditionEnd,
    /// Whether the turn that it waits for has begun. A turn that was under way when it was set does not count.
    has_begun: bool,
}

/// A condition that ends with a caster's concentration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SustainedCondition {
    caster: FighterId,
    target: FighterId,
    condition: EntryRef,
}

impl Board {
    /// Returns whether a condition on the board depends on this fighter's concentration.
    pub fn sustains_a_condition(&self, caster: FighterId) -> bool {
        self.sustained.iter().any(|it| it.caster == caster)
    }

    pub(super) fn set_sustainer(&mut self, target: FighterId, condition: &EntryRef, caster: Option<FighterId>) {
        self.sustained.retain(|it| (it.target, &it.condition) != (target, condition));
        self.sustained.extend(caster.map(|caster| SustainedCondition { caster, target, condition: condition.clone() }));
    }

    /// Sets when a condition ends, in place of any earlier end. With `None`, the board no longer ends it.
    pub(super) fn set_timer(&mut self, target: FighterId, condition: &EntryRef, until: Option<ConditionEnd>) {
        self.timers.retain(|it| (it.target, &it.condition) != (target, condition));
        self.timers.extend(until.map(|until| ConditionTimer {
            target,
            condition: condition.clone(),
            until,
            has_begun: false,
        }));
    }

    /// A creature may have been immune to the condition, or have lost it in another way.
    pub(super) fn drop_timers_without_condition(&mut self, id: FighterId) {
        if let Some(fighter) = self.fighters.iter().find(|it| it.id == id && it.who != StoredFighterKind::Seat) {
            self.timers.retain(|it| it.target != id || fighter.has_state(&it.condition));
            self.sustained.retain(|it| it.target != id || fighter.has_state(&it.condition));
        }
    }
}

impl MoveRunner<'_> {
    /// A seated hero's concentration is on its own sheet, so only what depends on it is ended here.
    pub(super) fn set_concentration(&mut self, id: FighterId, on: bool) -> Result<()> {
        let fighter = self.board.fighter_mut(id)?;
        if fighter.who != StoredFighterKind::Seat {
            fighter.concentrate(on);
        }
        for ended in Vec::from_iter(self.board.sustained.extract_if(.., |it| it.caster == id)) {
            self.board.set_timer(ended.target, &ended.condition, None);
            self.end_condition(ended.target, ended.condition)?;
        }
        Ok(())
    }

    pub(super) fn end_conditions_at(&mut self, id: FighterId, moment: TurnMoment) -> Result<()> {
        let waits_for = |it: &ConditionTimer| matches!(it.until, ConditionEnd::Turn { of, .. } if of == id);
        if moment == TurnMoment::Start {
            self.board.timers.iter_mut().filter(|it| waits_for(it)).for_each(|it| it.has_begun = true);
        }
        self.end_conditions_where(|it| it.has_begun && it.until == ConditionEnd::Turn { of: id, at: moment })
    }

    /// Ends the conditions that wait for the turn of a fighter who has left the board.
    pub(super) fn end_conditions_of_the_absent(&mut self) -> Result<()> {
        let present = self.board.ids();
        self.board.timers.retain(|it| present.contains(&it.target));
        self.board.sustained.retain(|it| present.contains(&it.target));
        self.end_conditions_where(|it| matches!(it.until, ConditionEnd::Turn { of, .. } if !present.contains(&of)))
    }

    pub(super) fn end_turn_conditions(&mut self) -> Result<()> {
        self.end_conditions_where(|it| matches!(it.until, ConditionEnd::Turn { .. }))
    }

    pub(super) fn ask_saves_against_conditions(&mut self, id: FighterId) -> Result<()> {
        if !self.board.fighter(id)?.can_act(self.pack) {
            return Ok(());
        }
        // Conditions with the same save, such as those of one spell, share one roll.
        let mut saves = Vec::<(RequiredSave, Vec<EntryRef>)>::new();
        for timer in self.board.timers.iter().filter(|it| it.target == id) {
            let ConditionEnd::Save { ability, dc } = timer.until else { continue };
            let save = RequiredSave { ability, dc, half: false };
            match saves.iter_mut().find(|(own, _)| *own == save) {
                Some((_, ends)) => ends.push(timer.condition.clone()),
                None => saves.push((save, vec![timer.condition.clone()])),
            }
        }
        for (save, ends) in saves {
            let is_still_due = |call: &RollCall| {
                call.stake.as_ref().is_some_and(|it| it.ends == ends)
                    && call.answers.iter().any(|it| it.fighter == id && it.state != AnswerState::Settled)
            };
            if !self.board.calls.iter().any(is_still_due) {
                let stake = SaveStake { ends, ..SaveStake::new(save) };
                self.call_for_save(&[id], stake)?;
            }
        }
        Ok(())
    }

    fn end_conditions_where(&mut self, has_ended: impl Fn(&ConditionTimer) -> bool) -> Result<()> {
        for timer in Vec::from_iter(self.board.timers.extract_if(.., |it| has_ended(it))) {
            self.end_condition(timer.target, timer.condition)?;
        }
        Ok(())
    }

    fn end_condition(&mut self, target: FighterId, condition: EntryRef) -> Result<()> {
        self.board.set_sustainer(target, &condition, None);
        if self.board.fighter(target).is_err() || self.pack.get(&condition).is_none() {
            return Ok(());
        }
        self.apply_if_allowed(target, &QuickAction::Condition { condition, on: false, rounds: None, until: None })
    }
}
