//! Healing and effects that pass between heroes at a table.

use taverna_api::{
    Result,
    action::{Aid, MAX_SMALL_COUNT, UsageOptions},
    history::{Label, StepKind},
};
use taverna_content::{EffectKind, Entry, EntryKind, EntryRef, Moment};

use super::{
    ActionRunner, checked_amount,
    durations::{rounds, spell_rounds},
    label_with_subject,
};
use crate::hero::{ActiveState, OnAllies};

/// Returns whether an ally may send this aid. Only the master may put a condition on another player's hero.
pub fn is_friendly_aid(aid: &Aid) -> bool {
    !matches!(aid, Aid::State { state, .. } if state.kind == EntryKind::Condition)
}

impl ActionRunner<'_, '_> {
    pub(super) fn aid_allies(&mut self, usage: &UsageOptions, aid: Aid) {
        if !usage.allies.is_empty() {
            self.progress.ally_aid.allies.clone_from(&usage.allies);
            self.progress.ally_aid.aid.push(aid);
        }
    }

    /// Gives allies a state. The hero keeps track of one that has an end, in order to end it for them.
    pub(super) fn give_state_to_allies(&mut self, usage: &UsageOptions, state: &EntryRef, mut active: ActiveState) {
        let Some(entry) = self.numbers.pack.get(state).filter(|_| !usage.allies.is_empty()) else { return };
        let own_rounds = || spell_rounds(entry, active.level).or_else(|| rounds(entry.state()?.duration?));
        active.rounds_left = active.rounds_left.or_else(own_rounds);
        let has_end = active.rounds_left.is_some() || active.concentrated;
        if !has_end || self.hero.on_allies.len() >= MAX_SMALL_COUNT.into() {
            return self.aid_allies(usage, active.as_aid(state, None));
        }
        let taken = self.hero.on_allies.keys().chain(self.numbers.hero.on_allies.keys());
        let number = taken.max().map_or(0, |last| last.wrapping_add(1));
        self.hero.on_allies.insert(number, OnAllies { state: state.clone(), allies: usage.allies.clone(), active });
        self.progress.ally_aid.allies.clone_from(&usage.allies);
    }

    pub(super) fn receive_aid(&mut self, aid: &Aid) -> Result<Label> {
        match aid {
            Aid::Heal(amount) => self.heal(checked_amount(*amount)?),
            Aid::Stabilize => self.stabilize(),
            Aid::Revive => self.revive(),
            Aid::Temporary(amount) => Ok(self.gain_temporary(checked_amount(*amount)?, false)),
            &Aid::State { ref state, level, ability, rounds: rounds_left, modifier, dc, ref casting } => {
                let entry = self.entry(state)?;
                let ally = casting.as_ref().map(|it| (it.id, it.caster.clone()));
                if casting.as_ref().is_some_and(|it| it.undone) {
                    self.take_back_ending(entry);
                }
                let is_new = self.is_between_turns(entry);
                let through_turn = state.kind == EntryKind::Condition && rounds_left.is_some();
                let active = ActiveState {
                    level,
                    ability,
                    rounds_left,
                    modifier,
                    dc,
                    ally,
                    is_new,
                    through_turn,
                    ..ActiveState::default()
                };
                self.add_state(entry, active, None)?;
                Ok(label_with_subject(StepKind::SwitchOn, &entry.name))
            }
            Aid::End(state) => {
                self.remove_state_or_stage(state);
                Ok(Label::SwitchedOff { state: self.entry(state)?.name.clone() })
            }
            Aid::EndCasting { state, casting } => {
                let is_its = |active: &ActiveState| active.ally.as_ref().is_some_and(|(id, _)| *id == casting.id);
                let ended: Vec<_> =
                    self.hero.states.extract_if(.., |id, it| id.entry == *state && is_its(it)).collect();
                self.progress.recalled.extend(ended.into_iter().map(|(id, _)| id).filter(|_| casting.undone));
                Ok(Label::SwitchedOff { state: self.entry(state)?.name.clone() })
            }
        }
    }

    /// Removes the states that the end of this entry has started, since its caster has undone that end.
    fn take_back_ending(&mut self, entry: &Entry) {
        for effect in &entry.effects {
            if let EffectKind::Trigger(trigger) = &effect.kind
                && trigger.on.contains(&Moment::Ends)
            {
                let started = trigger.does.switches_on.as_ref().filter(|it| it.kind == EntryKind::State);
                let removed = self.hero.states.extract_if(.., |id, _| Some(&id.entry) == started);
                self.progress.recalled.extend(removed.map(|(id, _)| id));
            }
        }
    }
}
