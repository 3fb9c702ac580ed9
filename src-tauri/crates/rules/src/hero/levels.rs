//! Removing the last level, and restoring it.

use taverna_content::{ChoiceId, EntryRef, Pick};

use super::{Hero, Level, PickSwap};

impl Hero {
    /// Removes the last level and reverts its swaps. The level is saved in `former_levels`, unless it is a default
    /// level in the same class as the level before it.
    pub(crate) fn remove_last_level(&mut self) {
        let Some(level) = self.levels.pop() else { return };
        for PickSwap { choice, gave, took } in &level.swaps {
            self.swap_pick(choice, took, gave);
        }
        let is_default = self.levels.last().is_some_and(|last| level == Level::new(last.class.clone()));
        let position = self.next_position();
        if is_default {
            self.former_levels.remove(&position);
        } else {
            self.former_levels.insert(position, level);
        }
    }

    /// Adds a level. The level last removed from this position is restored if it was in `class`, or if `class` is
    /// `None`. Otherwise a default level is added, in `class` or else in the class of the last level.
    pub(crate) fn add_level(&mut self, class: Option<&EntryRef>) {
        let position = self.next_position();
        let can_restore =
            self.former_levels.get(&position).is_some_and(|it| class.is_none_or(|class| it.class == *class));
        let former = can_restore.then(|| self.former_levels.remove(&position)).flatten();
        let default_level = class.or(self.levels.last().map(|last| &last.class)).cloned().map(Level::new);
        let Some(level) = former.or(default_level) else { return };
        for PickSwap { choice, gave, took } in &level.swaps {
            self.swap_pick(choice, gave, took);
        }
        self.levels.push(level);
    }

    fn next_position(&self) -> u8 {
        self.levels.len().try_into().unwrap_or(u8::MAX)
    }

    /// Replaces one pick with another. If the player has since changed the pick to remove, the choice stays as the
    /// player left it.
    fn swap_pick(&mut self, choice: &ChoiceId, removed: &Option<Pick>, added: &Option<Pick>) {
        let mut picks = self.picks(choice);
        match removed.as_ref().map(|removed| picks.iter().position(|pick| pick == removed)) {
            Some(Some(index)) => drop(picks.splice(index..=index, added.clone())),
            Some(None) => {}
            None => picks.extend(added.clone()),
        }
        // Another level may have added the same pick, so only its first occurrence is kept.
        let mut seen = false;
        picks.retain(|pick| Some(pick) != added.as_ref() || !std::mem::replace(&mut seen, true));
        self.set_picks(choice, picks);
    }
}
