//! A skill or a tool that the race, the background and the classes give twice is traded for another of its kind.

use taverna_api::{
    content::{EffectKind, Entry, EntryKind, Pool, Training},
    stats::Rank,
};

use super::{Build, Held, Offered, Trained, Via};

/// The feature with this tag holds the two choices: one from the skills, and one from the tools.
const TAG: &str = "replaces-doubles";

impl<'a> Build<'a> {
    pub(super) fn replace_doubles(&mut self, via: Via<'a>) {
        let counts = |it: &&Trained| {
            it.rank == Rank::Proficient
                && matches!(it.training, Training::Skill(_) | Training::Item(_))
                && it.root.is_some_and(|root| root.kind() != EntryKind::Feat)
        };
        let given: Vec<_> = self.trainings.iter().filter(counts).map(|it| it.training).collect();
        let (mut skills, mut tools) = (0, 0);
        for (_, doubled) in given.iter().enumerate().filter(|(at, it)| given[..*at].contains(it)) {
            match doubled {
                Training::Item(item) => {
                    tools +=
                        usize::from(self.pack.get(item).and_then(Entry::item).is_some_and(|it| it.weapon.is_none()));
                }
                _ => skills += 1,
            }
        }
        if skills + tools == 0 {
            return;
        }
        let Some(entry) = self.pack.of_kind(EntryKind::Feature).find(|entry| is_tagged(entry)) else { return };
        for effect in &entry.effects {
            if let EffectKind::Choose(choice) = &effect.kind {
                let held = Held { entry, effect, via: Via { root: Some(entry), ..via }, repeated: false };
                self.choose(held, choice, if choice.from == Pool::Skills { skills } else { tools });
            }
        }
    }
}

impl Offered<'_> {
    pub fn replaces(&self) -> bool {
        is_tagged(self.held.entry)
    }
}

fn is_tagged(entry: &Entry) -> bool {
    entry.tags.iter().any(|tag| tag == TAG)
}
