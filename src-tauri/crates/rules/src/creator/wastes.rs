//! Finds what a draft would waste: unspent points, and ability score increases that have no effect.

use taverna_api::creator::{ChoiceView, ScoresView, UnusedBenefit};
use taverna_content::{Pick, stats::Ability};

use super::DraftEditor;
use crate::{Hero, derive::with_numbers};

impl DraftEditor<'_> {
    /// Counts only what this draft decides, and not what the stored hero already has.
    pub(super) fn wastes(&self, hero: &Hero, scores: &ScoresView, choices: &[ChoiceView]) -> Vec<UnusedBenefit> {
        let unspent = scores.points.filter(|(left, _)| *left > 0 && hero.scores != self.base.scores);
        let mut wastes = Vec::from_iter(unspent.map(|(left, _)| UnusedBenefit::Points(left)));
        // Items are left out, because one that sets a score would hide an increase that is not really wasted.
        let bare = Hero::default().with_build_of(hero);
        let score =
            |hero: &Hero, ability: Ability| with_numbers(self.pack, hero, |numbers| numbers.score(ability).total());
        for choice in choices {
            let picks = bare.picks(&choice.id);
            for (at, pick) in picks.iter().enumerate().filter(|_| picks != self.base_picks_for(&choice.id)) {
                let &Pick::Increase(ability) = pick else { continue };
                let mut without = bare.clone();
                without.set_picks(&choice.id, [&picks[..at], &picks[at + 1..]].concat());
                if score(&without, ability) == score(&bare, ability)
                    && !wastes.contains(&UnusedBenefit::Increase(ability))
                {
                    wastes.push(UnusedBenefit::Increase(ability));
                }
            }
        }
        wastes
    }
}
