//! Healing and effects that pass between heroes at a table.

use taverna_api::{
    Result,
    action::{Aid, UsageOptions},
    history::{Label, StepKind},
};
use taverna_content::{EntryKind, EntryRef};

use super::{ActionRunner, checked_amount, label_with_subject};
use crate::hero::ActiveState;

/// Returns whether an ally may send this aid. Only the master may put a condition on another player's hero.
pub fn is_friendly_aid(aid: &Aid) -> bool {
    !matches!(aid, Aid::State { state, .. } if state.kind == EntryKind::Condition)
}

impl ActionRunner<'_, '_> {
    pub(super) fn aid_allies(&mut self, usage: &UsageOptions, aid: Aid) {
        if !usage.allies.is_empty() {
            self.ally_aid.allies.clone_from(&usage.allies);
            self.ally_aid.aid.push(aid);
        }
    }

    pub(super) fn give_state_to_allies(&mut self, usage: &UsageOptions, state: &EntryRef, active: &ActiveState) {
        let &ActiveState { level, ability, rounds_left: rounds, .. } = active;
        self.aid_allies(usage, Aid::State { state: state.clone(), level, ability, rounds });
    }

    pub(super) fn receive_aid(&mut self, aid: &Aid) -> Result<Label> {
        match aid {
            Aid::Heal(amount) => self.heal(checked_amount(*amount)?),
            Aid::Temporary(amount) => Ok(self.gain_temporary(checked_amount(*amount)?, false)),
            &Aid::State { ref state, level, ability, rounds } => {
                // If the hero already concentrates on its own casting of this state, the state stays tied to that
                // concentration.
                let (entry, concentrated) =
                    (self.entry(state)?, self.hero.states.get(state).is_some_and(|it| it.concentrated));
                self.add_state(
                    entry,
                    ActiveState { level, ability, rounds_left: rounds, concentrated, ..ActiveState::default() },
                    None,
                )?;
                Ok(label_with_subject(StepKind::SwitchOn, &entry.name))
            }
            Aid::End(state) => {
                if self.hero.states.get(state).is_some_and(|active| !active.concentrated) {
                    self.remove_state_or_stage(state);
                }
                Ok(Label::SwitchedOff { state: self.entry(state)?.name.clone() })
            }
        }
    }
}
