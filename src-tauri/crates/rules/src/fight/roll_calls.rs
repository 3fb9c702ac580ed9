//! Tests that the master asks of fighters, from the request until each has rolled or been settled.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, MAX_AMOUNT, Test},
    ids::{ActionId, FighterId},
    live::{
        board::QuickAction,
        strikes::{AnswerState, ConditionSpan, RollAnswer, RollCall, RollCallView, Ruling, SaveStake},
        turns::ConditionEnd,
    },
    roll::{Roll, RollOutcome},
};
use taverna_content::{EntryRef, language::Localized, stats::Edge};

use super::{Board, MoveRunner, SeatInstruction, StoredFighterKind, quick_actions::damage_order};
use crate::{Pack, ability_text};

/// There can be a save for each fighter's conditions, and then some.
pub(super) const MAX_CALLS: usize = 200;

/// Returns the result of a roll that passes or fails whatever its total.
pub fn forced_result(roll: &Roll) -> Option<bool> {
    if roll.verdict == Some(RollOutcome::Passed) {
        Some(true)
    } else {
        (roll.edge == Some(Edge::Failure)).then_some(false)
    }
}

/// Returns what a save's result does to the one who rolled it. The target's own sheet halves the damage, since a
/// feature such as Evasion changes what a save does.
pub fn stake_effects(stake: &SaveStake, passed: bool) -> Vec<QuickAction> {
    let change = |condition: &EntryRef| QuickAction::Condition {
        condition: condition.clone(),
        on: !passed,
        rounds: stake.rounds,
        until: None,
    };
    let damage = damage_order(&stake.damage(), stake.magical, false, Some(stake.save.with_result(passed)));
    let conditions = if passed { &stake.ends } else { &stake.inflicts };
    // The damage comes last, so that the player can still react to it.
    conditions.iter().map(change).chain(damage.filter(|_| stake.save.half || !passed)).collect()
}

/// Lists the names of the conditions that a save gives or ends, as one text.
pub fn stake_conditions(pack: &Pack, stake: &SaveStake) -> Option<Localized> {
    let names = stake.inflicts.iter().chain(&stake.ends).filter_map(|it| Some(pack.get(it)?.name.clone()));
    names.reduce(|all, it| Localized {
        pt: format!("{}, {}", all.pt, it.pt).into(),
        en: format!("{}, {}", all.en, it.en).into(),
    })
}

impl Board {
    /// Records a player's own roll, which replaces any earlier result. `forced` is as in [`forced_result`].
    pub fn answer_call(&mut self, call: ActionId, fighter: FighterId, total: Option<i32>, forced: Option<bool>) {
        let dc = self.calls.iter().find(|it| it.id == call).and_then(|it| it.dc);
        let passed = forced.or(total.zip(dc).map(|(total, dc)| total >= dc));
        let total = total.map(|it| it.clamp(-MAX_AMOUNT, MAX_AMOUNT));
        self.set_answer(call, RollAnswer { fighter, state: AnswerState::Settled, total, passed });
    }

    pub fn dismiss_call(&mut self, call: ActionId, fighter: FighterId) {
        if let Some(answer) = self.answer_mut(call, fighter).filter(|it| it.state == AnswerState::Waiting) {
            answer.state = AnswerState::Dismissed;
        }
    }

    /// Lists the roll calls, without the fighters who have left the board.
    pub fn call_views(&self, pack: &Pack) -> Vec<RollCallView> {
        let view = |call: &RollCall| {
            let mut call = call.clone();
            call.answers.retain(|it| self.fighter(it.fighter).is_ok());
            let settled = call.answers.iter().filter(|it| it.state == AnswerState::Settled);
            let [passed, failed] = [true, false].map(|it| settled.clone().filter(|own| own.passed == Some(it)).count());
            let count = call.answers.len();
            let is_group_check = call.stake.is_none() && count > 1 && !matches!(call.test, Test::Save(_));
            let group_passes = (2 * passed >= count).then_some(true).or((2 * failed > count).then_some(false));

            (count > 0).then(|| RollCallView {
                condition: call.stake.as_ref().and_then(|it| stake_conditions(pack, it)),
                group_passes: group_passes.filter(|_| is_group_check),
                call,
            })
        };
        self.calls.iter().filter_map(view).collect()
    }

