//! Healing and effects that pass between heroes at a table.

use taverna_api::{
    Result,
    action::{Aid, Usage},
    content::EntryRef,
    history::{Did, Label},
};

use super::{Turn, did_with, within_limits};
use crate::hero::Active;

impl Turn<'_, '_> {
    pub(super) fn lend(&mut self, with: &Usage, aid: Aid) {
        if !with.allies.is_empty() {
            self.lent.allies.clone_from(&with.allies);
            self.lent.aid.push(aid);
        }
    }

    pub(super) fn lend_state(&mut self, with: &Usage, state: &EntryRef, as_cast: &Active) {
        let &Active { level, ability, rounds_left: rounds, .. } = as_cast;
        self.lend(with, Aid::State { state: state.clone(), level, ability, rounds });
    }

    pub(super) fn receive(&mut self, aid: &Aid) -> Result<Label> {
        match aid {
            Aid::Heal(amount) => self.heal(within_limits(*amount)?),
            Aid::Temporary(amount) => Ok(self.gain_temporary(within_limits(*amount)?, false)),
            &Aid::State { ref state, level, ability, rounds } => {
                // The hero's own casting of it stays in the hero's own hands.
                let (entry, concentrated) =
                    (self.entry(state)?, self.hero.states.get(state).is_some_and(|it| it.concentrated));
                self.put_on(
                    entry,
                    Active { level, ability, rounds_left: rounds, concentrated, ..Active::default() },
                    None,
                )?;
                Ok(did_with(Did::SwitchOn, &entry.name))
            }
            Aid::End(state) => {
                if self.hero.states.get(state).is_some_and(|on| !on.concentrated) {
                    self.take_off(state);
                }
                Ok(Label::SwitchedOff { state: self.entry(state)?.name.clone() })
            }
        }
    }
}
