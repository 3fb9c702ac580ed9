//! Ability score increases under rules that take them from the background. A race then gives none, and a background
//! that was written without them gets some, so that no mix of rulesets counts them twice or not at all.

use taverna_api::sheet::Problem;
use taverna_content::{AmountPart, ChoicePool, EffectKind, Target};

use super::{Build, OfferedChoice, Provenance, SourcedEffect};
use crate::tags;

impl<'a> Build<'a> {
    pub(super) fn remove_race_increases(&mut self) {
        // A feat that the race gives keeps its own increase.
        let is_the_races = |it: &SourcedEffect| it.provenance.root.is_some_and(|root| root.race().is_some());
        self.figure_effects.retain(|(_, sourced)| increase_points(sourced).is_none() || !is_the_races(sourced));
        for removed in self.choices.extract_if(.., |it| is_increase_choice(it) && is_the_races(&it.sourced)) {
            self.increases.retain(|it| it.origin.is_none_or(|origin| !std::ptr::eq(origin, removed.sourced.entry)));
            self.problems.retain(|it| !matches!(it, Problem::OpenChoice { choice, .. } if *choice == removed.id));
        }
    }

    /// Gives increases and a feat to a background that has neither. This must run right after it is added.
    pub(super) fn complete_background(&mut self, provenance: Provenance<'a>) {
        let Some(background) = self.hero.background.as_ref().and_then(|it| self.pack.get(it)) else { return };
        let is_its_own = |it: &SourcedEffect| it.provenance.root.is_some_and(|root| std::ptr::eq(root, background));
        let has_increases = self.choices.iter().any(|it| is_increase_choice(it) && is_its_own(&it.sourced))
            || self.figure_effects.iter().any(|(_, sourced)| increase_points(sourced).is_some() && is_its_own(sourced));
        if !has_increases {
            let pack = self.pack;
            for entry in [tags::BACKGROUND_INCREASES, tags::BACKGROUND_FEAT].map(|tag| pack.feature_tagged(tag)) {
                entry
                    .into_iter()
                    .for_each(|it| self.add_entry(it, Provenance { root: Some(background), ..provenance }));
            }
        }
    }
}

/// Returns the points of a fixed increase to an ability score.
pub(super) fn increase_points(sourced: &SourcedEffect) -> Option<i32> {
    let EffectKind::Add { target: Target::Score(_), amount, .. } = &sourced.effect.kind else { return None };
    if let [AmountPart::Flat(points @ 1..=2)] = amount[..] { Some(points) } else { None }
}

pub(super) fn is_increase_choice(offered: &OfferedChoice) -> bool {
    matches!(offered.choice.from, ChoicePool::Increase(_))
}