    /// Drops the roll calls that wait for nobody.
    pub(super) fn forget_settled_rolls(&mut self) {
        let present = self.ids();
        let is_due = |it: &RollAnswer| it.state != AnswerState::Settled && present.contains(&it.fighter);
        self.calls.retain(|call| call.answers.iter().any(is_due));
    }

    pub fn answer(&self, call: ActionId, fighter: FighterId) -> Option<&RollAnswer> {
        self.calls.iter().find(|it| it.id == call)?.answers.iter().find(|it| it.fighter == fighter)
    }

    fn answer_mut(&mut self, call: ActionId, fighter: FighterId) -> Option<&mut RollAnswer> {
        self.calls.iter_mut().find(|it| it.id == call)?.answers.iter_mut().find(|it| it.fighter == fighter)
    }

    /// Also sets what will end the conditions that depend on the answer.
    fn set_answer(&mut self, call: ActionId, answer: RollAnswer) {
        let Some(stored) = self.answer_mut(call, answer.fighter) else { return };
        let had_failed = stored.state == AnswerState::Settled && stored.passed == Some(false);
        *stored = answer;
        let stake = self.calls.iter().find(|it| it.id == call).and_then(|it| it.stake.clone());
        let Some((stake, passed)) = stake.zip(answer.passed).filter(|_| answer.state == AnswerState::Settled) else {
            return;
        };
        let (target, save) = (answer.fighter, ConditionEnd::Save { ability: stake.save.ability, dc: stake.save.dc });
        for condition in &stake.ends {
            self.set_timer(target, condition, (!passed).then_some(save));
            if passed {
                self.set_sustainer(target, condition, None);
            }
        }
        let until = stake.lasts.and_then(|span| match span {
            ConditionSpan::UntilSave => Some(save),
            ConditionSpan::OwnTurn(at) => Some(ConditionEnd::Turn { of: target, at }),
            ConditionSpan::StrikersTurn(at) => stake.by.map(|of| ConditionEnd::Turn { of, at }),
        });
        // A success leaves alone a condition that the target has from an earlier failure.
        for condition in stake.inflicts.iter().filter(|_| !passed || had_failed) {
            self.set_timer(target, condition, until.filter(|_| !passed));
            self.set_sustainer(target, condition, stake.by.filter(|_| stake.sustained && !passed));
        }
    }
}

