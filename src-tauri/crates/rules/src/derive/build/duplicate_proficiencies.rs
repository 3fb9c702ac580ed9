//! If the race, the background and the classes give the same skill or tool twice, the player picks another skill or
//! tool.

use taverna_content::{ChoicePool, EffectKind, Entry, EntryKind, Training, stats::Rank};

use super::{Build, OfferedChoice, Provenance, SourcedEffect, TrainingGrant};

/// The feature with this tag holds the two choices: one from the skills, and one from the tools.
const TAG: &str = "replaces-doubles";

impl<'a> Build<'a> {
    pub(super) fn offer_duplicate_replacements(&mut self, provenance: Provenance<'a>) {
        let is_replaceable = |grant: &&TrainingGrant| {
            grant.rank == Rank::Proficient
                && matches!(grant.training, Training::Skill(_) | Training::Item(_))
                && grant.root.is_some_and(|root| root.kind() != EntryKind::Feat)
        };
        let trainings: Vec<_> = self.trainings.iter().filter(is_replaceable).map(|it| it.training).collect();
        let (mut skills, mut tools) = (0, 0);
        for (_, duplicate) in trainings.iter().enumerate().filter(|(index, it)| trainings[..*index].contains(it)) {
            match duplicate {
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
                let sourced = SourcedEffect {
                    entry,
                    effect,
                    provenance: Provenance { root: Some(entry), ..provenance },
                    repeated: false,
                };
                self.offer_choice(sourced, choice, if choice.from == ChoicePool::Skills { skills } else { tools });
            }
        }
    }
}

impl OfferedChoice<'_> {
    pub fn replaces_duplicate(&self) -> bool {
        is_tagged(self.sourced.entry)
    }
}

fn is_tagged(entry: &Entry) -> bool {
    entry.tags.iter().any(|tag| tag == TAG)
}
