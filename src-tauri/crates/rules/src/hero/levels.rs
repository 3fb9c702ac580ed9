//! Taking the last level away, and taking it again.

use taverna_api::content::{ChoiceId, EntryRef, Pick};

use super::{Hero, Level, Swap};

impl Hero {
    /// The level is remembered, unless it is just what one more in the class before it would be.
    pub(crate) fn drop_level(&mut self) {
        let Some(level) = self.levels.pop() else { return };
        for Swap { choice, gave, took } in &level.swaps {
            self.swap(choice, took, gave);
        }
        let is_plain = self.levels.last().is_some_and(|last| level == Level::new(last.class.clone()));
        let position = self.next_position();
        if is_plain {
            self.former_levels.remove(&position);
        } else {
            self.former_levels.insert(position, level);
        }
    }

    /// Adds the next level as it was when it was taken away, if that was in this class or no class is given. Otherwise
    /// it is a plain one, in the given class or else in that of the last level.
    pub(crate) fn take_level(&mut self, class: Option<&EntryRef>) {
        let position = self.next_position();
        let is_wanted =
            self.former_levels.get(&position).is_some_and(|it| class.is_none_or(|class| it.class == *class));
        let former = is_wanted.then(|| self.former_levels.remove(&position)).flatten();
        let plain = class.or(self.levels.last().map(|last| &last.class)).cloned().map(Level::new);
        let Some(level) = former.or(plain) else { return };
        for Swap { choice, gave, took } in &level.swaps {
            self.swap(choice, gave, took);
        }
        self.levels.push(level);
    }

    fn next_position(&self) -> u8 {
        self.levels.len().try_into().unwrap_or(u8::MAX)
    }

    /// If the player has since changed the pick that would go, the choice stays as the player left it.
    fn swap(&mut self, choice: &ChoiceId, out: &Option<Pick>, into: &Option<Pick>) {
        let mut picks = self.picks(choice);
        match out.as_ref().map(|out| picks.iter().position(|pick| pick == out)) {
            Some(Some(at)) => drop(picks.splice(at..=at, into.clone())),
            Some(None) => {}
            None => picks.extend(into.clone()),
        }
        // Another level may have taken it up too.
        let mut seen = false;
        picks.retain(|pick| Some(pick) != into.as_ref() || !std::mem::replace(&mut seen, true));
        self.set_picks(choice, picks);
    }
}