impl MoveRunner<'_> {
    pub(super) fn call_for_save(&mut self, targets: &[FighterId], stake: SaveStake) -> Result<()> {
        self.call_for(targets, Test::Save(stake.save.ability), Some(stake.save.dc), Some(stake))
    }

    /// A creature rolls at once, and a seated player is asked. The master settles for a player with a paper sheet.
    pub(super) fn call_for(
        &mut self,
        targets: &[FighterId],
        test: Test,
        dc: Option<i32>,
        stake: Option<SaveStake>,
    ) -> Result<()> {
        if dc.is_some_and(|dc| !(0..=MAX_AMOUNT).contains(&dc)) {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        // A save against damage is over once all have rolled, whereas a group check's tally stays to be read.
        let is_over = |it: &RollCall| it.answers.iter().all(|it| it.state == AnswerState::Settled);
        self.board.calls.retain(|it| !(is_over(it) && it.stake.as_ref().is_none_or(|it| it.ends.is_empty())));
        if self.board.calls.len() >= MAX_CALLS {
            return Err(Refusal::TooMuchWaiting.into());
        }
        let id = ActionId(self.new_id());
        let stake = stake.map(|it| SaveStake { call: Some(id), ..it });
        let waiting =
            |&fighter: &FighterId| RollAnswer { fighter, state: AnswerState::Waiting, total: None, passed: None };
        self.board.calls.push(RollCall {
            id,
            test,
            dc,
            stake: stake.clone(),
            answers: targets.iter().map(waiting).collect(),
        });
        for &target in targets {
            match self.board.fighter(target)?.who {
                StoredFighterKind::Creature(_) => self.settle(id, target, Ruling::Roll)?,
                StoredFighterKind::Seat => {
                    let request =
                        stake.clone().map_or(SeatInstruction::Check { call: id, test }, SeatInstruction::Save);
                    self.outcome.instructions.push((target, request));
                }
                StoredFighterKind::Card(_) => {}
                StoredFighterKind::Lair(_) => return Err(Error::NotOffered),
            }
        }
        Ok(())
    }

    /// Only a creature can roll here. A seated hero's roll needs its sheet, so it comes as passed or failed.
    pub(super) fn settle(&mut self, id: ActionId, fighter: FighterId, ruling: Ruling) -> Result<()> {
        let due = self.board.answer_mut(id, fighter).filter(|it| it.state != AnswerState::Settled);
        let mut answer = RollAnswer { state: AnswerState::Settled, ..*due.ok_or(Refusal::AlreadySettled)? };
        let call = self.board.calls.iter().find(|it| it.id == id).ok_or(Refusal::AlreadySettled)?.clone();
        let target = self.board.fighter(fighter)?;
        let (is_seat, can_resist) =
            (target.who == StoredFighterKind::Seat, target.resistances(self.pack).is_some_and(|(left, _)| left > 0));
        match ruling {
            Ruling::Roll if target.creature().is_some() => {
                let roll = self.act(fighter, &Action::Roll { test: call.test, edge: None }, false)?.pop();
                answer.total = roll.as_ref().map(|it| it.total);
                answer.passed = roll.and_then(|it| forced_result(&it).or(call.dc.map(|dc| it.total >= dc)));
                if can_resist && answer.passed == Some(false) && matches!(call.test, Test::Save(_)) {
                    answer.state = AnswerState::MayResist;
                }
            }
            Ruling::Roll => return Err(Error::NotOffered),
            Ruling::Resist => {
                let (at, _) =
                    target.facts(self.pack).and_then(ability_text::legendary_resistance).ok_or(Error::NotOffered)?;
                self.board.fighter_mut(fighter)?.act_anyway(
                    self.pack,
                    Action::UseAbility { at, edge: None },
                    self.dice,
                )?;
                answer.passed = Some(true);
            }
            Ruling::Passed | Ruling::Failed => answer.passed = Some(ruling == Ruling::Passed),
        }
        self.board.set_answer(id, answer);
        if is_seat {
            self.outcome.instructions.push((fighter, SeatInstruction::Settle { call: id, passed: answer.passed }));
        } else if let Some((stake, passed)) =
            call.stake.zip(answer.passed).filter(|_| answer.state == AnswerState::Settled)
        {
            for effect in stake_effects(&stake, passed) {
                self.apply_if_allowed(fighter, &effect)?;
            }
            self.board.drop_timers_without_condition(fighter);
        }
        Ok(())
    }

    pub(super) fn close_call(&mut self, id: ActionId) -> Result<()> {
        let at = self.board.calls.iter().position(|it| it.id == id).ok_or(Refusal::AlreadySettled)?;
        for answer in self.board.calls.remove(at).answers.into_iter().filter(|it| it.state != AnswerState::Settled) {
            if self.board.fighter(answer.fighter).is_ok_and(|it| it.who == StoredFighterKind::Seat) {
                self.outcome.instructions.push((answer.fighter, SeatInstruction::Settle { call: id, passed: None }));
            }
        }
        Ok(())
    }
}
