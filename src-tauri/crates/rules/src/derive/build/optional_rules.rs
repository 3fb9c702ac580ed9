//! The optional rules that add choices. The feature that is tagged with a rule's name holds that rule's choices.

use taverna_api::{action::OptionalRule, sheet::Problem};
use taverna_content::{EffectKind, Entry, EntryKind};

use super::{
    Build, OfferedChoice, Provenance, SourcedEffect,
    origin::{increase_points, is_increase_choice},
};

/// The number of ability scores. A race that raises all of them leaves the player nothing to choose.
const ABILITY_COUNT: usize = 6;

impl<'a> Build<'a> {
    fn feature_for_rule(&self, rule: OptionalRule) -> Option<&'a Entry> {
        self.hero
            .rules
            .contains(&rule)
            .then(|| self.pack.of_kind(EntryKind::Feature).find(|it| is_feature_for(it, rule)))?
    }

    pub(super) fn add_first_level_feat(&mut self, provenance: Provenance<'a>) {
        if let Some(entry) = self.feature_for_rule(OptionalRule::FirstLevelFeat) {
            self.add_entry(entry, provenance);
        }
    }

    /// Replaces the race's ability score increases with two choices, one of +2 and one of +1. This must run right after
    /// the race is added, while the race's increases are the only ones collected.
    pub(super) fn offer_free_increases(&mut self, provenance: Provenance<'a>) {
        let Some(entry) = self.feature_for_rule(OptionalRule::FreeIncreases) else { return };
        let count_fixed =
            |points| self.figure_effects.iter().filter(|(_, sourced)| increase_points(sourced) == Some(points)).count();
        let chosen: usize = self.choices.iter().filter(|it| is_increase_choice(it)).map(|it| it.count).sum();
        let (twos, ones) = (count_fixed(2), count_fixed(1) + chosen);
        if twos + ones >= ABILITY_COUNT {
            return;
        }
        self.figure_effects.retain(|(_, sourced)| increase_points(sourced).is_none());
        for removed in self.choices.extract_if(.., |it| is_increase_choice(it)) {
            self.problems.retain(|it| !matches!(it, Problem::OpenChoice { choice, .. } if *choice == removed.id));
        }
        self.increases.clear();

        let choices = entry.effects.iter().filter_map(|effect| match &effect.kind {
            EffectKind::Choose(choice) => Some((effect, choice)),
            _ => None,
        });
        for ((effect, choice), (count, points)) in choices.zip([(twos, 2), (ones, 1)]) {
            let before = self.increases.len();
            self.offer_choice(
                SourcedEffect {
                    entry,
                    effect,
                    provenance: Provenance { root: Some(entry), ..provenance },
                    repeated: false,
                },
                choice,
                count,
            );
            (1..points).for_each(|_| self.increases.extend_from_within(before..));
        }
    }
}

impl OfferedChoice<'_> {
    pub fn is_free_increase(&self) -> bool {
        is_feature_for(self.sourced.entry, OptionalRule::FreeIncreases)
    }
}

fn is_feature_for(entry: &Entry, rule: OptionalRule) -> bool {
    entry.tags.iter().any(|tag| tag == <&str>::from(rule))
}
