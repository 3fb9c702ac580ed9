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

impl Board {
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
        }
    }
}

impl MoveRunner<'_> {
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
        self.end_conditions_where(|it| matches!(it.until, ConditionEnd::Turn { of, .. } if !present.contains(&of)))
    }

    pub(super) fn end_turn_conditions(&mut self) -> Result<()> {
        self.end_conditions_where(|it| matches!(it.until, ConditionEnd::Turn { .. }))
    }

    pub(super) fn ask_saves_against_conditions(&mut self, id: FighterId) -> Result<()> {
        if !self.board.fighter(id)?.can_act(self.pack) {
            return Ok(());
        }
        for timer in Vec::from_iter(self.board.timers.iter().filter(|it| it.target == id).cloned()) {
            let ConditionEnd::Save { ability, dc } = timer.until else { continue };
            let ends = Some(timer.condition);
            let is_still_due = |call: &RollCall| {
                call.stake.as_ref().is_some_and(|it| it.ends == ends)
                    && call.answers.iter().any(|it| it.fighter == id && it.state != AnswerState::Settled)
            };
            if !self.board.calls.iter().any(is_still_due) {
                let stake = SaveStake { ends, ..SaveStake::new(RequiredSave { ability, dc, half: false }) };
                self.call_for_save(&[id], stake)?;
            }
        }
        Ok(())
    }

    fn end_conditions_where(&mut self, has_ended: impl Fn(&ConditionTimer) -> bool) -> Result<()> {
        for timer in Vec::from_iter(self.board.timers.extract_if(.., |it| has_ended(it))) {
            if self.board.fighter(timer.target).is_ok() && self.pack.get(&timer.condition).is_some() {
                let ending =
                    QuickAction::Condition { condition: timer.condition, on: false, rounds: None, until: None };
                self.apply_if_allowed(timer.target, &ending)?;
            }
        }
        Ok(())
    }
}
